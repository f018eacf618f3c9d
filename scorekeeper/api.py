"""The Python API: what the commands do, as functions. Only the names in `__all__` are stable."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from scorekeeper.core.game import Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.dates import read_date
from scorekeeper.notation.decoding import MOST_BYTES
from scorekeeper.notation.headers import game_named
from scorekeeper.notation.reader import read_games
from scorekeeper.notation.refusals import LineRefusal
from scorekeeper.notation.steps import finish
from scorekeeper.notation.writer import write_game
from scorekeeper.paths import default_database
from scorekeeper.spreadsheets.files import reading_file
from scorekeeper.spreadsheets.reading import Answers, CellRefusal, Format
from scorekeeper.spreadsheets.report import refusal_text, remarks
from scorekeeper.store.database.connection import Store
from scorekeeper.store.exchange.backup import backup_text, restore
from scorekeeper.store.exchange.results import adding_results
from scorekeeper.store.exchange.spreadsheet import CSV_HEAD, csv_text
from scorekeeper.store.games.history import Filter, Summary, list_games
from scorekeeper.store.games.stored import load_game
from scorekeeper.store.statistics.league import Days, League, Ranked, rules_called
from scorekeeper.text.words import ENGLISH

__all__ = [
    "Game",
    "Imported",
    "ImportedResults",
    "Player",
    "Ranked",
    "Refused",
    "export",
    "history",
    "import_games",
    "import_results",
    "read",
    "score",
    "standings",
    "write",
]


class Refused(ValueError):
    """Text, a move or a database that can't be taken. Nothing was changed."""

    row: int | None = None
    column: int | None = None
    """With `row`, the cell of a spreadsheet that is the cause, counted from 1. The message names it too."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(code, message, line)
        self.code = code
        """A short, stable word."""
        self.message = message
        """The cause and the remedy, in English."""
        self.line = line
        """The first line at which the game can no longer be legal, if the cause is in the text."""

    def __str__(self) -> str:
        return self.message if self.line is None else ENGLISH("cli.at-line", line=self.line, message=self.message)


@dataclass(frozen=True, kw_only=True)
class Player:
    name: str
    total: int
    """Banked, with bonuses."""
    place: int
    left: bool
    details: Mapping[str, Any]
    """The fields of `score --json` that depend on the game, such as `turns` or `cells`."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """A game and where it stands. Games come from `read`, `score` and `history`."""

    ruleset: str
    options: Mapping[str, bool | int | str]
    players: tuple[Player, ...]
    """In seat order, like `winners` and `to_move`."""
    finished: bool
    ended_early: bool
    winners: tuple[str, ...]
    to_move: tuple[str, ...]
    id: str | None
    date: datetime | None
    note: str
    title: str = ""
    """What the table calls the game, if it has a name of its own."""
    error: Refused | None = None
    """Set on a stored game that no longer replays. It has its last totals, but no options, details or text."""
    _text: str = field(default="", repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The object that `score --json` and `history --json` print."""
        return {
            "game": self.ruleset,
            "options": dict(self.options),
            "finished": self.finished,
            "ended_early": self.ended_early,
            "winners": list(self.winners),
            "to_move": list(self.to_move),
            "players": [
                {
                    "name": player.name,
                    "total": player.total,
                    "place": player.place,
                    "left": player.left,
                    **player.details,
                }
                for player in self.players
            ],
            "id": self.id,
            "date": self.date.isoformat() if self.date else None,
            "note": self.note,
            **({"title": self.title} if self.title else {}),
            **({"error": self.error.code, "message": self.error.message} if self.error else {}),
        }


@dataclass(frozen=True, kw_only=True)
class Imported:
    id: str
    """The id under which the history holds the game."""
    outcome: Literal["added", "continued", "kept-beside", "already-there"]


@dataclass(frozen=True, kw_only=True)
class ImportedResults:
    games: list[Imported]
    remarks: list[str]
    """A sentence in English for all that was left out, and for each total that disagrees with its boxes."""


