"""What the coach says in Thousand. Obstacles make points a poor guide, so it advises only on a turn that can win."""

from dataclasses import replace

from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.coach import chance_words
from scorekeeper.games.banking.coach.race import Finish, Goal
from scorekeeper.games.banking.rules import RaceState
from scorekeeper.games.thousand.rules import Thousand
from scorekeeper.games.zonk.coach import SetAsideCoach
from scorekeeper.games.zonk.input import ZonkPad
from scorekeeper.games.zonk.set_aside import SetAside, ZonkTurn
from scorekeeper.games.zonk.solver import ZonkFinish, goal_values, zonk_choices
from scorekeeper.language.words import Words

# No turn gains this much once in a billion, so a longer way is solved as one of this length.
HOPELESS = 5000


class ThousandCoach(SetAsideCoach):
    def odds(self, words: Words, pad: ZonkPad, fractions: bool = False) -> str:
        chances = self._chances(pad)
        if chances.get("reach", 1) == 1:
            return super().odds(words, pad, fractions)
        worded = {name: chance_words(words, chance, fractions) for name, chance in chances.items()}
        return words("coach.reach-odds", least=pad.rules.least_hold(pad.state, pad.seat), **worded)

    def _chances(self, pad: ZonkPad) -> dict[str, float]:
        chances = super()._chances(pad)
        if least := pad.rules.least_hold(pad.state, pad.seat):
            chances["reach"] = chance_to_reach(pad.rules, pad.before_next_throw, least)
        return chances

    def why_no_advice(self, game: AnyGame) -> Refusal:
        return Refusal("no-advice-yet")

    def _finish(self, rules: Thousand, state: RaceState, goal: Goal, in_reach: bool) -> Finish | None:
        can_win = in_reach or rules.on_barrel(state, state.mover)
        return ZonkFinish(rules, goal) if can_win and goal.total - state.totals[state.mover] <= HOPELESS else None


def chance_to_reach(rules: SetAside, turn: ZonkTurn | None, least: int) -> float:
    """The chance that the turn gets to bank at least `least` points, if the best dice are set aside from here on."""
    goal = min(least, HOPELESS)
    values = goal_values(rules, goal, 0, Goal(goal, None, 0, None), 0, 0)
    # Points beyond the goal change nothing.
    return zonk_choices(rules, turn and replace(turn, stake=min(turn.stake, goal)), values)[0].value
