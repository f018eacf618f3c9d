"""Applies Thousand's special rules, the obstacles, after each turn.

In order, they are the barrel (a total at which a player waits to win), the dump truck (landing on 555 resets the total
to 0), the penalty for being overtaken, and fines.
"""

from dataclasses import dataclass, field, replace

from scorekeeper.core.options import Options
from scorekeeper.core.state import with_item
from scorekeeper.games.banking.rules import Outcome, RaceState
from scorekeeper.games.zonk.set_aside import ZONKS_IN_A_ROW, ZonkTurn

TARGET = 1000
DUMP_TRUCK = 555


@dataclass(frozen=True, slots=True)
class Consequence:
    """What one of Thousand's special rules, such as the penalty for being overtaken, did to a total when a turn ended.

    The message `cause.CAUSE` words it.
    """

    seat: int
    cause: str
    points: int
    total: int
    """That player's total after it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ThousandTurn(ZonkTurn):
    consequences: tuple[Consequence, ...] = ()
    """What the obstacles did when the turn ended, in order. The totals include them, but `points` does not."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ThousandState(RaceState):
    turns: tuple[ThousandTurn, ...] = ()
    on_barrel: int | None = None
    """The index of the player on the barrel, the total just short of the target where only one may wait to win, or
    None.
    """
    lost_turns: dict[int, int] = field(default_factory=dict)
    """By player, the consecutive lost turns that count towards a penalty: a fall from the barrel, or else a fine."""


def settled(options: Options, state: ThousandState, has_banked: bool) -> ThousandState:
    """The state after Thousand's special rules (barrel, dump truck, overtaking, fines) have acted on its last turn.

    That turn's points must already be in the total.
    """
    settling = _Settling(options, state)
    if state.turns[-1].outcome is Outcome.SCORED:
        settling.hold()
    elif state.on_barrel == state.mover or (has_banked and options["three-zonks"]):
        settling.lost_turn()
    turn = replace(state.turns[-1], consequences=tuple(settling.consequences))
    return replace(settling.state, turns=(*state.turns[:-1], turn))


class _Settling:
    def __init__(self, options: Options, state: ThousandState) -> None:
        self.options, self.state, self.mover = options, state, state.mover
        self.consequences: list[Consequence] = []

    def hold(self) -> None:
        mover, barrel, was_on = self.mover, int(self.options["barrel"]), self.state.on_barrel
        total = self.state.totals[mover]
        self._count(mover, 0)
        if total >= TARGET:
            self.state = replace(self.state, on_barrel=None if was_on == mover else was_on)
            return
        climbs = 0 < barrel <= total
        if climbs:
            self._change(mover, "barrel", barrel - total)
        self._dump_truck(mover)
        hit = self._overtake(total - self.state.turns[-1].points, self.state.totals[mover])
        if climbs:
            if was_on is not None and self._fall(was_on, "knocked-off"):
                hit.append(was_on)
            # A barrel at 555 is left at once, by the dump truck.
            self.state = replace(self.state, on_barrel=mover if self.state.totals[mover] else None)
        for seat in hit:
            self._dump_truck(seat)

    def lost_turn(self) -> None:
        mover = self.mover
        count = self.state.lost_turns.get(mover, 0) + 1
        self._count(mover, count % ZONKS_IN_A_ROW)
        if count < ZONKS_IN_A_ROW:
            return
        if self.state.on_barrel != mover:
            self._change(mover, "three-zonks", -int(self.options["three-zonks"]))
        elif not self._fall(mover, "fell-off"):
            return
        self._dump_truck(mover)

    def _overtake(self, start: int, end: int) -> list[int]:
        """Fines each player whom the mover passed between these totals, and returns their seats."""
        state, fine = self.state, int(self.options["overtake"])
        exposed = (seat for seat in state.playing if seat not in (self.mover, state.on_barrel))
        passed = [seat for seat in exposed if fine and max(start, 0) < state.totals[seat] < end]
        for seat in passed:
            self._change(seat, "overtaken", -fine)
        return passed

    def _fall(self, seat: int, cause: str) -> bool:
        """Takes a player off the barrel, the total at which they wait to win, and returns whether that cost them
        points.

        Someone who has left keeps their total.
        """
        cost = 0 if seat in self.state.left else int(self.options["barrel-fall"])
        self.state = replace(self.state, on_barrel=None)
        self._count(seat, 0)
        self._change(seat, cause, -cost)
        return cost > 0

    def _dump_truck(self, seat: int) -> None:
        if self.options["dump-truck"] and self.state.totals[seat] == DUMP_TRUCK:
            self._change(seat, "dump-truck", -DUMP_TRUCK)

    def _change(self, seat: int, cause: str, points: int) -> None:
        total = self.state.totals[seat] + points
        self.state = replace(self.state, totals=with_item(self.state.totals, seat, total))
        self.consequences.append(Consequence(seat, cause, points, total))

    def _count(self, seat: int, lost: int) -> None:
        self.state = replace(self.state, lost_turns={**self.state.lost_turns, seat: lost})
