"""The rules of Skunk: two-dice Pig for a large group, all at once, in a fixed number of rounds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from scorekeeper.core.dice import Dice
from scorekeeper.core.entries import TABLE, Hold, Join, Leave, Move, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.options import Option, Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import TurnOrder
from scorekeeper.games.banking.bad_face import BAD_FACE, BUST, WIPE, Effect, FixedDice
from scorekeeper.games.banking.counting import Endings, FixedDiceCounting, Runs
from scorekeeper.games.banking.rules import BankingState, BankingTurn, Outcome
from scorekeeper.games.skunk import FAMILY

FOR_A_CLASS = "pig-for-a-class"
MOST_WITH_OWN_DICE = 8


@dataclass(frozen=True, slots=True, kw_only=True)
class SkunkState(BankingState):
    round: int = 0
    standing: Mapping[int, BankingTurn]
    """The open turn of each player who is still in this round. At the table, they stand until they hold."""
    begun: bool = False
    """Whether anyone has thrown or held in this round."""


class Skunk(FixedDice[SkunkState]):
    name = "skunk"
    family = FAMILY
    emblem = (6, 1)
    known_options = (
        Option("throws", "own", ("own", "shared")),
        BAD_FACE,
        Option("dice", 2, (1, 2)),
        Option("rounds", 5, range(1, 11), common=(3, 5, 10)),
    )
    presets: ClassVar[Mapping[str, Options]] = {FOR_A_CLASS: {"throws": "shared", "dice": 1}}
    named_presets = (FOR_A_CLASS,)
    most_players = 60
    turn_order = TurnOrder.TOGETHER
    holds_unthrown = True

    @classmethod
    def proposed_options(cls, players: int) -> Options:
        return {"throws": "shared"} if players > MOST_WITH_OWN_DICE else {}

    @property
    def table_throws(self) -> bool:
        return self.options["throws"] == "shared"

    @property
    def dice_per_throw(self) -> int:
        return self.number("dice")

    @property
    def rounds(self) -> int:
        return self.number("rounds")

    @property
    def spells_skunk(self) -> bool:
        """Whether the rounds are labelled with the letters S, K, U, N, K, and not with numbers."""
        return self.rounds == len("skunk") and self.dice_per_throw == 2

    def effect(self, dice: Dice) -> Effect:
        return (Effect(stake=sum(dice)), BUST, WIPE)[dice.count(self.bad_face)]

    def to_move(self, state: SkunkState) -> tuple[int, ...]:
        return tuple(sorted(state.standing))

    def open_turn(self, state: SkunkState, seat: int) -> BankingTurn | None:
        turn = state.standing.get(seat)
        return turn if turn and turn.throws else None

    def round_of(self, state: SkunkState) -> int:
        return state.round

    def progress(self, state: SkunkState) -> tuple[int, int | None]:
        return min(state.round + 1, self.rounds), self.rounds

    def columns(self, state: SkunkState, seat: int) -> list[int | None]:
        """The player's score in each round: 0 for one that was lost or later wiped out, and None for one not played."""
        columns: list[int | None] = [None] * self.rounds
        for turn in (turn for turn in state.turns if turn.seat == seat):
            if turn.outcome is Outcome.WIPED:
                columns = [None if column is None else 0 for column in columns]
            columns[turn.round] = turn.points if turn.outcome is Outcome.SCORED else 0
        return columns

    def standing_adjustments(self, state: SkunkState, seat: int) -> int:
        """The part of a total that is in no round's score: the adjustments since it was last wiped out."""
        return state.totals[seat] - sum(column or 0 for column in self.columns(state, seat))

    def _start(self, names: tuple[str, ...]) -> SkunkState:
        standing = {seat: BankingTurn(seat=seat) for seat in range(len(names))}
        return SkunkState(names=names, totals=(0,) * len(names), standing=standing)

    def _move(self, state: SkunkState, move: Move) -> SkunkState:
        if move.seat != TABLE:
            if self.table_throws and isinstance(move, Throw | Points):
                raise Refusal("shared-dice", name=state.names[move.seat])
            if move.seat not in state.standing:
                raise Refusal("not-standing", name=state.names[move.seat])
        standing, totals, finished = dict(state.standing), list(state.totals), []
        for seat in sorted(standing) if move.seat == TABLE else [move.seat]:
            standing[seat], ended = self._advance(state, standing[seat], move)
            if ended:
                finished.append(standing.pop(seat))
                totals[seat] += finished[-1].points
        turns = (*state.turns, *finished)
        return self._close_round(replace(state, standing=standing, totals=tuple(totals), turns=turns, begun=True))

    def _close_round(self, state: SkunkState) -> SkunkState:
        if state.standing:
            return state
        following = state.round + 1
        if following == self.rounds:
            return replace(state, round=following, finished=True)
        standing = {seat: BankingTurn(seat=seat, round=following) for seat in state.playing}
        return replace(state, round=following, standing=standing, begun=False)

    def _drop_open_turns(self, state: SkunkState) -> SkunkState:
        return replace(state, standing={})

    def _after_leave(self, state: SkunkState, seat: int) -> SkunkState:
        standing = {other: turn for other, turn in state.standing.items() if other != seat}
        return self._close_round(replace(state, standing=standing))

    def _after_join(self, state: SkunkState, seat: int) -> SkunkState:
        if state.begun:
            return state
        return replace(state, standing={**state.standing, seat: BankingTurn(seat=seat, round=state.round)})


class SkunkCounting(FixedDiceCounting):
    same_totals = ("throws",)  # the odds are the same with own and with shared dice

    def _runs(self, game: AnyGame, endings: Endings) -> dict[int, Runs]:
        """The throws of each turn, by seat. Shared throws count once, under the seat `TABLE`."""
        return {TABLE: _shared_runs(game, endings)} if game.rules.table_throws else super()._runs(game, endings)


def _shared_runs(game: AnyGame, endings: Endings) -> Runs:
    """The throws of each round, in a game where one throw counts for everyone.

    It tracks who is still in by itself, since replaying the game on every tap would be slow.
    """
    playing = set(range(len(game.starters)))
    standing, begun = set(playing), False
    runs: Runs = [[]]
    for entry in game.entries:
        if isinstance(entry, Throw):
            runs[-1].append(entry.dice)
            standing, begun = set() if endings[entry.dice] else standing, True
        elif isinstance(entry, Hold):
            standing, begun = standing - {entry.seat}, True
        elif isinstance(entry, Leave):
            playing, standing = playing - {entry.seat}, standing - {entry.seat}
        elif isinstance(entry, Join):
            playing, standing = playing | {entry.seat}, standing if begun else standing | {entry.seat}
        if not standing:
            standing, begun = set(playing), False
            runs.append([])
    return runs
