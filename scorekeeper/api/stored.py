"""The API's functions that read the stored games: export, history and standings."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Literal

from scorekeeper.api.games import Game, game_of, unplayable
from scorekeeper.api.refusals import explained
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.backup.csv_export import csv_text
from scorekeeper.features.backup.part import chosen_games
from scorekeeper.features.backup.whole_history import backup_text
from scorekeeper.features.statistics.contests import Contests, Days
from scorekeeper.features.statistics.standings import League, Ranked, Ranking
from scorekeeper.language.typed_dates import read_date
from scorekeeper.notation.headers import game_named
from scorekeeper.paths import default_database
from scorekeeper.store.database.connection import Store, TemporaryStore
from scorekeeper.store.games.history import Filter, list_games
from scorekeeper.store.games.naming import games_called
from scorekeeper.store.games.stored import game_count, load_game


def export(
    *,
    db: str | os.PathLike[str] | None = None,
    format: Literal["text", "csv"] = "text",
    players: Iterable[str] = (),
    game: str | None = None,
    since: date | str | None = None,
    until: date | str | None = None,
) -> Iterator[str]:
    """Yields the history in pieces, oldest first: as the backup that `import_games` restores, or as CSV.

    `players`, `game`, `since` and `until` choose a part: the games of that name and those days in which all these
    players played. It holds no other name, group or setting. Raises `Refused` for an unknown game or date.
    """
    if format not in ("text", "csv"):
        raise ValueError(format)
    with explained(), exporting(database_path(db), format, players, game, since, until) as (chunks, _):
        yield from chunks


@contextmanager
def exporting(
    path: Path, form: Literal["text", "csv"], players: Iterable[str], game: str | None, *ends: date | str | None
) -> Iterator[tuple[Iterator[str], int]]:
    """Gives an export's chunks, and how many games they hold. `ends` are its first and last day."""
    names, days = [players] if isinstance(players, str) else list(players), _days(ends)
    with closing(Store(path) if exists(path) else TemporaryStore(on_disk=False)) as store, store.reading():
        is_part = names or game is not None or days != Days()
        chosen = chosen_games(store, names, game, days) if is_part else None
        with closing((csv_text if form == "csv" else backup_text)(store, chosen, alone=True)) as chunks:
            yield chunks, game_count(store) if chosen is None else len(chosen)


def _days(ends: Iterable[date | str | None]) -> Days:
    return Days(*(None if end is None else read_date(str(end)).date() for end in ends))


def history(
    *,
    db: str | os.PathLike[str] | None = None,
    player: str | None = None,
    ruleset: str | None = None,
    limit: int | None = None,
) -> Iterator[Game]:
    """Yields the stored games, newest first. Raises `Refused` for an unknown ruleset or an unusable database."""
    with explained():
        wanted = Filter(ruleset=None if ruleset is None else game_named(ruleset), player=player)
        if not exists(path := database_path(db)):
            return
        with closing(Store(path)) as store:
            for summary in list_games(store, wanted, limit and max(limit, 0)):
                try:
                    yield game_of(load_game(store, summary.id).record)
                except Refusal as refusal:
                    if refusal.code == "no-replay":
                        yield unplayable(summary, refusal)
                    elif refusal.code != "no-such-game":  # deleted since it was listed
                        raise


def standings(
    *,
    db: str | os.PathLike[str] | None = None,
    game: str | None = None,
    since: date | str | None = None,
    until: date | str | None = None,
    by: Literal["wins", "places", "total", "average"] = "wins",
) -> list[Ranked]:
    """Returns the players of the stored games, ranked `by` one of their figures, best first.

    The days `since` and `until` are both included. Raises `Refused` for an unknown game or date, and for a ranking
    by total or average that isn't of one `game`.
    """
    with explained():
        league = league_in(database_path(db), Ranking(by), game, since, until)
    ranked = league.ranked if league else []
    if game is None:  # even if only one game has been played
        return [replace(one, scored=None, total=None, average=None, best=None) for one in ranked]
    return ranked


def league_in(path: Path, by: Ranking, game: str | None, *ends: date | str | None) -> League | None:
    """The standings from the database at this path, between the two dates in `ends`. None if there is no database."""
    days = _days(ends)
    if by.needs_totals and game is None:
        raise Refusal("needs-one-game")
    if exists(path):
        with closing(Store(path)) as store, store.reading():
            return League(store, Contests(store, game, days), by)
    if game is not None:
        games_called(game, [])  # refuses an unknown one
    return None


def database_path(db: str | os.PathLike[str] | None) -> Path:
    return Path(db or os.environ.get("SCOREKEEPER_DB") or default_database())


def exists(database: Path) -> bool:
    """Whether the database file is there. Check before reading, since opening a missing one would create it."""
    return os.path.exists(database)  # noqa: PTH110 (Path.exists raises for a name too long)
