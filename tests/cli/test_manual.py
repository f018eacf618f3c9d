"""The examples in docs/notation.md and docs/reference.md work, and the two leave nothing out."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from scorekeeper import core, family, games, notation, read
from scorekeeper.cli.main import main
from scorekeeper.core.registry import RULESETS
from scorekeeper.features import importing
from scorekeeper.language.vocabulary import VERBS
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.lines import HEADERS
from tests.notation.helpers import SAMPLES, record

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "notation.md").read_text("utf-8")
REFERENCE = (DOCS / "reference.md").read_text("utf-8")
SERVING = (DOCS / "serving.md").read_text("utf-8")
GAMES = re.findall(r"```dice\n(.*?)```", PAGE, re.DOTALL)
LINES = re.findall(r"^\| `([a-z-]+)` \| `(Anna: .*?)` \|", PAGE, re.MULTILINE)


@pytest.mark.parametrize("text", GAMES + [f"game: {game}\nplayers: Anna\n{line}" for game, line in LINES])
def test_the_games_are_legal(text):
    state = record(text).game.state
    assert state.turns or state.scoreless


def test_the_commands_print_what_is_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SCOREKEEPER_DB", "games.db")
    Path("game.txt").write_text(GAMES[0], "utf-8")
    commands = re.findall(r"^\$ scorekeeper (.*)\n((?:[^$`].*\n|\n)*)", PAGE, re.MULTILINE)
    assert len(commands) == 3
    for arguments, shown in commands:
        assert CliRunner().invoke(main, arguments).stdout == shown


def test_every_command_option_and_word_is_there():
    options = [option for command in (main, *main.commands.values()) for option in command.params if option.opts]
    flags = {flag for option in options for flag in option.opts if flag.startswith("--")} - {"--help", "--version"}
    commands = [f"`scorekeeper {name} " for name in main.commands]
    assert [word for word in (*flags, *commands) if word not in REFERENCE + SERVING] == []
    words = [*VERBS, *(f"`{header}:`" for header in HEADERS), *(f"`{name}`" for name in RULESETS)]
    assert [word for word in words if word not in PAGE] == []


def test_the_csv_is_what_export_writes(tmp_path):
    database = ["--db", str(tmp_path / "games.db")]
    game = "game: pig\nplayers: =1+1\nid: 5f0c\ndate: 2026-12-24 19:58 +01:00\n=1+1: 6 6 hold"
    CliRunner().invoke(main, [*database, "import", "-"], input=game)
    written = CliRunner().invoke(main, [*database, "export", "--format", "csv"]).stdout_bytes.decode("utf-8-sig")
    assert written.splitlines() == re.findall(r"```csv\n(.*?)```", REFERENCE, re.DOTALL)[0].splitlines()


@pytest.mark.parametrize("name", RULESETS)
def test_every_json_field_is_there(name):
    game = read((SAMPLES / "golden" / f"{name}.txt").read_bytes())[0].to_dict()
    fields = REFERENCE[REFERENCE.index("## JSON") : REFERENCE.index("From `standings`")]
    assert [field for field in (*game, *game["players"][0]) if f"`{field}`" not in fields] == []


def raised_codes(*packages):
    """The codes that these packages raise outside the parts that only a screen reaches."""
    screens = {"input", "screen", "views", "coach", "editor", "card"}
    folders = [Path(package.__file__).parent for package in packages]
    source = "".join(
        path.read_text("utf-8")
        for folder in folders
        for path in folder.rglob("*.py")
        if screens.isdisjoint(path.relative_to(folder).with_suffix("").parts)
    )
    return set(re.findall(r'Refusal\(\s*"([a-z-]+)"', source))


def test_the_error_codes_are_all_there_and_all_real():
    listed = set(re.findall(r"`([a-z-]+)`", REFERENCE[REFERENCE.index("## Refusal codes") :]))
    only_on_screen = {"no-such-seat", "other-round", "not-one-turn", "not-in-rules", "long-short-name"}
    assert raised_codes(core, family, games, notation, importing) - listed == only_on_screen
    assert [code for code in listed if not ENGLISH.has(f"refusal.{code}")] == []
