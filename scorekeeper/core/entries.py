"""The kinds of entry: everything that can be recorded in a game. Each names the seat, or player, that it is for."""

from dataclasses import dataclass, field
from typing import ClassVar

from scorekeeper.core.dice import Dice
from scorekeeper.core.refusal import Refusal

TABLE = -1
"""The value of `seat` in an entry that belongs to no one player: a shared throw, an end, or naming a winner."""


@dataclass(frozen=True, slots=True)
class Throw:
    """A recorded throw of dice.

    It holds the dice freshly thrown, or all those on the table if the kept ones were not recorded.
    """

    seat: int
    dice: Dice
    late: bool = False
    """Whether some of the turn's dice went unrecorded.

    In a score-sheet game those are the earlier throws, and in Zonk the dice that were not set aside.
    """
    by_score: bool = field(default=False, compare=False, repr=False)
    """Whether the app inferred the dice from a score that the player tapped, so that Undo has no faces to restore.

    This flag is not stored.
    """


@dataclass(frozen=True, slots=True)
class Keep:
    """The dice left on the table for the next throw."""

    seat: int
    dice: Dice


@dataclass(frozen=True, slots=True)
class Choose:
    """The choice of a row on a sheet. It announces the row or, in a game without announcing, fills it."""

    seat: int
    row: str


@dataclass(frozen=True, slots=True)
class Hold:
    """The decision to stop throwing and take the score."""

    seat: int


@dataclass(frozen=True, slots=True)
class Points:
    """A whole turn given as its score, without its dice. In Pig and its kin, 0 also loses a turn that has begun."""

    seat: int
    points: int
    row: str | None = None
    first_throw: bool = False
    """Whether the score was made with the first throw, on a sheet. The points already hold what that adds."""


@dataclass(frozen=True, slots=True)
class Amendment:
    """Points added to a player's total outside any turn. It may come at any moment, even after the end.

    A family brings its own kind by extending this class, listing it in its ruleset's `takes`, and applying it in
    `Ruleset._amend`.
    """

    seat: int
    points: int
    word: ClassVar[str]
    """The name of its kind in the stored log, and so part of the database format."""

    def not_taken(self, game: str) -> Refusal:
        """The error to raise when this kind of amendment is entered in a game that does not accept it."""
        return Refusal("not-in-this-game", game=game)


@dataclass(frozen=True, slots=True)
class Adjust(Amendment):
    """Points that the players agree to add to a total: a fine, or a rule that the app lacks."""

    word = "adjust"

    def not_taken(self, game: str) -> Refusal:
        return Refusal("no-adjusting", game=game)


@dataclass(frozen=True, slots=True)
class Total:
    """A player's final total, in a game of which no turn is known."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Leave:
    """A player leaves the game, and keeps their total."""

    seat: int


@dataclass(frozen=True, slots=True)
class Join:
    """A player joins a game under way: a latecomer in the next free seat, or someone who left in their own."""

    seat: int
    # Copies of a game are compared by seat, so that a rename changes nothing.
    name: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class End:
    """The players stop the game before its rules do."""

    seat: int = TABLE


@dataclass(frozen=True, slots=True)
class Winner:
    """The winners as the players name them, whatever the totals."""

    seats: frozenset[int]
    seat: int = TABLE


Move = Throw | Keep | Choose | Hold | Points
"""An entry that is part of a turn."""
Entry = Move | Amendment | Total | Leave | Join | End | Winner
Entries = tuple[Entry, ...]
