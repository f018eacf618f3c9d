"""What strategies such as "stop at 20" would have scored on a game's dice, and what they score on average.

A strategy stops as soon as its turn total reaches the number and it may hold. If play stopped before the strategy would
have, nobody knows the next throw, so that turn adds nothing and is counted apart. Turns without dice are left out.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, cast

from scorekeeper.core.correction import rounds_of
from scorekeeper.core.entries import Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.games.banking.bad_face import BUST, Effect, FixedDice
from scorekeeper.games.banking.coach.turn import effect_chances
from scorekeeper.games.banking.rules import BankingTurn, Outcome

LIMITS = (10, 15, 20, 25)
NEGLIGIBLE = 1e-13
PlayerTurns = list[list[Effect]]
"""One player's turns, each as the effects of its throws."""


class Trial(NamedTuple):
    """What one strategy, "stop at `limit`", would have scored on a game's dice.

    Points are for one player: where each has their own dice, the mean of all.
    """

    limit: int
    scored: float
    ran_out: int
    """How many turns ran out of recorded dice before the strategy had stopped or lost. They add nothing to `scored`."""
    at_stake: float
    """The points that were at stake in the turns that ran out of dice."""
    theory: float
    """The score that the strategy gets on average in the same number of turns."""


def trials(game: AnyGame) -> list[Trial]:
    """What stopping at each turn total in `LIMITS` would have scored on the game's dice; empty if no dice were
    recorded.

    Any target is ignored.
    """
    rules, hands, found = cast(FixedDice[Any], game.rules), _players_turns(game), []
    for limit in LIMITS if hands else ():
        scores, stakes = zip(*(_replayed(hand, limit) for hand in hands), strict=True)
        theory = mean(expected_total(rules, limit, len(hand)) for hand in hands)
        found.append(Trial(limit, mean(scores), sum(map(len, stakes)), mean(map(sum, stakes)), theory))
    return found


def turns_without_dice(game: AnyGame) -> int:
    return 0 if game.rules.table_throws else sum(not turn.throws for turn in game.state.turns)


def expected_total(rules: FixedDice[Any], limit: int, turns: int) -> float:
    gain, wipe = _one_turn(rules, limit)
    total = 0.0
    for _ in range(turns):
        total = total * (1 - wipe) + gain
    return total


def _players_turns(game: AnyGame) -> list[PlayerTurns]:
    """The recorded turns of each player.

    Shared dice count as one player, who has every throw of each finished round.
    """
    rules, state = cast(FixedDice[Any], game.rules), game.state
    if not rules.table_throws:
        hands = [[_effects(rules, turn) for turn in state.turns_of(seat) if turn.throws] for seat in state.seats]
        return [hand for hand in hands if hand]
    rounds: PlayerTurns = [[] for _ in range(rules.round_of(state))]
    for entry, index in zip(game.entries, rounds_of(game), strict=False):
        if isinstance(entry, Throw | Points) and index < len(rounds):
            rounds[index].append(rules.effect(entry.dice) if isinstance(entry, Throw) else BUST)
    return [rounds] if any(rounds) else []


def _effects(rules: FixedDice[Any], turn: BankingTurn) -> list[Effect]:
    """The effects of a turn's throws. If it was entered as lost without the losing throw, one is added."""
    effects = [rules.effect(dice) for dice in turn.throws]
    return [*effects, BUST] if turn.outcome is Outcome.BUST and not effects[-1].ends else effects


def _replayed(hand: PlayerTurns, limit: int) -> tuple[int, list[int]]:
    """The total for stopping at `limit` on these turns, and the points at stake in each turn whose dice ran out."""
    total, unfinished = 0, []
    for effects in hand:
        stake = 0
        for effect in effects:
            stake, total = stake + effect.stake, total + effect.banked
            if effect.ends:
                total = 0 if effect.ends is Outcome.WIPED else total
                break
            if stake >= limit and not effect.throw_again:
                total += stake
                break
        else:
            unfinished.append(stake)
    return total, unfinished


@lru_cache(maxsize=32)
def _one_turn(rules: FixedDice[Any], limit: int) -> tuple[float, float]:
    """The mean gain of a turn that stops at `limit`, and its chance to wipe out the total."""
    gain = wipe = 0.0
    throwing = {0: 1.0}  # the chance to be still throwing, by the stake
    while sum(throwing.values()) > NEGLIGIBLE:  # doubles can force throws without end
        before, throwing = throwing, defaultdict(float)
        for stake, reached in before.items():
            for effect, chance in effect_chances(rules).items():
                share, after = reached * chance, stake + effect.stake
                gain += share * effect.banked
                if effect.ends:
                    wipe += share if effect.ends is Outcome.WIPED else 0
                elif after >= limit and not effect.throw_again:
                    gain += share * after
                else:
                    throwing[after] += share
    return gain, wipe


def mean(figures: Iterable[float]) -> float:
    listed = list(figures)
    return sum(listed) / len(listed)
