"""Taps that are not yet an entry."""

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
