import json

import pytest
from click.testing import CliRunner

from scorekeeper.cli.main import main

GAMES = """
game: pig
players: Anna, Boris

game: pig
players: Anna
option: target = 10
Anna: 6 6 hold

game: zonk
players: Anna
Anna: 115234
"""


def advise(*arguments, text=GAMES):
    return CliRunner().invoke(main, ["advise", "-", *arguments], input=text)


def test_one_line_of_json_a_game():
    result = advise("--json")
    start, over, zonk = map(json.loads, result.stdout.splitlines())
    assert start == {
        "measure": "win",
        "exact": True,
        "choices": [{"move": "roll", "value": pytest.approx(0.530593, abs=1e-4)}],
    }
    assert (over["error"], zonk["measure"], result.exit_code) == ("no-advice", "turn", 0)
    assert {choice["move"] for choice in zonk["choices"]} == {"[1]", "[5]", "[11]", "[15]", "[115]"}


def test_in_words():
    assert "Anna’s chance to win\n  1  Roll     53.06%" in advise().stdout


def test_a_refused_game_names_its_line():
    result = advise("--json", text="game: pig\nplayers: Anna\nAnna: 7")
    assert (json.loads(result.stdout)["line"], result.exit_code) == (3, 1)
