"""Choosing some of the games, to be passed on without the rest of the history."""

from collections.abc import Collection, Iterable

from scorekeeper.core.names import fold
from scorekeeper.features.backup.whole_history import backup_text
from scorekeeper.features.statistics.contests import Days
from scorekeeper.notation.steps import Steps, joining
from scorekeeper.store.database.connection import Store, snapshot
from scorekeeper.store.games.naming import HAS_RULES, games_called, keys_of, rules_played
from scorekeeper.store.settings import saved_titled_rules

MOST_DELETED = 20
"""How many of the latest deletions go with the games. All of them might not fit in a link or a few codes."""


def writing_part(store: Store, game_ids: Collection[int]) -> Steps[str]:
    """Writes the games with these row ids, their notes and their players, and no other name, group or setting."""
    with snapshot(store, alone=False) as moment:
        chunks = backup_text(moment, game_ids, alone=True, most_deleted=MOST_DELETED)
        return (yield from joining(chunks, len(game_ids)))


def chosen_games(store: Store, players: Iterable[str], game: str | None, days: Days) -> list[int]:
    """Returns the row ids of the games of that name and those days in which all these players played.

    An unknown game is refused, as in the standings.
    """
    has_player = "id IN (SELECT game_id FROM seats JOIN players ON id = player_id WHERE folded = ?)"
    tests = [(has_player, fold(name)) for name in players]
    if game is not None:
        wanted = games_called(game, [*rules_played(store).values(), *saved_titled_rules(store)])
        tests.append((HAS_RULES, keys_of(store, *wanted)))
    for sign, day in ((">=", days.first), ("<=", days.last)):
        if day:
            tests.append((f"substr(date, 1, 10) {sign} ?", day.isoformat()))
    sql = f"SELECT id FROM games WHERE {' AND '.join(test for test, _ in tests) or 1}"
    return store.columns(sql, [value for _, value in tests])["id"]
