"""Renames, hides and merges players, and changes their colours and animals.

Games refer to players by id, but settings hold names and are rewritten.
"""

from collections.abc import Mapping
from dataclasses import replace

from scorekeeper.core.names import clean_short_name, fold, new_name
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.versions import marks_of
from scorekeeper.family.screen.palette import Look
from scorekeeper.store.database.connection import Store
from scorekeeper.store.pasts import Aspects, load_past, save_past, take_past, thing_named
from scorekeeper.store.people.groups import follow_renames, usable_names
from scorekeeper.store.people.players import PLAYER, Player, find_player, load_player
from scorekeeper.store.settings import follow_merge, remember, setting

# With a semicolon after the last entry too, player 1 can't be taken for player 12.
_ENTRIES = "entries || ';'"
_GAMES_OF = f"SELECT game_id FROM seats WHERE player_id = ? UNION SELECT game_id FROM log WHERE instr({_ENTRIES}, ?)"


def rename_player(store: Store, player_id: int, typed: str) -> None:
    name = new_name(typed)
    with store.writing():
        player = load_player(store, player_id)
        if (other := find_player(store, name)) and other.id != player_id:
            raise Refusal("name-taken", name=other.name)
        _change(store, player, replace(player, name=name))
        rename_in_settings(store, {fold(player.name): name})


def set_short_name(store: Store, player_id: int, typed: str) -> None:
    with store.writing():
        player = load_player(store, player_id)
        _change(store, player, replace(player, short_name=clean_short_name(typed)))


def set_look(store: Store, player_id: int, look: Look) -> None:
    with store.writing():
        player = load_player(store, player_id)
        _change(store, player, replace(player, colour=look.colour, animal=look.animal))


def _change(store: Store, old: Player, new: Player) -> None:
    past = take_past(store, thing_named(PLAYER, old.name)).changed(_aspects(old), _aspects(new))
    save_past(store, thing_named(PLAYER, new.name), past)
    write_player(store, new)


def write_player(store: Store, player: Player) -> None:
    """Writes a player's row as it is given, or adds it if its id is 0. It records no edit."""
    values = [player.name, fold(player.name), player.colour, player.hidden, player.short_name, player.animal]
    columns = "(name, folded, colour, hidden, short_name, animal)"
    if player.id:
        store.db.execute(f"UPDATE players SET {columns} = (?, ?, ?, ?, ?, ?) WHERE id = ?", [*values, player.id])
    else:
        store.db.execute(f"INSERT INTO players {columns} VALUES (?, ?, ?, ?, ?, ?)", values)


def _aspects(player: Player) -> Aspects:
    return {aspect: marks_of(value) for aspect, value in player.shared.items()}


def set_hidden(store: Store, player_id: int, hidden: bool) -> None:
    """Hides a player or shows them again. A hidden one is also removed from the players that set-up remembers."""
    with store.writing() as db:
        player = load_player(store, player_id)
        db.execute("UPDATE players SET hidden = ? WHERE id = ?", [hidden, player_id])
        if hidden and (seated := usable_names(setting(store, "players"))):
            remember(store, "players", [name for name in seated if fold(name) != fold(player.name)])


def check_merge(store: Store, gone_id: int, kept_id: int) -> None:
    """Refuses to merge two players who share a game. A join that was undone counts, since it is still in the log."""
    gone, kept = load_player(store, gone_id), load_player(store, kept_id)
    if gone_id == kept_id:
        raise Refusal("merge-with-self")
    if shared := _games_of(store, gone_id) & _games_of(store, kept_id):
        raise Refusal("share-a-game", names=(gone.name, kept.name), count=len(shared))


def merge_players(store: Store, gone_id: int, kept_id: int) -> None:
    """Merges two players: `kept_id` gets the other's games, and the other is deleted.

    It stays hidden only if both were.
    """
    with store.writing():
        check_merge(store, gone_id, kept_id)
        gone, kept = load_player(store, gone_id), load_player(store, kept_id)
        merged = replace(kept, hidden=gone.hidden and kept.hidden, short_name=kept.short_name or gone.short_name)
        _change(store, kept, merged)
        past = load_past(store, thing_named(PLAYER, gone.name)).changed(_aspects(gone), _aspects(merged))
        save_past(store, thing := thing_named(PLAYER, kept.name), load_past(store, thing).combined_with(past))
        hand_over_games(store, gone_id, kept_id)
        delete_if_unused(store, gone_id)
        rename_in_settings(store, {fold(gone.name): kept.name})


def hand_over_games(store: Store, from_id: int, to_id: int) -> None:
    """Gives one player's games to another, except those in which both have a seat."""
    seats = "SELECT game_id FROM seats WHERE player_id = ?"
    shared = store.columns(f"{seats} INTERSECT {seats}", [from_id, to_id])["game_id"]
    games = _games_of(store, from_id).difference(shared)
    follow_merge(store, games, from_id, to_id)
    sql = "UPDATE seats SET player_id = ? WHERE player_id = ? AND game_id = ?"
    store.db.conn.executemany(sql, [(to_id, from_id, game_id) for game_id in games])
    sql = f"UPDATE log SET entries = rtrim(replace({_ENTRIES}, ?, ?), ';') WHERE instr({_ENTRIES}, ?) AND game_id = ?"
    store.db.conn.executemany(sql, [(_join(from_id), _join(to_id), _join(from_id), game_id) for game_id in games])


def delete_if_unused(store: Store, player_id: int) -> bool:
    """Deletes a player who is in no game, and returns whether they are gone."""
    with store.writing() as db:
        if _games_of(store, player_id):
            return False
        for row in store.rows("SELECT name FROM players WHERE id = ?", [player_id]):
            take_past(store, thing_named(PLAYER, row["name"]))
        db.execute("DELETE FROM players WHERE id = ?", [player_id])
    return True


def _join(player_id: int) -> str:
    return f" join {player_id};"


def _games_of(store: Store, player_id: int) -> set[int]:
    return {row["game_id"] for row in store.rows(_GAMES_OF, [player_id, _join(player_id)])}


def rename_in_settings(store: Store, renames: Mapping[str, str]) -> None:
    """Gives players their new names, keyed by the folded old ones, in the groups and in set-up's remembered seats."""
    renames = {**{fold(name): name for name in renames.values()}, **renames}
    if seated := usable_names(setting(store, "players")):
        remember(store, "players", usable_names([renames.get(fold(name), name) for name in seated]))
    follow_renames(store, renames)
