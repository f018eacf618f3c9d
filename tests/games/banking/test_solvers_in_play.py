"""The solvers against the rules themselves: brute force and simulation, both through `Ruleset.apply`."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product
from statistics import fmean, stdev

import pytest

from scorekeeper.core.dice import FACES, from_digits
from scorekeeper.core.entries import Hold, Keep, Throw
from scorekeeper.games.zonk.set_aside import ZonkTurn
from tests.games.banking.solving import moves, solver_of, throws
from tests.games.playing import play, rules

BAD_FACES = ("bad-face=1", "bad-face=6")
DOUBLES = ("doubles-roll-again=no", "doubles-roll-again=yes")


def setups(*words):
    return [" ".join(setup) for setup in product(*words)]


PIG = setups(["pig"], BAD_FACES)
TWO_DICE = setups(["two-dice-pig"], BAD_FACES, DOUBLES)
BIG_PIG = setups(["big-pig"], BAD_FACES, DOUBLES, ["double-ones=bank", "double-ones=turn"])
SKUNK = setups(["skunk"], BAD_FACES, ["dice=1", "dice=2"])
HOG = setups(["hog"], BAD_FACES, ["max-dice=1", "max-dice=3"])


def advice(ruleset, state):
    choices = solver_of(ruleset, state).choices(state, ruleset.to_move(state)[0])
    return {choice.move: choice.value for choice in choices}


def brute_force(ruleset, start, key, reward, stops):
    """Value iteration over all that follows `start`, seat 0 against seat 1: each state and its moves' values."""
    states, graph = {key(start): start}, {}
    queue = [start]
    for state in queue:
        graph[key(state)] = edges = {}
        for move, following in moves(ruleset, state, ruleset.to_move(state)[0]).items():
            onward = Counter()
            for chance, after in following:
                if not stops(after):
                    onward[key(after)] += chance
                    if states.setdefault(key(after), after) is after:
                        queue.append(after)
            edges[move] = sum(chance * reward(state, after) for chance, after in following), onward
    values, worths, change = dict.fromkeys(graph, 0), {}, 1
    while change > 1e-8:
        change = 0
        for node in reversed(graph):
            worths[node] = {
                move: gain + sum(chance * values[after] for after, chance in onward.items())
                for move, (gain, onward) in graph[node].items()
            }
            value = (min if ruleset.to_move(states[node])[0] else max)(worths[node].values())
            change, values[node] = max(change, abs(value - values[node])), value
    return [(states[node], worths[node]) for node in graph]


@pytest.mark.parametrize(
    ("setup", "totals"),
    [
        *((f"{setup} target=10", (0, 3)) for setup in PIG + HOG),
        *((f"{setup} target=40", (13, 39)) for setup in BIG_PIG),
        *((setup, (87, 95)) for setup in TWO_DICE),
    ],
)
@pytest.mark.thorough
def test_brute_force_agrees_on_end_games(setup, totals):
    ruleset = rules(setup)
    start = replace(ruleset.start("AB"), totals=totals)
    solver = solver_of(ruleset, start)

    def key(state):
        if not state.open:
            return state.totals, state.mover
        reach = min(state.totals[state.mover] + state.open.stake, ruleset.target)
        totals = tuple(min(total, ruleset.target) for total in state.totals)
        return totals, state.mover, reach, ruleset.effect(state.open.throws[-1]).throw_again

    def stops(state):
        return state.finished or state.totals[0] < totals[0] or state.totals[1] < totals[1]

    def reward(_, state):
        if state.finished:
            return state.winners == (0,)
        # A wipe leads out of the end-game, into positions that the next test covers.
        return solver.value(state, 0) if stops(state) else 0

    for state, worths in brute_force(ruleset, start, key, reward, stops):
        own = {move: 1 - worth if state.mover else worth for move, worth in worths.items()}
        assert advice(ruleset, state) == pytest.approx(own, abs=2e-6)


@pytest.mark.parametrize("setup", PIG + TWO_DICE + BIG_PIG + HOG)
@pytest.mark.thorough
def test_a_choice_is_worth_the_average_of_what_follows(setup):
    ruleset, chance = rules(setup), random.Random(setup)
    for _ in range(15):
        totals = chance.choice([0, chance.randrange(100)]), chance.randrange(100)
        state = replace(ruleset.start("AB"), totals=totals, mover=chance.randrange(2))
        solver, seat = solver_of(ruleset, state), state.mover
        while not state.finished and state.mover == seat:
            legal = moves(ruleset, state, seat)
            averages = {
                move: sum(odds * (seat in to.winners if to.finished else solver.value(to, seat)) for odds, to in after)
                for move, after in legal.items()
            }
            assert advice(ruleset, state) == pytest.approx(averages, abs=1e-6)
            _, state = chance.choice(legal[chance.choice(list(legal))])


