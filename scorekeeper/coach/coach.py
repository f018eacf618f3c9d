"""What a family must say to have a coach."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from scorekeeper.coach.advice import advise
from scorekeeper.coach.solver import Solver, keep_move
from scorekeeper.coach.wording import Tip, advice_tip
from scorekeeper.core.entries import TABLE, Entry, Hold, Keep
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.taps.position import Position
from scorekeeper.text.words import Words


class Chances(NamedTuple):
    """The chance to make each row of a sheet within this many throws."""

    throws: int
    rows: Mapping[str, float]


class Coach(ABC):
    @abstractmethod
    def solver(self, game: AnyGame) -> Solver[Any] | None:
        """For the game as it stands, without reading a table. None where the coach can give odds but no advice."""

    @abstractmethod
    def odds(self, words: Words, pad: Any, fractions: bool = False) -> str:
        """One line about the position on the pad, half-entered taps included."""

    def chances(self, game: AnyGame) -> Chances | None:
        """For the mover. `scorekeeper advise` prints them where there is no advice."""
        return None

    def turn_odds(self, game: AnyGame) -> dict[str, float]:
        """The same for a game without rows, each worded by the message `coach.chance.NAME`."""
        return {}

    def advice(self, words: Words, pad: Any, chosen: str | None = None) -> Tip:
        """`chosen` is the move that was made from a past position."""
        return advice_tip(words, pad.game, advise(pad.game, None if pad.seat == TABLE else pad.seat), chosen)

    def adopt(self, pad: Any, move: str) -> Position | None:
        """With the move's dice marked as kept. None if the move is not a keep."""
        return None

    def why_no_advice(self, game: AnyGame) -> Refusal:
        """Where `solver` gives none."""
        return Refusal("no-coach", game=game.rules)

    def draft_key(self, pad: Any) -> Hashable:
        """The part of a draft that changes the advice. While it stays the same, a tap costs no thinking."""
        return None

    def move_of(self, game: AnyGame, entry: Entry) -> str | None:
        """The solver's name for what was entered. None where the entry hides the choice."""
        match entry:
            case Keep(dice=dice):
                return keep_move(dice)
            case Hold():
                return "hold"
        return "roll"

    def move_words(self, words: Words, move: str) -> str:
        return words(f"move.{move}")

    def order_words(self, words: Words, game: AnyGame, move: str) -> str:
        """The move as a thing to do."""
        return self.move_words(words, move)

    def is_recorded(self, turn: Any) -> bool:
        """Whether every choice of the turn is known."""
        return bool(turn.throws)
