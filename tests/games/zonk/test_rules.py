"""Zonk's sets against a second scorer, and the course of a turn and a game."""

from functools import cache
from itertools import combinations, combinations_with_replacement

import pytest

from scorekeeper.core.entries import Keep, Throw
from scorekeeper.games.banking.rules import Outcome
from scorekeeper.games.zonk.rules import Zonk
from tests.games.playing import assert_last_refused, play, rules

SETS = [dice for size in range(1, 7) for dice in combinations_with_replacement(range(1, 7), size)]
FARKLE = (
    "zonk target=10000 min-hold=0 min-first=500 three-ones=300 more-alike=flat"
    " three-pairs=1500 two-triples=2500 four-and-pair=1500"
)
HOUSES = [
    "zonk",
    FARKLE,
    "zonk more-alike=flat",
    "zonk more-alike=double three-ones=300",
    "zonk straight=0 three-pairs=0",
    "zonk straight=50 three-pairs=50 two-triples=50 four-and-pair=50",
    "zonk more-alike=double two-triples=5000 four-and-pair=5000",
]


def group_score(dice, options):
    """As one line of the scoring table; 0 if it is none."""
    if len(set(dice)) == 1 and len(dice) >= 3:
        triple = options["three-ones"] if dice[0] == 1 else 100 * dice[0]
        return {
            "add": {3: triple, 4: triple * 2, 5: triple * 3, 6: triple * 4},
            "double": {3: triple, 4: triple * 2, 5: triple * 4, 6: triple * 8},
            "flat": {3: triple, 4: 1000, 5: 2000, 6: 3000},
        }[options["more-alike"]][len(dice)]
    if len(dice) < 6:
        return {(1,): 100, (5,): 50}.get(dice, 0)
    a, b, c, d, e, f = dice
    if a < b < c < d < e < f:
        return options["straight"]
    if a == b < c == d < e == f:
        return options["three-pairs"]
    if a == c < d == f:
        return options["two-triples"]
    return options["four-and-pair"] if a == d < e == f or a == b < c == f else 0


def parts(dice):
    """Each way to take some of the dice, with the rest."""
    for size in range(1, len(dice) + 1):
        for taken in combinations(range(len(dice)), size):
            yield tuple(dice[at] for at in taken), tuple(die for at, die in enumerate(dice) if at not in taken)


def plain_scorer(options):
    @cache
    def worth(dice):
        """Tries every split."""
        splits = ((group_score(group, options), rest) for group, rest in parts(dice))
        return max((score + worth(rest) for score, rest in splits if score and (not rest or worth(rest))), default=0)

    return worth


@pytest.mark.parametrize("setup", HOUSES)
@pytest.mark.many_cases
def test_every_set_and_every_throw(setup):
    zonk = rules(setup)
    worth = plain_scorer(zonk.options)
    assert len(SETS) == 923
    for dice in SETS:
        sets = {part: worth(part) for part, _ in parts(dice) if worth(part)}
        assert (zonk.worth(dice[::-1]), zonk.sets_in(dice[::-1])) == (worth(dice), sets), dice
        assert worth(zonk.best_set(dice)) == max(sets.values(), default=0), dice


@pytest.mark.parametrize("setup", HOUSES[:2])
@pytest.mark.thorough
def test_a_turn_takes_just_the_sets_that_score(setup):
    start = play(setup)
    worth = plain_scorer(start.rules.options)
    for dice in (dice for dice in SETS if len(dice) == 6):
        game, worths = start.play(Throw(0, dice)), {part: worth(part) for part, _ in parts(dice)}
        assert game.to_move == ((0,) if any(worths.values()) else (1,)), dice
        for part, points in worths.items():
            is_taken = not game.rules.refusal(game.state, Keep(0, part))
            assert (game.play(Keep(0, part)).state.open.stake if is_taken else 0) == points, (dice, part)


def test_the_farkle_preset():
    assert Zonk(Zonk.presets["farkle"]) == rules(FARKLE)


@pytest.mark.parametrize(
    ("script", "total"),
    [
        ("A: 115234 [11] 5556 [555] hold", 700),
        ("A: 112346 [11] 1234 [1] hold", 300),
        ("A: 111234 [11] 1234 [1] hold", 300),
        ("A: 123456 [123456] hold", 1500),
        ("A: 222246 [2222] 15 [15] 333246 [333] hold", 850),
        ("A: 223344 [223344] 111555 [111555] 123446 [1] 52346 [5] hold", 2400),
        ("A: 123456 [123456] 223346", 0),
        ("A: 222346 [222] 234", 0),
        ("A: =300", 300),
        ("A: =100000", 100_000),
    ],
)
def test_a_turn(script, total):
    game = play("zonk", script)
    assert (game.state.totals, game.to_move) == ((total, 0), (1,))


