"""What Pig, Hog, Skunk, Zonk and Thousand add to the statistics."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import Any, cast

from scorekeeper.core.dice import FACES, Dice
from scorekeeper.core.entries import Amendment, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.family.counting import DEPTH, SUMS, Counting, Feats, RecordKind, Seen, Theory
from scorekeeper.games.banking.bad_face import FixedDice
from scorekeeper.games.banking.rules import Outcome, Race

Endings = Mapping[Dice, Outcome | None]
Runs = list[list[Dice]]
"""The throws of each turn."""


class BankingCounting(Counting):
    def feats(self, game: AnyGame, seat: int) -> Feats:
        """The player's figures for the statistics: here, the points of their best turn.

        A turn that gained points only by wiping out a negative total doesn't count.
        """
        turns = (turn for turn in game.state.turns_of(seat) if turn.outcome is not Outcome.WIPED)
        return Feats(max([0, *(turn.points for turn in turns)]))


class RaceCounting(BankingCounting):
    # A race's total says only by how much the target was overshot.
    records = (RecordKind.FASTEST, RecordKind.TURN)

    def records_under(self, rules: Race) -> tuple[RecordKind, ...]:
        return Counting.records if rules.rounds else self.records

    def feats(self, game: AnyGame, seat: int) -> Feats:
        """The player's figures for the statistics: their best turn and, if they won, how many turns it took.

        The turns are not counted if the win needed points added by hand.
        """
        state, rules = game.state, cast(Race, game.rules)
        earned = state.totals[seat] - max(state.adjusted(seat), 0)
        won = state.places[seat] == 1 and not rules.rounds and earned >= rules.target
        return super().feats(game, seat)._replace(won_in=len(state.turns_of(seat)) if won else None)


class FixedDiceCounting(BankingCounting):
    def theory(self, rules: FixedDice[Any]) -> Theory:
        endings = _endings(rules)
        ends, sums = Counter(endings.values()), Counter(sum(dice) for dice in endings if len(dice) == 2)
        lost, wiped = (len(endings) - ends[None]) / len(endings), ends[Outcome.WIPED] / len(endings)
        return Theory(lost, wiped, [sums[total] / len(endings) for total in SUMS] if sums else [])

    def seen(self, game: AnyGame) -> dict[int, Seen]:
        """Each seat's counts of what the dice did, including turns that were dropped or are still open."""
        endings = _endings(game.rules)
        return {seat: _seen(runs, endings) for seat, runs in self._runs(game, endings).items()}

    def _runs(self, game: AnyGame, endings: Endings) -> dict[int, Runs]:
        runs: dict[int, Runs] = defaultdict(lambda: [[]])
        for entry in game.entries:
            if isinstance(entry, Amendment):
                continue
            if isinstance(entry, Throw):
                runs[entry.seat][-1].append(entry.dice)
            if not isinstance(entry, Throw) or endings[entry.dice]:
                runs[entry.seat].append([])
        return runs


@cache
def _endings(rules: FixedDice[Any]) -> Endings:
    return {dice: rules.effect(dice).ends for dice in product(FACES, repeat=rules.dice_per_throw)}


def _seen(runs: Runs, endings: Endings) -> Seen:
    lost = wiped = 0
    sums, tried, survived = [0] * len(SUMS), [0] * DEPTH, [0] * DEPTH
    for run in runs:
        for depth, dice in enumerate(run):
            ending = endings[dice]
            if ending:
                lost += 1
                wiped += ending is Outcome.WIPED
            if len(dice) == 2:
                sums[sum(dice) - SUMS.start] += 1
            if depth < DEPTH:
                tried[depth] += 1
                survived[depth] += not ending
    return Seen(sum(map(len, runs)), lost, wiped, sums, tried, survived)
