"""Pig and dice poker from set-up to the result, tapped in Persian in the offline app."""

import pytest

from scorekeeper import api
from scorekeeper.language.words import words_for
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


def throw(phone, *throws):
    for faces in throws:
        phone.press(*(WORDS("key.face", face=int(face)) for face in faces))


def announce(phone, row):
    phone.press(WORDS.about("poker")("key.announce", row=row))


def play_pig(phone):
    phone.press(f"{WORDS('game.pig')} {WORDS('tagline.pig')}")
    phone.type(WORDS("setup.new-player"), f"{SARA}\n{NIMA}")
    assert phone.until(lambda: phone.shows(NIMA) and phone.text().count(SARA) > 1, "The names were not taken")
    phone.press(WORDS("setup.start"))
    throw(phone, "66666665")
    phone.press(WORDS("key.hold-result", points=47, total=47))
    throw(phone, "41", "666666665")
    phone.press(WORDS("key.hold-and-win"))
    assert phone.sees(WORDS("event.wins", names=[SARA]))


def play_poker(phone):
    phone.go("/new/poker")
    phone.press(WORDS("setup.remove", name=NIMA), WORDS("setup.start"), WORDS("menu.name"), WORDS("way.every.switch"))
    # The app proposes to keep only the 6, and the player keeps both 4s too.
    throw(phone, "64421")
    announce(phone, "sum")
    phone.press(WORDS("play.die-free", face=4), WORDS("play.die-free", face=4))
    throw(phone, "31", "56")
    for first, row, points, *later in POKER:
        throw(phone, first)
        if later:
            announce(phone, row)
            throw(phone, *later)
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
