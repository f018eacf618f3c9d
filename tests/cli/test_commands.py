"""`score`, `import` and `history`, as a user runs them."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner
from wcwidth import wcswidth as width

from scorekeeper.cli.main import main
from tests.notation.helpers import PIG, POKER, SAMPLES

COMMAND = [sys.executable, "-m", "scorekeeper"]
EVERYTHING = SAMPLES / "notation-1.txt"


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_DB", str(tmp_path / "games.db"))
    return tmp_path / "games.db"


def run(*arguments, text=None):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], input=text, catch_exceptions=False)


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_score_json(db):
    result = run("score", SAMPLES / "pig.txt", "--json")
    (game,) = objects(result)
    assert game["options"] == {"target": 100, "bad-face": 1, "equal-turns": False}
    assert (game["game"], game["finished"], game["winners"], game["to_move"]) == ("pig", False, [], ["Donald"])
    assert game["players"][1] == dict(name="Alexis", total=22, place=1, left=False, turns=[22], turn_total=0)  # noqa: C408
    assert (result.exit_code, db.exists()) == (0, False)


def test_the_other_games_are_scored_beside_a_refused_one():
    result = run("score", "-", "--json", text=PIG + "Anna: 7\n" + POKER + "Anna: sum = 20")
    refused, poker = objects(result)
    assert (result.exit_code, refused["error"], refused["line"]) == (1, "bad-face", 3)
    assert result.stderr == f"-:3: {refused['message']}\n"
    assert (poker["players"][0]["cells"], poker["players"][0]["bonus"]) == ({"sum-1": 20}, None)


def test_the_sheets():
    lines = [" ".join(line.split()) for line in run("score", EVERYTHING).stdout.splitlines()]
    for expected in [
        "Pig · 2026-12-24 19:58",
        "1 Anna 1 2 3 4 5 1 +16 16",
        "Anna and Emil share the win with 30.",
        "The table ended the game early.",
        "S K U N K Total Place",
        "Boris — — 0 2 5 at stake",
        *("Threes −3", "School +3", "Bonus 50", "Pair 24*", "Total 96 131 0", "Place 2 1 3"),
        "Anna has announced Poker, and has 2 2 2 5 6 on the table.",
    ]:
        assert expected in lines


def test_columns_line_up_in_any_script():
    text = "game: poker\nplayers: 美咲, Zoe\u0308, سارا, Bo\nBo: sum = 20"
    lines = run("score", "-", text=text).stdout.splitlines()
    assert (width("美咲"), width("Zoe\u0308")) == (4, 3)
    assert len({width(line) for line in lines if line.endswith(("Bo", "20"))}) == 1


def test_a_note_cannot_steer_the_terminal():
    assert "Pig\na [2Jb\n" in run("score", "-", text=PIG + "note: a\x1b[2Jb").stdout


def test_encoding():
    data = PIG.replace("Anna", "Zoë").encode("cp1252")
    assert "--encoding" in run("score", "-", text=data).stderr
    assert "Zoë" in run("score", "-", "--encoding", "cp1252", text=data).stdout
    assert run("import", "-", "--encoding", "cp1252", text=data).stdout == "Added 1 game.\n"


@pytest.mark.parametrize("command", ["score", "import"])
@pytest.mark.parametrize("name", ["missing.txt", ".", "x" * 300])
def test_a_file_that_cannot_be_read(command, name, tmp_path, db):
    result = run(command, tmp_path / name)
    assert (result.exit_code, result.stdout, db.exists()) == (1, "", False)
    assert result.stderr.startswith(f"{tmp_path / name}:1: ")


@pytest.mark.parametrize(
    "arguments",
    [["score"], ["score", "-", "--encoding", "hex"], ["history", "--limit", "-1"], ["--lan", "history"], ["nothing"]],
)
def test_wrong_usage(arguments):
    assert run(*arguments).exit_code == 2


def test_import_is_all_or_none_and_reports_every_refusal():
    result = run("import", "-", text=PIG + (PIG + "Anna: 7\n") * 2)
    assert (result.exit_code, [line[:4] for line in result.stderr.splitlines()]) == (1, ["-:5:", "-:8:", "Noth"])
    assert run("history", "--json").stdout == ""


def test_history():
    assert run("import", EVERYTHING).stdout == "Added 9 games.\n"
    assert run("import", EVERYTHING).stdout == "9 games were already there.\n"
    games = objects(run("history", "--json"))
    assert games[0] == objects(run("score", EVERYTHING, "--json"))[0]
    assert [bool(game["date"]) for game in games] == [True] * 2 + [False] * 7
    assert run("history").stdout.startswith("2026-12-24 19:58  Pig           Anna 30, Emil 30")
    for form in ([], ["--json"]):
        wanted = [["--game", "Two Dice Pig"], ["--player", "BORIS", "--game", "skunk"], ["--player", "\udcff"]]
        wanted += [["--limit", limit] for limit in (0, 3, 10**30)]
        counts = [len(run("history", *form, *options).stdout.splitlines()) for options in wanted]
        assert counts == [1, 2, 0, 0, 3, 9]
        assert run("history", *form, "--game", "chess").exit_code == 1


def test_db_goes_before_or_after_the_command(tmp_path, db):
    run("--db", tmp_path / "other.db", "import", "-", text=PIG)
    assert len(objects(run("history", "--json", "--db", tmp_path / "other.db"))) == 1
    assert (run("history").stderr, db.exists()) == ("No games found.\n", False)


def test_a_game_that_no_longer_replays_breaks_no_list(db):
    run("import", SAMPLES / "pig-family.txt")
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("UPDATE games SET ruleset = 'gone' WHERE id = 1")
    *others, broken = objects(run("history", "--json"))
    assert (len(others), broken["error"], broken["winners"]) == (5, "no-replay", ["Anna"])
    assert "gone          Anna 20, Boris 0" in run("history").stdout


@pytest.mark.parametrize("arguments", [[], ["history"], ["history", "--json"], ["export"], ["import", EVERYTHING]])
def test_a_damaged_database_is_explained(db, arguments):
    db.write_text("not a database")
    result = run(*arguments)
    assert (result.exit_code, db.read_text()) == (1, "not a database")
    assert "left untouched" in result.stderr


@pytest.mark.parametrize("arguments", [["score", EVERYTHING], ["score", "--help"], ["score", "missing’.txt"]])
@pytest.mark.many_cases
def test_an_ascii_terminal(arguments):
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    result = subprocess.run([*COMMAND, *arguments], env=environment, capture_output=True)
    assert result.stdout or result.stderr
    assert b"Traceback" not in result.stderr


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, "score", EVERYTHING], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""


@pytest.mark.parametrize("arguments", [["score", EVERYTHING], ["import", EVERYTHING], ["history"], ["export"]])
@pytest.mark.many_cases
def test_flet_is_not_loaded(arguments):
    result = subprocess.run([sys.executable, "-X", "importtime", *COMMAND[1:], *arguments], capture_output=True)
    assert result.returncode == 0
    assert b" scorekeeper.cli.main" in result.stderr
    assert b" flet" not in result.stderr


def test_export_and_import_move_a_history(tmp_path):
    assert run("import", SAMPLES / "backup-1.txt").stdout == "Added 2 games.\nAdded 4 players.\nRestored 3 settings.\n"
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    backup = subprocess.run([*COMMAND, "export"], env=environment, capture_output=True, check=True).stdout
    assert "سارا: 66134 pair\n".encode() in backup
    run("import", "-", "--db", tmp_path / "other.db", text=backup)
    assert run("export", "--db", tmp_path / "other.db").stdout_bytes == backup


def test_a_file_that_brings_only_a_note_says_so():
    game = "game: pig\nid: one\nplayers: A, B\n{}\nA: 4 hold\n"
    run("import", "-", text=game.format("").encode())
    assert run("import", "-", text=game.format("note: rain").encode()).stdout == "Brought 1 game up to date.\n"


def test_exporting_no_history_makes_none(db):
    assert run("export").stdout_bytes == b""
    table = run("export", "--format", "csv").stdout_bytes
    assert table == b"\xef\xbb\xbfid,date,game,finished,player,total,place\r\n"
    assert run("import", "-", text=table).stderr.startswith("-:1: This is a CSV")
    assert not db.exists()


def test_score_shows_extra_yahtzees_and_the_dice_set_aside():
    lines = [" ".join(line.split()) for line in run("score", SAMPLES / "cousins.txt").stdout.splitlines()]
    assert {"Large straight 40", "Extra Yahtzees 100", "Total 220"} <= set(lines)
    head = lines.index("Player Dice Set aside Points Total")
    assert lines[head + 2 : head + 4] == ["1 Anna 1 1 5 2 3 4 1 1", "5 5 5 6 5 5 5 +700 700"]


def test_score_json_of_yahtzee_yatzy_and_zonk():
    yahtzee, yatzy, zonk = objects(run("score", SAMPLES / "cousins.txt", "--json"))
    assert [yahtzee["players"][0][field] for field in ("total", "bonus", "extra")] == [220, None, 100]
    assert (yatzy["options"]["upper-bonus"], "extra" in yatzy["players"][0]) == (50, False)
    assert [(one["turns"], one["turn_total"]) for one in zonk["players"]] == [([700, 350], 0), ([0], 550)]