def score(text: str | bytes, *, encoding: str | None = None) -> Iterator[Game | Refused]:
    """Yields each game of the text, or why it is refused. Bytes are UTF-8, unless a BOM or `encoding` differs."""
    for result in read_games(text, encoding):
        yield game_of(result) if isinstance(result, Record) else _refused(result)


def read(text: str | bytes, *, encoding: str | None = None) -> list[Game]:
    """The games of the text. Raises `Refused` at the first that is not legal."""
    with _explained():
        return [game_of(record) for record in _records(text, encoding)]


def write(games: Game | Iterable[Game]) -> str:
    """The games as text that reads back to the same games. Raises `Refused` for one that has an `error`."""
    texts = []
    for game in [games] if isinstance(games, Game) else games:
        if game.error:
            raise game.error
        texts.append(game._text)
    return "\n".join(texts)


def import_games(
    text: str | bytes, *, db: str | os.PathLike[str] | None = None, encoding: str | None = None, dry_run: bool = False
) -> list[Imported]:
    """Adds the games of the text to the history, and says what became of each. Raises `Refused` and adds none.

    A backup's players, renames, groups and settings come too. One that was cut short is refused.
    `db` defaults to `SCOREKEEPER_DB`, and then to the user's data folder. A dry run only says what would happen.
    """
    with _importing_into(db, dry_run) as store:
        restored = restore(store, text, encoding=encoding, dry_run=dry_run)
    return [Imported(id=game.uid, outcome=game.fate.value) for game in restored.games]


def import_results(
    file: str | os.PathLike[str] | bytes,
    *,
    db: str | os.PathLike[str] | None = None,
    format: Literal["csv", "xlsx", "bgstats"] | None = None,
    game: str | None = None,
    options: Mapping[str, bool | int | str] | None = None,
    day_first: bool | None = None,
    encoding: str | None = None,
    dry_run: bool = False,
) -> ImportedResults:
    """Adds the games of a spreadsheet or a BG Stats export, from a path or bytes. Raises `Refused` and adds none.

    The format goes by the extension, and is CSV without one. The other arguments are those of `scorekeeper import`.
    """
    form = Format(format) if format else None
    answers = Answers(format=form, game=game, options=options or {}, day_first=day_first, encoding=encoding)
    if isinstance(file, bytes):
        reading = finish(reading_file(file, "", answers))
    else:
        with Path(file).open("rb") as stream:
            reading = finish(reading_file(stream.read(MOST_BYTES + 1), os.fspath(file), answers))
    if refusal := reading.refusal:
        refused = Refused(refusal.code, refusal_text(ENGLISH, reading, refusal))
        if isinstance(refusal, CellRefusal):
            refused.row, refused.column = (number or None for number in refusal.spot)
        raise refused
    with _importing_into(db, dry_run) as store:
        added = finish(adding_results(store, reading.records, dry_run=dry_run))
    games = [Imported(id=one.uid, outcome=one.fate.value) for one in added.games]
    return ImportedResults(games=games, remarks=remarks(ENGLISH, reading))


def export(*, db: str | os.PathLike[str] | None = None, format: Literal["text", "csv"] = "text") -> Iterator[str]:
    """Yields the whole history in pieces, oldest first: as the backup that `import_games` restores, or as CSV."""
    if format not in ("text", "csv"):
        raise ValueError(format)
    with _explained():
        if exists(path := database_path(db)):
            with closing(Store(path)) as store:
                yield from (csv_text if format == "csv" else backup_text)(store, alone=True)
        elif format == "csv":
            yield CSV_HEAD


