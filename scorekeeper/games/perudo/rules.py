"""The rules of pirate poker. The dice are hidden and the bids spoken, so a turn here is only how a round ended."""

from dataclasses import dataclass, replace

from scorekeeper.core.entries import Move, Points
from scorekeeper.core.game import AnyGame
from scorekeeper.core.options import Option
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import Ruleset, TurnOrder
from scorekeeper.core.state import State, Turn, with_item
from scorekeeper.family.counting import Counting, Feats
from scorekeeper.games.perudo import FAMILY

LOSS, GAIN = -1, 1
"""The points entered for losing and for gaining a die. A player's total is their number of dice."""
FEWEST_FOR_PALIFICO = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class PerudoTurn(Turn):
    dice_left: int
    starts_palifico: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class PerudoState(State):
    opener: int = 0
    palifico: bool = False
    """Whether the round being played is a palifico round, in which ones aren't wild and the face is fixed."""
    fell_to_one: frozenset[int] = frozenset()
    out: tuple[int, ...] = ()
    """The seats without dice, in the order that they lost their last."""

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.playing if self.totals[seat])

    @property
    def dice_on_table(self) -> int:
        return sum(self.totals[seat] for seat in self.playing)


class Perudo(Ruleset[PerudoState]):
    name = "perudo"
    family = FAMILY
    takes = (Points,)
    emblem = (1, 4, 4)
    known_options = (
        Option("dice", 5, range(1, 7), common=(1, 2, 3, 4, 5, 6)),
        Option("exact", True),
        Option("palifico", True),
    )
    other_names = ("dudo", "liar's dice", "liar’s dice", "liars dice", "liar dice", "перудо")
    turn_order = TurnOrder.NONE

    def rank(self, state: PerudoState, seat: int) -> tuple[int, ...]:
        return state.totals[seat], state.out.index(seat) if seat in state.out else 0

    def can_total(self, total: int) -> bool:
        return 0 <= total <= self.number("dice")

    def to_move(self, state: PerudoState) -> tuple[int, ...]:
        return (state.opener,)

    def progress(self, state: PerudoState) -> tuple[int, int | None]:
        return len(state.turns) + 1, None

    def facts(self, state: PerudoState, seat: int) -> dict[str, object]:
        return {**super().facts(state, seat), "palifico": state.palifico and seat == state.opener}

    def _start(self, names: tuple[str, ...]) -> PerudoState:
        return PerudoState(names=names, totals=(self.number("dice"),) * len(names))

    def _move(self, state: PerudoState, move: Move) -> PerudoState:
        if not isinstance(move, Points) or move.points not in (LOSS, GAIN) or move.row is not None:
            raise self._not_taken()
        seat, dice = move.seat, state.totals[move.seat] + move.points
        if move.points == GAIN and not self.options["exact"]:
            raise Refusal("no-exact-calls")
        if seat in state.out:
            raise Refusal("is-out", name=state.names[seat])
        if dice > self.number("dice"):
            raise Refusal("has-all-dice", name=state.names[seat])
        first_fall = dice == 1 and seat not in state.fell_to_one
        palifico = first_fall and bool(self.options["palifico"]) and len(state.still_in) >= FEWEST_FOR_PALIFICO
        turn = PerudoTurn(
            seat=seat,
            indexes=(state.entry_count,),
            points=move.points,
            round=len(state.turns),
            dice_left=dice,
            starts_palifico=palifico,
        )
        after = replace(
            state,
            totals=with_item(state.totals, seat, dice),
            turns=(*state.turns, turn),
            opener=seat,
            palifico=palifico,
            fell_to_one=state.fell_to_one | {seat} if first_fall else state.fell_to_one,
            out=state.out if dice else (*state.out, seat),
        )
        return after if dice else self._without(after, seat)

    def _not_taken(self) -> Refusal:
        return Refusal("perudo-line")

    def _leave(self, state: PerudoState, seat: int) -> PerudoState:
        """The state after a player leaves.

        In a game given as totals, leaving without dice records the order of going out.
        """
        if state.totalled and not state.totals[seat] and seat not in state.out:
            return replace(state, out=(*state.out, seat))
        return super()._leave(state, seat)

    def _after_leave(self, state: PerudoState, seat: int) -> PerudoState:
        return self._without(state, seat)

    def _after_join(self, state: PerudoState, seat: int) -> PerudoState:
        """The state with a full cup for a newcomer. Someone who comes back has the dice that they left with."""
        if state.totals[seat] or seat in state.out:
            return state
        return replace(state, totals=with_item(state.totals, seat, self.number("dice")))

    def _without(self, state: PerudoState, seat: int) -> PerudoState:
        """The state once this seat is out or has left: the next player opens, or the game is over."""
        if len(state.still_in) < 2:
            return replace(state, finished=True, ended_early=not state.turns, palifico=False)
        if seat != state.opener:
            return state
        following = min(state.still_in, key=lambda other: (other - seat) % len(state.names))
        return replace(state, opener=following, palifico=False)


class PerudoCounting(Counting):
    records = ()
    compares_totals = False

    def feats(self, game: AnyGame, seat: int) -> Feats:
        return Feats()
