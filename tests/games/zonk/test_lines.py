import pytest

from tests.games.playing import entries
from tests.notation.helpers import record, refusal

ZONK = "game: zonk\nplayers: Anna, Boris\n"


@pytest.mark.parametrize(
    "lines",
    [
        "Anna: 115234 [11] 5556 [555] hold",
        "Anna: 1 1 5 2 3 4 [1 1] 5-5-5-6 [5,5,5] HOLD",
        "Anna: 115234[11]/5556[555] стоп",
        "Anna: ۱۱۵۲۳۴ [۱۱] ۵۵۵۶ [۵۵۵] hold",
        "Anna: 115234\nAnna: [11]\nAnna: 5556 [555]\nAnna: hold",
    ],
)
def test_ways_to_write_one_turn(lines):
    assert record(ZONK + lines).game.entries == entries("A: 115234 [11] 5556 [555] hold")


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("past-zonk", "Anna: 223346 115234"),
        ("past-zonk", "Anna: 111234 [111] 234 hold"),
        ("past-zonk", "Anna: 111234 [111] hold 115234"),
        ("dice-count", "Anna: 115234 [11] 115556"),
        ("dice-count", "Anna: 115234 [11] 55 / 56"),
        ("dice-count", "Anna: 115 [11]"),
        ("aside-first", "Anna: 115234 5556"),
        ("zonk-not-over", "Anna: 111234 [111]\nBoris: 115234"),
        ("stray-sign", "Anna: ? 115234"),
        ("unknown-word", "Anna: 115234 chance"),
        ("zonk-points", "Anna: = 375"),
        ("option-step", "option: target = 5025"),
    ],
)
def test_refused_at_the_last_line(code, lines):
    found = refusal(ZONK + lines)
    assert (found.code, found.line) == (code, 3 + lines.count("\n"))


def test_pig_sets_nothing_aside():
    assert refusal("game: pig\nplayers: Anna\nAnna: 5 [5]").code == "not-in-this-game"
