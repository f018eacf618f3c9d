"""Merging two copies of a game when one has only totals. The copy with every turn replaces it, never the reverse.

Totals tell nothing of the options or of who came late, so the two need agree in nothing but the id.
"""

from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.merging.players import People
from scorekeeper.features.merging.staging import StagingStore
from scorekeeper.features.merging.versions import merged_note
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import Deleted, delete_game, load_game, set_note

# Spares replaying every game that a backup brings again.
_HAD_TOTALS = "SELECT 1 FROM log WHERE game_id = ? AND (instr(entries, 'total') OR instr(entries, 'winner'))"
_SCORELESS = "SELECT 1 FROM games WHERE id = ? AND scoreless"


def fills_in(store: Store, game_id: int, copy: AnyGame) -> bool:
    """Whether the copy has more detail than the stored game: turns instead of totals, or totals instead of only a
    winner.
    """
    if not _is_whole(copy):
        return copy.state.finished and not copy.state.scoreless and bool(store.rows(_SCORELESS, [game_id]))
    stored = _stored(store, game_id) if store.rows(_HAD_TOTALS, [game_id]) else None
    return bool(stored and stored.state.totalled)


def sums_up(store: Store, game_id: int, copy: AnyGame) -> bool:
    """Whether the copy has less detail than the stored game: totals instead of turns, or only a winner instead of
    scores.
    """
    if not copy.state.totalled or not (stored := _stored(store, game_id)):
        return False
    return _is_whole(stored) or (copy.state.scoreless and stored.state.finished and not stored.state.scoreless)


def replace_totals(
    store: Store, game_id: int, stage: StagingStore, staged_id: int, people: People
) -> tuple[int, Deleted]:
    """Replaces a stored game with a waiting copy, and returns the new row id and the deleted game.

    The old note is kept, and so is the date if the copy has none.
    """
    old, new = load_game(store, game_id).record, stage.record(staged_id)
    deleted = delete_game(store, game_id)
    new_id = stage.copy_to(store, staged_id, str(old.id), people)
    set_note(store, new_id, merged_note(old, new.note))
    if old.date and not new.date:
        values = [old.date.isoformat(), old.date.timestamp(), new_id]
        store.db.execute("UPDATE games SET date = ?, began = ? WHERE id = ?", values)
    return new_id, deleted


def _is_whole(game: AnyGame) -> bool:
    return bool(game.state.finished and not game.state.totalled)


def _stored(store: Store, game_id: int) -> AnyGame | None:
    try:
        with store.reading():
            return load_game(store, game_id).record.game
    except Refusal as refusal:
        if refusal.code.startswith("storage-"):
            raise
        return None  # it no longer replays
