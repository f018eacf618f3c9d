"""Taps that are not yet an entry, and the record of taps that Undo and Redo go through."""

from dataclasses import dataclass
from typing import Literal

from scorekeeper.core.dice import Dice


@dataclass(frozen=True, slots=True)
class Draft:
    """What has been tapped towards a player's next entry, such as two dice of five."""

    seat: int
    faces: Dice = ()
    row: str | None = None
    """A row tapped before its dice."""
    kept: tuple[int, ...] | None = None
    """The indexes of the dice that are kept for the next throw. None until the player changes the app's proposal."""
    typed: str | None = None
    """The digits of a turn being entered as points."""
    stopped: bool = False
    """Whether the player has stopped throwing, so that the row is picked next."""
    first_throw: bool = False
    """Whether the First throw switch is on."""
    gaps: tuple[int, ...] = ()
    """The places among the dice from which one was taken out. The next faces fill those first."""
    answer: tuple[int, ...] = ()
    """The numbers tapped so far in answer to the row's question, such as the face of a full house's three."""
    instead: Literal["dice", "alike"] | None = None
    """What is entered for the row in place of that answer: all the dice, or the face of five alike."""


@dataclass(frozen=True, slots=True)
class Step:
    """One tap, as Undo and Redo need to know it."""

    draft: Draft | None
    """The draft that Undo or Redo restores."""
    logged: bool
    """Whether the tap changed the game's entries."""
    overtaken: tuple[Draft, ...] = ()
    """The half-entered dice of other phones that the tap wiped out, which Undo restores."""
    switched: bool = False
    """Whether the tap changed the keys from dice to points, or back."""


@dataclass(frozen=True, slots=True)
class Trail:
    """One phone's taps that Undo can take back and Redo can make again, each with the nearest last.

    It starts afresh when another phone changes the game.
    """

    back: tuple[Step, ...] = ()
    forward: tuple[Step, ...] = ()
