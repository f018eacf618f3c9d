"""Games in which one face loses the turn: Pig and its cousins, Hog and Skunk."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from scorekeeper.core.dice import Dice, all_throws, check_count
from scorekeeper.core.entries import Hold, Move, Points, Throw
from scorekeeper.core.options import Option
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import S
from scorekeeper.games.banking.rules import MOST_POINTS, Banking, BankingTurn, Outcome, Race, RaceState

BAD_FACE = Option("bad-face", 1, (1, 6))
RACE_OPTIONS = (
    Option("target", 100, range(10, 1001), common=(50, 100, 150, 200)),
    BAD_FACE,
    Option("equal-turns", False),
)


@dataclass(frozen=True, slots=True)
class Effect:
    """What one throw does to a turn: the points that it adds, and whether it ends the turn or forces another throw."""

    stake: int = 0
    banked: int = 0
    """The points that go into the player's total at once, where a later bad throw can't take them."""
    ends: Outcome | None = None
    throw_again: bool = False


BUST = Effect(ends=Outcome.BUST)
WIPE = Effect(ends=Outcome.WIPED)


class BadFace(Banking[S]):
    """The base of the rules in which one face of the dice loses the turn."""

    holds_unthrown: ClassVar[bool] = False
    """Whether a player may hold before their first throw."""

    @property
    def bad_face(self) -> int:
        return self.number("bad-face")

    @abstractmethod
    def effect(self, dice: Dice) -> Effect: ...

    @abstractmethod
    def check_throw(self, dice: Dice) -> None: ...

    @cached_property
    @abstractmethod
    def possible_points(self) -> frozenset[int]:
        """Every score that some run of throws gives a turn."""

    def can_total(self, total: int) -> bool:
        return total == 0 or total >= min(self.possible_points - {0})

    def _advance(self, state: S, turn: BankingTurn, move: Move) -> tuple[BankingTurn, bool]:
        name = state.names[turn.seat]
        if move.seat == turn.seat:
            turn = replace(turn, indexes=(*turn.indexes, state.entry_count))
        match move:
            case Throw(dice=dice, late=False):
                self.check_throw(dice)
                return self._after_throw(turn, dice, state.totals[turn.seat])
            case Hold():
                if not turn.throws and not self.holds_unthrown:
                    raise Refusal("hold-before-throw", name=name)
                if turn.throws and self.effect(turn.throws[-1]).throw_again:
                    raise Refusal("must-throw-again", name=name)
                return replace(turn, points=turn.points + turn.stake), True
            # With one die the losing throw is known, so it is entered as itself.
            case Points(points=0, row=None) if turn.throws and len(turn.throws[-1]) > 1:
                return replace(turn, outcome=Outcome.BUST), True
            case Points(points=points, row=None):
                if turn.throws:
                    raise Refusal("turn-begun", name=name)
                self._check_points(points)
                return replace(turn, points=points), True
        raise self._not_taken()

    def _after_throw(self, turn: BankingTurn, dice: Dice, total: int) -> tuple[BankingTurn, bool]:
        effect = self.effect(dice)
        stake, points = turn.stake + effect.stake, turn.points + effect.banked
        if effect.ends is Outcome.SCORED:
            points += stake
        elif effect.ends is Outcome.WIPED:
            points -= total
        outcome = effect.ends or Outcome.SCORED
        turn = replace(turn, throws=(*turn.throws, dice), stake=stake, points=points, outcome=outcome)
        return turn, effect.ends is not None

    def _check_points(self, points: int) -> None:
        if points not in self.possible_points:
            closest = sorted(self.possible_points, key=lambda other: (abs(other - points), other))[:2]
            raise Refusal("impossible-points", points=points, closest=tuple(sorted(closest)))


class FixedDice(BadFace[S]):
    """The base of the rules in which every throw has the same number of dice."""

    @property
    @abstractmethod
    def dice_per_throw(self) -> int: ...

    def check_throw(self, dice: Dice) -> None:
        check_count(dice, self.dice_per_throw)

    @cached_property
    def possible_points(self) -> frozenset[int]:
        effects = {self.effect(dice) for dice in all_throws(self.dice_per_throw)}
        safe = {(effect.stake + effect.banked, effect.throw_again) for effect in effects if not effect.ends}
        reached, possible = {0}, {0}
        for points in range(MOST_POINTS):
            if points in reached:
                reached.update(points + gain for gain, _ in safe)
                possible.update(points + gain for gain, throw_again in safe if not throw_again)
        for banked in {effect.banked for effect in effects} - {0}:
            possible.update(range(0, MOST_POINTS + 1, banked))  # banked at once, then a bust
        return frozenset(points for points in possible if points <= MOST_POINTS)


class BadFaceRace(BadFace[RaceState], Race):
    def _last_round_ends_at(self, seat: int) -> int | None:
        return 0 if self.options["equal-turns"] else None

    def _not_over(self, name: str, mover: str) -> Refusal:
        return Refusal("turn-not-over", name=name, mover=mover, face=self.bad_face)
