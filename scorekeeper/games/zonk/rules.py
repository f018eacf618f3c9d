"""Zonk, also called Farkle: set scoring dice aside, and hold or throw the rest."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import ClassVar

from scorekeeper.core.dice import Dice
from scorekeeper.core.options import Option, Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.banking.rules import Outcome, RaceState
from scorekeeper.games.zonk import FAMILY
from scorekeeper.games.zonk.set_aside import HIGH_RUN, LOW_RUN, ZONKS_IN_A_ROW, SetAside, ZonkTurn

STEP = 50
SINGLES = {1: 100, 5: 50}
AMOUNTS = range(0, 5001, STEP)
# Sets of all six dice, by how often each of their faces shows.
SIXES = {(1, 1, 1, 1, 1, 1): "straight", (2, 2, 2): "three-pairs", (3, 3): "two-triples", (2, 4): "four-and-pair"}
SHAPES = {**SIXES, (2, 3): "full-house"}
FARKLE_SCORES: Options = {
    "three-ones": 300,
    "more-alike": "flat",
    "three-pairs": 1500,
    "two-triples": 2500,
    "four-and-pair": 1500,
}


class Zonk(SetAside):
    name = "zonk"
    family = FAMILY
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
        Option("dice", 6, (5, 6)),
        Option("hot-dice-must-throw", False),
        Option("short-straight", 0, AMOUNTS, common=(0, 500, 750, 1500)),
        Option("full-house", 0, AMOUNTS, common=(0, 500, 750, 1500)),
        Option("equal-turns", False),
        Option("exact-target", False),
        Option("rounds", 0, range(51), common=(0, 5, 10, 20)),
    )
    presets: ClassVar[Mapping[str, Options]] = {
        "farkle": {"target": 10_000, "min-hold": 0, "min-first": 500, **FARKLE_SCORES}
    }
    named_presets = ("farkle",)
    other_names = ("10000", "zilch")
    step = STEP

    @property
    def dice(self) -> int:
        return self.number("dice")

    @property
    def hot_dice_must_throw(self) -> bool:
        return bool(self.options["hot-dice-must-throw"])

    @property
    def rounds(self) -> int | None:
        return self.number("rounds") or None

    @property
    def exact_target(self) -> bool:
        return bool(self.options["exact-target"]) and not self.rounds

    @property
    def lost_turn_word(self) -> str:
        return self.called

    def least_hold(self, state: RaceState, seat: int) -> int:
        return max(self.number("min-hold"), 0 if self.has_banked(state, seat) else self.number("min-first"))

    def zonk_costs(self, state: RaceState, seat: int) -> int:
        latest = islice((turn for turn in reversed(state.turns) if turn.seat == seat), ZONKS_IN_A_ROW - 1)
        unpaid = sum(turn.outcome is Outcome.BUST and not turn.points for turn in latest)
        return self.number("three-zonks") if unpaid == ZONKS_IN_A_ROW - 1 else 0

    def can_total(self, total: int) -> bool:
        if total % STEP or (self.exact_target and total > self.target):
            return False
        least = max(self.number("min-hold"), self.number("min-first"))
        return total == 0 or total >= min(least, self.target) or bool(self.number("three-zonks"))

    def _matches_preset(self, preset: str) -> bool:
        """Whether these rules still count as the Farkle preset, which they do if the dice score as in Farkle.

        The target and the least points needed to hold may differ.
        """
        return FARKLE_SCORES.items() <= self.options.items()

    def _not_taken(self) -> Refusal:
        return Refusal("not-in-zonk")

    def _last_round_ends_at(self, seat: int) -> int | None:
        if self.options["equal-turns"]:
            return 0
        return seat if self.options["last-round"] else None

    def _banked(self, state: RaceState, turn: ZonkTurn, points: int) -> ZonkTurn:
        to_go = self.target - state.totals[turn.seat]
        if self.exact_target and points == to_go:
            return replace(turn, points=points)
        held = super()._banked(state, turn, points)
        return replace(turn, stake=points) if self.exact_target and points > to_go else held

    def _zonked(self, state: RaceState, turn: ZonkTurn) -> ZonkTurn:
        return replace(super()._zonked(state, turn), points=-self.zonk_costs(state, turn.seat))

    def _alike(self, face: int) -> list[int]:
        triple = self.number("three-ones") if face == 1 else 100 * face
        more = {"add": (2 * triple, 3 * triple, 4 * triple), "double": (2 * triple, 4 * triple, 8 * triple)}
        return [SINGLES.get(face, 0), 0, triple, *more.get(str(self.options["more-alike"]), (1000, 2000, 3000))]

    def _mixed_worth(self, dice: Dice) -> int:
        shape = "short-straight" if dice in (LOW_RUN, HIGH_RUN) else SHAPES.get(tuple(sorted(Counter(dice).values())))
        best = self.number(shape) if shape else 0
        if len(dice) == 6:  # a combination of five, and a die that scores beside it
            for at, face in enumerate(dice):
                if face in SINGLES and (five := self._mixed_worth(dice[:at] + dice[at + 1 :])):
                    best = max(best, five + SINGLES[face])
        return best
