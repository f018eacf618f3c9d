"""A player's half-entered input, which is not yet part of the game, and the history of taps for Undo and Redo."""

from dataclasses import dataclass
from typing import Literal

from scorekeeper.core.dice import Dice


@dataclass(frozen=True, slots=True)
class Draft:
    """A player's half-entered input that is not yet recorded in the game, such as two dice out of five."""

    seat: int
    faces: Dice = ()
    row: str | None = None
    """The score sheet's row that the player tapped before entering the dice for it, if any."""
    kept: tuple[int, ...] | None = None
    """The indexes of the dice that are kept for the next throw. None until the player changes the app's proposal."""
    typed: str | None = None
    """The digits of a turn being entered as points."""
    stopped: bool = False
    """Whether the player has stopped throwing, so that the row is picked next."""
    first_throw: bool = False
    """Whether the player has switched on First throw, to say that these dice came from the turn's first throw."""
    gaps: tuple[int, ...] = ()
    """The positions from which the player removed an entered die. The next faces that are tapped fill those first."""
    answer: tuple[int, ...] = ()
    """The numbers tapped so far in answer to what the app asks in order to score the chosen row.

    For a full house, for example, it asks which face the three alike dice show.
    """
    instead: Literal["dice", "alike"] | None = None
    """What the player chose to enter instead of answering the chosen row's scoring question, if anything.

    It is either all the dice, or the face of five alike.
    """


@dataclass(frozen=True, slots=True)
class Step:
    """One tap, as Undo and Redo need to know it."""

    draft: Draft | None
    """The half-entered input that Undo or Redo restores, if there was any."""
    logged: bool
    """Whether the tap changed the game's entries."""
    overtaken: tuple[Draft, ...] = ()
    """The half-entered dice of other phones that the tap wiped out, which Undo restores."""
    switched: bool = False
    """Whether the tap switched the keypad from entering dice to entering points, or back."""


@dataclass(frozen=True, slots=True)
class Trail:
    """One phone's taps that Undo can take back and Redo can make again, each with the nearest last.

    It starts afresh when another phone changes the game.
    """

    back: tuple[Step, ...] = ()
    forward: tuple[Step, ...] = ()
