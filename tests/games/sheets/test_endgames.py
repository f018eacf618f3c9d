"""The last turns of a sheet, against a plain search that shares nothing with the solver but the rules."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest

from scorekeeper.core.dice import FACES, contains, digits
from scorekeeper.core.entries import Choose, Hold, Keep, Points, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.sheets.coach.solver import sheet_solver
from scorekeeper.games.sheets.poker import Poker
from scorekeeper.games.sheets.rules.state import SheetTurn
from scorekeeper.games.sheets.rules.sums import block_sum
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.games.sheets.yatzy import Yatzy


@cache
def outcomes(kept):
    counts = Counter(tuple(sorted(kept + thrown)) for thrown in product(FACES, repeat=5 - len(kept)))
    return [(dice, count / counts.total()) for dice, count in counts.items()]


@cache
def keeps(dice, locked):
    return [kept for count in range(5) for kept in set(combinations(dice, count)) if contains(kept, locked)]


class Search:
    """One turn from this state, with the later ones searched in their turn."""

    def __init__(self, rules, state, futures):
        self.rules, self.state, self.futures = rules, state, futures
        self.ending, self.keeping, self.best = cache(self.ending), cache(self.keeping), cache(self.best)

    def value(self):
        return sum(chance * self.best(None, dice, 1, ()) for dice, chance in outcomes(()))

    def best(self, row, dice, made, locked):
        return max(self.moves(row, dice, made, locked).values())

    def moves(self, row, dice, made, locked):
        rows = self.rules.open_rows(self.state, 0) if row is None else ()
        if self.rules.announces and row is None:
            at_once = [row for row in rows if made == 1 and self.rules.ends_at_once(row, dice)]
            return {
                row: self.ending(row, dice, True) if row in at_once else self.best(row, dice, made, ()) for row in rows
            }
        moves = (
            {"stop": self.ending(row, dice, made == 1)} if row else {r: self.ending(r, dice, made == 1) for r in rows}
        )
        if made < 3:
            moves |= {f"[{digits(kept)}]": self.keeping(row, kept, made) for kept in keeps(dice, locked)}
        return {move: value for move, value in moves.items() if value is not None}

    def keeping(self, row, kept, made):
        locked = kept if made == 1 and not self.rules.rethrows_kept else ()
        return sum(chance * self.best(row, dice, made + 1, locked) for dice, chance in outcomes(kept))

    def ending(self, row, dice, first):
        turn = SheetTurn(seat=0, throws=(dice,), late=not first, row=row if self.rules.announces else None)
        try:
            state = self.rules.apply(replace(self.state, open=turn), Hold(0) if turn.row else Choose(0, row))
        except Refusal:
            return None
        cells = state.cells[0]
        upper_sum = block_sum(self.rules.definition.upper(), cells)
        key = frozenset(cells), upper_sum, "yahtzee" in cells and cells["yahtzee"].points
        if key not in self.futures:
            self.futures[key] = (
                0 if state.finished else Search(self.rules, state, self.futures).value() - state.totals[0]
            )
        return state.totals[0] + self.futures[key]


def sheet(rules, open_rows, points):
    """Unnamed upper rows hold three of their face, and the others their least score."""
    state = rules.start(["Anna"])
    for row in (Counter(rules.rows) - Counter(open_rows.split())).elements():
        usual = rules.possible_points(row)[3 if row in rules.definition.upper_rows else 0]
        state = rules.apply(state, Points(0, points.get(row, usual), row))
    return state


ENDGAMES = [
    (Poker(), "sum poker", {}),
    (Poker(), "sum sum", {"ones": -1}),
    (Poker(), "fours full-house", {}),
    (Poker(), "ones sixes", {"twos": -2}),
    (Poker(), "twos", {"fives": -5}),
    (Poker(Poker.presets["school-first"]), "even pair", {}),
    (Yahtzee(), "yahtzee large-straight", {}),
    (Yahtzee(), "threes full-house", {"yahtzee": 50}),
    (Yahtzee(), "ones twos", {"yahtzee": 0, "fours": 16}),
    (Yahtzee(), "sixes", {"yahtzee": 50, "ones": 2}),
    (Yatzy(), "fives two-pairs", {"ones": 2}),
    (Yatzy(), "chance yatzy", {"ones": 2}),
    # Under other options only the last turn is exact.
    (Poker({"rethrow-kept": False, "five-as-full-house": True, "throw-on": "all"}), "full-house", {}),
    (Poker({"rethrow-kept": False, "announce": False, "poker-bonus": 25}), "poker", {}),
    (Poker({"school-penalty": 50, "school-bonus": 100}), "threes", {"ones": -1}),
    (Poker({"throw-on": "none"}), "sum", {}),
    (Yahtzee({"joker": "free", "extra-yahtzee": 50}), "small-straight", {"yahtzee": 50}),
    (Yahtzee({"joker": "none"}), "large-straight", {"yahtzee": 50}),
]


@pytest.mark.parametrize(("rules", "open_rows", "points"), ENDGAMES, ids=lambda part: getattr(part, "name", str(part)))
@pytest.mark.thorough
def test_a_plain_search_agrees(rules, open_rows, points):
    rng, solver = random.Random(1), sheet_solver(rules)
    start = sheet(rules, open_rows, points)
    search = Search(rules, start, {})
    error = 0.1 if " " in open_rows else 1e-6
    if solver.exact:
        assert solver.value(start, 0) == pytest.approx(search.value(), abs=0.1)

    firsts = [(face,) * 5 for face in FACES] + [tuple(rng.choices(FACES, k=5)) for _ in range(30)]
    for dice in firsts:
        late = rng.random() < 0.2 and not rules.always_ends_at_once(open_rows.split()[0])
        state = rules.apply(start, Throw(0, dice, late))
        while turn := state.open:
            dice, locked = tuple(sorted(turn.throws[-1])), rules.throwing.locked_dice(turn)
            wanted = search.moves(turn.row, dice, turn.throws_made, locked)
            found = {choice.move: choice.value for choice in solver.choices(state, 0)}
            assert found == pytest.approx(wanted, abs=error)
            if rules.announces and turn.row is None:
                state = rules.apply(state, Choose(0, rng.choice(sorted(wanted))))
                continue
            if turn.throws_made == 3:
                break
            kept = rng.choice(sorted(keeps(dice, locked)))
            state = rules.apply(state, Keep(0, kept[::-1]))
            assert solver.value(state, 0) == pytest.approx(wanted[f"[{digits(kept)}]"], abs=error)
            state = rules.apply(state, Throw(0, tuple(rng.choices(FACES, k=5 - len(kept)))))
