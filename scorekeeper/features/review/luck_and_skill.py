"""Luck or skill: a finished game, split into what the dice gave and what the choices cost.

A choice costs the best choice's value less its own. The dice give the value after a throw less the value of the choice
that led to it. A throw of Hog that is the bad face alone counts as luck, since the other dice may not have been
entered.
"""

import asyncio
from dataclasses import astuple, dataclass
from enum import StrEnum
from typing import Any, Protocol, cast

from scorekeeper.core.entries import Adjust, Amendment, Join, Leave, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.family.coach import TOO_CLOSE, coach_of, solver_for
from scorekeeper.family.solver import Choice, Measure, Solver
from scorekeeper.features.play.score_chart import running_totals

COSTLIEST = 3


class Valued(Protocol):
    """A solver that can say what any position is worth to a player."""

    def value(self, state: Any, seat: int) -> float: ...


class Limit(StrEnum):
    """The reason why a review shows only a chart of the game, and no split into luck and skill."""

    UNSOLVED = "unsolved"
    INTERRUPTED = "interrupted"
    UNRECORDED = "unrecorded"


@dataclass(frozen=True, slots=True)
class Account:
    """A breakdown of one player's result into luck and the cost of mistakes, their own and their opponents'.

    The figures add up: start + luck − cost + opponents_cost + adjusted = result.
    """

    start: float
    luck: float
    cost: float
    opponents_cost: float
    adjusted: float
    result: float

    def rounded(self, places: int) -> "Account":
        """The account with every figure rounded. Luck absorbs the rounding, so that the figures still add up."""
        start, _, cost, opponents_cost, adjusted, result = (round(figure, places) for figure in astuple(self))
        luck = round(result - start + cost - opponents_cost - adjusted, places)
        return Account(start, luck, cost, opponents_cost, adjusted, result)


@dataclass(frozen=True, slots=True)
class Slip:
    """A player's mistake: the choice that they made, and the best choice that they could have made."""

    index: int
    seat: int
    turn: int
    stake: int
    made: Choice
    best: Choice

    @property
    def cost(self) -> float:
        return self.best.value - self.made.value


@dataclass(frozen=True, slots=True)
class Review:
    """All that the review of a finished game shows: its chart, each player's luck and skill, and the worst moves."""

    measure: Measure | None
    """What the figures measure, such as the chance to win. None if they are plain scores."""
    lines: list[list[float]]
    """The chart's values for each seat: one at the start, and one after each turn."""
    accounts: dict[int, Account]
    """The luck and skill of each player, by seat. It lacks those who left, or whose choices weren't recorded."""
    slips: list[Slip]
    limit: Limit | None


def solved_by(game: AnyGame) -> Solver[Any] | None:
    """The solver that values this whole game exactly, or None if there is none."""
    solver = solver_for(game.before(0))
    return solver if solver and solver.exact and solver.measure is not Measure.TURN else None


async def review(game: AnyGame) -> Review:
    """Works out the review of a finished game. It lets other tasks run after each entry, since it can take seconds."""
    solver, coach = solved_by(game), coach_of(game.rules)
    if solver is None or coach is None:
        return _scores(game, Limit.UNSOLVED if Throw in game.rules.takes else None)
    seats, rivals = game.state.seats, solver.measure is Measure.WIN
    # Where the aim is points rather than a win, who comes and goes changes nothing for the others.
    if game.state.ended_early or (rivals and any(isinstance(entry, Join | Leave | Adjust) for entry in game.entries)):
        return _scores(game, Limit.INTERRUPTED)
    leavers = {entry.seat for entry in game.entries if isinstance(entry, Leave)}
    unknown = {turn.seat for turn in game.state.turns if not coach.is_recorded(turn)}
    known = [] if rivals and unknown else [seat for seat in seats if seat not in unknown | leavers]

    def worth(state: Any, seat: int) -> float:
        if not state.finished:
            return cast(Valued, solver).value(state, seat)
        return (seat in state.winners) / len(state.winners) if rivals else float(state.totals[seat])

    state = game.rules.start(game.starters)
    lines = [[worth(state, seat if rivals else 0)] for seat in seats]
    luck, cost, adjusted = ([0.0] * len(seats) for _ in range(3))
    slips = []
    for entry in game.entries:
        seat, after = entry.seat, game.rules.apply(state, entry)
        if isinstance(entry, Amendment):
            # Nobody chose it, so it is luck if dice earned it. The chart counts it with the player's latest turn.
            gift = worth(after, seat) - worth(state, seat)
            (adjusted if isinstance(entry, Adjust) else luck)[seat] += gift
            if state.turns_of(seat):
                lines[seat][-1] += gift
        elif seat in known and not isinstance(entry, Join):
            choices, move = solver.choices(state, seat), coach.move_of(game, entry)
            made = next(choice for choice in choices if move in (None, choice.move))
            slip = Slip(
                state.entry_count,
                seat,
                len(state.turns_of(seat)) + 1,
                game.rules.at_stake(state, seat),
                made,
                choices[0],
            )
            cost[seat] += slip.cost
            luck[seat] += (gift := worth(after, seat) - made.value)
            if rivals:
                luck[1 - seat] -= gift
            if slip.cost >= TOO_CLOSE[solver.measure]:
                slips.append(slip)
        if len(after.turns) > len(state.turns):
            for line_seat in seats if rivals else [seat]:
                lines[line_seat].append(worth(after, line_seat))
        state = after
        await asyncio.sleep(0)
    accounts = {
        seat: Account(
            lines[seat][0], luck[seat], cost[seat], cost[1 - seat] if rivals else 0, adjusted[seat], worth(state, seat)
        )
        for seat in known
    }
    slips.sort(key=lambda slip: slip.cost, reverse=True)
    return Review(solver.measure, lines, accounts, slips[:COSTLIEST], Limit.UNRECORDED if unknown else None)


def _scores(game: AnyGame, limit: Limit | None) -> Review:
    return Review(None, running_totals(game), {}, [], limit)
