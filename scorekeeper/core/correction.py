"""Changing the past: replace some entries, replay the rest, and report what no longer fits."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from scorekeeper.core.entries import Entries, Entry
from scorekeeper.core.game import AnyGame, Game
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn

Edits = Mapping[int, Entries]
"""For a position in the game's list, the entries that stand there instead."""


@dataclass(frozen=True)
class Misfit:
    """A later entry that the correction makes illegal, with the finished turn that it belongs to."""

    entry: Entry
    turn: Turn | None
    reason: Refusal


@dataclass(frozen=True)
class Correction:
    game: AnyGame
    """The corrected game, without its misfits."""
    misfits: tuple[Misfit, ...]


def replacing(turn: Turn, entries: Entries) -> Edits:
    """The new turn begins and ends where the old one did, whatever others entered in between."""
    edits: dict[int, Entries] = dict.fromkeys(turn.positions, ())
    edits[turn.positions[0]] = entries[:-1]
    edits[turn.positions[-1]] += entries[-1:]
    return edits


def correct(game: AnyGame, edits: Edits) -> Correction:
    """Raises a `Refusal` if the new entries are themselves illegal."""
    rounds = rounds_of(game)
    owners = {position: turn for turn in game.state.turns for position in turn.positions}
    dropped: set[int] = set()
    misfits: list[Misfit] = []
    state = game.rules.start(game.starters)
    checkpoints: list[tuple[Any, int]] = []
    entries: list[Entry] = []
    while (position := len(checkpoints)) < len(game.entries):
        checkpoints.append((state, len(entries)))
        here = () if position in dropped else edits.get(position, game.entries[position : position + 1])
        try:
            for entry in here:
                if position not in edits and game.rules.round_of(state) != rounds[position]:
                    raise Refusal("other-round")
                state = game.rules.apply(state, entry)
                entries.append(entry)
        except Refusal as refusal:
            turn = owners.get(position)
            positions = turn.positions if turn else (position,)
            if any(spot in edits for spot in positions):
                raise
            misfits.append(Misfit(game.entries[position], turn, refusal))
            # A turn goes whole, so step back to where it began.
            dropped.update(positions)
            state, length = checkpoints[positions[0]]
            del checkpoints[positions[0] :], entries[length:]
    return Correction(Game(game.rules, game.starters, tuple(entries), state), tuple(misfits))


def rounds_of(game: AnyGame) -> list[int]:
    """The round in which each entry was made."""
    state = game.rules.start(game.starters)
    rounds = []
    for entry in game.entries:
        rounds.append(game.rules.round_of(state))
        state = game.rules.apply(state, entry)
    return rounds
