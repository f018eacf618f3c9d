"""Every refusal in the source can be put into words, with the facts that it is raised with."""

import ast
from pathlib import Path

import pytest

import scorekeeper
from scorekeeper.core.refusal import Refusal
from scorekeeper.text.words import ENGLISH

SOURCE = Path(scorekeeper.__file__).parent
SAMPLES = {"row": "pair", "game": "pig"}


def strings(node, tree):
    """The codes that an expression can give: its own strings, and the values of a table that it names."""
    tables = {
        statement.targets[0].id: statement.value.values
        for statement in tree.body
        if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Dict)
    }
    parts = list(ast.walk(node))
    parts += [value for part in parts if isinstance(part, ast.Name) for value in tables.get(part.id, [])]
    return {part.value for part in parts if isinstance(part, ast.Constant)}


def raised():
    for package in ("core", "rules", "store"):
        for path in sorted((SOURCE / package).glob("*.py")):
            tree = ast.parse(path.read_text(encoding="utf-8"))
            for node in ast.walk(tree):
                if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Refusal":
                    facts = [keyword.arg for keyword in node.keywords]
                    yield pytest.param(strings(node.args[0], tree), facts, id=f"{path.name}:{node.lineno}")


@pytest.mark.parametrize(("codes", "facts"), list(raised()))
def test_has_a_message(codes, facts):
    assert codes
    for code in codes:
        for number in (1, 2):
            message = ENGLISH.refusal(Refusal(code, **{fact: SAMPLES.get(fact, number) for fact in facts}))
            assert message.endswith((".", "?"))
