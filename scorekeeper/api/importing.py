"""The API's functions that add games to the history, from the app's own text or from a file of results."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, cast

from scorekeeper.api.refusals import Refused, explained
from scorekeeper.api.stored import database_path, exists
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.importing.files import reading_file
from scorekeeper.features.importing.known_results import ChangedGames
from scorekeeper.features.importing.reading import (
    ROLE_WORDS,
    Answers,
    CellRefusal,
    Changed,
    Format,
    Question,
    Reading,
    Rows,
    Use,
)
from scorekeeper.features.importing.report import refusal_with_flags, remarks
from scorekeeper.features.importing.storing import adding_results
from scorekeeper.features.merging.games import Fate
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.decoding import MOST_BYTES
from scorekeeper.notation.steps import finish
from scorekeeper.store.database.connection import Store


@dataclass(frozen=True, kw_only=True)
class Imported:
    """What became of one imported game."""

    id: str
    """The id under which the history holds the game."""
    outcome: Literal["added", "continued", "kept-beside", "already-there"]


@dataclass(frozen=True, kw_only=True)
class ImportedResults:
    """What `import_results` did: an outcome for each game, and remarks on the file."""

    games: list[Imported]
    remarks: list[str]
    """English sentences about the file: first what may be wrong in it, then what was left out."""


def import_games(
    text: str | bytes, *, db: str | os.PathLike[str] | None = None, encoding: str | None = None, dry_run: bool = False
) -> list[Imported]:
    """Adds the games of the text to the history, and says what became of each. Raises `Refused` and adds none.

    A backup's players, groups, seasons and sheets come too, and nothing is deleted. One that lacks a part is refused.
    `db` defaults to `SCOREKEEPER_DB`, and then to the user's data folder. A dry run only says what would happen.
    """
    with _importing_into(db, dry_run) as store:
        restored = restore(store, text, encoding=encoding, dry_run=dry_run)
    return [_imported(game.uid, game.fate) for game in restored.games]


def import_results(
    file: str | os.PathLike[str] | bytes,
    *,
    db: str | os.PathLike[str] | None = None,
    format: Literal["csv", "xlsx", "bgstats"] | None = None,
    game: str | None = None,
    options: Mapping[str, bool | int | str] | None = None,
    day_first: bool | None = None,
    year_first: bool | None = None,
    encoding: str | None = None,
    rows: Literal["games", "rounds", "running"] | None = None,
    columns: Mapping[str, str] | None = None,
    absent: Iterable[str] = (),
    changed: Literal["replace", "add"] | None = None,
    sheets: Iterable[str] = (),
    skip_rows: Iterable[int] = (),
    dry_run: bool = False,
) -> ImportedResults:
    """Adds the games of a spreadsheet or a BG Stats export, from a path or bytes. Raises `Refused` and adds none.

    The format goes by the extension, and is CSV without one. The other arguments are those of `scorekeeper import`.
    """
    if unknown := [role for role in (columns or {}).values() if role not in ROLE_WORDS]:
        raise Refused("bad-role", ENGLISH("refusal.bad-role", text=unknown[0], roles=list(ROLE_WORDS)))
    answers = Answers(
        format=Format(format) if format else None,
        game=game,
        options=options or {},
        day_first=day_first,
        year_first=year_first,
        encoding=encoding,
        rows=Rows(rows) if rows else None,
        columns={heading: Use(ROLE_WORDS[role]) for heading, role in (columns or {}).items()},
        absent=_texts(absent),
        changed=Changed(changed) if changed else None,
        sheets=_texts(sheets),
        skip_rows=tuple(skip_rows),
    )
    if isinstance(file, bytes):
        reading = finish(reading_file(file, "", answers))
    else:
        with Path(file).open("rb") as stream:
            reading = finish(reading_file(stream.read(MOST_BYTES + 1), os.fspath(file), answers))
    if reading.refusal:
        raise _refused(reading, reading.refusal)
    with _importing_into(db, dry_run) as store:
        steps = adding_results(
            store, reading.records, changed=answers.changed, strangers=reading.strangers, dry_run=dry_run
        )
        try:
            added = finish(steps)
        except ChangedGames as refusal:
            reading.ask(Question.CHANGED, refusal)
            raise _refused(reading, refusal) from None
    games = [_imported(one.uid, one.fate) for one in added.games]
    return ImportedResults(games=games, remarks=remarks(ENGLISH, reading))


def _imported(uid: str, fate: Fate) -> Imported:
    # Only the screen leaves a game out.
    return Imported(id=uid, outcome=cast(Literal["added", "continued", "kept-beside", "already-there"], fate.value))


def _texts(texts: Iterable[str]) -> tuple[str, ...]:
    """The texts as a tuple. A single string counts as one text, not as its letters."""
    return (texts,) if isinstance(texts, str) else tuple(map(str, texts))


def _refused(reading: Reading, refusal: Refusal) -> Refused:
    refused = Refused(refusal.code, refusal_with_flags(ENGLISH, reading, refusal))
    if isinstance(refusal, CellRefusal):
        refused.row, refused.column = (number or None for number in refusal.spot)
    return refused


@contextmanager
def _importing_into(db: str | os.PathLike[str] | None, dry_run: bool) -> Iterator[Store]:
    with explained(), ExitStack() as stack:
        if not exists(path := database_path(db)) and dry_run:
            path = Path(stack.enter_context(TemporaryDirectory()), path.name)
        yield stack.enter_context(closing(Store(path)))
