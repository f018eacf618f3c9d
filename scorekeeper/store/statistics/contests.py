"""Which stored games were won or lost. One played alone, or ended before any turn, was neither."""

from collections.abc import Sequence
from contextlib import suppress

from scorekeeper.core.refusal import Refusal
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import load_game

HAS_RIVAL = "EXISTS (SELECT 1 FROM seats rival WHERE rival.game_id = games.id AND rival.seat = 1)"
"""An SQL test on `games`."""


def had_turn(store: Store, among: str = "1", values: Sequence[object] = ()) -> str:
    """An SQL test on finished `games`. It holds only for those that pass the test `among`, which has these values.

    The summary of a game ended in its first round, or at 0 all round, doesn't show whether anyone had a turn,
    so those few are replayed.
    """
    sql = f"""
        SELECT id FROM games
        WHERE {among} AND ended_early AND (turn = 1 OR NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND total))
    """
    unplayed = {row["id"] for row in store.rows(sql, values)}
    for game_id in sorted(unplayed):
        with suppress(Refusal):  # a game that can't be read shows no turn
            if load_game(store, game_id).record.game.state.contested:
                unplayed.remove(game_id)
    return f"games.id NOT IN ({', '.join(map(str, unplayed))})"
