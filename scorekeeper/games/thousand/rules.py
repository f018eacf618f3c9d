"""The rules of Thousand: what scores, and what a hold needs."""

from typing import cast

from scorekeeper.core.dice import Dice
from scorekeeper.core.options import Option
from scorekeeper.games.banking.rules import RaceState
from scorekeeper.games.thousand import FAMILY
from scorekeeper.games.thousand.obstacles import TARGET, ThousandState, ThousandTurn, settled
from scorekeeper.games.zonk.set_aside import HIGH_RUN, LOW_RUN, ZONKS_IN_A_ROW, SetAside

STEP = 5
AMOUNTS = range(0, TARGET, STEP)
SINGLES = {1: 10, 5: 5}
RUNS: dict[Dice, int] = {LOW_RUN: 125, HIGH_RUN: 250}
PITS = (range(200, 300), range(600, 700))


class Thousand(SetAside):
    name = "thousand"
    family = FAMILY
    emblem = (1, 5, 5, 5, 1)
    known_options = (
        Option("min-first", 50, AMOUNTS, common=(0, 50, 75, 100)),
        Option("pits", True),
        Option("barrel", 880, AMOUNTS, common=(0, 850, 880, 900)),
        Option("barrel-fall", 100, AMOUNTS, common=(0, 50, 100, 120)),
        Option("overtake", 50, AMOUNTS, common=(0, 50, 100)),
        Option("dump-truck", True),
        Option("three-zonks", 50, AMOUNTS, common=(0, 50, 100)),
    )
    other_names = ("1000",)
    turn_type = ThousandTurn
    step = STEP
    dice = 5
    hot_dice_must_throw = True
    target = TARGET
    shown_target = None  # the name says it

    def on_barrel(self, state: RaceState, seat: int) -> bool:
        return cast(ThousandState, state).on_barrel == seat

    def lost_turns(self, state: RaceState, seat: int) -> int:
        return cast(ThousandState, state).lost_turns.get(seat, 0)

    def out_of_pit(self, state: RaceState, seat: int) -> int:
        """The points that the player needs to leave their pit, a range of totals that must be escaped in one turn.

        0 if they are in none.
        """
        total = state.totals[seat]
        return next((pit.stop - total for pit in PITS if self.options["pits"] and total in pit), 0)

    def least_hold(self, state: RaceState, seat: int) -> int:
        least = max(
            0 if self.has_banked(state, seat) else self.number("min-first"),
            self.out_of_pit(state, seat),
            TARGET - state.totals[seat] if self.on_barrel(state, seat) else 0,
        )
        return least + -least % STEP  # an adjustment can leave a total between two steps

    def zonk_costs(self, state: RaceState, seat: int) -> int:
        if self.lost_turns(state, seat) < ZONKS_IN_A_ROW - 1:
            return 0
        return self.number("barrel-fall" if self.on_barrel(state, seat) else "three-zonks")

    def can_total(self, total: int) -> bool:
        has_fines = any(map(self.number, ("three-zonks", "overtake", "barrel-fall")))
        return total % STEP == 0 and (total >= 0 or has_fines)

    def facts(self, state: RaceState, seat: int) -> dict[str, object]:
        own = (one for turn in cast(ThousandState, state).turns for one in turn.consequences if one.seat == seat)
        return {
            **super().facts(state, seat),
            "obstacles": [{"cause": one.cause, "points": one.points} for one in own],
            "on_barrel": self.on_barrel(state, seat),
            "lost_turns": self.lost_turns(state, seat),
            "least_hold": self.least_hold(state, seat),
        }

    def _start(self, names: tuple[str, ...]) -> ThousandState:
        return ThousandState(names=names, totals=(0,) * len(names))

    def _settle(self, state: RaceState) -> RaceState:
        return settled(self.options, cast(ThousandState, state), self.has_banked(state, state.mover))

    def _alike(self, face: int) -> list[int]:
        counts_as = 10 if face == 1 else face
        return [SINGLES.get(face, 0), 0, 10 * counts_as, 20 * counts_as, 100 * counts_as]

    def _mixed_worth(self, dice: Dice) -> int:
        return RUNS.get(dice, 0)
