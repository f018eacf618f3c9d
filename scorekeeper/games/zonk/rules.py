"""Zonk, also called Farkle: set scoring dice aside, and hold or throw the rest."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, islice
from typing import ClassVar, cast

from scorekeeper.core.dice import Dice, check_count, contains, digits
from scorekeeper.core.entries import Adjust, Hold, Keep, Move, Points, Throw
from scorekeeper.core.options import Option, Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.banking.race import Race, RaceState
from scorekeeper.games.banking.rules import BankingTurn, Outcome
from scorekeeper.games.zonk.family import ZonkFamily

DICE = 6
STEP = 50
SINGLES = {1: 100, 5: 50}
AMOUNTS = range(0, 5001, STEP)
ZONKS_IN_A_ROW = 3
# Sets of all six dice, by how often each of their faces shows.
SHAPES = {(1,) * DICE: "straight", (2, 2, 2): "three-pairs", (3, 3): "two-triples", (2, 4): "four-and-pair"}


@dataclass(frozen=True, slots=True, kw_only=True)
class ZonkTurn(BankingTurn):
    kept: tuple[Dice, ...] = ()
    """The dice set aside from each throw."""


class Zonk(Race):
    name = "zonk"
    family = ZonkFamily()
    emblem = (1, 1, 5, 3, 3, 3)
    known_options = (
        Option("target", 5000, range(500, 100_001, STEP), common=(2000, 5000, 10_000)),
        Option("min-hold", 300, AMOUNTS, common=(0, 300, 350, 500)),
        Option("last-round", True),
        Option("min-first", 0, AMOUNTS, common=(0, 500, 1000)),
        Option("three-ones", 1000, (300, 1000)),
        Option("more-alike", "add", ("add", "double", "flat")),
        Option("straight", 1500, AMOUNTS, common=(0, 1000, 1500, 2500)),
        Option("three-pairs", 750, AMOUNTS, common=(0, 500, 750, 1500)),
        Option("two-triples", 0, AMOUNTS, common=(0, 2500)),
        Option("four-and-pair", 0, AMOUNTS, common=(0, 1500)),
        Option("three-zonks", 0, AMOUNTS, common=(0, 500, 1000)),
    )
    presets: ClassVar[Mapping[str, Options]] = {
        "farkle": {
            **{"target": 10_000, "min-hold": 0, "min-first": 500, "three-ones": 300, "more-alike": "flat"},
            **{"three-pairs": 1500, "two-triples": 2500, "four-and-pair": 1500},
        }
    }
    takes = (Throw, Keep, Hold, Points, Adjust)
    named_presets = ("farkle",)
    other_names = ("10000", "zilch")
    turn_type = ZonkTurn
    most_points = 100_000

    def open_turn(self, state: RaceState, seat: int) -> ZonkTurn | None:
        return cast(ZonkTurn | None, super().open_turn(state, seat))

    def worth(self, dice: Dice) -> int:
        """The best split of a set; 0 unless every die in it scores."""
        counts = Counter(dice)
        parts = [self._alike_worth[face][count] for face, count in counts.items()]
        shape = SHAPES.get(tuple(sorted(counts.values())))
        return max(sum(parts) if all(parts) else 0, self.number(shape) if shape else 0)

    def sets_in(self, dice: Dice) -> dict[Dice, int]:
        """Every set that may be set aside from a throw, in ascending order, and its worth."""
        throw = tuple(sorted(dice))
        if throw not in self._sets:
            parts = {part for size in range(1, len(throw) + 1) for part in combinations(throw, size)}
            self._sets[throw] = {part: worth for part in sorted(parts) if (worth := self.worth(part))}
        return self._sets[throw]

    def best_set(self, dice: Dice) -> Dice:
        sets = self.sets_in(dice)
        return max(sets, key=lambda part: (sets[part], len(part)), default=())

    def dice_due(self, turn: ZonkTurn | None) -> int:
        """With all six set aside, all six are thrown again."""
        return DICE - sum(len(kept) for kept in turn.kept) % DICE if turn else DICE

    def least_hold(self, state: RaceState, seat: int) -> int:
        has_banked = any(turn.seat == seat and turn.points > 0 for turn in state.turns)
        return max(self.number("min-hold"), 0 if has_banked else self.number("min-first"))

    def zonk_costs(self, state: RaceState, seat: int) -> int:
        """The penalty that the player's next zonk would bring."""
        latest = islice((turn for turn in reversed(state.turns) if turn.seat == seat), ZONKS_IN_A_ROW - 1)
        unpaid = sum(turn.outcome is Outcome.BUST and not turn.points for turn in latest)
        return self.number("three-zonks") if unpaid == ZONKS_IN_A_ROW - 1 else 0

    def _not_taken(self) -> Refusal:
        return Refusal("not-in-zonk")

    def _last_round_ends_at(self, seat: int) -> int | None:
        return seat if self.options["last-round"] else None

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
            case Throw(late=False) | Hold() if not set_aside:
                raise Refusal("aside-first", thrown=digits(turn.throws[-1]))
            case Throw(dice=dice, late=False):
                check_count(dice, self.dice_due(turn))
                turn = replace(turn, throws=(*turn.throws, dice))
                return (turn, False) if self.sets_in(dice) else (self._zonked(state, turn), True)
            case Hold():
                if not turn.throws:
                    raise Refusal("hold-before-throw", name=name)
                return self._banked(state, turn, turn.stake), True
            case Points(points=points, row=None):
                if turn.throws:
                    raise Refusal("turn-begun", name=name)
                if points not in range(0, self.most_points + 1, STEP):
                    raise Refusal("zonk-points", points=points, step=STEP, most=self.most_points)
                return self._banked(state, turn, points) if points else self._zonked(state, turn), True
        raise self._not_taken()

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
        return replace(turn, outcome=Outcome.BUST, points=-self.zonk_costs(state, turn.seat))

    @cached_property
    def _sets(self) -> dict[Dice, dict[Dice, int]]:
        return {}

    @cached_property
    def _alike_worth(self) -> dict[int, list[int]]:
        """For each face, the best that 0 to 6 of it give with every die scoring; 0 where none does."""
        table = {}
        for face in range(1, DICE + 1):
            triple = self.number("three-ones") if face == 1 else 100 * face
            more = {"add": (2 * triple, 3 * triple, 4 * triple), "double": (2 * triple, 4 * triple, 8 * triple)}
            best = [0, SINGLES.get(face, 0), 0, triple, *more.get(str(self.options["more-alike"]), (1000, 2000, 3000))]
            for count in range(2, DICE + 1):
                splits = (best[one] + best[count - one] for one in range(1, count) if best[one] and best[count - one])
                best[count] = max([best[count], *splits])
            table[face] = best
        return table
