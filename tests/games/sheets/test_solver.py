"""The sheet solvers against known values, against the rules' refusals, and in play."""

import random
from statistics import fmean, stdev

import pytest

from scorekeeper.core.dice import FACES, all_throws, digits, from_digits
from scorekeeper.core.entries import Choose, End, Hold, Keep, Leave, Points, Throw
from scorekeeper.core.game import Game
from scorekeeper.family.solver import Measure, read_table
from scorekeeper.games.sheets.coach.catalogue import SOLVED
from scorekeeper.games.sheets.coach.keeps import chance_of
from scorekeeper.games.sheets.coach.layout import Layout
from scorekeeper.games.sheets.coach.outlook import LowRank
from scorekeeper.games.sheets.coach.solver import sheet_solver
from scorekeeper.games.sheets.poker import Poker
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.games.sheets.yatzy import Yatzy

EXACT = [Poker(), Poker({"school-first": True}), Poker(Poker.presets["school-first"]), Yahtzee(), Yatzy()]
ESTIMATED = [
    Poker({"announce": False, "rethrow-kept": False}),
    Poker({"throw-on": "none", "rethrow-kept": False, "school-bonus": 70, "school-penalty": 50}),
    Poker({"throw-on": "all", "school-first": True, "poker-bonus": 50, "four-as-two-pairs": True}),
    Poker({"announce": False, "school-first": True, "school-bonus": 50}),
    Yahtzee({"joker": "free", "extra-yahtzee": 50}),
]


def title(rules):
    changed = rules.options.items() - type(rules)().options.items()
    return " ".join([rules.name, *(f"{name}={value}" for name, value in sorted(changed))])


def start_value(rules):
    return sheet_solver(rules).value(rules.start(["Anna"]), 0)


def entry_for(move, state, seat, rng):
    if move == "roll":
        kept = state.open.kept[-1] if state.open else ()
        return Throw(seat, tuple(rng.choices(FACES, k=5 - len(kept))))
    if move.startswith("["):
        return Keep(seat, from_digits(move[1:-1]))
    return Hold(seat) if move == "stop" else Choose(seat, move)


@pytest.mark.parametrize(
    ("rules", "value"),
    [
        (Poker(), 264.34),
        (Poker({"school-first": True}), 229.19),
        (Poker(Poker.presets["school-first"]), 231.80),
        (Yahtzee(), 254.59),
        (Yatzy(), 248.44),
    ],
)
def test_an_empty_sheet_has_the_known_value(rules, value):
    assert start_value(rules) == pytest.approx(value, abs=0.01)


@pytest.mark.parametrize("rules", EXACT + ESTIMATED, ids=title)
def test_a_solver_says_what_it_is(rules):
    solver = sheet_solver(rules)
    assert solver is sheet_solver(type(rules)(rules.options))
    assert (solver.measure, solver.exact) == (Measure.POINTS, rules in EXACT)
    assert all(map(read_table, solver.tables))


@pytest.mark.parametrize("solved", SOLVED, ids=lambda solved: solved.name)
def test_the_tables_fit_the_catalogue(solved):
    layout = Layout(solved.rules)
    for name, count in (solved.table, 1), (solved.changes_table, len(solved.changes)):
        start = 0
        for _ in range(count):
            matrix = LowRank(read_table(name), start)
            assert (matrix.rows, matrix.columns) == (len(layout.uppers), layout.lowers)
            start = matrix.end
        assert not count or start == len(read_table(name))


def test_estimates_follow_the_options():
    by_bonus = [start_value(Poker({"school-bonus": bonus})) for bonus in (0, 20, 40, 41, 100, 500, 1000)]
    assert by_bonus == sorted(set(by_bonus))
    assert start_value(Poker({"school-bonus": 0, "school-penalty": 40})) == pytest.approx(start_value(Poker()) - 40)
    for option in {"announce": False}, {"poker-bonus": 50}, {"throw-on": "all"}, {"five-as-full-house": True}:
        assert start_value(Poker(option)) > start_value(Poker())
    assert start_value(Yahtzee({"extra-yahtzee": 0})) < start_value(Yahtzee())


