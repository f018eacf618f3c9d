"""The solver for dice poker, Yahtzee and Yatzy: the expected final total, one turn at a time."""

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial

from scorekeeper.core.dice import Dice, contains, digits
from scorekeeper.family.solver import Choice, Measure, Solver
from scorekeeper.games.sheets.coach.keeps import Throws, keeps_for, keeps_of
from scorekeeper.games.sheets.coach.layout import Spot
from scorekeeper.games.sheets.coach.outlook import Outlook
from scorekeeper.games.sheets.rules.rows import Row, score
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetState, SheetTurn

Moves = dict[str, float]


class TurnPlan:
    """Computes the points that a player can still expect after each choice in one turn, given their sheet.

    The points in the cells already filled are left out.
    """

    def __init__(self, outlook: Outlook, spot: Spot, rows: Sequence[str]) -> None:
        self._outlook, self._spot, self._rows = outlook, spot, rows
        self._rules = outlook.layout.rules
        self._definition = self._rules.definition
        self._keeps = keeps_for(self._definition.dice)
        self._cells = outlook.layout.cells(spot)
        self._afters: dict[Spot, float] = {}
        self._announced: dict[str, tuple[Throws, float]] = {}

    def moves(self, turn: SheetTurn) -> Moves:
        """The value of every choice in an open turn. Those that end it come first, so that they win a tie."""
        assert self._definition.most_throws is not None
        dice, left = tuple(sorted(turn.throws[-1])), self._definition.most_throws - turn.throws_made
        first = turn.throws_made == 1
        if self._rules.announces and turn.row is None:
            rows = [row for row in self._rows if first or not self._rules.always_ends_at_once(row)]
            return {row: self._announcing(row, dice, left, first) for row in rows}
        if len(turn.kept) == len(turn.throws):
            throws, rest = self._playing(turn.row)
            return {"roll": rest + throws.keeping(tuple(sorted(turn.kept[-1] or ())), left)}
        moves = self._fills(dice, first) if turn.row is None else {"stop": self._ending(turn.row, dice, first)}
        if left:
            throws, rest = self._playing(turn.row)
            locked = self._rules.throwing.locked_dice(turn)
            for kept in keeps_of(dice):
                if not locked or contains(kept, locked):
                    moves[f"[{digits(kept)}]"] = rest + throws.keeping(kept, left)
        return moves

    def _announcing(self, row: str, dice: Dice, left: int, first: bool) -> float:
        stop = self._ending(row, dice, first)
        if first and self._rules.ends_at_once(row, dice):
            return stop
        throws, rest = self._playing(row)
        return max(stop, rest + throws.throwing_on(dice, left))

    def _fills(self, dice: Dice, first: bool) -> Moves:
        joker = self._rules.joker(self._cells, dice)
        extra = joker.extra if joker else 0
        return {row: extra + self._ending(row, dice, first) for row in self._rows if not joker or row in joker.rows}

    def _ending(self, row: str, dice: Dice, first: bool) -> float:
        return self._writing(row, self._rules.score_on(self._cells, row, dice, first))

    def _writing(self, row: str, points: int) -> float:
        spot = self._outlook.layout.after(self._spot, row, points)
        if spot not in self._afters:
            self._afters[spot] = self._outlook.at(spot)
        return points + self._afters[spot]

    def _ends(self, row: str) -> list[float]:
        scores = _scores(self._definition.row_at[row], self._definition.dice)
        values = {points: self._writing(row, points) for points in set(scores)}
        return [values[points] for points in scores]

    def _playing(self, row: str | None) -> tuple[Throws, float]:
        """The expected points for each choice of dice to keep, and a constant to add to them all.

        They assume that the player plays for the announced `row`, or for any open row if that is None.
        """
        if row is None:
            return self._for_any_row, 0.0
        if row not in self._announced:
            if row in self._definition.upper_rows:
                self._announced[row] = Throws(self._keeps, self._ends(row), self._rules.rethrows_kept), 0.0
            else:
                throws = _for_points(self._definition.row_at[row], self._definition.dice, self._rules.rethrows_kept)
                self._announced[row] = throws, self._writing(row, 0)
        return self._announced[row]

    @cached_property
    def _for_any_row(self) -> Throws:
        ends = list(map(max, zip(*map(self._ends, self._rows), strict=True)))
        for place in self._keeps.all_alike:  # no other hand is ever a joker
            dice = self._keeps.hands[place]
            if self._rules.joker(self._cells, dice):
                ends[place] = max(self._fills(dice, False).values())
        return Throws(self._keeps, ends, self._rules.rethrows_kept)


@lru_cache(maxsize=128)
def _scores(row: Row, dice_count: int) -> list[int]:
    return [score(row, dice, False) for dice in keeps_for(dice_count).hands]


@lru_cache(maxsize=64)
def _for_points(row: Row, dice_count: int, rethrows_kept: bool) -> Throws:
    """The expected score in this lower row for each choice of dice to keep, when playing for that row.

    The result suits any sheet, since a lower row's score affects no later turn.
    """
    return Throws(keeps_for(dice_count), _scores(row, dice_count), rethrows_kept)


class SheetSolver(Solver[SheetState]):
    measure = Measure.POINTS

    def __init__(self, rules: Sheet) -> None:
        self._rules = rules
        self._outlook = Outlook(rules)
        self._plan = lru_cache(maxsize=32)(partial(TurnPlan, self._outlook))
        self.exact = self._outlook.exact
        self.tables = self._outlook.tables

    def choices(self, state: SheetState, seat: int) -> list[Choice]:
        cells, turn = state.cells[seat], self._rules.open_turn(state, seat)
        spot = self._outlook.layout.spot(cells)
        written = state.totals[seat] - (self._rules.bonus(cells) or 0)
        moves = self._plan(spot, tuple(self._rules.open_rows(state, seat))).moves(turn) if turn else {}
        # A turn entered as a later throw has no legal move if every open row must take the first. Advise a new throw.
        moves = moves or {"roll": self._outlook.at(spot)}
        # Rounded, so that choices worth the same keep their order.
        choices = [Choice(move, round(written + value, 9)) for move, value in moves.items()]
        return sorted(choices, key=lambda choice: -choice.value)

    def value(self, state: SheetState, seat: int) -> float:
        """The seat's expected final total. A leaver's total stays, and so does everyone's after the end."""
        if state.finished or seat in state.left or self._rules.is_full(state.cells[seat]):
            return float(state.totals[seat])
        return self.choices(state, seat)[0].value


@lru_cache(maxsize=8)
def sheet_solver(rules: Sheet) -> SheetSolver:
    """The solver for these rules. It reads no table until it is asked for a value."""
    return SheetSolver(rules)
