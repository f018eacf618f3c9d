"""What the user can say about a file of results, and what was understood of it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.core.entries import Winner
from scorekeeper.core.game import Record
from scorekeeper.core.options import Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.card import Box, Card


class Format(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"
    BG_STATS = "bgstats"


class Shape(StrEnum):
    """Each is named by the message `table.shape.NAME`."""

    BY_GAME = "by-game"
    BY_PLAYER = "by-player"
    PAIRS = "pairs"
    CARD = "card"


class Rows(StrEnum):
    """What each row holds: a game, one round's points, or the totals so far."""

    GAMES = "games"
    ROUNDS = "rounds"
    RUNNING = "running"


class Changed(StrEnum):
    """What to do with a result that looks like a stored game, corrected."""

    REPLACE = "replace"
    ADD = "add"


class Role(StrEnum):
    """What a column is for. `report.use_label` names it."""

    ID = "id"
    ROUND = "round"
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


ROLE_WORDS = {
    **{role.value: role for role in (Role.PLAYER, Role.TOTAL, Role.DATE, Role.GAME, Role.ID, Role.NOTE, Role.WINNER)},
    "none": Role.LEFT_OUT,
}
"""The roles as `--column` and `import_results` name them. Above scores, `player` says that the heading is one."""


class Question(StrEnum):
    """Each is settled by the field of `Answers` with its name."""

    ENCODING = "encoding"
    SHAPE = "shape"
    COLUMNS = "columns"
    GAME = "game"
    DAY_FIRST = "day_first"
    YEAR_FIRST = "year_first"
    ROWS = "rows"
    ABSENT = "absent"
    SKIP_ROWS = "skip_rows"
    CHANGED = "changed"


@dataclass(frozen=True, kw_only=True)
class Answers:
    format: Format | None = None
    """Instead of the one that the file's extension says."""
    game: str | None = None
    """A game's name in any language, or else a score pad's title. Of BG Stats, only this game's plays are taken."""
    options: Options = field(default_factory=dict)
    """As values, or as typed. A ruleset's whole `settings` will do."""
    day_first: bool | None = None
    year_first: bool | None = None
    encoding: str | None = None
    shape: Shape | None = None
    rows: Rows | None = None
    columns: Mapping[str, Use] = field(default_factory=dict)
    """By heading, or by the column's letter. Of two that are given one role, the first has it."""
    absent: tuple[str, ...] = ()
    """Words in a score's place that mean that the player sat out."""
    sheets: tuple[str, ...] = ()
    skip_rows: tuple[int, ...] = ()
    changed: Changed | None = None
    """For the history to follow. It changes nothing in the reading."""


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
    name: str
    """Its key in `Answers.columns`: the heading, unless that is empty or another column's too."""
    is_given: bool
    """Its use was not the app's idea."""


class LeftOut(NamedTuple):
    spot: Spot
    """The column is 0 for a whole row, and the row is 0 for a card's whole column. Of BG Stats, a row is a play."""
    why: str
    """Names the message `table.left-out.WHY`."""
    what: str = ""
    """A play's game and day."""


class Difference(NamedTuple):
    """A total that disagrees with its boxes or its rounds, which win."""

    spot: Spot
    name: str
    written: int | None
    """None for a formula without a saved value."""
    worked_out: int


class Unreachable(NamedTuple):
    """A total on which no whole game by these rules can end."""

    spot: Spot
    name: str
    total: int


class OtherWinner(NamedTuple):
    """A game whose winner in the file, who counts, is not the one by its totals."""

    spot: Spot
    written: tuple[str, ...]
    worked_out: tuple[str, ...]


@dataclass
class Reading:
    """With a `refusal` it has no records, but still tells all that was understood up to there."""

    format: Format
    records: list[Record] = field(default_factory=list)
    """In the file's order, each with the file's id for it, if no other file could use that too."""
    refusal: Refusal | None = None
    """Why nothing can be imported yet: the first open question, or else what is wrong with the file."""
    questions: dict[Question, Refusal] = field(default_factory=dict)
    """Those that are open, each with its cause. An answer may bring up another."""
    proposals: list[Column] = field(default_factory=list)
    """The likely answers to a question about the columns: each is a column with a use that it may have."""
    unknown_words: list[str] = field(default_factory=list)
    """Those that stand in a score's place."""
    skippable: list[int] = field(default_factory=list)
    """The rows of which one must be left out to get past the refusal."""
    shape: Shape | None = None
    rows: Rows | None = None
    """None where it can hardly be in doubt, as at a sheet game."""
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
    unreachable: list[Unreachable] = field(default_factory=list)
    winner_only: list[Spot] = field(default_factory=list)
    """Plays of which only the winner is kept, since some of their scores are missing."""
    namesakes: list[str] = field(default_factory=list)
    """The numbered names given to those whom the file calls like another player."""
    strangers: set[str] = field(default_factory=set)
    """The names given to anonymous players, each for one play."""
    undated: list[Spot] = field(default_factory=list)
    """The empty cells in a column of dates."""
    alone: int = 0
    """How many games have one player, where rows may have been grouped otherwise than meant."""
    sheets: tuple[str, ...] = ()
    """The names of a workbook's sheets that are read."""
    other_sheets: tuple[str, ...] = ()
    sheet: str = ""
    """The one that this reading's cells are in, if several are read."""
    further: list["Reading"] = field(default_factory=list)
    """The readings of the other sheets. Their records are among this one's."""
    other_games: tuple[str, ...] = ()
    """Of BG Stats, the games whose plays were left out for their name, the most played first."""
    other_plays: int = 0

    @property
    def parts(self) -> list["Reading"]:
        return [self, *self.further]

    @property
    def names(self) -> list[str]:
        """The players, as the file spells them."""
        return list(dict.fromkeys(name for record in self.records for name in record.game.state.names))

    @property
    def choices(self) -> list[Use]:
        """What a column of this shape may be taken for."""
        by_player = (Role.PLAYER, Role.TOTAL, Role.PLACE, Role.SUBTOTAL)
        unfit = (Role.BOX, *(by_player if self.shape is Shape.BY_GAME else (Role.SCORES,)))
        boxes = [] if self.shape in (Shape.BY_GAME, Shape.PAIRS) else [Use(Role.BOX, name) for name in self.boxes]
        return [*(Use(role) for role in Role if role not in unfit), *boxes]

    def add(self, record: Record, spot: Spot, winners: Collection[int]) -> None:
        """Adds the game, with the file's winners if it names any. Where all scores are 0, only they are kept."""
        game, state = record.game, record.game.state
        if winners and not (state.turns or any(state.totals)):
            game = game.replay([Winner(frozenset(winners))])
        elif winners and set(winners) != set(state.winners):
            game = game.play(Winner(frozenset(winners)))
            written, best = (tuple(state.names[seat] for seat in seats) for seats in (sorted(winners), state.winners))
            self.other_winners.append(OtherWinner(spot, written, best))
        if game.state.totalled and not game.state.scoreless:
            seats = zip(state.names, state.totals, strict=True)
            self.unreachable += [Unreachable(spot, *seat) for seat in seats if not game.rules.can_total(seat[1])]
        self.records.append(replace(record, game=game))

    def ask(self, question: Question, cause: Refusal) -> None:
        """Opens the question, unless one of its kind is open."""
        self.questions.setdefault(question, cause)
