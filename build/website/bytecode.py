"""Compiles one module and lists what it imports. Runs inside Pyodide, whose bytecode the site needs."""

import ast
import marshal
import re
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name, source_hash
from typing import NamedTuple

_UNCHECKED_HASH = (1).to_bytes(4, "little")
_ADDRESS = re.compile(rb'"(scorekeeper[\w.]+):(\w+)"')
"""Matches a `"module:name"` string, by which a ruleset or a family's part is imported on first use."""
_NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "t.TYPE_CHECKING", "__name__ == '__main__'")


class Import(NamedTuple):
    module: str
    names: tuple[str, ...]
    """The names in `from module import ...`, which may be attributes or submodules."""
    certain: bool
    """Whether the import always runs with its module, since it is not inside a function, an `if` or a `try`."""


class Compiled(NamedTuple):
    bytecode: bytes
    imports: list[Import]
    hidden_imports: list[int]
    """The numbers of the lines that import a module whose name is known only at run time."""


def compiled(source: bytes, path: str) -> Compiled:
    tree = ast.parse(source, path)
    package = path.rpartition("/")[0].replace("/", ".")
    imports = [Import(module.decode(), (name.decode(),), False) for module, name in _ADDRESS.findall(source)]
    hidden = []
    for statement in list(_statements(tree)):
        certain = statement in tree.body
        match statement:
            case ast.Import(names=aliases):
                imports += [Import(alias.name, (), certain) for alias in aliases]
            case ast.ImportFrom(module=module, names=aliases, level=level):
                name = resolve_name("." * level + (module or ""), package)
                imports.append(Import(name, tuple(alias.name for alias in aliases), certain))
            case ast.ClassDef():
                _shorten_docstring(statement)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                _shorten_docstring(statement)
                _drop_annotations(statement)
    if any(sign in source for sign in (b"import flet", b"import_module", b"__import__")):
        for found in _imports_in_expressions(tree):
            if isinstance(found, Import):
                imports.append(found)
            else:
                hidden.append(found)
    _shorten_docstring(tree)
    code = compile(tree, path, "exec", dont_inherit=True)
    return Compiled(MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code), imports, hidden)


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    never = isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_TRUE
    for field in ("orelse",) if never else ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            yield child
            yield from _statements(child)


def _imports_in_expressions(tree: ast.Module) -> Iterator[Import | int]:
    """Yields the imports made by `import_module` or by `ft.Name`, or the line number of one that can't be followed.

    Flet loads a control's module when the control is first named, so `ft.Name` is an import too.
    """
    nodes = list(ast.walk(tree))
    flet = {node.asname or node.name for node in nodes if isinstance(node, ast.alias) and node.name == "flet"}
    dotted = set()
    for node in nodes:  # ast.walk gives `ft.Name` before the `ft` inside it.
        match node:
            case ast.Attribute(value=ast.Name(id=name) as value, attr=attribute) if name in flet:
                dotted.add(value)
                yield Import("flet", (attribute,), False)
            case ast.Name(id=name) if name in flet and node not in dotted:
                yield node.lineno
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[first, *_]) if name in (
                "import_module",
                "__import__",
            ):
                yield Import(str(first.value), (), False) if isinstance(first, ast.Constant) else node.lineno


def _drop_annotations(function: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    """Removes a function's type annotations, to make its bytecode smaller. `singledispatch` needs them, so its stay."""
    if not any("register" in ast.unparse(decorator) for decorator in function.decorator_list):
        function.returns = None
        for argument in ast.iter_child_nodes(function.args):
            if isinstance(argument, ast.arg):
                argument.annotation = None


def _shorten_docstring(node: ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    """Replaces a docstring with one character, to make the bytecode smaller.

    It is not removed, since Python would then generate one for each dataclass at every start.
    """
    has_one = ast.get_docstring(node, clean=False) is not None
    if has_one or (isinstance(node, ast.ClassDef) and node.decorator_list):
        short = ast.copy_location(ast.Expr(ast.Constant("-")), node.body[0])
        node.body[: int(has_one)] = [ast.fix_missing_locations(short)]
