"""No modules import each other in a circle. import-linter has such a contract only for whole packages."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                path = ROOT / name.replace(".", "/")
                yield name if path.is_dir() or path.with_suffix(".py").is_file() else node.module


def test_no_imports_run_in_a_circle_even_late_or_for_types():
    graph = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): set(imported_by(file))
        for file in ROOT.glob("scorekeeper/**/*.py")
    }
    order = list(TopologicalSorter(graph).static_order())  # raises an error that lists the circle
    assert order.index("scorekeeper.ui.context") < order.index("scorekeeper.app.session")
