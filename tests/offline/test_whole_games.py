"""Pig and dice poker from set-up to the result, tapped in Persian in the offline app."""

import pytest

from scorekeeper import api
from scorekeeper.language.words import words_for
from tests.browser.steps import (
    announce,
    pig_turn,
    set_up,
    winning_pig_turn,
)
from tests.offline.harness import OfflinePhone

WORDS = words_for("fa")
SARA, NIMA = "سارا", "نیما‌جان"
# Each turn is its first throw, its row, the score there, and any later throws: the new dice, beside those proposed.
POKER = [
    ("11134", "ones", 1, "12", "3"),
    ("22216", "twos", 0, "45", "61"),
    ("33456", "threes", -3, "124", "556"),
    ("44412", "fours", 8, "43", "4"),
    ("55136", "fives", 0, "524", "11"),
    ("66612", "sixes", 6, "34", "61"),
    ("66134", "pair", 24),
    ("33551", "two-pairs", 32),
    ("44426", "three-of-a-kind", 24),
    ("12366", "small-straight", 15, "46", "5"),
    ("23456", "large-straight", 40),
    ("22135", "even", 20, "461", "6"),
    ("33351", "odd", 30),
    ("22255", "full-house", 32),
    ("66664", "four-of-a-kind", 48),
    ("65123", "sum", 27, "612", "55"),
    ("22222", "poker", 30),
]
SCHOOL_BONUS = 40


@pytest.fixture
def phone(browser, host, tmp_path):
    with OfflinePhone(browser, host, tmp_path / "profile", locale="fa-IR") as phone:
        yield phone.launch()


def play_pig(phone):
    set_up(phone, "pig", SARA, NIMA)
    pig_turn(phone, "66666665")
    phone.throw("41")
    winning_pig_turn(phone, "666666665")
    assert phone.sees(WORDS("event.wins", names=[SARA]))


def play_poker(phone):
    phone.go("/")
    set_up(phone, "poker", without=[NIMA])
    phone.press(WORDS("menu.name"), WORDS("way.every.switch"))
    # The app proposes to keep only the 6, and the player keeps both 4s too.
    phone.throw("64421")
    announce(phone, "sum")
    phone.press(WORDS("play.die-free", face=4), WORDS("play.die-free", face=4))
    phone.throw("31", "56")
    for first, row, points, *later in POKER:
        phone.throw(first)
        if later:
            announce(phone, row)
            phone.throw(*later)
        else:
            phone.press(f"{WORDS.about('poker').row(row)} {WORDS.digits(str(points))}")


def test_pig_and_dice_poker_by_every_throw(phone, tmp_path):
    play_pig(phone)
    play_poker(phone)
    (tmp_path / "games.db").write_bytes(phone.stored())
    poker, pig = api.history(db=tmp_path / "games.db")
    assert [(player.name, player.total) for player in pig.players] == [(SARA, 100), (NIMA, 0)]
    assert poker.finished
    assert poker.players[0].total == 25 + sum(turn[2] for turn in POKER) + SCHOOL_BONUS
