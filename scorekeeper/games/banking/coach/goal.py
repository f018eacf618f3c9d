"""What a race's mover must score when this turn can settle the game."""

from dataclasses import dataclass, replace

from scorekeeper.core.entries import Points
from scorekeeper.core.state import with_item
from scorekeeper.family.solver import Aim
from scorekeeper.games.banking.race import Race, RaceState


@dataclass(frozen=True, slots=True)
class Goal:
    total: int
    """The least that puts the mover alone in front, and at the target unless someone has been there."""
    level: int | None
    """The total that shares first place, where one does."""
    share: float
    """What sharing it counts for."""
    aim: Aim | None
    """None in the game's very last turn, where reaching the goal is all there is to winning."""

    def worth(self, total: int) -> float:
        """Of ending the turn on this total."""
        if total >= self.total:
            return 1.0
        return self.share if total == self.level else 0.0


def goal_of(rules: Race, state: RaceState) -> Goal:
    others = [state.totals[seat] for seat in state.playing if seat != state.mover]
    lead, aim = max(others, default=0), _aim(rules, state)
    if others and (state.last_round or lead >= rules.target):
        return Goal(lead + 1, lead, 1 / (others.count(lead) + 1), aim)
    # With everyone else gone from a last round, any total wins.
    return Goal(-rules.most_points if state.last_round else rules.target, None, 0, aim)


def _aim(rules: Race, state: RaceState) -> Aim | None:
    far_ahead = with_item(state.totals, state.mover, rules.target + rules.most_points)
    if not rules.apply(replace(state, totals=far_ahead, open=None), Points(state.mover, 0)).finished:
        return Aim.LEAD
    if len(state.names) == 1:
        return Aim.TARGET
    return None if state.last_round else Aim.WIN_NOW
