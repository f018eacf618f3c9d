"""The Python API, and its page in the docs."""

import doctest
import inspect
import pickle
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import scorekeeper
from scorekeeper import api
from scorekeeper.store.games import stored
from tests.notation.helpers import PIG, SAMPLES

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
EVERYTHING = (SAMPLES / "notation-1.txt").read_bytes()


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SCOREKEEPER_DB", str(tmp_path / "default.db"))
    return tmp_path / "default.db"


def test_the_docs_examples():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_only_the_api_is_exported():
    assert scorekeeper.__all__ == api.__all__
    assert [name for name in api.__all__ if getattr(scorekeeper, name) is not getattr(api, name)] == []
    assert not hasattr(scorekeeper, "game_of")


@pytest.mark.parametrize("name", api.__all__)
def test_the_docs_give_every_signature_and_field(name):
    (row,) = re.findall(rf"^\| `{name}\b.*", PAGE.read_text("utf-8"), re.MULTILINE)
    signature = inspect.signature(getattr(api, name))
    parameters = [one.replace(annotation=one.empty) for one in signature.parameters.values()]
    if name.islower():
        assert f"`{name}{inspect.Signature(parameters)}`".replace("'", '"') in row
    else:
        assert [one.name for one in parameters if f"`{one.name}`" not in row and one.name[0] != "_"] == []


def test_the_package_loads_the_api_only_when_asked():
    code = "import sys, scorekeeper.games.pig.rules; sys.exit('scorekeeper.api' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_what_is_written_reads_back():
    games = scorekeeper.read(EVERYTHING)
    assert scorekeeper.read(scorekeeper.write(games)) == games


def test_a_refusal_says_where_and_why():
    with pytest.raises(scorekeeper.Refused, match=r"^Line 3: There is no 7") as caught:
        scorekeeper.read(PIG + "Anna: 7")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.code, copy.line) == ("bad-face", 3)


def test_a_refused_import_and_a_dry_run_store_nothing(db):
    assert [game.outcome for game in scorekeeper.import_games(PIG, dry_run=True)] == ["added"]
    assert not db.exists()
    with pytest.raises(scorekeeper.Refused):
        scorekeeper.import_games(PIG + PIG + "Anna: 7")
    assert [game.outcome for game in scorekeeper.import_games(PIG, dry_run=True)] == ["added"]
    assert list(scorekeeper.history()) == []


def test_the_history_is_a_backup():
    ids = {game.id for game in scorekeeper.import_games(EVERYTHING)}
    scorekeeper.import_games(scorekeeper.write(scorekeeper.history()), db="restored.db")
    restored = {game.id: game for game in scorekeeper.history(db="restored.db")}
    assert set(restored) == ids
    assert restored == {game.id: game for game in scorekeeper.history()}


def test_a_game_is_read_whole_while_another_program_writes_a_turn(monkeypatch):
    def load_after_a_write(*arguments):
        monkeypatch.setattr(stored, "load_changes", load_changes)
        scorekeeper.import_games(scorekeeper.write(before) + "Boris: 6 hold\n")
        return load_changes(*arguments)

    scorekeeper.import_games(PIG + "Anna: 5 hold")
    (before,) = scorekeeper.history()
    load_changes = stored.load_changes
    monkeypatch.setattr(stored, "load_changes", load_after_a_write)
    assert list(scorekeeper.history()) == [before]
    assert [player.total for game in scorekeeper.history() for player in game.players] == [5, 6]


def test_a_game_that_no_longer_replays_is_not_silently_left_out_of_a_backup(db):
    scorekeeper.import_games(PIG + "Anna: 5 hold")
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("UPDATE log SET entries = 'nonsense'")
    (game,) = scorekeeper.history()
    assert (game.error.code, game.players[0].total) == ("no-replay", 5)
    with pytest.raises(scorekeeper.Refused):
        scorekeeper.write(game)


def test_a_games_rules_load_when_needed_under_their_own_name():
    code = (
        "import sys; from scorekeeper.core.registry import RULESETS; import scorekeeper.app.session; RULESETS['poker'];"
        "assert not [name for name in sys.modules if name.startswith('scorekeeper.games.') and 'sheets' not in name];"
        "assert [ruleset.name for ruleset in RULESETS.values()] == list(RULESETS)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