@pytest.mark.parametrize("setup", [*PIG, *TWO_DICE, *BIG_PIG, *HOG, *SKUNK])
@pytest.mark.many_cases
def test_brute_force_agrees_on_the_turn(setup):
    ruleset, cutoff = rules(setup), 120
    start = replace(ruleset.start("A"), totals=(57,))

    def stake(state):
        return turn.stake if (turn := ruleset.open_turn(state, 0)) else 0

    def key(state):
        return stake(state), bool(ruleset.refusal(state, Hold(0)))

    def stops(state):
        return bool(state.turns) or stake(state) > cutoff

    def reward(before, state):
        return state.totals[0] - before.totals[0] + (stake(state) if stops(state) else 0)

    for state, worths in brute_force(ruleset, start, key, reward, stops):
        if stake(state) < cutoff / 3:
            banked = state.totals[0] - start.totals[0]
            expected = {move: banked + worth for move, worth in worths.items()}
            assert advice(ruleset, state) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(
    ("setup", "script"),
    [
        ("zonk", ""),
        ("zonk min-first=1000 three-ones=300 more-alike=flat two-triples=2500 four-and-pair=1500", ""),
        ("zonk min-hold=0 three-zonks=1000 more-alike=double three-pairs=0 straight=50", "A: =0 =0"),
        ("zonk dice=5 short-straight=750 full-house=1500", ""),
        ("zonk dice=5 hot-dice-must-throw=yes three-zonks=500", "A: =0 =0"),
        ("zonk hot-dice-must-throw=yes short-straight=500 full-house=750 rounds=3", ""),
    ],
)
@pytest.mark.thorough
def test_brute_force_agrees_on_zonk(setup, script):
    game, cutoff = play(setup, script, players=1), 25_000
    ruleset = game.rules
    counts = range(1, ruleset.dice + 1)

    def position(dice, stake):
        aside = ((1,) * (ruleset.dice - dice or dice),)
        return replace(game.state, open=ZonkTurn(seat=0, throws=aside, kept=aside, stake=stake))

    outcomes = {dice: Counter() for dice in counts}
    for dice in counts:
        for chance, hand in throws(dice):
            thrown = ruleset.apply(position(dice, 0), Throw(0, hand))
            kept = [ruleset.apply(thrown, Keep(0, part)).open for part in ruleset.sets_in(hand)]
            sets = frozenset((ruleset.dice_due(turn), turn.stake) for turn in kept)
            outcomes[dice][sets, thrown.totals[0] - game.state.totals[0]] += chance
    values = {}
    for stake in range(cutoff, 0, -50):
        for dice in counts:
            worths = {} if ruleset.refusal(position(dice, stake), Hold(0)) else {"hold": stake}
            worths["roll"] = sum(
                chance * max([values.get((left, stake + gain), stake + gain) for left, gain in sets] or [lost])
                for (sets, lost), chance in outcomes[dice].items()
            )
            values[dice, stake] = max(worths.values())
            # Forced throws run past the cutoff, so the brute force is right only well below it.
            if stake < 1500 or (stake % 1000 == 0 and (stake < 6000 or not ruleset.hot_dice_must_throw)):
                assert advice(ruleset, position(dice, stake)) == pytest.approx(worths)


def follow(ruleset, state, chance):
    """The state after the best move."""
    seat, move = ruleset.to_move(state)[0], next(iter(advice(ruleset, state)))
    if move == "hold":
        return ruleset.apply(state, Hold(seat))
    if move.startswith("["):
        return ruleset.apply(state, Keep(seat, from_digits(move[1:-1])))
    if ruleset.name == "zonk":
        count = ruleset.dice_due(ruleset.open_turn(state, seat))
    else:
        count = ruleset.dice_per_throw if move == "roll" else int(move.split()[1])
    return ruleset.apply(state, Throw(seat, tuple(chance.choices(FACES, k=count))))


@pytest.mark.parametrize(
    ("setup", "script", "players"),
    [
        ("pig target=20", "", 2),
        ("two-dice-pig", "A: =70; B: =85", 2),
        ("big-pig target=50 doubles-roll-again=yes", "", 2),
        ("hog target=30 bad-face=6", "", 2),
        ("big-pig", "", 1),
        ("hog", "", 1),
        ("skunk", "A: =80", 1),
        ("zonk", "", 1),
        ("zonk min-hold=500 three-zonks=1000", "A: =0 =0", 1),
    ],
)
@pytest.mark.thorough
def test_following_the_advice_brings_what_it_promised(setup, script, players):
    game, chance, results = play(setup, script, players), random.Random(setup), []
    for _ in range(500):
        state = game.state
        while not state.finished and (players == 2 or state.turns == game.state.turns):
            state = follow(game.rules, state, chance)
        results.append(state.winners == (0,) if players == 2 else state.turns[-1].points)
    promised = max(advice(game.rules, game.state).values())
    assert abs(fmean(results) - promised) < 3 * stdev(results) / len(results) ** 0.5
