"""What can be entered in a game. Every entry names its seat."""

from dataclasses import dataclass, field

from scorekeeper.core.dice import Dice

TABLE = -1
"""The seat of an entry that is everyone's: a shared throw, an end, or the naming of a winner."""


@dataclass(frozen=True, slots=True)
class Throw:
    """Freshly thrown dice, or all five where the kept ones were not recorded."""

    seat: int
    dice: Dice
    late: bool = False
    """Some dice went unrecorded: on a sheet the earlier throws, and in Zonk those that were not set aside."""
    by_score: bool = field(default=False, compare=False, repr=False)
    """One key for a score gave these dice, so Undo has no faces to hand back. Not stored."""


@dataclass(frozen=True, slots=True)
class Keep:
    """The dice left on the table for the next throw."""

    seat: int
    dice: Dice


@dataclass(frozen=True, slots=True)
class Choose:
    """Announce a row or, where nothing is announced, fill it."""

    seat: int
    row: str


@dataclass(frozen=True, slots=True)
class Hold:
    """Stop throwing and take the score."""

    seat: int


@dataclass(frozen=True, slots=True)
class Points:
    """A whole turn without its dice. In a banking game, 0 also loses a turn that has begun."""

    seat: int
    points: int
    row: str | None = None


@dataclass(frozen=True, slots=True)
class Extras:
    """Points for extra Yahtzees that no entered dice have earned."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Adjust:
    """Added to a total at the table's word: a fine, or a rule that the app lacks."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Total:
    """A player's whole result, in a game of which no turn is known."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int


@dataclass(frozen=True, slots=True)
class Join:
    """A latecomer takes the next free seat, or a leaver their own."""

    seat: int
    # Copies of a game are compared by seat, so that a rename changes nothing.
    name: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class End:
    seat: int = TABLE


@dataclass(frozen=True, slots=True)
class Winner:
    """Who won at the table's word, whatever the totals."""

    seats: frozenset[int]
    seat: int = TABLE


Move = Throw | Keep | Choose | Hold | Points
Amendment = Extras | Adjust
"""Changes a total, but is no turn: it may come at any moment, even after the end."""
Entry = Move | Amendment | Total | Leave | Join | End | Winner
Entries = tuple[Entry, ...]
