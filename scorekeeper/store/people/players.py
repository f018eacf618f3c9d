"""Finds, lists and adds the players that this device knows."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from scorekeeper.core.names import clean_name, fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.palette import COLOURS, Look, told_apart, usual_look
from scorekeeper.store.database.connection import Store
from scorekeeper.store.pasts import Past, new_ids, save_past, thing_named

PLAYER = "player"
_COLUMNS = "id, name, colour, hidden, short_name, animal"
_KNOWN = """
    FROM (SELECT *, (SELECT max(game_id) FROM seats WHERE player_id = players.id) AS latest FROM players)
    WHERE latest IS NOT NULL AND (? OR NOT hidden) ORDER BY latest DESC, id
"""


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str
    colour: int
    hidden: bool = False
    short_name: str = ""
    animal: str | None = None
    """The animal that the player chose as their avatar.

    It is empty if they chose their initial instead, and None if they have chosen nothing.
    """

    @property
    def look(self) -> Look:
        """The player's own colour and animal. Beside other players, use `looks_together`, which avoids clashes."""
        usual = usual_look(self.colour)
        return usual if self.animal is None else Look(usual.colour, self.animal)

    @property
    def shared(self) -> dict[str, Any]:
        """The player's aspects that other phones follow. A look is among them only if someone chose it."""
        return {"name": self.name, "short-name": self.short_name, "look": None if self.animal is None else self.look}


def looks_together(players: Sequence[Player]) -> tuple[Look, ...]:
    """Returns a colour and an animal for each player of one game, no two alike.

    Of two with the same colour or animal, the one who was stored first keeps it, wherever they sit.
    """
    oldest_first = sorted(players, key=lambda player: player.id)
    looks = dict(zip(oldest_first, told_apart([player.look for player in oldest_first]), strict=True))
    return tuple(looks[player] for player in players)


def looks_of(store: Store, names: Sequence[str]) -> tuple[Look, ...]:
    """Returns the colour and animal that each named player will have in a game together, even if not stored yet."""
    players, last_id = [], _last_id(store)
    for name in names:
        if (player := find_player(store, name)) is None:
            player = Player(last_id + 1, name, last_id % COLOURS)
            last_id += 1
        players.append(player)
    return looks_together(players)


def find_player(store: Store, name: str) -> Player | None:
    rows = store.rows("SELECT * FROM players WHERE folded = ?", [fold(name)])
    return read_player(rows[0]) if rows else None


def player_named(store: Store, name: str) -> Player:
    """The player of that name, who is added if they are new."""
    with store.writing() as db:
        if player := find_player(store, name):
            return player
        name, colour = clean_name(name), _last_id(store) % COLOURS
        cursor = db.execute("INSERT INTO players (name, folded, colour) VALUES (?, ?, ?)", [name, fold(name), colour])
        save_past(store, thing_named(PLAYER, name), Past(new_ids()))
        return Player(cursor.lastrowid or 0, name, colour)


def player_name(store: Store, player_id: int) -> str:
    return str(store.rows("SELECT name FROM players WHERE id = ?", [player_id])[0]["name"])


def load_player(store: Store, player_id: int) -> Player:
    rows = store.rows("SELECT * FROM players WHERE id = ?", [player_id])
    if not rows:
        raise Refusal("no-such-player")
    return read_player(rows[0])


def _last_id(store: Store) -> int:
    rows = store.rows("SELECT seq FROM sqlite_sequence WHERE name = 'players'")
    return int(rows[0]["seq"]) if rows else 0


def known_players(store: Store, with_hidden: bool = False, most: int = -1) -> list[Player]:
    """Returns the players who are in some stored game, starting with those of the latest game."""
    return _players(store.columns(f"SELECT {_COLUMNS} {_KNOWN} LIMIT ?", [with_hidden, most]))


def known_names(store: Store) -> dict[str, str]:
    """Returns the names of the visible players who have a stored game, keyed by their `fold`ed form."""
    found = store.columns(f"SELECT folded, name {_KNOWN}", [False])
    return dict(zip(found["folded"], found["name"], strict=True))


def hidden_names(store: Store) -> set[str]:
    """Returns the hidden players' names, in the form in which names are compared (see `fold`)."""
    return set(store.columns("SELECT folded FROM players WHERE hidden")["folded"])


def all_players(store: Store) -> list[Player]:
    """Returns every player in order of name, including hidden ones and those without a game."""
    return list(players_by_folded_name(store).values())


def players_in(store: Store, game_ids: Iterable[int]) -> list[Player]:
    """Returns the players of these games in order of name."""
    seated = "SELECT player_id FROM seats WHERE game_id IN (SELECT value FROM json_each(?))"
    sql = f"SELECT {_COLUMNS} FROM players WHERE id IN ({seated}) ORDER BY folded"
    return _players(store.columns(sql, [json.dumps(list(game_ids))]))


def players_by_folded_name(store: Store) -> dict[str, Player]:
    found = store.columns(f"SELECT {_COLUMNS}, folded FROM players ORDER BY folded")
    return dict(zip(found["folded"], _players(found), strict=True))


def player_count(store: Store) -> int:
    return int(store.rows("SELECT count(*) AS players FROM players")[0]["players"])


def game_counts(store: Store) -> Counter[int]:
    """Returns how many stored games each player is in, by the player's id."""
    found = store.columns("SELECT player_id, count(*) AS games FROM seats GROUP BY player_id")
    return Counter(dict(zip(found["player_id"], found["games"], strict=True)))


def bring_back(store: Store, names: Iterable[str]) -> None:
    """Unhides the players with these names."""
    with store.writing() as db:
        db.conn.executemany("UPDATE players SET hidden = 0 WHERE hidden AND folded = ?", [[fold(one)] for one in names])


def read_player(row: dict[str, Any]) -> Player:
    """Returns the player in a row that has all the columns of `players`."""
    return Player(row["id"], row["name"], row["colour"], bool(row["hidden"]), row["short_name"], row["animal"])


def _players(found: dict[str, list[Any]]) -> list[Player]:
    hidden = map(bool, found["hidden"])
    return list(map(Player, found["id"], found["name"], found["colour"], hidden, found["short_name"], found["animal"]))
