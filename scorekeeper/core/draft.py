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
    """Which of the five dice stay, by position; None while the app's proposal stands."""
    typed: str | None = None
    """The digits of a turn being entered as points."""
    stopped: bool = False
    """No more throws: the row is picked next."""


@dataclass(frozen=True, slots=True)
class Step:
    """What Undo or Redo needs to get to the other side of one tap."""

    draft: Draft | None
    """The draft on that side."""
    logged: bool
    """The tap changed the game's entries."""
    overtaken: tuple[Draft, ...] = ()
    """The guests' drafts that the tap put an end to."""


@dataclass(frozen=True, slots=True)
class Trail:
    """One phone's latest taps, since another phone last changed the game. The nearest step comes last."""

    back: tuple[Step, ...] = ()
    forward: tuple[Step, ...] = ()
