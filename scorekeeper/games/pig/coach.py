"""The coach of Pig, two-dice Pig and Big Pig, and its solvers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from scorekeeper.family.coach import chance_words
from scorekeeper.family.solver import Choice, Solver
from scorekeeper.games.banking.coach.race import Finish, Goal, RaceCoach
from scorekeeper.games.banking.coach.turn import (
    TurnSolver,
    chance_of,
    chance_to_lose,
    may_hold,
    roll_or_hold,
    safe_effects,
)
from scorekeeper.games.banking.coach.win import SIZE, WinSolver, has_table
from scorekeeper.games.banking.input import FixedDicePad
from scorekeeper.games.banking.rules import Outcome, RaceState
from scorekeeper.games.pig.rules import PigRace
from scorekeeper.language.words import Words

SURE = (1.0,)


class PigWin(WinSolver):
    rules: PigRace

    def __init__(self, rules: PigRace) -> None:
        super().__init__(rules)
        self._turn = lru_cache(maxsize=256)(self._solve_turn)

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        need, other = self._needs(state)
        short = max(need - (state.open.stake if state.open else 0), 0)
        rolls, _ = self._turn(need, other)
        hold = self._after_turn(short, other) if may_hold(self.rules, state.open) else None
        return roll_or_hold(rolls[short], hold)

    def _solve_turn(self, need: int, other: int) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """Two lists of chances to win, indexed by the points still needed: one for when the player must roll, and one
        for when they may also hold.
        """
        if need <= 0:
            return SURE, SURE  # banked in mid-turn, where no bust can take it
        lost = chance_of(self.rules, Outcome.BUST) * self._after_turn(need, other)
        lost += chance_of(self.rules, Outcome.WIPED) * self._after_turn(self.rules.target, other)
        rolls: list[float] = []
        best: list[float] = []
        following = []
        # With the target in hand, only a forced throw keeps the turn open, and it leads to the same position.
        settled, repeats = lost, 0.0
        for effect, chance in safe_effects(self.rules):
            forced, free = self._turn(need - effect.banked, other) if effect.banked else (rolls, best)
            values = forced if effect.throw_again else free
            following.append((chance, effect.stake + effect.banked, values))
            if values is rolls:
                repeats += chance
            else:
                settled += chance * (1.0 if values is best else values[0])
        rolls.append(min(settled / (1 - repeats), 1.0))
        best.append(1.0)
        for short in range(1, need + 1):
            roll = lost + sum(
                chance * values[short - gain if short > gain else 0] for chance, gain, values in following
            )
            rolls.append(min(roll, 1.0))
            best.append(max(rolls[-1], self._after_turn(short, other)))
        return tuple(rolls), tuple(best)


# Fewer than one turn in a billion scores this much, so the points still needed are capped here.
HOPELESS = 1000


class PigFinish(Finish):
    rules: PigRace

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        goal, total = self.goal, state.totals[seat]
        held = total + (state.open.stake if state.open else 0)
        need, short = (min(max(goal.total - points, 0), HOPELESS) for points in (total, held))
        rolls, _ = _pig_turn(self.rules, goal, need)
        return roll_or_hold(rolls[short], goal.worth(held) if may_hold(self.rules, state.open) else None)


@lru_cache(maxsize=64)
def _pig_turn(rules: PigRace, goal: Goal, need: int) -> tuple[Sequence[float], Sequence[float]]:
    """Two lists of chances to reach the goal in this turn, indexed by the points still needed: one for when the player
    must roll, and one for when they may also hold.

    The banked total is `need` short of the goal.
    """
    lost = chance_of(rules, Outcome.BUST) * goal.worth(goal.total - need)
    lost += chance_of(rules, Outcome.WIPED) * goal.worth(0)
    rolls: list[float] = []
    best = [1.0]
    following = []
    for effect, chance in safe_effects(rules):
        forced, free = _pig_turn(rules, goal, max(need - effect.banked, 0)) if effect.banked and need else (rolls, best)
        following.append((chance, effect.stake + effect.banked, forced if effect.throw_again else free))
    # With the goal in hand, a forced throw leads to the same position.
    repeats = sum(chance for chance, _, values in following if values is rolls)
    settled = lost + sum(chance * values[0] for chance, _, values in following if values is not rolls)
    rolls.append(min(settled / (1 - repeats), 1.0))
    for short in range(1, need + 1):
        rolls.append(min(lost + sum(chance * values[max(short - gain, 0)] for chance, gain, values in following), 1.0))
        best.append(max(rolls[-1], goal.worth(goal.total - short)))
    return rolls, best


_win = lru_cache(maxsize=8)(PigWin)


class PigCoach(RaceCoach):
    def odds(self, words: Words, pad: FixedDicePad, fractions: bool = False) -> str:
        return words("coach.lose-odds", chance=chance_words(words, chance_to_lose(pad.rules), fractions))

    def _win_solver(self, rules: PigRace) -> Solver[Any] | None:
        # A wipe sends the player back by the whole target, so such a table fits no other.
        fits = rules.target == SIZE or not chance_of(rules, Outcome.WIPED)
        return _win(rules) if has_table(rules) and fits else None

    def _best_hold(self, rules: PigRace, state: RaceState) -> int | None:
        return state.totals[state.mover] + state.open.stake if state.open and may_hold(rules, state.open) else None

    def _turn_solver(self, rules: PigRace) -> Solver[Any]:
        return TurnSolver(rules)

    def _finish(self, rules: PigRace, state: RaceState, goal: Goal, in_reach: bool) -> Finish | None:
        return PigFinish(rules, goal) if in_reach else None
