"""Finding which of a file's results the history holds already, and which look like corrections of stored games.

A result is a stored game if it has its id, or the same game, day, players, totals and winners. It looks like a
correction of a stored game without turns, which the file no longer holds, if game and players are the same, and either
the day and one total are equal, or all totals are and one has no date.
"""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache
from itertools import count, groupby
from typing import Any, NamedTuple

from scorekeeper.core.entries import Winner
from scorekeeper.core.game import Game, Record
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import GameName, find_ruleset
from scorekeeper.core.results_only import total_entries
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.features.importing.reading import Changed
from scorekeeper.features.merging.copies import fills_in
from scorekeeper.features.merging.games import Fate
from scorekeeper.features.merging.players import People
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import find_game, load_game, read_date

_APPS_ID = re.compile(r"[0-9a-f]{32}")
_FINISHED = """
    SELECT games.id, uid, ruleset, options, date, folded, total, place,
        revision = 1 AND NOT EXISTS (SELECT 1 FROM pasts WHERE thing = 'game.' || uid AND instr(past, '"date"'))
            AS untouched,
        EXISTS (SELECT 1 FROM log WHERE game_id = games.id AND revision = 1 AND kind = 'import'
            AND (instr(entries, 'total') OR scoreless)) AS without_turns
    FROM games JOIN seats ON game_id = games.id JOIN players ON player_id = players.id
    WHERE finished ORDER BY games.id, seat
"""


class Match(NamedTuple):
    """What importing will do with one of the file's results."""

    uid: str
    fate: Fate
    game_id: int | None = None
    """The row id of the stored game that this result equals or replaces. None for a new game."""
    correction: Record | None = None
    """The result as it is to be stored, if it corrects the stored game."""


class ChangedGames(Refusal):
    """Raised to ask the user whether imported results are corrections of the stored games that they resemble."""

    def __init__(self, pairs: list[tuple[Record, Record]]) -> None:
        old, new = map(_in_short, pairs[0])
        super().__init__("changed-games", count=len(pairs), old=old, new=new)
        self.pairs = pairs
        """Each stored game in question, with the file's result that looks like it."""


class _Outline(NamedTuple):
    """The facts by which an imported result is compared with a stored game. Players' names are normalised by `fold`."""

    game: GameName
    day: date | None
    totals: frozenset[tuple[str, int]]
    winners: frozenset[str]

    @property
    def game_and_players(self) -> tuple[GameName, frozenset[str]]:
        return self.game, frozenset(name for name, _ in self.totals)

    def looks_like(self, other: "_Outline") -> bool:
        """Whether one result may be a correction of the other, given that both have the same game and players."""
        if self.day and self.day == other.day:
            return not self.totals.isdisjoint(other.totals)
        return not (self.day and other.day) and self.totals == other.totals


class _Stored(NamedTuple):
    id: int
    uid: str
    outline: _Outline
    names: tuple[str, ...]
    without_turns: bool
    is_untouched: bool
    rules: Ruleset[Any]
    date: datetime | None


def result_ids(records: Iterable[Record]) -> list[str]:
    """An id for each result: the file's, or else one derived from the result.

    Equal results in one file get different ids.
    """
    alike, ids = Counter[str](), []
    for record in records:
        state = record.game.state
        content = _content(record.game.rules, record.date, zip(map(fold, state.names), state.totals, strict=True))
        alike[content] += not record.id
        ids.append(record.id or _derived_id(content, alike[content]))
    return ids


def matched(store: Store, records: Sequence[Record], people: People, changed: Changed | None) -> list[Match]:
    """Decides what importing does with each result.

    Raises `ChangedGames` if some may be corrections and `changed` is None.
    """
    return _Matcher(store, records, people).matches(changed)


