"""Short scripts for tests, which depend on nothing above the rules: `A: 5 5 hold; A: -10; *: ends winner=AB`."""

import random
from contextlib import contextmanager

import pytest

from scorekeeper.core.dice import from_digits
from scorekeeper.core.entries import TABLE, Adjust, Choose, End, Hold, Join, Keep, Leave, Points, Throw, Winner
from scorekeeper.core.game import Game
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import RULESETS
from scorekeeper.core.ruleset import TurnOrder
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.zonk.set_aside import SetAside
from scorekeeper.language.words import ENGLISH

NAMES = ("Anna", "Boris", "Clara", "Dmitri", "Emil")
SETUPS = [
    *RULESETS,
    "pig target=20 equal-turns=yes",
    "big-pig target=60 doubles-roll-again=yes",
    "skunk throws=shared",
    "points wins=lowest target=100",
    "points rounds=3",
    "perudo dice=2 exact=no",
    "zonk target=1000 min-hold=0 min-first=500 three-zonks=500",
    "zonk dice=5 hot-dice-must-throw=yes full-house=500 rounds=3",
    "skunk throws=shared dice=1 rounds=10",
    "poker announce=no",
    "poker school-first=yes rethrow-kept=no throw-on=none",
    "yahtzee columns=3 multiply=yes",
    "poker columns=6 max-throws=2 rows=own",
    "maxi-yatzy columns=2 order=down max-throws=1 save-throws=no rows=own",
]
OWN_SHEET = (
    "Longest name that may be = 4+1 pays all + 10, first +50",
    "Side bet = free",
    '"<b>{x} 1" = any pays all, first +100',
)


def rules(setup):
    """A ruleset's name and its options: `pig target=20 equal-turns=yes`. `rows=own` adds `OWN_SHEET`."""
    name, *options = setup.split()
    pairs = (option.split("=") for option in options)
    switches = {"yes": True, "no": False, "own": "\n".join(OWN_SHEET)}
    return RULESETS[name]({key: int(word) if word.isdigit() else switches.get(word, word) for key, word in pairs})


def entries(script):
    lines = (line.split(":") for line in script.split(";") if line.strip())
    return tuple(_entry("*ABCDE".index(who.strip()) - 1, word) for who, words in lines for word in words.split())


def _entry(seat, word):
    if word.lstrip("?").isdigit():
        return Throw(seat, from_digits(word.lstrip("?")), late=word.startswith("?"))
    if word.startswith("["):
        return Keep(seat, from_digits(word.strip("[]")))
    if word.startswith("winner="):
        return Winner(frozenset(map("ABCDE".index, word.removeprefix("winner="))))
    if word[0] in "+-":
        return Adjust(seat, int(word))
    if "=" in word:
        row, points = word.split("=")
        return Points(seat, int(points.rstrip("!")), row or None, first_throw=word.endswith("!"))
    plain = {"hold": Hold(seat), "leaves": Leave(seat), "joins": Join(seat, NAMES[seat]), "ends": End()}
    return plain.get(word, Choose(seat, word))


def play(setup, script="", players=2):
    return Game.start(rules(setup), NAMES[:players]).play(*entries(script))


@contextmanager
def refused(code):
    """The block must be refused for this reason, in a way that can be put into words."""
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert "{" not in ENGLISH.refusal(caught.value)


def assert_last_refused(code, setup, script, players=2):
    *accepted, last = entries(script)
    game = play(setup, players=players).play(*accepted)
    with refused(code):
        game.play(last)


def random_move(game, seat, chance):
    """A legal move of this seat, or of the table where it shares the dice."""
    ruleset = game.rules
    while True:
        if isinstance(ruleset, Sheet):
            turn, row = game.state.open, chance.choice(ruleset.open_rows(game.state, seat))
            kept = turn.kept[-1] if turn and len(turn.kept) == len(turn.throws) else ()
            count = ruleset.definition.dice - len(kept)
            others = [Choose(seat, row), Points(seat, chance.choice(ruleset.possible_points(row)), row)]
            others += [Keep(seat, turn.throws[-1][: chance.randrange(5)])] if turn else []
        elif isinstance(ruleset, SetAside):
            turn = game.state.open
            count, others = ruleset.dice_due(turn), [Points(seat, ruleset.step * chance.randrange(600 // ruleset.step))]
            others += [Keep(seat, chance.choice(list(ruleset.sets_in(turn.throws[-1]))))] if turn else []
        elif Throw not in ruleset.takes:
            scores = [-1, 1] if ruleset.turn_order is TurnOrder.NONE else range(-9, 30)
            count, others = 1, [Points(seat, chance.choice(scores))]
        else:
            count = chance.randint(1, 6) if ruleset.name == "hog" else ruleset.dice_per_throw
            others = [Points(seat, chance.randrange(30))]
        dice = tuple(chance.choices(range(1, 7), k=count))
        throw = Throw(TABLE if ruleset.table_throws else seat, dice, late=chance.random() < 0.1)
        move = chance.choice([throw, throw, Hold(seat), *others])
        if not ruleset.refusal(game.state, move) and not _is_dead_end(game, move):
            return move


def _is_dead_end(game, move):
    """Later dice fit no row, if each open one ends the turn on the first throw."""
    ruleset = game.rules
    if not (isinstance(ruleset, Sheet) and isinstance(move, Throw) and move.late):
        return False
    rows = set(ruleset.open_rows(game.state, move.seat)) - ruleset.definition.free_rows
    return all(map(ruleset.always_ends_at_once, rows))


def random_game(setup, chance, length=60):
    """Up to `length` entries, with much coming and going. Some that finish get a named winner too."""
    game = play(setup, players=chance.randint(1, 3))
    while game.to_move and len(game.entries) < length:
        seat = chance.randrange(len(NAMES))
        entry = chance.choices([None, Leave(seat), Join(seat, NAMES[seat]), End()], [70, 10, 20, 0.3])[0]
        entry = entry or random_move(game, chance.choice(game.to_move), chance)
        if not game.rules.refusal(game.state, entry):
            game = game.play(entry)
    if game.state.finished and len(game.entries) % 3 == 0:
        game = game.play(random_winner(game, random.Random(len(game.entries))))
    return game


def random_winner(game, chance):
    return Winner(frozenset(chance.choices(game.state.seats, k=2)))
