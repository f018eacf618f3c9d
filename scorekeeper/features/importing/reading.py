"""The data of an import: the user's `Answers` about a file, and the `Reading` of what was understood of it."""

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
    """The kinds of file from which results can be imported."""

    CSV = "csv"
    XLSX = "xlsx"
    BG_STATS = "bgstats"


class Shape(StrEnum):
    """How a spreadsheet lays out its results. The message `table.shape.NAME` describes each."""

    BY_GAME = "by-game"
    BY_PLAYER = "by-player"
    PAIRS = "pairs"
    CARD = "card"


class Rows(StrEnum):
    """What each row of a spreadsheet holds: a game, one round's points, or the totals so far."""

    GAMES = "games"
    ROUNDS = "rounds"
    RUNNING = "running"


class Changed(StrEnum):
    """What to do with a result that looks like a correction of a stored game."""

    REPLACE = "replace"
    ADD = "add"


class Role(StrEnum):
    """What a spreadsheet's column holds. `report.use_label` puts it into words."""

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
    """A column of one player's totals, whose heading is that player's name."""
    SUBTOTAL = "subtotal"
    LEFT_OUT = "left-out"


class Use(NamedTuple):
    """How the import interprets one spreadsheet column: its role and, for a score card's box, which box."""

    role: Role
    box: str = ""
    """The name of the score card's box, if the role is `Role.BOX`."""


ROLE_WORDS = {
    **{role.value: role for role in (Role.PLAYER, Role.TOTAL, Role.DATE, Role.GAME, Role.ID, Role.NOTE, Role.WINNER)},
    "none": Role.LEFT_OUT,
}
"""The roles by the words that `--column` and `import_results` take. For a column of scores, `player` means `SCORES`."""


class Question(StrEnum):
    """What an import may have to ask the user. The field of `Answers` with the same name settles each."""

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
    """What the user has said about a file. None, or empty, means that they have not said."""

    format: Format | None = None
    """The file's format, if it is not the one that its extension suggests."""
    game: str | None = None
    """The game that was played: its name in any language, or a score pad's title.

    From BG Stats, only its plays are taken.
    """
    options: Options = field(default_factory=dict)
    """The house rules, as values or as typed text. A ruleset's whole `settings` will do."""
    day_first: bool | None = None
    year_first: bool | None = None
    encoding: str | None = None
    shape: Shape | None = None
    rows: Rows | None = None
    columns: Mapping[str, Use] = field(default_factory=dict)
    """What each column is, by its heading or letter.

    If two are given a role that only one can have, the first has it.
    """
    absent: tuple[str, ...] = ()
    """The words that, written instead of a score, mean that the player did not take part in that game."""
    sheets: tuple[str, ...] = ()
    skip_rows: tuple[int, ...] = ()
    changed: Changed | None = None
    """What to do with results that look like corrections. It bears on storing them, not on reading the file."""


class Spot(NamedTuple):
    """The place of a cell in the file, counted from 1. A row or a column of 0 stands for all of them."""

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
    """A refusal that names the cell which caused it. The column is 0 if the whole row is at fault."""

    def __init__(self, spot: Spot, refusal: Refusal, heading: str = "") -> None:
        super().__init__(refusal.code, **refusal.facts)
        self.spot, self.heading = spot, heading


@dataclass(frozen=True, slots=True)
class Column:
    """One column of the file, and what it is taken for.

    On a score card, whose headings run down the side, it is a row.
    """

    index: int
    heading: str
    use: Use
    spot: Spot
    """The cell that holds the column's heading."""
    name: str
    """The column's key in `Answers.columns`: its heading, or its letter if the heading is empty or repeated."""
    is_given: bool
    """Whether the column's meaning was set by the user or by the table's layout, and not inferred from its heading."""


class LeftOut(NamedTuple):
    """A part of the file that is not imported, and why."""

    spot: Spot
    """The row that is left out, or a score card's column. For BG Stats, the row is the play's number."""
    why: str
    """The reason, as the last part of the message key `table.left-out.WHY`."""
    what: str = ""
    """The game and day of a BG Stats play, to help the user find it. Empty for a spreadsheet."""


class Difference(NamedTuple):
    """A written total that disagrees with the sum of its boxes or rounds. The sum is what gets stored."""

    spot: Spot
    name: str
    written: int | None
    """The total in the file, or None for a formula without a saved value."""
    worked_out: int


