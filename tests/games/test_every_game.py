"""Seats, options, places, and coming and going."""

import pytest

from scorekeeper.core.game import Game
from scorekeeper.core.registry import RULESETS, find_ruleset
from scorekeeper.core.ruleset import TurnOrder
from tests.games.playing import assert_last_refused, entries, play, refused, rules

SWITCH = (True, False)
AMOUNTS = range(0, 5001, 50)
BAD_FACE = {"bad-face": (1, (1, 6))}
RACE = {"target": (100, range(10, 1001)), "equal-turns": (False, SWITCH), **BAD_FACE}
SHEET = {
    "max-throws": (3, range(1, 7)),
    "order": ("free", ("free", "down")),
    "columns": (1, range(1, 7)),
    "multiply": (False, SWITCH),
}


def sheet_with_bonus(bonus, goal):
    return {**SHEET, "upper-bonus": (bonus, range(1001)), "upper-goal": (goal, range(1, 127))}


OPTIONS = {
    "pig": RACE,
    "two-dice-pig": {**RACE, "doubles-roll-again": (True, SWITCH)},
    "big-pig": {**RACE, "doubles-roll-again": (False, SWITCH), "double-ones": ("bank", ("bank", "turn"))},
    "hog": {**RACE, "max-dice": (25, range(1, 101))},
    "skunk": {**BAD_FACE, "throws": ("own", ("own", "shared")), "dice": (2, (1, 2)), "rounds": (5, range(1, 11))},
    "poker": {
        **SHEET,
        "school-bonus": (40, range(1001)),
        "school-penalty": (0, range(1001)),
        "school-first": (False, SWITCH),
        "announce": (True, SWITCH),
        "throw-on": ("sum", ("sum", "none", "all")),
        "rethrow-kept": (True, SWITCH),
        "four-as-two-pairs": (False, SWITCH),
        "five-as-full-house": (False, SWITCH),
        "poker-bonus": (0, range(1001)),
    },
    "yahtzee": {
        **sheet_with_bonus(35, 63),
        "joker": ("forced", ("forced", "free", "none")),
        "extra-yahtzee": (100, range(1001)),
    },
    "perudo": {"dice": (5, range(1, 7)), "exact": (True, SWITCH), "palifico": (True, SWITCH)},
    "points": {"wins": ("highest", ("highest", "lowest")), "target": (0, range(1_000_001)), "rounds": (0, range(501))},
    "yatzy": sheet_with_bonus(50, 63),
    "maxi-yatzy": {**sheet_with_bonus(100, 84), "save-throws": (True, SWITCH)},
    "generala": {**sheet_with_bonus(0, 63), "served-wins": (True, SWITCH)},
    "zonk": {
        "target": (5000, range(500, 100_001, 50)),
        "last-round": (True, SWITCH),
        "min-hold": (300, AMOUNTS),
        "min-first": (0, AMOUNTS),
        "three-ones": (1000, (300, 1000)),
        "more-alike": ("add", ("add", "double", "flat")),
        "straight": (1500, AMOUNTS),
        "three-pairs": (750, AMOUNTS),
        "two-triples": (0, AMOUNTS),
        "four-and-pair": (0, AMOUNTS),
        "three-zonks": (0, AMOUNTS),
        "dice": (6, (5, 6)),
        **dict.fromkeys(("hot-dice-must-throw", "equal-turns", "exact-target"), (False, SWITCH)),
        **dict.fromkeys(("short-straight", "full-house"), (0, AMOUNTS)),
        "rounds": (0, range(51)),
    },
    "thousand": {
        **dict.fromkeys(("min-first", "overtake", "three-zonks"), (50, range(0, 996, 5))),
        **dict.fromkeys(("pits", "dump-truck"), (True, SWITCH)),
        "barrel": (880, range(0, 996, 5)),
        "barrel-fall": (100, range(0, 996, 5)),
    },
}


@pytest.mark.parametrize("name", RULESETS)
def test_options(name):
    known = RULESETS[name].known_options
    assert {option.name: (option.default, option.values) for option in known} == OPTIONS[name]
    assert all(value in option.values for option in known for value in option.common)


@pytest.mark.parametrize(
    ("code", "name", "chosen"),
    [
        *(("option-range", "pig", {"target": value}) for value in (9, 1001, "100", 50.0)),
        ("option-range", "hog", {"max-dice": True}),
        ("option-value", "pig", {"bad-face": 2}),
        ("option-value", "pig", {"bad-face": True}),
        ("option-value", "pig", {"equal-turns": 1}),
        ("option-value", "skunk", {"throws": "both"}),
        *(("option-step", "zonk", {"target": value}) for value in (450, 5025, 100_050, "5000")),
        ("option-step", "zonk", {"min-hold": 1}),
        ("option-value", "zonk", {"three-ones": 500}),
        ("option-value", "yahtzee", {"joker": False}),
        ("unknown-option", "zonk", {"bad-face": 6}),
        ("unknown-option", "yatzy", {"joker": "free"}),
        ("unknown-option", "skunk", {"target": 100}),
        ("unknown-option", "skunk", {"equal-turns": True}),
        ("unknown-game", "pigg", {}),
    ],
)
def test_bad_set_ups(code, name, chosen):
    with refused(code):
        find_ruleset(name)(chosen)


