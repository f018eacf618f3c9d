"""Whatever is legal is written so that it reads back."""

import random
from dataclasses import replace

import pytest

from scorekeeper.core.entries import TABLE, Choose, End, Hold, Join, Keep, Leave, Points, Throw
from scorekeeper.core.game import Game, Record
from scorekeeper.core.registry import RULESETS
from scorekeeper.games.pig.rules import Pig
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.notation.writer import write_game
from tests.notation.helpers import PIG, SAMPLES, record

NAMES = [
    "*",
    "＊",
    "Game",
    "ｉｄ",
    "#1",
    "a:b",
    'say "hi"',
    '"',
    "x, y",
    "x،",
    ";",
    "...",
    "hold",
    "5",
    "\u200bZ",
    "می\u200cنا",
]


def candidate(game, dice):
    """Any entry at all, so that the rules alone decide which lists arise."""
    seat = dice.choice([*game.to_move * 3, *game.state.seats, TABLE])
    faces = tuple(dice.randint(1, 6) for _ in range(dice.choice([1, 2, 2, 3, 4, 5, 5])))
    row = dice.choice(game.rules.rows) if isinstance(game.rules, Sheet) else None
    turn = game.rules.open_turn(game.state, seat)
    entries = {
        Throw(seat, faces): 30,
        Throw(seat, faces, late=True): 4,
        Keep(seat, turn.throws[-1][: dice.randrange(5)] if turn else ()): 8,
        Choose(seat, row): 8,
        Hold(seat): 6,
        Points(seat, dice.randint(-6, 24), row): 3,
        Leave(seat): 2,
        game.joining(dice.choice([*NAMES[:6], *game.state.names])): 3,
        End(): 0.05,
    }
    return dice.choices(list(entries), list(entries.values()))[0]


@pytest.mark.parametrize("ruleset", RULESETS.values())
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.many_cases
def test_any_legal_entries_read_back(ruleset, seed):
    dice = random.Random(seed)
    rules = ruleset({option.name: dice.choice(option.values) for option in ruleset.known_options})
    game = Game.start(rules, dice.sample(NAMES[1:], dice.randint(1, 3)))
    for step in range(400):
        if rules.refusal(game.state, entry := candidate(game, dice)) is None:
            game = game.play(entry)
            if step % 8 == 0:
                assert record(write_game(Record(game))).game == game
    assert record(write_game(Record(game))).game == game


@pytest.mark.parametrize("name", NAMES)
def test_an_awkward_name_reads_back(name):
    for game in (Game.start(Pig(), [name]), Game.start(Pig(), ["Anna"]).play(Join(1, name), Leave(0))):
        game = game.play(Throw(game.to_move[0], (5,)))
        assert record(write_game(Record(game))).game == game


@pytest.mark.parametrize("note", ["a\n\ngame: pig\n# b", "یک\u200f 5\u00a0 دو", "a\u2028b\x0cc", '"a": b'])
def test_a_note_reads_back(note):
    assert record(write_game(replace(record(PIG), note=note))).note == note


def test_no_line_is_too_long_to_read():
    game = Game.start(Pig(), ["Anna"]).play(*[Throw(0, (2,))] * 5001)
    read = record(write_game(Record(game, note="word " * 5000)))
    assert (read.game, read.note.split()) == (game, ["word"] * 5000)


@pytest.mark.parametrize("name", ["pig.txt", "poker.txt"])
def test_turns_are_written_as_a_person_would(name):
    text = (SAMPLES / name).read_text("utf-8")
    expected = text[text.index("game:") :].replace("22135 / 22466 even", "22135 even / 22466")
    assert write_game(record(text)) == expected
