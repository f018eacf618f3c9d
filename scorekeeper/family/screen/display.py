"""`Display`, the value in which a family lists the functions that draw its games."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from scorekeeper.core.dice import FACES, Dice
from scorekeeper.core.entries import Entries
from scorekeeper.core.family import load
from scorekeeper.core.game import AnyGame
from scorekeeper.core.ruleset import AnyRules
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.family.screen.scene import Board, Dock, Looking, Scene
from scorekeeper.family.screen.tile import Line
from scorekeeper.family.screen.turn_list import looking_panel, turns_board


class Moment(StrEnum):
    """An event that gets a short animation over the board. Its word is the message `flourish.VALUE`."""

    FIVE_ALIKE = "five-alike"
    SIX_ALIKE = "six-alike"
    HOT_DICE = "hot-dice"


def many_alike(dice: Dice) -> Moment | None:
    """The moment for five or six dice with the same face, or None if there are fewer."""
    return {5: Moment.FIVE_ALIKE, 6: Moment.SIX_ALIKE}.get(max(Counter(dice).values(), default=0))


DrawBoard = Callable[[Scene[Any]], Board]


def keys_for(scene: Scene[Any], move: str) -> list[str]:
    """The ids of the keys to highlight when the coach advises this move.

    That is the six faces for "roll", and otherwise the key named like the move.
    """
    return [f"face-{face}" for face in FACES] if move == "roll" else [move]


@dataclass(frozen=True)
class Display:
    """The functions that draw a family's games. Only `dock` and `board` must be given."""

    dock: Callable[[Scene[Any]], Dock]
    """Draws the keys with which a turn is entered."""
    board: DrawBoard
    """Draws the scores of a game in play."""
    finished_board: DrawBoard = turns_board
    """Draws the scores of a finished game."""
    other_boards: Mapping[str, DrawBoard] = field(default_factory=lambda: {"turns": turns_board})
    """Further boards that the game's menu offers, by the last word of their route."""
    looking: Callable[[Scene[Any], Looking], list[Line]] = looking_panel
    """Draws the panel above the keys that shows a past turn after the user tapped it."""
    correction: Callable[[Position, Any], Reentry | None] = lambda position, turn: None
    """Returns the correction to open as soon as a past turn is tapped, or None if the tap should only show the turn."""
    subtitle: Callable[[Scene[Any]], str] = lambda scene: ""
    """Returns the small line under the title of a game in play, such as "Turn 6 of 18"."""
    every_throw_help: Callable[[Any], str] | None = None
    """Returns the key of the message that explains entering every throw.

    None if the family offers no choice between that and final dice.
    """
    offers_points: bool = False
    """Whether set-up asks if turns are entered as dice or as points."""
    moment: Callable[[AnyGame, Entries], Moment | None] = lambda game, entered: None
    """Returns the event to animate, if any, given the game after a tap and that tap's entries."""
    keys_for: Callable[[Scene[Any], str], list[str]] = keys_for
    """Returns the ids of the tiles to highlight, in the dock or on the board, for a move that the coach advises."""
    big_board: DrawBoard | None = None
    """Draws what the big-screen view, meant for a TV or projector, shows in place of the standings."""
    is_eventful: Callable[[Any], bool] = lambda pad: True
    """Returns whether any tap now might end the game or add extra points.

    If not, the screen skips trying out each key to label it with such effects.
    """
    extra: Callable[[AnyGame, AnyGame], int] = lambda before, after: 0
    """Returns the points that a tap added on top of the turn's own score, given the game before and after it."""


def display_of(rules: AnyRules) -> Display:
    """How the games of these rules are drawn."""
    display: Display = load(rules.family.display)
    return display


def lesson_of(rules: AnyRules) -> DrawBoard | None:
    """The function that draws the classroom lesson on probability for a finished game, or None if there is none.

    The lesson is drawn at the scene's width, and as tall as it needs.
    """
    lesson: DrawBoard | None = load(rules.family.lesson) if rules.family.lesson else None
    return lesson