def test_the_school_first_preset():
    poker = RULESETS["poker"]
    assert poker(poker.presets["school-first"]) == rules("poker school-first=yes school-bonus=50") != poker()


@pytest.mark.parametrize("name", RULESETS)
def test_how_many_may_sit(name):
    names = [f"Player {number}" for number in range(60 if name == "skunk" else 12)]
    full = Game.start(rules(name), names)
    assert full.to_move[0] == 0
    with refused("too-many-players"):
        Game.start(rules(name), [*names, "One more"])
    with refused("too-many-players"):
        full.play(full.joining("One more"))
    with refused("no-players"):
        Game.start(rules(name), [])


@pytest.mark.parametrize("name", RULESETS)
@pytest.mark.parametrize(
    ("code", "script"),
    [
        ("last-player", "A: leaves; B: leaves"),
        ("has-left", "A: leaves leaves"),
        ("has-left", "A: leaves hold"),
        ("already-playing", "B: joins"),
        ("no-such-seat", "D: joins"),
        ("no-such-seat", "C: leaves"),
        *(("game-over", f"*: ends; {line}") for line in ("A: hold", "A: leaves", "C: joins", "*: ends")),
    ],
)
def test_refusals(name, code, script):
    if RULESETS[name].turn_order is TurnOrder.NONE:  # the last but one to leave ends the game
        code = "game-over" if "leaves" in script.removesuffix("leaves") else code
    assert_last_refused(code, name, script)


@pytest.mark.parametrize(
    ("script", "places"),
    [
        ("A: =9; B: =9; C: =5", (1, 1, 3)),
        ("A: =5; B: =9; C: =5", (2, 1, 2)),
        ("A: =9 leaves; B: =2; C: =20 leaves", (3, 1, 2)),
        ("A: =9 leaves; B: =2; C: =9 leaves", (2, 1, 2)),
        ("A: =9 leaves; B: =2; A: joins", (1, 2, 3)),
    ],
)
def test_places(script, places):
    game = play("pig", script, players=3)
    assert (game.state.places, game.state.winners) == (places, ())
    assert game.play(*entries("*: ends")).state.winners == tuple(seat for seat in range(3) if places[seat] == 1)


@pytest.mark.parametrize(
    ("script", "totals", "mover"),
    [
        ("A: =9; B: leaves", (9, 0, 0), 2),
        ("B: leaves; A: =9; C: =2; A: =2", (11, 0, 2), 2),
        ("A: 5; B: leaves; A: 4 hold", (9, 0, 0), 2),
        ("A: =9; B: =2; C: 6 leaves", (9, 2, 0), 0),
        ("A: =9; B: =2; C: 6; D: joins; C: hold", (9, 2, 6, 0), 3),
        ("A: =9 leaves; B: =2; A: joins; C: =3", (9, 2, 3), 0),
        ("A: 6 leaves joins; B: =0; C: =0; A: 2 hold", (2, 0, 0), 1),
    ],
)
def test_turns_pass_over_leavers_and_reach_latecomers(script, totals, mover):
    game = play("pig", script, players=3)
    assert (game.state.totals, game.to_move) == (totals, (mover,))


@pytest.mark.parametrize("how", ["A: leaves", "*: ends"])
@pytest.mark.parametrize(
    ("setup", "script", "total"),
    [
        ("pig", "A: =9; B: =0; A: 6", 9),
        ("big-pig", "A: 34 11", 25),
        ("big-pig double-ones=turn", "A: 34 11", 0),
        ("skunk", "A: =9; B: =0; A: 66", 9),
        ("skunk throws=shared", "*: 66", 0),
        ("poker", "A: pair=12 66544 sum", 12),
        ("yahtzee", "A: yahtzee=50 66666", 50),
        ("zonk", "A: =300; B: =0; A: 111234 [111]", 300),
    ],
)
def test_an_open_turn_is_dropped_and_the_total_stays(setup, script, total, how):
    game = play(setup, f"{script}; {how}")
    assert (game.state.totals[0], game.rules.open_turn(game.state, 0)) == (total, None)
    assert game.state.finished == game.state.ended_early == (how == "*: ends")


def test_a_leaver_is_known_by_name():
    game = play("poker", "A: pair=12 leaves")
    back = game.play(game.joining(" ANNA "), game.joining("Zoë"))
    assert (back.state.names, back.state.totals, back.state.left) == (("Anna", "Boris", "Zoë"), (12, 0, 0), set())
