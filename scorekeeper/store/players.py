"""The people who have played on this device."""

from dataclasses import dataclass

from scorekeeper.core.names import clean_name, fold
from scorekeeper.store.database import Store

COLOURS = 12


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str
    colour: int


def find_player(store: Store, name: str) -> Player | None:
    rows = store.rows("SELECT id, name, colour FROM players WHERE folded = ?", [fold(name)])
    return Player(**rows[0]) if rows else None


def player_named(store: Store, name: str) -> Player:
    """The player of that name, who is added if they are new."""
    with store.writing() as db:
        if player := find_player(store, name):
            return player
        name, colour = clean_name(name), next_colour(store)
        cursor = db.execute("INSERT INTO players (name, folded, colour) VALUES (?, ?, ?)", [name, fold(name), colour])
        return Player(cursor.lastrowid or 0, name, colour)


def player_name(store: Store, player_id: int) -> str:
    return str(store.rows("SELECT name FROM players WHERE id = ?", [player_id])[0]["name"])


def next_colour(store: Store) -> int:
    return int(store.rows("SELECT coalesce(max(id), 0) AS last FROM players")[0]["last"]) % COLOURS


def known_players(store: Store) -> list[Player]:
    """Everyone with a seat in some game, whoever played last first."""
    rows = store.rows("""
        SELECT id, name, colour FROM (
            SELECT *, (SELECT max(game_id) FROM seats WHERE player_id = players.id) AS latest FROM players
        ) WHERE latest IS NOT NULL ORDER BY latest DESC, id
    """)
    return [Player(**row) for row in rows]
