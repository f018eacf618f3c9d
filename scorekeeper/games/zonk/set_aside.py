"""What Zonk and Thousand share: set scoring dice aside, and hold or throw the rest."""

from abc import abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import ClassVar, cast

from scorekeeper.core.dice import FACES, Dice, check_count, contains, digits
from scorekeeper.core.entries import Adjust, Hold, Keep, Move, Points, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.banking.rules import BankingTurn, Outcome, Race, RaceState

ZONKS_IN_A_ROW = 3
LOW_RUN, HIGH_RUN = (1, 2, 3, 4, 5), (2, 3, 4, 5, 6)


@dataclass(frozen=True, slots=True, kw_only=True)
class ZonkTurn(BankingTurn):
    kept: tuple[Dice, ...] = ()
    """The dice set aside from each throw."""
    scoring_only: tuple[int, ...] = ()
    """The indexes of the throws of which only the dice set aside were entered."""


class SetAside(Race):
    """The base of the rules of Zonk and Thousand. A zonk is a throw with no scoring dice, which loses the turn."""

    takes = (Throw, Keep, Hold, Points, Adjust)
    turn_type = ZonkTurn
    most_points = 100_000
    step: ClassVar[int]
    """The number of points that every score is a multiple of."""

    @property
    @abstractmethod
    def dice(self) -> int: ...

    @property
    @abstractmethod
    def hot_dice_must_throw(self) -> bool: ...

    @property
    def lost_turn_word(self) -> str:
        """The game's word for a lost turn, such as "zonk", which is used to build the keys of its messages."""
        return "zonk"

    @abstractmethod
    def least_hold(self, state: RaceState, seat: int) -> int:
        """The fewest points on which the player may hold now."""

    @abstractmethod
    def zonk_costs(self, state: RaceState, seat: int) -> int:
        """The penalty that the player's next zonk would bring."""

    def open_turn(self, state: RaceState, seat: int) -> ZonkTurn | None:
        return cast(ZonkTurn | None, super().open_turn(state, seat))

    def worth(self, dice: Dice) -> int:
        """The points for setting these dice aside, combined in the best way. 0 unless every one of them scores."""
        parts = [self._alike_worth[face][count] for face, count in Counter(dice).items()]
        return max(sum(parts) if all(parts) else 0, self._mixed_worth(tuple(sorted(dice))))

    def sets_in(self, dice: Dice) -> dict[Dice, int]:
        """Every set of dice that may be set aside from a throw, in ascending order, with its points."""
        throw = tuple(sorted(dice))
        if throw not in self._sets:
            parts = {part for size in range(1, len(throw) + 1) for part in combinations(throw, size)}
            self._sets[throw] = {part: worth for part in sorted(parts) if (worth := self.worth(part))}
        return self._sets[throw]

    def best_set(self, dice: Dice) -> Dice:
        sets = self.sets_in(dice)
        return max(sets, key=lambda part: (sets[part], len(part)), default=())

    def dice_due(self, turn: ZonkTurn | None) -> int:
        """How many dice the turn's next throw has. Once all are set aside, all are thrown again."""
        return self.dice - sum(len(kept) for kept in turn.kept) % self.dice if turn else self.dice

    def has_banked(self, state: RaceState, seat: int) -> bool:
        return any(turn.seat == seat and turn.points > 0 for turn in state.turns)

    @abstractmethod
    def _alike(self, face: int) -> list[int]:
        """The points for setting aside one die of this face, two, and so on, as one combination; 0 where that many make
        none.
        """

    @abstractmethod
    def _mixed_worth(self, dice: Dice) -> int:
        """The points for sorted dice that make a combination of several faces, such as a straight; otherwise 0."""

    def _not_over(self, name: str, mover: str) -> Refusal:
        return Refusal("zonk-not-over", name=name, mover=mover)

    def _advance(self, state: RaceState, turn: BankingTurn, move: Move) -> tuple[ZonkTurn, bool]:
        turn = cast(ZonkTurn, turn)
        name, set_aside = state.names[turn.seat], len(turn.kept) == len(turn.throws)
        turn = replace(turn, indexes=(*turn.indexes, state.entry_count))
        match move:
            case Keep(dice=dice):
                if set_aside:
                    raise Refusal("aside-once", count=self.dice_due(turn))
                return self._set_aside(turn, dice), False
            case Throw() | Hold() | Points(points=0) if not set_aside:
                raise Refusal("aside-first", thrown=digits(turn.throws[-1]))
            case Throw(dice=dice, late=True):
                return self._scoring_dice(turn, dice), False
            case Throw(dice=dice):
                check_count(dice, self.dice_due(turn))
                turn = replace(turn, throws=(*turn.throws, dice))
                return (turn, False) if self.sets_in(dice) else (self._zonked(state, turn), True)
            case Hold():
                if not turn.throws:
                    raise Refusal("hold-before-throw", name=name)
                if self.hot_dice_must_throw and self.dice_due(turn) == self.dice:
                    raise Refusal("hot-dice", name=name, dice=self.dice)
                return self._banked(state, turn, turn.stake), True
            case Points(points=points, row=None):
                if turn.throws and points:
                    raise Refusal("turn-begun", name=name)
                if points not in range(0, self.most_points + 1, self.step):
                    raise Refusal("zonk-points", points=points, step=self.step, most=self.most_points)
                return self._banked(state, turn, points) if points else self._zonked(state, turn), True
        raise self._not_taken()

    def _scoring_dice(self, turn: ZonkTurn, dice: Dice) -> ZonkTurn:
        """The turn after a throw of which only the dice set aside are known."""
        if not dice:
            raise Refusal("no-scoring-dice")
        if len(dice) > (due := self.dice_due(turn)):
            raise Refusal("too-many-aside", given=len(dice), count=due)
        thrown = replace(turn, throws=(*turn.throws, dice), scoring_only=(*turn.scoring_only, len(turn.throws)))
        return self._set_aside(thrown, dice)

    def _set_aside(self, turn: ZonkTurn, dice: Dice) -> ZonkTurn:
        if not contains(turn.throws[-1], dice):
            raise Refusal("keep-not-thrown", kept=digits(dice), thrown=digits(turn.throws[-1]))
        if not dice:
            raise Refusal("aside-first", thrown=digits(turn.throws[-1]))
        if not (worth := self.worth(dice)):
            raise Refusal("aside-must-score", kept=digits(dice))
        return replace(turn, kept=(*turn.kept, dice), stake=turn.stake + worth)

    def _banked(self, state: RaceState, turn: ZonkTurn, points: int) -> ZonkTurn:
        if points < (least := self.least_hold(state, turn.seat)):
            raise Refusal("too-little", points=points, least=least)
        return replace(turn, points=points)

    def _zonked(self, state: RaceState, turn: ZonkTurn) -> ZonkTurn:
        return replace(turn, outcome=Outcome.BUST)

    @cached_property
    def _sets(self) -> dict[Dice, dict[Dice, int]]:
        return {}

    @cached_property
    def _alike_worth(self) -> dict[int, list[int]]:
        """For each face, the most points for each number of its dice; 0 where not all of them can score."""
        table = {}
        for face in FACES:
            best = [0, *self._alike(face)]
            for count in range(2, len(best)):
                splits = (best[one] + best[count - one] for one in range(1, count) if best[one] and best[count - one])
                best[count] = max([best[count], *splits])
            table[face] = best
        return table