@pytest.mark.parametrize("rules", EXACT + ESTIMATED, ids=title)
@pytest.mark.thorough
def test_the_choices_are_the_legal_moves(rules):
    rng, solver = random.Random(1), sheet_solver(rules)
    state = rules.start(["Anna", "Boris"])
    while not state.finished:
        seat = state.open.seat if state.open else rng.choice([seat for seat in (0, 1) if rules.open_rows(state, seat)])
        choices = solver.choices(state, seat)
        values = [choice.value for choice in choices]
        assert values == sorted(values, reverse=True)
        assert solver.value(state, seat) == values[0]
        shown = set(state.open.throws[-1]) if state.open else set()
        keeps = [f"[{digits(dice)}]" for count in range(6) for dice in all_throws(count) if shown.issuperset(dice)]
        moves = [*dict.fromkeys(rules.rows), "stop", *keeps]
        legal = [move for move in moves if not rules.refusal(state, entry_for(move, state, seat, rng))]
        assert sorted(choice.move for choice in choices) == sorted(legal or ["roll"])

        entry = entry_for(rng.choice(choices).move, state, seat, rng)
        if not state.open and set(rules.open_rows(state, seat)) != {"sum"}:
            dice = rng.choice([entry.dice, entry.dice, entry.dice[:1] * 5])
            entry = Throw(seat, dice, late=rng.random() < 0.2)
        elif isinstance(entry, Keep) and rng.random() < 0.2:
            # The same dice again, with no word of which were kept.
            entry = Throw(seat, state.open.throws[-1])
        state = rules.apply(state, entry)
    assert [solver.value(state, seat) for seat in state.seats] == list(state.totals)


def test_a_value_needs_no_turn():
    game = Game.start(Yatzy(), ["Anna", "Boris"]).play(Points(0, 20, "chance"), Throw(0, (6, 6, 6, 6, 6)))
    solver = sheet_solver(game.rules)
    assert solver.value(game.state, 1) == start_value(game.rules)
    assert solver.choices(game.state, 0)[0].move == "yatzy"
    assert solver.value(game.play(Leave(0)).state, 0) == solver.value(game.play(End()).state, 0) == 20


def test_stopping_wins_a_tie():
    game = Game.start(Poker(), ["Anna"]).play(Throw(0, (6, 6, 6, 1, 2)), Choose(0, "four-of-a-kind"))
    state = game.play(Keep(0, (6, 6, 6)), Throw(0, (6, 1))).state
    stop, keep, *_ = sheet_solver(game.rules).choices(state, 0)
    assert (stop.move, keep.move, stop.value) == ("stop", "[6666]", keep.value)


def test_a_late_turn_that_no_row_takes_is_thrown_afresh():
    rules = Poker({"throw-on": "none"})
    rows = [row for row in rules.rows if row != "sum"]
    game = Game.start(rules, ["Anna"]).play(*(Points(0, 0, row) for row in rows))
    late = game.play(Throw(0, (1, 2, 3, 4, 6), late=True))
    assert sheet_solver(rules).choices(late.state, 0) == sheet_solver(rules).choices(game.state, 0)


@pytest.mark.parametrize("rules", [Poker(), EXACT[2], Yahtzee(), Yatzy()], ids=title)
@pytest.mark.thorough
def test_following_the_advice_earns_the_promised_value(rules):
    rng, solver = random.Random(2), sheet_solver(rules)
    totals = []
    for _ in range(30):
        state = rules.start(["Anna"])
        while not state.finished:
            state = rules.apply(state, entry_for(solver.choices(state, 0)[0].move, state, 0, rng))
        totals.append(state.totals[0])
    assert fmean(totals) == pytest.approx(start_value(rules), abs=3 * stdev(totals) / len(totals) ** 0.5)


@pytest.mark.parametrize("rules", EXACT, ids=title)
@pytest.mark.many_cases
def test_a_turn_is_worth_the_average_of_its_first_throws(rules):
    """Far sharper than a simulation: this ties each table to the rules on sheets from empty to nearly full."""
    rng, solver = random.Random(3), sheet_solver(rules)
    state = rules.start(["Anna"])
    while not state.finished:
        if len(state.cells[0]) % 3 == 0:
            values = [chance_of(dice) * solver.value(rules.apply(state, Throw(0, dice)), 0) for dice in all_throws(5)]
            assert sum(values) == pytest.approx(solver.value(state, 0), abs=0.2)
        row = rng.choice(rules.open_rows(state, 0))
        state = rules.apply(state, Points(0, rng.choice(rules.possible_points(row)), row))
