"""The manual's links lead somewhere, and the README leaves out no page or game."""

import re
from pathlib import Path

import pytest

from scorekeeper.core.registry import RULESETS
from scorekeeper.language.words import ENGLISH

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/*.md"))


def links(page):
    """Each as a file, and an anchor or nothing."""
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
        file, _, anchor = target.partition("#")
        yield (page.parent / file if file else page), anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [
        (to, anchor) for to, anchor in links(page) if not to.exists() or (anchor and anchor not in anchors(to))
    ] == []


def test_every_path_in_the_architecture_exists():
    """A path may leave out its first folders, where the sentence gives them."""
    tree = [path for top in ("scorekeeper", "assets", "build", "tests") for path in (ROOT / top).glob("*")]
    files = [
        f"/{path.relative_to(ROOT).as_posix()}/" for top in tree if top.name != "out" for path in (top, *top.rglob("*"))
    ]
    named = re.findall(r"`([a-z_/]+(?:/|\.py|\.js))`", (ROOT / "docs/architecture.md").read_text("utf-8"))
    assert named
    assert [name for name in named if not any(f"/{name.rstrip('/')}/" in file for file in files)] == []


def test_the_readme_links_to_every_page():
    assert set(PAGES) - {to for to, _ in links(README)} == set()


def test_the_readme_names_every_game():
    text = " ".join(README.read_text("utf-8").lower().split())
    assert [name for name in RULESETS if ENGLISH(f"game.{name}").lower() not in text] == []