class Unreachable(NamedTuple):
    """A player's total in the file that no game by these rules can end on."""

    spot: Spot
    name: str
    total: int


class OtherWinner(NamedTuple):
    """A game in which the file names another winner than the totals give. The file's winner is stored."""

    spot: Spot
    written: tuple[str, ...]
    worked_out: tuple[str, ...]


@dataclass
class Reading:
    """The result of parsing an import file: its games, questions for the user, and warnings.

    If `refusal` is set, it has no games.
    """

    format: Format
    records: list[Record] = field(default_factory=list)
    """The games to import, in the file's order. One has an id only if the file gives it a unique one."""
    refusal: Refusal | None = None
    """Why nothing can be imported yet: the first open question, or else what is wrong with the file."""
    questions: dict[Question, Refusal] = field(default_factory=dict)
    """The questions that the user must answer, each with the refusal that explains it. An answer may raise another."""
    proposals: list[Column] = field(default_factory=list)
    """Suggested answers to an open question about the columns: each is a column with a meaning that it may have."""
    unknown_words: list[str] = field(default_factory=list)
    """The words found where a score should be, which may mean that a player sat out."""
    skippable: list[int] = field(default_factory=list)
    """The numbers of the faulty rows, which the user could skip to let the import go ahead."""
    shape: Shape | None = None
    rows: Rows | None = None
    """Whether the rows were read as games, rounds or running totals. None where it doesn't apply, as in Yahtzee.

    None where that isn't asked, as at a sheet game.
    """
    is_turned: bool = False
    """Whether the file's headings run down the side, as on a score card, so that its columns were read as rows."""
    columns: list[Column] = field(default_factory=list)
    boxes: dict[str, tuple[Card, Box]] = field(default_factory=dict)
    """The score card's boxes that a column could be taken for, by name."""
    missing_boxes: list[str] = field(default_factory=list)
    """The score card's boxes that have no column, though others do. Only the totals are then imported."""
    left_out: list[LeftOut] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    other_winners: list[OtherWinner] = field(default_factory=list)
    unreachable: list[Unreachable] = field(default_factory=list)
    winner_only: list[Spot] = field(default_factory=list)
    """The positions in the file of games imported with only their winner, since some of their scores are missing."""
    namesakes: list[str] = field(default_factory=list)
    """The numbered names, such as "Ann 2", given to players who share a name in the file."""
    strangers: set[str] = field(default_factory=set)
    """The names made up for BG Stats' anonymous players, one for each play."""
    undated: list[Spot] = field(default_factory=list)
    """The empty cells in a column of dates."""
    alone: int = 0
    """How many games have a single player, in a file whose rows may have been grouped into games wrongly."""
    sheets: tuple[str, ...] = ()
    """The names of a workbook's sheets that are read."""
    other_sheets: tuple[str, ...] = ()
    sheet: str = ""
    """The name of the workbook's sheet that this reading is of. Empty unless several are read."""
    further: list["Reading"] = field(default_factory=list)
    """The readings of the workbook's other chosen sheets. Their games are included in this one's `records`."""
    other_games: tuple[str, ...] = ()
    """The names of the other games in a BG Stats export, whose plays are not imported, the most played first."""
    other_plays: int = 0

    @property
    def parts(self) -> list["Reading"]:
        return [self, *self.further]

    @property
    def names(self) -> list[str]:
        """The names of all the players in the games read, as the file spells them."""
        return list(dict.fromkeys(name for record in self.records for name in record.game.state.names))

    @property
    def choices(self) -> list[Use]:
        """The meanings (date, player, total and so on) that the user may assign to a column in this layout of table."""
        by_player = (Role.PLAYER, Role.TOTAL, Role.PLACE, Role.SUBTOTAL)
        unfit = (Role.BOX, *(by_player if self.shape is Shape.BY_GAME else (Role.SCORES,)))
        boxes = [] if self.shape in (Shape.BY_GAME, Shape.PAIRS) else [Use(Role.BOX, name) for name in self.boxes]
        return [*(Use(role) for role in Role if role not in unfit), *boxes]

    def add(self, record: Record, spot: Spot, winners: Collection[int]) -> None:
        """Adds a parsed game to `records`, with the winners that the file names, if any.

        If all its scores are 0, only the winners are kept.
        """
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
        """Records a question for the user, unless one of its kind is already open."""
        self.questions.setdefault(question, cause)