@pytest.mark.parametrize(
    ("code", "script"),
    [
        ("dice-count", "A: 11523"),
        ("dice-count", "A: 115234 [11] 555"),
        ("dice-count", "A: 123456 [123456] 1"),
        ("bad-face", "A: 115237"),
        ("aside-first", "A: 115234 5556"),
        ("aside-first", "A: 111234 hold"),
        ("aside-first", "A: 115234 []"),
        ("aside-once", "A: 115234 [1] [1]"),
        ("aside-once", "A: [1]"),
        ("aside-must-score", "A: 115234 [12]"),
        ("aside-must-score", "A: 222346 [22]"),
        ("aside-must-score", "A: 222346 [222] 215 [2]"),
        ("keep-not-thrown", "A: 115234 [111]"),
        ("hold-before-throw", "A: hold"),
        ("too-little", "A: 115234 [115] hold"),
        ("too-little", "A: =250"),
        *(("zonk-points", f"A: ={points}") for points in (-50, 325, 100_050)),
        ("turn-begun", "A: 115234 =300"),
        ("zonk-not-over", "A: 111234 [111]; B: =0"),
        ("out-of-turn", "B: =0"),
        *(("not-in-zonk", f"A: {move}") for move in ("chance", "chance=300")),
    ],
)
def test_refusals(code, script):
    assert_last_refused(code, "zonk", script)


@pytest.mark.parametrize(
    ("options", "script", "least"),
    [
        ("min-hold=0 min-first=500", "", 500),
        ("min-hold=600 min-first=500", "", 600),
        ("min-first=500", "A: =0; B: =500", 500),
        ("min-first=500", "A: =500; B: =0", 300),
        ("min-first=500 three-zonks=500", "A: =500;" + "B: =0; A: =0;" * 3 + "B: =0", 300),
        ("min-first=500 three-zonks=500", "A: =0; B: =0;" * 3, 500),
    ],
)
def test_the_least_hold(options, script, least):
    assert play(f"zonk {options}", f"{script}; A: ={least}").state.turns[-1].points == least
    assert_last_refused("too-little", f"zonk {options}", f"{script}; A: ={least - 50}")


@pytest.mark.parametrize(
    ("cost", "turns", "points"),
    [
        (500, "=0 =0 =0 =0 =0 =0 =0", [0, 0, -500, 0, 0, -500, 0]),
        (500, "=0 =0 =300 =0 223346 223346", [0, 0, 300, 0, 0, -500]),
        (0, "=0 =0 =0", [0, 0, 0]),
    ],
)
def test_three_zonks_in_a_row(cost, turns, points):
    game = play(f"zonk three-zonks={cost}", "".join(f"A: {turn}; B: =300;" for turn in turns.split()))
    assert (game.rules.facts(game.state, 0)["turns"], game.state.totals[0]) == (points, sum(points))


def test_a_zonk_remembers_what_it_lost():
    (turn,) = play("zonk", "A: 111234 [111] 234").state.turns
    assert (turn.outcome, turn.stake, turn.points) == (Outcome.BUST, 1000, 0)


@pytest.mark.parametrize(
    ("script", "winners"),
    [
        ("A: =500; B: =0; C: =0", (0,)),
        ("A: =0; B: =500; C: =0; A: =0", (1,)),
        ("A: =0; B: =0; C: =500; A: =600; B: =0", (0,)),
        ("A: =500; B: =500; C: =0", (0, 1)),
        ("A: =500; B: leaves; C: =0", (0,)),
        ("A: =500; B: =0; C: leaves", (0,)),
        ("A: =500 leaves; B: =300; C: =0", (1,)),
        ("A: =500 leaves; B: =0; A: joins; C: =0", (0,)),
        ("C: leaves; A: =500; C: joins; B: =0; C: =600", (2,)),
        ("A: =500; B: =0; D: joins; C: =0; D: =600", (3,)),
        ("A: =0; B: =500; C: =0; D: joins; A: =0", (1,)),
    ],
)
def test_the_last_round_ends_with_its_last_turn(script, winners):
    assert play("zonk target=500", script, players=3).state.winners == winners


def test_the_target_is_checked_when_a_turn_ends():
    setup = "zonk target=500 last-round=no"
    assert not play(setup, "A: 111234 [111]").state.finished
    assert play(setup, "A: 111234 [111] hold").state.winners == (0,)
    assert play("zonk target=500", "A: =500", players=1).state.winners == (0,)
