"""Importing a spreadsheet, by command and from Python."""

import pytest
from click.testing import CliRunner

import scorekeeper
from scorekeeper.cli.main import main
from tests.features.importing.helpers import RESULTS

UNSURE = "Date,Ann,Bo\n03/04/2025,31,102\n"


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_DB", str(tmp_path / "games.db"))
    return tmp_path / "games.db"


def run(*arguments, text=None):
    return CliRunner().invoke(main, ["import", *map(str, arguments)], input=text, catch_exceptions=False)


def test_the_command_lists_differences_and_adds_nothing_twice():
    first, again = (run(RESULTS / "by-player.csv", "--game", "yahtzee").stdout.splitlines() for _ in range(2))
    assert first[-1].startswith("Row 5, column T: The file gives Bo 233")
    assert (first[:-1], again[:-1]) == (["Added 2 games.", "Added 2 players."], ["2 games were already there."])


def test_every_open_question_names_its_flag_and_nothing_is_stored(db):
    result = run("-", "--format", "csv", text=UNSURE)
    assert (result.exit_code, db.exists()) == (1, False)
    assert "--game" in result.stderr and "-:2: Row 2, column A" in result.stderr and "--month-first" in result.stderr
    run("-", "--format", "csv", "--game", "Skyjo", "--option", "wins=lowest", "--month-first", text=UNSURE)
    (game,) = scorekeeper.history()
    assert (game.title, game.winners, game.date.month) == ("Skyjo", ("Ann",), 3)


def test_a_table_without_an_extension_is_told_the_flag():
    assert "--format csv" in run("-", text=UNSURE).stderr


@pytest.mark.parametrize("flags", [["--game", "pig"], ["--format", "csv", "--option", "target"]])
def test_wrong_usage(flags):
    assert run("-", *flags, text=UNSURE).exit_code == 2


def test_from_python(db):
    preview = scorekeeper.import_results(RESULTS / "by-player.csv", game="yahtzee", dry_run=True)
    assert (len(preview.games), len(preview.remarks), db.exists()) == (2, 1, False)
    assert scorekeeper.import_results(str(RESULTS / "by-player.csv"), game="yahtzee") == preview
    with pytest.raises(scorekeeper.Refused, match="Row 2, column A") as caught:
        scorekeeper.import_results(UNSURE.encode(), game="pig")
    assert (caught.value.code, caught.value.row, caught.value.column) == ("day-or-month", 2, 1)
