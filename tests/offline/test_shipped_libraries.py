"""A library that the app imports must work on a phone, with its data."""

import ast
import re
import sys
import tarfile
import tomllib
from importlib.metadata import packages_distributions

import pytest

from tests.offline.harness import build, build_site, copy_source

pytestmark = pytest.mark.heavy


def test_the_site_carries_the_data_in_a_librarys_subfolders(tmp_path):
    source = copy_source(tmp_path / "source")
    # The build imports the entry from the finished pack, inside Pyodide, and fails if that does.
    (source / "scorekeeper/probe.py").write_text(
        'import flet\nfrom anyascii import anyascii\nassert anyascii("李明") == "LiMing"\nstart = flet.run\n',
        encoding="utf-8",
    )
    site = build_site(tmp_path / "web", "--source", source, "--entry", "scorekeeper.probe")
    with tarfile.open(site / "app.pack") as pack:
        assert "anyascii/_data/067" in pack.getnames()


def test_the_android_project_depends_on_each_library_that_its_modules_import(tmp_path):
    done = build("android.py", tmp_path)
    assert done.returncode == 0, done.stderr
    imported = set()
    for file in tmp_path.rglob("*.py"):
        for statement in ast.parse(file.read_bytes()).body:
            if isinstance(statement, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in statement.names}
            elif isinstance(statement, ast.ImportFrom):
                imported.add(statement.module.partition(".")[0])
    dependencies = tomllib.loads((tmp_path / "pyproject.toml").read_text())["project"]["dependencies"]
    declared = {re.match(r"[\w-]+", dependency)[0] for dependency in dependencies}
    owners = packages_distributions()
    libraries = imported - sys.stdlib_module_names - {"scorekeeper"}
    assert "flet" in libraries
    assert not [name for name in libraries if not declared & {owner.replace("_", "-") for owner in owners[name]}]
