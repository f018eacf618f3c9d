"""Renames, hides and merges players, and changes their colours and animals.

Games refer to players by id, but settings hold names and are rewritten.
"""

import json
from collections.abc import Sequence

from scorekeeper.core.names import clean_short_name, fold, new_name
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.palette import Look
from scorekeeper.store.database.connection import Store
from scorekeeper.store.people.groups import Group, load_groups, save_groups, usable_names
from scorekeeper.store.people.players import find_player, former_names, load_player
from scorekeeper.store.settings import follow_merge, remember, setting

# With a semicolon after the last entry too, player 1 can't be taken for player 12.
_ENTRIES = "entries || ';'"
_GAMES_OF = f"SELECT game_id FROM seats WHERE player_id = ? UNION SELECT game_id FROM log WHERE instr({_ENTRIES}, ?)"


def rename_player(store: Store, player_id: int, typed: str) -> None:
    name = new_name(typed)
    with store.writing() as db:
        player = load_player(store, player_id)
        if (other := find_player(store, name)) and other.id != player_id:
            raise Refusal("name-taken", name=other.name)
        db.execute("UPDATE players SET name = ?, folded = ? WHERE id = ?", [name, fold(name), player_id])
        if name != player.name:
            set_former_names(store, player_id, [*former_names(store, player_id), player.name])
        _rename_in_settings(store, player.name, name)


def set_short_name(store: Store, player_id: int, typed: str) -> None:
    with store.writing() as db:
        load_player(store, player_id)
        db.execute("UPDATE players SET short_name = ? WHERE id = ?", [clean_short_name(typed), player_id])


def set_former_names(store: Store, player_id: int, names: Sequence[str]) -> None:
    with store.writing() as db:
        db.execute("UPDATE players SET formerly = ? WHERE id = ?", [json.dumps(names, ensure_ascii=False), player_id])


def set_look(store: Store, player_id: int, look: Look) -> None:
    with store.writing() as db:
        load_player(store, player_id)
        db.execute("UPDATE players SET colour = ?, animal = ? WHERE id = ?", [*look, player_id])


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
    with store.writing() as db:
        check_merge(store, gone_id, kept_id)
        gone, kept = load_player(store, gone_id), load_player(store, kept_id)
        follow_merge(store, _games_of(store, gone_id), gone_id, kept_id)
        db.execute("UPDATE seats SET player_id = ? WHERE player_id = ?", [kept_id, gone_id])
        db.execute(
            f"UPDATE log SET entries = rtrim(replace({_ENTRIES}, ?, ?), ';') WHERE instr({_ENTRIES}, ?)",
            [_join(gone_id), _join(kept_id), _join(gone_id)],
        )
        db.execute("UPDATE players SET hidden = ? WHERE id = ?", [gone.hidden and kept.hidden, kept_id])
        set_short_name(store, kept_id, kept.short_name or gone.short_name)
        set_former_names(store, kept_id, [*former_names(store, kept_id), *former_names(store, gone_id), gone.name])
        db.execute("DELETE FROM players WHERE id = ?", [gone_id])
        _rename_in_settings(store, gone.name, kept.name)


def delete_if_unused(store: Store, player_id: int) -> None:
    with store.writing() as db:
        if not _games_of(store, player_id):
            db.execute("DELETE FROM players WHERE id = ?", [player_id])


def _join(player_id: int) -> str:
    return f" join {player_id};"


def _games_of(store: Store, player_id: int) -> set[int]:
    return {row["game_id"] for row in store.rows(_GAMES_OF, [player_id, _join(player_id)])}


def _rename_in_settings(store: Store, old: str, new: str) -> None:
    def followed(names: tuple[str, ...]) -> tuple[str, ...]:
        return usable_names([new if fold(name) in (fold(old), fold(new)) else name for name in names])

    if seated := usable_names(setting(store, "players")):
        remember(store, "players", followed(seated))
    if groups := load_groups(store):
        save_groups(store, [Group(group.name, followed(group.members)) for group in groups])
