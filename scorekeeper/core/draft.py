"""Taps that are not yet an entry, and the way back through them."""

from dataclasses import dataclass

from scorekeeper.core.dice import Dice


@dataclass(frozen=True, slots=True)
class Draft:
    seat: int
    faces: Dice = ()
    row: str | None = None
    """A row tapped before its dice."""
    kept: tuple[int, ...] | None = None
    """The indexes of the dice that stay; None until the player changes what the app proposed."""
    typed: str | None = None
    """The digits of a turn being entered as points."""
    stopped: bool = False
    """No more throws: the row is picked next."""


@dataclass(frozen=True, slots=True)
class Step:
    """One tap, as Undo and Redo need to know it."""

    draft: Draft | None
    """The draft to restore."""
    logged: bool
    """The tap changed the game's entries."""
    overtaken: tuple[Draft, ...] = ()
    """Guests' half-entered dice that the tap wiped, to be restored with it."""
    switched: bool = False
    """The tap changed the keys from dice to points, or back."""


@dataclass(frozen=True, slots=True)
class Trail:
    """One phone's latest taps, since another phone last changed the game. The nearest step comes last."""

    back: tuple[Step, ...] = ()
    forward: tuple[Step, ...] = ()
