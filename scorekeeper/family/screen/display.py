"""What a family must say for its games to be drawn."""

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
from scorekeeper.family.screen.scene import Board, Dock, Looking, Scene
from scorekeeper.family.screen.tile import Line
from scorekeeper.family.screen.turn_list import looking_panel, turns_board


class Moment(StrEnum):
    """The message `flourish.VALUE` words each."""

    WIN = "win"
    FIVE_ALIKE = "five-alike"
    SIX_ALIKE = "six-alike"
    HOT_DICE = "hot-dice"
    BUST = "bust"


def many_alike(dice: Dice) -> Moment | None:
    return {5: Moment.FIVE_ALIKE, 6: Moment.SIX_ALIKE}.get(max(Counter(dice).values(), default=0))


DrawBoard = Callable[[Scene[Any]], Board]


def keys_for(scene: Scene[Any], move: str) -> list[str]:
    """A throw is entered on the faces. Any other move has the key of its own name, if there is one."""
    return [f"face-{face}" for face in FACES] if move == "roll" else [move]


@dataclass(frozen=True)
class Display:
    dock: Callable[[Scene[Any]], Dock]
    board: DrawBoard
    finished_board: DrawBoard = turns_board
    other_boards: Mapping[str, DrawBoard] = field(default_factory=lambda: {"turns": turns_board})
    """One tap away, by the last word of their route."""
    looking: Callable[[Scene[Any], Looking], list[Line]] = looking_panel
    """What the dock offers for a past turn that was tapped."""
    every_throw_help: Callable[[Any], str] | None = None
    """Where a table may enter either every throw or only the final dice: the message that explains the first."""
    offers_points: bool = False
    """Set-up asks whether turns are entered as dice or as points."""
    moment: Callable[[AnyGame, Entries], Moment | None] = lambda game, entered: None
    """The flourish that one tap's entries deserve, in the game after them. Every game has one for a win."""
    keys_for: Callable[[Scene[Any], str], list[str]] = keys_for
    """The ids of the tiles, in the dock or on the board, that make a move which the coach advises."""
    big_board: DrawBoard | None = None
    """What the big screen shows in place of the standings."""
    is_eventful: Callable[[Any], bool] = lambda pad: True
    """False where no tap on this pad can end the game or add an extra, so that the keys need not be tried."""
    extra: Callable[[AnyGame, AnyGame], int] = lambda before, after: 0
    """The points that a tap has added on top of the turn's own score."""


def display_of(rules: AnyRules) -> Display:
    """How the games of these rules are drawn."""
    display: Display = load(rules.family.display)
    return display


def lesson_of(rules: AnyRules) -> DrawBoard | None:
    """The function that draws a finished game's lesson, at the scene's width and as tall as it needs."""
    lesson: DrawBoard | None = load(rules.family.lesson) if rules.family.lesson else None
    return lesson