def history(
    *,
    db: str | os.PathLike[str] | None = None,
    player: str | None = None,
    ruleset: str | None = None,
    limit: int | None = None,
) -> Iterator[Game]:
    """Yields the stored games, newest first. Raises `Refused` for an unknown ruleset or an unusable database."""
    with _explained():
        wanted = Filter(ruleset=None if ruleset is None else game_named(ruleset), player=player)
        if not exists(path := database_path(db)):
            return
        with closing(Store(path)) as store:
            for summary in list_games(store, wanted, limit and max(limit, 0)):
                try:
                    yield game_of(load_game(store, summary.id).record)
                except Refusal as refusal:
                    if refusal.code == "no-replay":
                        yield _unplayable(summary, refusal)
                    elif refusal.code != "no-such-game":  # deleted since it was listed
                        raise


def standings(
    *,
    db: str | os.PathLike[str] | None = None,
    game: str | None = None,
    since: date | str | None = None,
    until: date | str | None = None,
) -> list[Ranked]:
    """The players by their wins, best first. Both days are included. Raises `Refused` for an unknown game or date."""
    with _explained():
        league = league_in(database_path(db), game, since, until)
    ranked = league.ranked if league else []
    if game is None:  # even if only one game has been played
        return [Ranked(place=one.place, player=one.player, played=one.played, wins=one.wins) for one in ranked]
    return ranked


def league_in(path: Path, game: str | None, *ends: date | str | None) -> League | None:
    """None if there is no database."""
    days = Days(*(None if end is None else read_date(str(end)).date() for end in ends))
    if exists(path):
        with closing(Store(path)) as store, store.reading():
            return League(store, game, days)
    if game is not None:
        rules_called(game, [])  # refuses an unknown one
    return None


def database_path(db: str | os.PathLike[str] | None) -> Path:
    return Path(db or os.environ.get("SCOREKEEPER_DB") or default_database())


def exists(database: Path) -> bool:
    """Looking at a history must not create one."""
    return os.path.exists(database)  # noqa: PTH110 (Path.exists raises for a name too long)


def _records(text: str | bytes, encoding: str | None) -> Iterator[Record]:
    for result in read_games(text, encoding):
        if isinstance(result, LineRefusal):
            raise result
        yield result


@contextmanager
def _importing_into(db: str | os.PathLike[str] | None, dry_run: bool) -> Iterator[Store]:
    with _explained(), ExitStack() as stack:
        if not exists(path := database_path(db)) and dry_run:
            path = Path(stack.enter_context(TemporaryDirectory()), path.name)
        yield stack.enter_context(closing(Store(path)))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise _refused(refusal) from None


def _refused(refusal: Refusal) -> Refused:
    return Refused(refusal.code, ENGLISH.refusal(refusal), refusal.line if isinstance(refusal, LineRefusal) else None)


def game_of(record: Record) -> Game:
    """Also for the commands, which print the same fields."""
    game, state = record.game, record.game.state
    places = state.places
    players = (
        Player(
            name=name,
            total=state.totals[seat],
            place=places[seat],
            left=seat in state.left,
            details=game.rules.facts(state, seat) | ({"adjusted": state.adjusted(seat)} if state.adjustments else {}),
        )
        for seat, name in enumerate(state.names)
    )
    return Game(
        ruleset=game.rules.name,
        options=dict(game.rules.options),
        players=tuple(players),
        finished=state.finished,
        ended_early=state.ended_early,
        winners=tuple(state.names[seat] for seat in state.winners),
        to_move=tuple(state.names[seat] for seat in game.to_move),
        id=record.id,
        date=record.date,
        note=record.note,
        title=game.rules.title,
        _text=write_game(record),
    )


def _unplayable(summary: Summary, refusal: Refusal) -> Game:
    players = tuple(
        Player(name=seat.player.name, total=seat.total, place=seat.place, left=seat.has_left, details={})
        for seat in summary.standings
    )
    return Game(
        ruleset=summary.ruleset,
        options={},
        players=players,
        finished=summary.finished,
        ended_early=summary.ended_early,
        winners=tuple(player.name for player in players if summary.finished and player.place == 1),
        to_move=(),
        id=summary.uid,
        date=summary.date,
        note=summary.note,
        error=_refused(refusal),
    )
