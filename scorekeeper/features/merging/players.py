"""Matching a backup's players with those here, after renames and merges on either side.

A former name alone proves nothing, since two families each have a Mum. The two records must also have the same seat
in a game that both sides hold, or the record with the old name must have no games.
"""

import json
import uuid
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.palette import COLOURS, Look
from scorekeeper.store.database.connection import Store
from scorekeeper.store.people.edits import merge_players, rename_player, set_former_names, set_look, set_short_name
from scorekeeper.store.people.players import Player, all_players, find_player, former_names, game_counts, load_player

NamesByGame = Mapping[str, Sequence[str]]
"""The players' names in each of a file's games, by the game's id."""


@dataclass(frozen=True, slots=True)
class PlayerLine:
    """A player as a backup's `#@player` line has them. A field added later needs a default, for older backups."""

    name: str
    colour: int
    hidden: int = 0
    formerly: tuple[str, ...] = ()
    short_name: str = ""
    animal: str | None = None


_Links = dict[PlayerLine, list[int]]
"""For each player in the file, the ids of the stored players who are the same person."""


@dataclass(frozen=True, slots=True)
class People:
    """The outcome of matching a file's players with those stored here."""

    names: Mapping[str, str]
    """The stored name of each player whom the file calls differently, by the file's name in folded form."""
    added: int = 0
    renamed: int = 0

    def name(self, name: str) -> str:
        return self.names.get(fold(name), name)

    def local_names(self, names: Sequence[str]) -> Sequence[str]:
        """Translates one game's player names from the file to the names stored here.

        Two players who were merged here stay distinct if both are in that game.
        """
        if not self.names:
            return names
        uses = Counter(fold(self.name(name)) for name in names)
        here = [self.name(name) if uses[fold(self.name(name))] == 1 else name for name in names]
        return here if len(set(map(fold, here))) == len(names) else names


def take_players(store: Store, lines: Iterable[PlayerLine], names_by_game: NamesByGame) -> People:
    """Repeats the backup's renames and merges here, and adds its new players. Needs an open transaction."""
    theirs = list({fold(line.name): line for line in lines}.values())
    mine = {player.id: _line(store, player) for player in all_players(store)}
    links = _links(store, theirs, mine, names_by_game)
    moves = {one: line for line, ids in links.items() for one in ids if _is_behind(mine[one], line)}
    renamed = _apply_renames(store, moves, links)
    names, added = {}, 0
    for line in theirs:
        if (player := _local_player(store, line, links.get(line, []))) is None:
            _add(store, line)
            added += 1
        elif fold(player.name) != fold(line.name):
            names[fold(line.name)] = player.name
        elif line.formerly:
            _add_former_names(store, player.id, line.formerly)
        if player and line.short_name and not player.short_name:
            set_short_name(store, player.id, line.short_name)
        if player and line.animal is not None and player.animal is None:
            set_look(store, player.id, Look(line.colour % COLOURS, line.animal))
    return People(names, added, renamed)


def _line(store: Store, player: Player) -> PlayerLine:
    return PlayerLine(player.name, player.colour, player.hidden, former_names(store, player.id))


def _every_name(line: PlayerLine) -> set[str]:
    return set(map(fold, (line.name, *line.formerly)))


def _dropped_name_of(line: PlayerLine, other: PlayerLine) -> bool:
    """Whether the player `line` used to have `other`'s name, and lost it in a rename that `other` has no record of."""
    unknown = Counter(line.formerly) - Counter(other.formerly)
    return line.name != other.name and fold(other.name) in map(fold, unknown)


def _is_behind(line: PlayerLine, other: PlayerLine) -> bool:
    """Whether the player record `line` is out of date: it still has a name from which `other` has been renamed."""
    return _dropped_name_of(other, line) and not _dropped_name_of(line, other)


