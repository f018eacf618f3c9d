"""Changing the past: replace some entries, replay the rest, and report what no longer fits."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scorekeeper.core.entries import End, Entries, Entry, Hold, Join, Leave, Move, Points
from scorekeeper.core.game import AnyGame, Game
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import State, Turn

Edits = Mapping[int, Entries]
"""Changes to a game's entries: for an index in its list, the entries that stand there instead."""


@dataclass(frozen=True)
class Misfit:
    """A later entry that the correction makes illegal, with the finished turn that it belongs to."""

    entry: Entry
    turn: Turn | None
    reason: Refusal
    lost: bool = False
    """Whether the now illegal turn stays in the game with a score of 0. Any other illegal entry is dropped."""


@dataclass(frozen=True)
class Correction:
    """The outcome of changing earlier entries: the new game, and the later entries that no longer fit."""

    game: AnyGame
    """The corrected game, in which each later entry that became illegal scores nothing or is dropped."""
    misfits: tuple[Misfit, ...]


def replacing(turn: Turn, entries: Entries) -> Edits:
    """The edits that put these entries in a turn's place.

    The new turn ends where the old one did, whatever others entered in between.
    """
    *earlier, last = turn.indexes
    opening = entries[:-1][: len(earlier)]
    edits = {index: opening[step : step + 1] for step, index in enumerate(earlier)}
    return {**edits, last: entries[len(opening) :]}


def correct(game: AnyGame, edits: Edits) -> Correction:
    """Replays the game with these edits, and returns the new game and the later entries that became illegal.

    Raises a `Refusal` if the new entries are themselves illegal.
    """
    rounds = rounds_of(game)
    order = _replay_order(game, edits, rounds)
    owners = {index: turn for turn in game.state.shown_turns for index in turn.indexes}
    wanted = [edits.get(index, (entry,)) for index, entry in enumerate(game.entries)]
    misfits: dict[int, Misfit] = {}
    # The start, and then for each index replayed, the state after it and the entries that stand there.
    steps: list[tuple[State, Entries]] = [(game.rules.start(game.starters), ())]
    while len(steps) <= len(order):
        index = order[len(steps) - 1]
        old, turn, state = game.entries[index], owners.get(index), steps[-1][0]
        try:
            for entry in wanted[index]:
                state = _apply_in_round(game, state, entry, rounds[index])
        except Refusal as refusal:
            is_new = not edits.keys().isdisjoint(turn.indexes) if turn else entry != old
            if is_new:
                raise
            # The whole turn is removed, so replay from where it began.
            spots = turn.indexes if turn else (index,)
            for spot in spots:
                wanted[spot] = tuple(other for other in wanted[spot] if other != game.entries[spot])
            if spots[0] in misfits:  # not even a lost turn fits here
                wanted[spots[-1]] = ()
            else:
                misfits[spots[0]] = Misfit(old, turn, refusal)
                if turn:  # with a gap in its place, the next player would be out of turn
                    wanted[spots[-1]] = (Points(turn.seat, 0),)
            del steps[order.index(spots[0]) + 1 :]
            continue
        if turn and index == turn.indexes[-1] and index in edits and not game.rules.table_throws:
            _check_one_turn(game, turn.seat, steps[order.index(turn.indexes[0])][0], state)
        holds = _holds_to_end_round(game, state, rounds, index)
        for hold in holds:
            state = game.rules.apply(state, hold)
        steps.append((state, wanted[index] + holds))
    entries = tuple(entry for _, here in steps for entry in here)
    state = steps[-1][0]
    reported = (replace(one, lost=_keeps_place(game, state, one.turn, wanted)) for one in misfits.values())
    return Correction(Game(game.rules, game.starters, entries, state), tuple(reported))


def rounds_of(game: AnyGame) -> list[int]:
    """The round in which each entry was made."""
    state = game.rules.start(game.starters)
    rounds = []
    for entry in game.entries:
        rounds.append(game.rules.round_of(state))
        state = game.rules.apply(state, entry)
    return rounds


def _apply_in_round(game: AnyGame, state: State, entry: Entry, round_index: int) -> State:
    """The state after the entry. Refuses a move that would land in another round than it was made in."""
    if isinstance(entry, Move) and not state.finished and game.rules.round_of(state) != round_index:
        raise Refusal("other-round")
    after: State = game.rules.apply(state, entry)
    return after


def _holds_to_end_round(game: AnyGame, state: State, rounds: list[int], index: int) -> Entries:
    """The `Hold` entries to add so that a round of shared dice ends where it did before the correction.

    There is one for each player who is still in the round, and none if the round needs no such ending.
    """
    ended_here = index + 1 < len(rounds) and rounds[index + 1] > rounds[index]
    if game.rules.table_throws and ended_here and game.rules.round_of(state) == rounds[index]:
        return tuple(map(Hold, game.rules.to_move(state)))
    return ()


def _keeps_place(game: AnyGame, after: State, turn: Turn | None, wanted: list[Entries]) -> bool:
    """Whether a turn that no longer fits still stands in the corrected game, as a lost one."""
    if turn is None:
        return False
    if game.rules.table_throws:  # without its hold, the turn is ended by the round's losing throw
        return any(other.round == turn.round for other in after.turns_of(turn.seat))
    return bool(wanted[turn.indexes[-1]])


def _check_one_turn(game: AnyGame, seat: int, before: State, after: State) -> None:
    """Refuses new entries that are not exactly one turn, since they would run into the player's next."""
    if game.rules.open_turn(after, seat) or len(after.turns_of(seat)) > len(before.turns_of(seat)) + 1:
        raise Refusal("not-one-turn", name=after.names[seat])


def _replay_order(game: AnyGame, edits: Edits, rounds: list[int]) -> list[int]:
    """The indexes of the entries in the order to replay them.

    It is the game's own order, except around a turn that was cut short and a player who joined in mid-round.
    """
    order = list(range(len(game.entries)))
    # If a turn that was cut short is now complete, it ends just before the leaving that cut it.
    for turn in game.state.cut_short:
        if (last := turn.indexes[-1]) in edits:
            cut = next(at for at in range(last, len(order)) if game.entries[at] in (Leave(turn.seat), End()))
            order[last:cut] = [*order[last + 1 : cut], last]
    # Someone who joined after a round's first move must still join after it, and wait for the next round.
    for round_index in set(rounds) if game.rules.all_at_once else ():
        moves = [at for at, entry in enumerate(game.entries) if rounds[at] == round_index and isinstance(entry, Move)]
        first = next((at for at in moves if edits.get(at) != ()), None)
        if first is None:
            continue
        joiners, waiting = set(), set()
        for at in range(moves[0], first):
            if isinstance(game.entries[at], Join):
                joiners.add(game.entries[at].seat)
            if game.entries[at].seat in joiners:
                waiting.add(at)
        order[moves[0] : first + 1] = sorted(range(moves[0], first + 1), key=waiting.__contains__)
    return order
