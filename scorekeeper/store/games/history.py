"""Lists of games, from the stored summaries alone: nothing is replayed."""

import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import RULESETS, GameName
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.family.screen.palette import Look
from scorekeeper.language.calendars import year_spans
from scorekeeper.language.searching import glob_for, names_of_game, searchable
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.naming import HAS_RULES, games_called, keys_of, keys_where, rules_played, stored_rules
from scorekeeper.store.games.stored import CLOCK_SLACK_SECONDS, NEWEST_FIRST, ORDER, ORDER_OF_GAME, read_date
from scorekeeper.store.people.players import Player, looks_together, read_player

MOST_WORDS, LONGEST_WORD = 20, 1000
"""The most words in a search, and the most letters in each. SQLite limits the size of a query and of a pattern."""
_HAS_PLAYER = "id IN (SELECT game_id FROM seats WHERE player_id IN (SELECT id FROM players WHERE {}))"


@dataclass(frozen=True, slots=True)
class Standing:
    player: Player
    total: int
    place: int
    has_left: bool
    look: Look
    """The player's colour and animal in this game."""


@dataclass(frozen=True, slots=True)
class Summary:
    id: int
    uid: str
    ruleset: str
    rules: Ruleset[Any] | None
    """The game's rules, or None if this version can't read them."""
    date: datetime | None
    played: float | None
    note: str
    finished: bool
    ended_early: bool
    winner_named: bool
    scoreless: bool
    turn: int
    turns: int | None
    standings: tuple[Standing, ...]
    """Each player's total and place, in seat order."""


@dataclass(frozen=True, slots=True)
class Filter:
    ruleset: str | None = None
    """Keeps only the games of this named preset, or of this ruleset with all its presets and titles."""
    player: str | None = None
    days: tuple[date, date] | None = None
    """Keeps only the games from the first day up to, but not including, the second, each in its own time zone."""
    search: str = ""
    """Keeps only the games that have each of these words in a player's name, the note, the game's name or its year."""
    game: str | None = None
    """Keeps only the games of this name or title, in any language; see `games_called`."""


def list_games(store: Store, wanted: Filter, limit: int | None = None, offset: int = 0) -> list[Summary]:
    """Returns the summaries of the stored games that pass the filter, newest first."""
    tests: list[tuple[str, list[object]]] = [("1", [])]
    if wanted.ruleset in RULESETS:  # which also finds the games whose rules can't be read
        tests.append(("ruleset = ?", [wanted.ruleset]))
    elif wanted.ruleset:
        tests.append(
            (HAS_RULES, [keys_where(store, lambda rules: wanted.ruleset in (rules.called, fold(rules.title)))])
        )
    if wanted.game:
        games: set[GameName] = set()
        with suppress(Refusal):  # the last game with that title may have been deleted
            games = games_called(wanted.game, rules_played(store).values())
        tests.append((HAS_RULES, [keys_of(store, *games)]))
    if wanted.player:
        tests.append((_HAS_PLAYER.format("folded = ?"), [fold(wanted.player)]))
    if wanted.days:
        tests.append(("date >= ? AND date < ?", [day.isoformat() for day in wanted.days]))
    if words := searchable(wanted.search).split()[:MOST_WORDS]:
        played = rules_played(store)
        tests += [_has_word(store, word[:LONGEST_WORD], played) for word in words]
    where = " AND ".join(test for test, _ in tests)
    values = [value for _, test_values in tests for value in test_values]
    sql = f"SELECT * FROM games WHERE {where} ORDER BY {NEWEST_FIRST} LIMIT ? OFFSET ?"
    return [
        _summary(store, row) for row in store.rows(sql, [*values, -1 if limit is None else min(limit, 2**62), offset])
    ]


def _has_word(store: Store, word: str, played: dict[str, Ruleset[Any]]) -> tuple[str, list[object]]:
    """Returns an SQL condition, and its values, for games with this word in their note, players, name or year.

    The start of a built-in game's name is enough, unless the word also finds a player: "Max" is then no "Maxi Yatzy".
    """
    is_a_name = store.rows("SELECT 1 FROM players WHERE folded GLOB ? LIMIT 1", [glob_for(word)])
    start = re.compile(rf"(?<!\w){re.escape(word)}" + (r"(?!\w)" if is_a_name else ""))
    keys = [
        key
        for key, rules in played.items()
        if word in searchable(rules.title) or start.search(names_of_game(rules.called))
    ]
    tests = ["folded_note GLOB ?", _HAS_PLAYER.format("folded GLOB ?"), HAS_RULES]
    values: list[object] = [glob_for(word), glob_for(word), json.dumps(keys)]
    for first, after in year_spans(int(word)) if re.fullmatch("[12][0-9]{3}", word) else ():
        tests.append("date >= ? AND date < ?")
        values += [first.isoformat(), after.isoformat()]
    return f"({' OR '.join(tests)})", values


def games_in_progress(store: Store, limit: int) -> list[Summary]:
    """Returns the summaries of unfinished games, starting with the one last played on this device."""
    sql = """
        SELECT *, CASE WHEN played <= ? THEN played END AS valid_played FROM games WHERE NOT finished
        ORDER BY valid_played DESC, id DESC LIMIT ?
    """
    rows = store.rows(sql, [time.time() + CLOCK_SLACK_SECONDS, limit])
    return [_summary(store, row | {"played": row["valid_played"]}) for row in rows]


def neighbours(store: Store, game_id: int) -> tuple[int | None, int | None]:
    """Returns the ids of the finished games just before and just after one, in History's order."""

    def nearest(sign: str, order: str) -> int | None:
        sql = f"SELECT id FROM games WHERE finished AND ({ORDER}) {sign} {ORDER_OF_GAME} ORDER BY {order} LIMIT 1"
        return next((int(row["id"]) for row in store.rows(sql, [game_id])), None)

    return nearest("<", NEWEST_FIRST), nearest(">", ORDER)


def days_played(store: Store) -> list[date]:
    """Returns every day that has a stored game, the latest first."""
    rows = store.rows("SELECT DISTINCT substr(date, 1, 10) AS day FROM games ORDER BY day DESC")
    return [moment.date() for row in rows if (moment := read_date(row["day"]))]


def standings(store: Store, game_id: int) -> tuple[Standing, ...]:
    rows = store.rows("SELECT * FROM seats JOIN players ON id = player_id WHERE game_id = ? ORDER BY seat", [game_id])
    players = list(map(read_player, rows))
    return tuple(
        Standing(player, row["total"], row["place"], bool(row["has_left"]), look)
        for player, row, look in zip(players, rows, looks_together(players), strict=True)
    )


def _summary(store: Store, row: dict[str, Any]) -> Summary:
    return Summary(
        id=row["id"],
        uid=row["uid"],
        ruleset=row["ruleset"],
        rules=stored_rules(row["ruleset"], row["options"]),
        date=read_date(row["date"]),
        played=row["played"],
        note=row["note"],
        finished=bool(row["finished"]),
        ended_early=bool(row["ended_early"]),
        winner_named=bool(row["winner_named"]),
        scoreless=bool(row["scoreless"]),
        turn=row["turn"],
        turns=row["turns"],
        standings=standings(store, row["id"]),
    )
