"""Every refusal in the source can be put into words, with the facts that it is raised with."""

import ast
from pathlib import Path

import pytest

import scorekeeper
from scorekeeper.core.refusal import Refusal
from scorekeeper.language.words import ENGLISH, words_for
from tests.games.playing import rules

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
    return {part.value for part in parts if isinstance(part, ast.Constant) and part.value}


def raised():
    for path in sorted(SOURCE.rglob("*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Refusal":
                facts = [keyword.arg for keyword in node.keywords]
                if None not in facts and not isinstance(node.args[0], ast.JoinedStr):
                    yield strings(node.args[0], tree), facts, f"{path.relative_to(SOURCE)}:{node.lineno}"


def fault(code, facts, number):
    try:
        message = ENGLISH.refusal(Refusal(code, **{fact: SAMPLES.get(fact, number) for fact in facts}))
    except KeyError as lacking:
        return f"{code} lacks {lacking}"
    return None if message.rstrip("”").endswith((".", "?")) else f"{code} is no sentence"


def test_each_has_a_message():
    cases = [(code, facts, place) for codes, facts, place in raised() for code in codes]
    assert len(cases) > 200
    assert {place: why for code, facts, place in cases for count in (1, 2) if (why := fault(code, facts, count))} == {}


def test_typed_text_keeps_the_name_that_was_typed():
    with pytest.raises(Refusal) as caught:
        rules("poker school-bonus=1001")
    assert words_for("en").refusal(caught.value).startswith("school-bonus can’t be 1001.")
