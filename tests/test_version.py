"""The version moves with the changelog."""

from pathlib import Path

from scorekeeper.paths import VERSION


def test_the_version_is_the_changelogs_top_heading():
    changelog = (Path(__file__).parent.parent / "docs/changelog.md").read_text(encoding="utf-8")
    assert next(line for line in changelog.splitlines() if line.startswith("## ")) == f"## {VERSION}"