def _links(store: Store, theirs: list[PlayerLine], mine: dict[int, PlayerLine], names_by_game: NamesByGame) -> _Links:
    """Finds which stored players are the same person as a file's player, among those renamed or merged."""
    ids_by_name = defaultdict(list)
    for one, line in mine.items():
        for name in _every_name(line):
            ids_by_name[name].append(one)
    candidates = [
        (line, one)
        for line in theirs
        for one in sorted({one for name in _every_name(line) for one in ids_by_name[name]})
        if line.formerly or mine[one].formerly
    ]
    if not candidates:
        return {}
    my_names, their_names = ({fold(line.name): line for line in side} for side in (mine.values(), theirs))
    my_games, seated_there = game_counts(store), set(map(fold, set().union(*names_by_game.values())))

    def is_same_person(line: PlayerLine, player_id: int) -> bool:
        my_line = mine[player_id]
        name, my_name = fold(line.name), fold(my_line.name)
        if name == my_name and _every_name(line) == _every_name(my_line):
            return True
        if _has_same_seat(store, player_id, name, names_by_game):
            return True
        if _is_behind(my_line, line):
            is_reused = name != my_name and _is_reused(my_name, their_names, my_names.get(name))
            return not my_games[player_id] and not is_reused
        if _is_behind(line, my_line):
            has_no_games = not my_games[player_id] or name not in seated_there
            return has_no_games and not _is_reused(name, my_names, their_names.get(my_name))
        return False

    links = defaultdict(list)
    for line, one in candidates:
        if is_same_person(line, one):
            links[line].append(one)
    return links


def _has_same_seat(store: Store, player_id: int, their_name: str, names_by_game: NamesByGame) -> bool:
    sql = "SELECT uid, seat FROM seats JOIN games ON id = game_id WHERE player_id = ?"
    seats = ((names_by_game.get(row["uid"], ()), row["seat"]) for row in store.rows(sql, [player_id]))
    return any(seat < len(names) and fold(names[seat]) == their_name for names, seat in seats)


def _is_reused(old_name: str, names_now: Mapping[str, PlayerLine], renamed: PlayerLine | None) -> bool:
    """Whether the old name now belongs to a different person.

    It does if the side that renamed still has a player of that name (`names_now`), or if the other side
    already has the renamed player (`renamed`) as a separate record.
    """
    return old_name in names_now or (renamed is not None and old_name in _every_name(renamed))


def _apply_renames(store: Store, moves: dict[int, PlayerLine], links: _Links) -> int:
    """Renames or merges each record, freeing a name before another takes it. Returns how many were changed."""

    def can_go(one: int) -> bool:
        holder = find_player(store, moves[one].name)
        return holder is None or holder.id == one or holder.id not in moves

    moved = 0
    while moves:
        one = next(filter(can_go, moves), None)
        if one is None:
            # Players swapped names, so one of them gets a temporary name first.
            in_the_way = find_player(store, next(iter(moves.values())).name)
            assert in_the_way
            _rename(store, in_the_way.id, uuid.uuid4().hex)
            continue
        line = moves.pop(one)
        same_person = [other for other in links[line] if other != one and other not in moves]
        try:
            _rename_or_merge(store, one, line, same_person, links)
            moved += 1
        except Refusal as refusal:
            if refusal.code not in ("share-a-game", "name-taken"):
                raise
    return moved


def _rename_or_merge(store: Store, one: int, line: PlayerLine, same_person: list[int], links: _Links) -> None:
    holder = find_player(store, line.name)
    if holder and not any(holder.id in ids for other, ids in links.items() if other != line):
        same_person = [holder.id]
    if same_person and same_person[0] != one:
        kept, known = same_person[0], former_names(store, same_person[0])
        merge_players(store, one, kept)
        set_former_names(store, kept, known)
        for ids in links.values():
            ids[:] = dict.fromkeys(kept if other == one else other for other in ids)
    else:
        _rename(store, kept := one, line.name)
    _add_former_names(store, kept, line.formerly)


def _rename(store: Store, player_id: int, name: str) -> None:
    """Renames a player without recording the old name, which arrives with the file's own list of former names."""
    known = former_names(store, player_id)
    rename_player(store, player_id, name)
    set_former_names(store, player_id, known)


def _add_former_names(store: Store, player_id: int, formerly: Sequence[str]) -> None:
    known = former_names(store, player_id)
    set_former_names(store, player_id, [*known, *(Counter(formerly) - Counter(known)).elements()])


def _local_player(store: Store, line: PlayerLine, linked: list[int]) -> Player | None:
    namesake = find_player(store, line.name)
    if not linked or (namesake and namesake.id in linked):
        return namesake
    return load_player(store, linked[0])


def _add(store: Store, line: PlayerLine) -> None:
    values = [line.name, fold(line.name), line.colour, line.hidden, json.dumps(line.formerly, ensure_ascii=False)]
    sql = (
        "INSERT INTO players (name, folded, colour, hidden, formerly, short_name, animal) VALUES (?, ?, ?, ?, ?, ?, ?)"
    )
    store.db.execute(sql, [*values, line.short_name, line.animal])