class _Matcher:
    def __init__(self, store: Store, records: Sequence[Record], people: People) -> None:
        self._store, self._records, self._uids = store, records, result_ids(records)
        self._names = [tuple(map(fold, people.local_names(record.game.state.names))) for record in records]
        self._outlines = [
            _outline(one.game.rules, one.date, zip(names, one.game.state.totals, one.game.state.places, strict=True))
            for one, names in zip(records, self._names, strict=True)
        ]
        self._stored = {game.id: game for game in _finished_games(store)}
        self._by_id = [find_game(store, uid) for uid in self._uids]
        self._found: dict[int, Match] = {}
        self._taken: set[int] = set()

    def matches(self, changed: Changed | None) -> list[Match]:
        self._find_the_same()
        if changed is not Changed.ADD and (pairs := self._lookalikes()):
            if changed is None:
                raise ChangedGames([(load_game(self._store, game.id).record, self._records[at]) for at, game in pairs])
            for at, game in pairs:
                self._found[at] = self._correction(at, game)
        matches, seen = [], dict[str, Match]()
        for at, uid in enumerate(self._uids):
            match = self._found.get(at) or Match(self._free_id(at), Fate.ADDED)
            matches.append(Match(seen[uid].uid, Fate.ALREADY_THERE) if uid in seen else match)
            seen.setdefault(uid, match)
        return matches

    def _find_the_same(self) -> None:
        """Pairs results with the stored games that they are: by the file's id, then by equal results, then by derived
        id.
        """
        for at, game_id in enumerate(self._by_id):
            game = self._stored.get(game_id or 0)
            if game_id and (self._records[at].id or (game and game.outline == self._outlines[at])):
                self._take(at, game_id, self._uids[at])
        equal = defaultdict(list)
        for game in self._stored.values():
            equal[game.outline].append(game)
        for at in self._open():
            if game := self._first_free(at, equal.get(self._outlines[at], ())):
                self._take(at, game.id, game.uid)
        for at in self._open():
            if (game_id := self._by_id[at]) and game_id not in self._taken and not self._is_outdated(at, game_id):
                self._take(at, game_id, self._uids[at])

    def _is_outdated(self, at: int, game_id: int) -> bool:
        """Whether the imported result at index `at` is a newer version of the stored game with its id.

        The stored game must resemble it, have no turns, and be unchanged since it was imported.
        """
        game, outline = self._stored.get(game_id), self._outlines[at]
        is_as_imported = (
            game
            and game.is_untouched
            and game.without_turns
            and game.outline.game_and_players == outline.game_and_players
        )
        return bool(game and is_as_imported and game.outline.looks_like(outline))

    def _lookalikes(self) -> list[tuple[int, _Stored]]:
        """Pairs each new result with a stored game without turns that it may correct.

        The most alike are paired first.
        """
        by_key: dict[tuple[object, object], list[_Stored]] = defaultdict(list)
        for game in self._stored.values():
            if game.without_turns and game.id not in self._taken:
                by_key[game.outline.game_and_players, game.outline.day].append(game)
                by_key[game.outline.game, game.outline.totals].append(game)
        likely = []
        for at in self._open():
            outline = self._outlines[at]
            near = [
                *by_key.get((outline.game_and_players, outline.day), ()),
                *by_key.get((outline.game, outline.totals), ()),
            ]
            likely += [
                (-len(outline.totals & game.outline.totals), at, game.id)
                for game in near
                if outline.looks_like(game.outline)
            ]
        pairs: dict[int, _Stored] = {}
        for _, at, game_id in sorted(likely):
            if at not in pairs and (free := self._first_free(at, [self._stored[game_id]])):
                pairs[at] = free
                self._taken.add(game_id)
        return sorted(pairs.items())

    def _correction(self, at: int, game: _Stored) -> Match:
        """The `Match` that overwrites a stored game with the corrected result at index `at`.

        The game keeps its id and order of players, so that other phones can merge it.
        """
        record, outline = self._records[at], self._outlines[at]
        state = record.game.state
        if state.turns:
            return Match(game.uid, Fate.CONTINUED, game.id)
        if not outline.day and outline._replace(day=game.outline.day) == game.outline:
            return Match(game.uid, Fate.ALREADY_THERE, game.id)  # the file only lacks the date
        order = [self._names[at].index(name) for name in game.names]
        entries = () if state.scoreless else total_entries([state.totals[seat] for seat in order])
        if state.named_winners:
            entries = (*entries, Winner(frozenset(map(order.index, state.named_winners))))
        seated = Game.start(record.game.rules, [state.names[seat] for seat in order]).play(*entries)
        return Match(game.uid, Fate.CONTINUED, game.id, replace(record, game=seated))

    def _open(self) -> list[int]:
        return [at for at in range(len(self._records)) if at not in self._found]

    def _first_free(self, at: int, games: Iterable[_Stored]) -> _Stored | None:
        given = self._records[at].id
        free = (game for game in games if game.id not in self._taken)
        return next((game for game in free if not (given and _has_id_from_a_file(game, given))), None)

    def _take(self, at: int, game_id: int, uid: str) -> None:
        game = self._records[at].game
        has_scores = game.state.turns or game.state.totalled
        is_fuller = has_scores and game_id not in self._taken and fills_in(self._store, game_id, game)
        self._found[at] = Match(uid, Fate.CONTINUED if is_fuller else Fate.ALREADY_THERE, game_id)
        self._taken.add(game_id)

    def _free_id(self, at: int) -> str:
        """An id for a new game: the result's own, or another derived from it if a stored game has that one."""
        if self._by_id[at] is None:
            return self._uids[at]
        later = (_derived_id(self._uids[at], number) for number in count(1))
        return next(uid for uid in later if find_game(self._store, uid) is None)


