"""The copies of a game's outcome that lists and statistics read, so that they replay nothing."""

from scorekeeper.core.game import AnyGame
from scorekeeper.family.counting import Feats, counting_of
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.dice import write_dice
from scorekeeper.store.people.players import player_named


def write_summary(store: Store, game_id: int, game: AnyGame) -> None:
    """Part of the caller's transaction."""
    state, progress = game.state, game.rules.progress(game.state)
    places, ids = state.places, [player_named(store, name).id for name in state.names]
    seats = [
        (game_id, seat, ids[seat], state.totals[seat], places[seat], seat in state.left, *_feats(game, seat))
        for seat, place in enumerate(places)
    ]
    store.db.execute("DELETE FROM seats WHERE game_id = ?", [game_id])
    store.db.conn.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", seats)
    store.db.execute(
        "UPDATE games SET finished = ?, ended_early = ?, turn = ?, turns = ?, winner_named = ?, scoreless = ?"
        " WHERE id = ?",
        [state.finished, state.ended_early, *progress, bool(state.named_winners), state.scoreless, game_id],
    )
    write_dice(store, game_id, game)


def _feats(game: AnyGame, seat: int) -> tuple[object, ...]:
    """The last five columns of a seat."""
    state = game.state
    if not state.finished or state.ended_early or state.scoreless or seat in state.left:
        return False, *Feats()
    if state.totalled:
        return True, *Feats()
    best_turn, won_in, rows_made, bonus = counting_of(game.rules).feats(game, seat)
    return True, best_turn, won_in, _packed(rows_made), bonus


def _packed(bits: int | None) -> int | bytes | None:
    """SQLite's integers have 63 bits to spare, so more than that are stored as bytes."""
    return bits.to_bytes(bits.bit_length() // 8 + 1) if bits and bits.bit_length() > 63 else bits
