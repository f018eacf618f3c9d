"""Which cell a turn may fill, and what it scores there. Each game gives its definition and overrides its own rules."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.core.dice import Dice
from scorekeeper.core.options import Options
from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.core.ruleset import OWN_ROWS, Ruleset
from scorekeeper.games.sheets.rules.definition import Definition
from scorekeeper.games.sheets.rules.house_rules import table_sheet
from scorekeeper.games.sheets.rules.own_rows import changed_rows
from scorekeeper.games.sheets.rules.rows import Row, cannot_miss, makes, possible_scores, score
from scorekeeper.games.sheets.rules.state import Cells, SheetState
from scorekeeper.games.sheets.rules.sums import all_bonuses


@dataclass(frozen=True, slots=True)
class Joker:
    """The special rules for five alike, once the player's Yahtzee row is filled."""

    reason: str
    """Which joker rule applies, such as `own-row`. It ends the key of the message that explains the rule."""
    own_row: str
    """The upper row of the face that the five dice show."""
    rows: tuple[str, ...]
    """The only rows that the dice may fill."""
    made: tuple[str, ...]
    """The rows that pay their full score for the joker although its dice don't form them, such as the straights."""
    extra: int
    """The bonus points for this further Yahtzee, before the column's multiplier."""


class Filling(Ruleset[SheetState]):
    """The half of a sheet game's rules that says which cell a turn may fill, and what it scores there.

    `Sheet` adds the course of a turn. A `target` is a row's name, with or without a column: `chance` or `chance@2`.
    """

    def __init__(self, chosen: Options | None = None) -> None:
        options = dict(chosen or {})
        lines = tuple(str(options.pop(OWN_ROWS, "")).splitlines())
        super().__init__(options)
        self.own_rows = changed_rows(self.define(), lines, self.name)[1] if lines else ()
        """The players' changes to the sheet, each as the text after `row:`."""

    @property
    def settings(self) -> Options:
        return {**super().settings, OWN_ROWS: "\n".join(self.own_rows)} if self.own_rows else super().settings

    @abstractmethod
    def define(self) -> Definition:
        """The sheet under the game's own options, before the players' own rows and the options that every sheet has."""

    @cached_property
    def definition(self) -> Definition:
        columns, multiply = self.number("columns"), bool(self.options["multiply"])
        top_down = self.options["order"] == "down"
        return table_sheet(self.define(), self.own_rows, self.most_throws, columns, multiply, top_down)

    @property
    def most_throws(self) -> int | None:
        return self.number("max-throws")

    @property
    def has_extras(self) -> bool:
        return False

    @property
    def most_extras(self) -> int:
        """The most points that one player can get for extra Yahtzees."""
        return 0

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) and isinstance(other, Filling) and self.definition == other.definition

    def __hash__(self) -> int:
        return super().__hash__()

    @property
    def rows(self) -> tuple[str, ...]:
        return self.definition.rows

    @property
    def signed_rows(self) -> frozenset[str]:
        return self.definition.signed_rows

    @property
    def cell_rows(self) -> Mapping[str, str]:
        return self.definition.cell_rows

    def cell_for(self, state: SheetState, seat: int, target: str) -> str:
        """The name of the first cell that the player may fill in `target`, which is a row with or without a column.

        Raises a `Refusal` if the player can't fill one now.
        """
        definition, cells, refusal = self.definition, state.cells[seat], None
        if target not in definition.cells_at:
            raise Refusal("unknown-row", word=target, hint=nearest(target, self.rows))
        for cell in definition.cells_at[target]:
            if cell not in cells:
                if (barred := self._why_closed(state, seat, cell)) is None:
                    return cell
                refusal = refusal or barred
        raise refusal or Refusal("row-taken", name=state.names[seat], row=definition.row_at[target].name)

    def may_take(self, state: SheetState, seat: int, target: str) -> bool:
        cells, candidates = state.cells[seat], self.definition.cells_at.get(target, ())
        return any(cell not in cells and self._why_closed(state, seat, cell) is None for cell in candidates)

    def open_rows(self, state: SheetState, seat: int) -> list[str]:
        """The rows that the player may fill now, in any column."""
        return [row for row in dict.fromkeys(self.rows) if self.may_take(state, seat, row)]

    def is_full(self, cells: Cells) -> bool:
        return len(cells) == len(self.definition.cells)

    def score(self, target: str, dice: Dice, first_throw: bool) -> int:
        """What the dice score in a row, ignoring the rest of the player's sheet. `score_on` takes that into account."""
        return score(self.definition.row_at[target], dice, first_throw)

    def score_on(self, cells: Cells, target: str, dice: Dice, first_throw: bool) -> int:
        """What the dice score on this player's sheet. Raises a `Refusal` if a joker may not go there."""
        row, joker = self.definition.row_at[target], self.joker(cells, dice)
        if joker and row.name not in joker.rows:
            raise Refusal("joker-own-row" if joker.own_row in joker.rows else "joker-lower-row", row=joker.own_row)
        if not self.pays_yet(cells, target):
            return 0
        return score(row, dice, first_throw, as_made=joker is not None and row.name in joker.made)

    @property
    def rows_with_rules(self) -> dict[str, str]:
        """Maps each row that a special rule names to a word for that rule, such as `joker` for Full House."""
        return {}

    def pays_yet(self, cells: Cells, target: str) -> bool:
        """Whether the row can score yet. It can't until any row that it depends on has scored in the same column.

        For example, a double generala needs a generala first.
        """
        definition = self.definition
        if (awaited := definition.row_at[target].once) is None:
            return True
        columns = (
            definition.cells[cell].column for cell in definition.cells_at[target] if definition.is_open(cells, cell)
        )
        awaited_cells = definition.cells_at.get(definition.target(awaited, next(columns, 1)), ())
        return any(cell in cells and cells[cell].points > 0 for cell in awaited_cells)

    def possible_points(self, target: str) -> tuple[int, ...]:
        """Every score that some dice give the row."""
        return possible_scores(self.definition.row_at[target], self.definition.dice, self.always_ends_at_once(target))

    def possible_points_on(self, cells: Cells, target: str) -> tuple[int, ...]:
        return self.possible_points(target) if self.pays_yet(cells, target) else (0,)

    def first_throw_points_on(self, cells: Cells, target: str) -> tuple[int, ...]:
        """Every score that a first throw gives the row on this player's sheet. A row without dice has none."""
        row = self.definition.row_at[target]
        if row.is_free:
            return ()
        return possible_scores(row, self.definition.dice, True) if self.pays_yet(cells, target) else (0,)

    def can_total(self, total: int) -> bool:
        return total in self._possible_totals

    @cached_property
    def _possible_totals(self) -> range:
        least, most = 0, self.most_extras
        for block in self.definition.blocks:
            scores = [(0, *self._scores_in(row)) for row in block.cells.values()]
            _, reward, penalty = block.bonus or (0, 0, 0)
            least += (sum(map(min, scores)) - penalty) * block.multiplier
            most += (sum(map(max, scores)) + reward) * block.multiplier
        return range(least, most + 1)

    def bonus(self, cells: Cells) -> int | None:
        """The points that the bonuses add to the total, or None until one is decided."""
        return all_bonuses(self.definition, cells)

    def extras(self, state: SheetState, seat: int) -> int:
        return sum(turn.extra for turn in state.cells[seat].values()) + self.ticked(state, seat)

    def ticked(self, state: SheetState, seat: int) -> int:
        return sum(tick.points for tick in state.ticks if tick.seat == seat)

    def ends_at_once(self, target: str, dice: Dice) -> bool:
        """Whether this first throw ends a turn announced for the row."""
        row = self.definition.row_at[target]
        return self.definition.most_throws == 1 or (self._closes_when_made(row) and makes(row, dice))

    def always_ends_at_once(self, target: str) -> bool:
        definition = self.definition
        row = definition.row_at[target]
        return definition.most_throws == 1 or (self._closes_when_made(row) and cannot_miss(row, definition.dice))

    def joker(self, cells: Cells, dice: Dice) -> Joker | None:
        return None

    def dice_behind(self, target: str, points: int) -> Dice:
        """The five alike dice that this score in this row must have come from, if they could also be a joker.

        Otherwise it returns an empty tuple.
        """
        return ()

    def _scores_in(self, row: Row) -> tuple[int, ...]:
        """Every score that the row can hold, a joker's included."""
        return self.possible_points(row.name)

    def _closes_when_made(self, row: Row) -> bool:
        """Whether a player who makes this announced row with the first throw must stop."""
        return False

    def _why_closed(self, state: SheetState, seat: int, cell: str) -> Refusal | None:
        """The refusal if this empty cell may not be filled yet, or else None."""
        if self.definition.is_open(state.cells[seat], cell):
            return None
        return Refusal("top-down", row=self.cell_rows[cell])
