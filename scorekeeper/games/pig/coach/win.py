"""The chance to win Pig, two-dice Pig and Big Pig: the open turn is solved back from the start-of-turn table."""

from functools import lru_cache

from scorekeeper.family.solver import Choice
from scorekeeper.games.banking.coach.effects import chance_of, may_hold, safe_effects
from scorekeeper.games.banking.coach.ranking import roll_or_hold
from scorekeeper.games.banking.coach.win import WinSolver
from scorekeeper.games.banking.race import RaceState
from scorekeeper.games.banking.rules import Outcome
from scorekeeper.games.pig.rules import PigRace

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
        """The chances to win if the mover must roll, and if they may also hold, by the points still needed."""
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
