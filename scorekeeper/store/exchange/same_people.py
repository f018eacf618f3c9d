"""Who a backup's players are here, after renames and merges on either side.

A former name alone proves nothing, since two families each have a Mum. The two records must also have sat in one seat
of one game, or be in one group, or the one that would go must have no game to lose.
"""

import json
import uuid
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.backup_lines import PlayerLine
from scorekeeper.store.database.connection import Store
from scorekeeper.store.people.edits import merge_players, rename_player, set_former_names
from scorekeeper.store.people.groups import Group, load_groups
from scorekeeper.store.people.players import Player, all_players, find_player, former_names, game_counts, load_player

Seatings = Mapping[str, Sequence[str]]
"""The names in each of a file's games, by its id."""


@dataclass(frozen=True, slots=True)
class People:
    names: Mapping[str, str]
    """What the file's players are called here, by folded name, where that differs."""
    added: int = 0
    renamed: int = 0

    def name(self, name: str) -> str:
        return self.names.get(fold(name), name)

    def seated(self, names: Sequence[str]) -> Sequence[str]:
        """Two who share a game are two people, even if they were merged here."""
        if not self.names:
            return names
        takers = Counter(fold(self.name(name)) for name in names)
        here = [self.name(name) if takers[fold(self.name(name))] == 1 else name for name in names]
        return here if len(set(map(fold, here))) == len(names) else names


def take_players(store: Store, lines: Iterable[PlayerLine], seatings: Seatings, groups: Iterable[Group]) -> People:
    """Follows the file's later renames and merges, and adds its new players. Part of the caller's transaction."""
    theirs = _latest(lines)
    mine = {player.id: _line(store, player) for player in all_players(store)}
    links = _links(store, theirs, mine, seatings, groups)
    moves = {one: line for line, ids in links.items() for one in ids if _is_behind(mine[one], line)}
    renamed = _move_all(store, moves, links)
    names, added = {}, 0
    for line in theirs:
        if (player := _counterpart(store, line, links.get(line, []))) is None:
            added += _add(store, line)
        elif fold(player.name) != fold(line.name):
            names[fold(line.name)] = player.name
        elif line.formerly:
            _learn(store, player.id, line.formerly)
    return People(names, added, renamed)


def _line(store: Store, player: Player) -> PlayerLine:
    return PlayerLine(player.name, player.colour, player.hidden, former_names(store, player.id))


def _latest(lines: Iterable[PlayerLine]) -> list[PlayerLine]:
    """One line a name, since a file may hold several backups."""
    by_name: dict[str, PlayerLine] = {}
    for line in lines:
        if len(line.formerly) > len(by_name.setdefault(fold(line.name), line).formerly):
            by_name[fold(line.name)] = line
    return list(by_name.values())


def _every_name(line: PlayerLine) -> set[str]:
    return set(map(fold, (line.name, *line.formerly)))


def _has_left(line: PlayerLine, other: PlayerLine) -> bool:
    """Whether this record gave up the other's name, in a change that the other doesn't know."""
    unknown = Counter(line.formerly) - Counter(other.formerly)
    return line.name != other.name and fold(other.name) in map(fold, unknown)


def _is_behind(mine: PlayerLine, theirs: PlayerLine) -> bool:
    return _has_left(theirs, mine) and not _has_left(mine, theirs)


def _links(
    store: Store, theirs: list[PlayerLine], mine: dict[int, PlayerLine], seatings: Seatings, groups: Iterable[Group]
) -> dict[PlayerLine, list[int]]:
    """For each of the file's players who has a part in a rename or a merge, the records here of the same person."""
    bearers = defaultdict(list)
    for one, line in mine.items():
        for name in _every_name(line):
            bearers[name].append(one)
    related = [
        (line, one)
        for line in theirs
        for one in sorted({one for name in _every_name(line) for one in bearers[name]})
        if line.formerly or mine[one].formerly
    ]
    if not related:
        return {}
    evidence = _Evidence(store, theirs, mine, seatings, groups)
    links = defaultdict(list)
    for line, one in related:
        if evidence.shows(line, one):
            links[line].append(one)
    return links


