"""What the user can say about a file of results, and what was understood of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.core.game import Record
from scorekeeper.core.options import Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.card import Box, Card


class Format(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"
    BG_STATS = "bgstats"


class Shape(StrEnum):
    """Each is named by the message `table.shape.NAME`."""

    BY_GAME = "by-game"
    BY_PLAYER = "by-player"
    CARD = "card"


class Role(StrEnum):
    """What a column is for. `report.use_label` names it."""

    ID = "id"
    DATE = "date"
    GAME = "game"
    NOTE = "note"
    FINISHED = "finished"
    UNFINISHED = "unfinished"
    WINNER = "winner"
    PLACE = "place"
    PLAYER = "player"
    TOTAL = "total"
    BOX = "box"
    SCORES = "scores"
    """The totals of the player whom the heading names."""
    SUBTOTAL = "subtotal"
    LEFT_OUT = "left-out"


class Use(NamedTuple):
    role: Role
    box: str = ""
    """The box's name, if that is the role."""


class Question(StrEnum):
    """Each is settled by the field of `Answers` with its name."""

    ENCODING = "encoding"
    SHAPE = "shape"
    USES = "uses"
    GAME = "game"
    DAY_FIRST = "day_first"


@dataclass(frozen=True, kw_only=True)
class Answers:
    format: Format | None = None
    """Instead of the one that the file's extension says."""
    game: str | None = None
    """A game's name in any language, or else a score pad's title. Of BG Stats, only this game's plays are taken."""
    options: Options = field(default_factory=dict)
    """As values, or as typed. A ruleset's whole `settings` will do."""
    day_first: bool | None = None
    encoding: str | None = None
    shape: Shape | None = None
    uses: Mapping[int, Use] = field(default_factory=dict)
    """By `Column.index`, for the columns that were taken wrongly. Empty it when the shape changes."""


class Spot(NamedTuple):
    """A cell, counted from 1 as a spreadsheet does."""

    row: int
    column: int

    @property
    def letters(self) -> str:
        letters, rest = "", self.column
        while rest:
            rest, last = divmod(rest - 1, 26)
            letters = chr(ord("A") + last) + letters
        return letters


class CellRefusal(Refusal):
    """A refusal, with its cell. The column is 0 if the whole row is at fault."""

    def __init__(self, spot: Spot, refusal: Refusal, heading: str = "") -> None:
        super().__init__(refusal.code, **refusal.facts)
        self.spot, self.heading = spot, heading


@dataclass(frozen=True, slots=True)
class Column:
    """On a card, whose headings run down the side, this is a row."""

    index: int
    heading: str
    use: Use
    spot: Spot
    """Where the heading stands."""


class LeftOut(NamedTuple):
    spot: Spot
    """The column is 0 for a whole row, and the row is 0 for a card's whole column. Of BG Stats, a row is a play."""
    why: str
    """Names the message `table.left-out.WHY`."""
    what: str = ""
    """That message's one fact."""


class Difference(NamedTuple):
    """A total that disagrees with its boxes, which win."""

    spot: Spot
    name: str
    written: int | None
    """None for a formula without a saved value."""
    worked_out: int


class OtherWinner(NamedTuple):
    """A game whose winner in the file is not the one by its totals, which count."""

    spot: Spot
    written: tuple[str, ...]
    worked_out: tuple[str, ...]


@dataclass
class Reading:
    """With a `refusal` it has no records, but still tells all that was understood up to there."""

    format: Format
    records: list[Record] = field(default_factory=list)
    """In the file's order, each with an id that is the same whenever the file is read."""
    refusal: Refusal | None = None
    """Why nothing can be imported yet: the first open question, or else what is wrong with the file."""
    questions: dict[Question, Refusal] = field(default_factory=dict)
    """Those that are open, each with its cause. An answer may bring up another."""
    shape: Shape | None = None
    is_turned: bool = False
    """The headings run down the side, as on a card."""
    columns: list[Column] = field(default_factory=list)
    boxes: dict[str, tuple[Card, Box]] = field(default_factory=dict)
    """Those that a column could be taken for, by name."""
    missing_boxes: list[str] = field(default_factory=list)
    """Boxes without a column, beside others that have one. For lack of them, the totals stand."""
    left_out: list[LeftOut] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    other_winners: list[OtherWinner] = field(default_factory=list)
    undated: list[Spot] = field(default_factory=list)
    """The empty cells in a column of dates."""
    alone: int = 0
    """How many games have one player, where rows may have been grouped otherwise than meant."""
    other_sheets: tuple[str, ...] = ()
    other_games: tuple[str, ...] = ()
    """Of BG Stats, the games whose plays were left out for their name. Each will do as `Answers.game`."""

    @property
    def names(self) -> list[str]:
        """The players, as the file spells them."""
        return list(dict.fromkeys(name for record in self.records for name in record.game.state.names))

    @property
    def choices(self) -> list[Use]:
        """What a column of this shape may be taken for."""
        by_player = (Role.PLAYER, Role.TOTAL, Role.PLACE, Role.SUBTOTAL)
        unfit = (Role.BOX, *(by_player if self.shape is Shape.BY_GAME else (Role.SCORES,)))
        boxes = [] if self.shape is Shape.BY_GAME else [Use(Role.BOX, name) for name in self.boxes]
        return [*(Use(role) for role in Role if role not in unfit), *boxes]