def _has_id_from_a_file(game: _Stored, beside: str) -> bool:
    """Whether a stored game's id came from an imported file.

    If so, a result with another id, `beside`, is another game.
    """
    if not _APPS_ID.fullmatch(game.uid):
        return True
    is_derived = game.uid == _derived_id(_content(game.rules, game.date, game.outline.totals), 1)
    return game.without_turns and not is_derived and bool(_APPS_ID.fullmatch(beside))


def _finished_games(store: Store) -> Iterable[_Stored]:
    for _, group in groupby(store.rows(_FINISHED), key=lambda row: row["id"]):
        rows = list(group)
        row, seats = rows[0], [(one["folded"], one["total"], one["place"]) for one in rows]
        if rules := _rules(row["ruleset"], row["options"]):
            moment, names = read_date(row["date"]), tuple(name for name, _, _ in seats)
            outline = _outline(rules, moment, seats)
            yield _Stored(row["id"], row["uid"], outline, names, row["without_turns"], row["untouched"], rules, moment)


@lru_cache(maxsize=256)
def _rules(name: str, options: str) -> Ruleset[Any] | None:
    try:
        return find_ruleset(name)(json.loads(options))
    except (ValueError, TypeError, AttributeError):
        return None  # a damaged game must not stop an import


def _outline(rules: Ruleset[Any], moment: datetime | None, seats: Iterable[tuple[str, int, int]]) -> _Outline:
    """The facts used to compare a game with others. `seats` holds each player's normalised name, total and place."""
    listed = list(seats)
    totals = frozenset((name, total) for name, total, _ in listed)
    winners = frozenset(name for name, _, place in listed if place == 1)
    return _Outline(GameName.of(rules), moment.date() if moment else None, totals, winners)


def _content(rules: Ruleset[Any], moment: datetime | None, totals: Iterable[tuple[str, int]]) -> str:
    """The text from which a result's id is derived.

    Sorting the file, a new note or another time zone leaves it the same.
    """
    local = moment.replace(tzinfo=None).isoformat() if moment else None
    return json.dumps([rules.name, fold(rules.title), local, sorted(totals)])


def _derived_id(content: str, number: int) -> str:
    return hashlib.sha256(f"{content}{number}".encode()).hexdigest()[:32]


def _in_short(record: Record) -> str:
    state = record.game.state
    totals = (f"{name} {total}" for name, total in zip(state.names, state.totals, strict=True))
    scores = state.names if state.scoreless else totals
    return ", ".join([*([record.date.date().isoformat()] if record.date else []), *scores])