class _Evidence:
    def __init__(
        self,
        store: Store,
        theirs: list[PlayerLine],
        mine: dict[int, PlayerLine],
        seatings: Seatings,
        groups: Iterable[Group],
    ) -> None:
        self._store, self._mine, self._seatings = store, mine, seatings
        self._my_names = {fold(line.name): line for line in mine.values()}
        self._their_names = {fold(line.name): line for line in theirs}
        self._my_games = game_counts(store)
        self._their_players = set(map(fold, {name for names in seatings.values() for name in names}))
        self._my_groups, self._their_groups = _groups_of(load_groups(store)), _groups_of(groups)

    def shows(self, line: PlayerLine, player_id: int) -> bool:
        mine = self._mine[player_id]
        name, my_name = fold(line.name), fold(mine.name)
        if name == my_name and _every_name(line) == _every_name(mine):
            return True
        if self._shared_a_seat(name, player_id):
            return True
        nothing_to_lose = not self._my_games[player_id] or bool(self._my_groups[my_name] & self._their_groups[name])
        if _is_behind(mine, line):
            return nothing_to_lose and (
                name == my_name or not _is_reused(my_name, self._their_names, self._my_names.get(name))
            )
        if _is_behind(line, mine):
            nothing_to_lose = nothing_to_lose or name not in self._their_players
            return nothing_to_lose and not _is_reused(name, self._my_names, self._their_names.get(my_name))
        return False

    def _shared_a_seat(self, name: str, player_id: int) -> bool:
        sql = "SELECT uid, seat FROM seats JOIN games ON id = game_id WHERE player_id = ?"
        seats = ((self._seatings.get(row["uid"], ()), row["seat"]) for row in self._store.rows(sql, [player_id]))
        return any(seat < len(names) and fold(names[seat]) == name for names, seat in seats)


def _is_reused(old_name: str, names_now: Mapping[str, PlayerLine], renamed: PlayerLine | None) -> bool:
    """Someone else has the old name: on the side that gave it up, or on the other, which knows of the rename."""
    return old_name in names_now or (renamed is not None and old_name in _every_name(renamed))


def _groups_of(groups: Iterable[Group]) -> defaultdict[str, set[str]]:
    found = defaultdict(set)
    for group in groups:
        for member in group.members:
            found[fold(member)].add(fold(group.name))
    return found


def _move_all(store: Store, moves: dict[int, PlayerLine], links: dict[PlayerLine, list[int]]) -> int:
    """Whoever frees a name goes before whoever takes it. Gives how many records were renamed or merged."""

    def can_go(one: int) -> bool:
        holder = find_player(store, moves[one].name)
        return holder is None or holder.id == one or holder.id not in moves

    moved = 0
    while moves:
        one = next(filter(can_go, moves), None)
        if one is None:
            # Names that were swapped: whoever is in the way steps aside.
            in_the_way = find_player(store, next(iter(moves.values())).name)
            assert in_the_way
            _rename(store, in_the_way.id, uuid.uuid4().hex)
            continue
        line = moves.pop(one)
        try:
            _move(store, one, line, [other for other in links[line] if other != one and other not in moves], links)
            moved += 1
        except Refusal as refusal:
            if refusal.code not in ("share-a-game", "name-taken"):
                raise
    return moved


def _move(store: Store, one: int, line: PlayerLine, settled: list[int], links: dict[PlayerLine, list[int]]) -> None:
    holder = find_player(store, line.name)
    if holder and not any(holder.id in ids for other, ids in links.items() if other != line):
        settled = [holder.id]
    if settled and settled[0] != one:
        kept, known = settled[0], former_names(store, settled[0])
        merge_players(store, one, kept)
        set_former_names(store, kept, known)
        for ids in links.values():
            ids[:] = dict.fromkeys(kept if other == one else other for other in ids)
    else:
        _rename(store, kept := one, line.name)
    _learn(store, kept, line.formerly)


def _rename(store: Store, player_id: int, name: str) -> None:
    """The file's list has this change already, and it must not count twice."""
    known = former_names(store, player_id)
    rename_player(store, player_id, name)
    set_former_names(store, player_id, known)


def _learn(store: Store, player_id: int, formerly: Sequence[str]) -> None:
    known = former_names(store, player_id)
    set_former_names(store, player_id, [*known, *(Counter(formerly) - Counter(known)).elements()])


def _counterpart(store: Store, line: PlayerLine, linked: list[int]) -> Player | None:
    namesake = find_player(store, line.name)
    if not linked or (namesake and namesake.id in linked):
        return namesake
    return load_player(store, linked[0])


def _add(store: Store, line: PlayerLine) -> int:
    values = [line.name, fold(line.name), line.colour, line.hidden, json.dumps(line.formerly, ensure_ascii=False)]
    sql = "INSERT INTO players (name, folded, colour, hidden, formerly) VALUES (?, ?, ?, ?, ?)"
    return store.db.execute(sql, values).rowcount
