"""The commands `score`, `advise`, `import`, `export` and `history`."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from itertools import chain, islice
from typing import IO, Any, Literal, NoReturn

import click

from scorekeeper import api
from scorekeeper.api.games import game_of
from scorekeeper.api.stored import exists, exporting
from scorekeeper.cli.advising import advice_json, advice_sheet
from scorekeeper.cli.parameters import (
    database,
    db_option,
    encoding_option,
    file_argument,
    help_option,
    json_option,
    opened,
)
from scorekeeper.cli.printing import listing, sheet
from scorekeeper.cli.terminal import Progress, say, say_file, say_json, warn
from scorekeeper.core.game import Record
from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.features.backup.comment_lines import Backup, opening
from scorekeeper.features.backup.whole_history import restoring
from scorekeeper.features.importing.files import format_of, reading_file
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
from scorekeeper.features.merging.wording import notices
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.decoding import MOST_BYTES, Text
from scorekeeper.notation.headers import game_named
from scorekeeper.notation.reader import read_games
from scorekeeper.notation.seal import Seal
from scorekeeper.notation.spreadsheets import check_format
from scorekeeper.notation.steps import finish
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.history import Filter, Summary, list_games

REFUSED = 1
TEXT = "text"


def _printable(text: str) -> str:
    """The argument with "?" for any bytes that the locale couldn't read, since SQLite refuses those."""
    return text.encode(errors="replace").decode()


def _options(context: click.Context, parameter: click.Parameter, settings: tuple[str, ...]) -> dict[str, str]:
    options: dict[str, str] = {}
    for setting in map(_printable, settings):
        name, _, value = (part.strip() for part in setting.partition("="))
        if not name or not value:
            raise click.BadParameter(ENGLISH("refusal.bad-option", text=setting))
        if options.setdefault(name, value) != value:
            raise click.BadParameter(ENGLISH("refusal.repeated-option", option=name))
    return options


def _columns(context: click.Context, parameter: click.Parameter, settings: tuple[str, ...]) -> dict[str, Use]:
    columns = {}
    for setting in map(_printable, settings):
        heading, _, role = (part.strip() for part in setting.rpartition("="))
        if not heading or role.lower() not in ROLE_WORDS:
            raise click.BadParameter(ENGLISH("refusal.bad-role", text=setting, roles=list(ROLE_WORDS)))
        columns[heading] = Use(ROLE_WORDS[role.lower()])
    return columns


@click.command(help=ENGLISH("help.score"), short_help=ENGLISH("help.score.short"))
@file_argument
@json_option
@encoding_option
@db_option(hidden=True)
@help_option
def score(file: str, as_json: bool, encoding: str | None) -> None:
    _print_each(file, encoding, as_json, lambda one: game_of(one).to_dict(), lambda one: sheet(one, ENGLISH))


@click.command(help=ENGLISH("help.advise"))
@file_argument
@json_option
@encoding_option
@db_option(hidden=True)
@help_option
def advise(file: str, as_json: bool, encoding: str | None) -> None:
    _print_each(
        file, encoding, as_json, lambda one: advice_json(one.game, ENGLISH), lambda one: advice_sheet(one.game, ENGLISH)
    )


def _print_each(
    file: str, encoding: str | None, as_json: bool, data: Callable[[Record], object], text: Callable[[Record], str]
) -> None:
    refused = printed = False
    for result in _read(file, encoding):
        if isinstance(result, LineRefusal):
            refused = True
            _report(file, result)
            if as_json:
                say_json({"error": result.code, "line": result.line, "message": ENGLISH.refusal(result)})
        elif as_json:
            say_json(data(result))
        else:
            say(f"\n\n{text(result)}" if printed else text(result))
            printed = True
    if refused:
        sys.exit(REFUSED)


@click.command("import", help=ENGLISH("help.import"), short_help=ENGLISH("help.import.short"))
@file_argument
@click.option("--format", "form", type=click.Choice([TEXT, *map(str, Format)]), help=ENGLISH("help.import-format"))
@click.option("--game", metavar="NAME", type=_printable, help=ENGLISH("help.import-game"))
@click.option(
    "--option", "options", metavar="NAME=VALUE", multiple=True, callback=_options, help=ENGLISH("help.import-option")
)
@click.option("--day-first/--month-first", default=None, help=ENGLISH("help.day-first"))
@click.option("--year-first", is_flag=True, default=None, help=ENGLISH("help.year-first"))
@click.option("--rows", type=click.Choice(Rows, case_sensitive=False), help=ENGLISH("help.rows"))
@click.option(
    "--column", "columns", metavar="HEADING=ROLE", multiple=True, callback=_columns, help=ENGLISH("help.column")
)
@click.option("--absent", metavar="WORD", multiple=True, type=_printable, help=ENGLISH("help.absent"))
@click.option("--changed", type=click.Choice(Changed, case_sensitive=False), help=ENGLISH("help.changed"))
@click.option("--sheet", "sheets", metavar="NAME", multiple=True, type=_printable, help=ENGLISH("help.sheet"))
@click.option(
    "--skip-row", "skip_rows", metavar="N", multiple=True, type=click.IntRange(min=1), help=ENGLISH("help.skip-row")
)
@encoding_option
@db_option()
@help_option
def import_(file: str, form: str | None, encoding: str | None, **answers: Any) -> None:
    if (form := form or format_of(file) or TEXT) != TEXT:
        _import_results(file, Answers(format=Format(form), encoding=encoding, **answers))
    elif Answers(**answers) != Answers():
        with _opened_or_refused(file) as stream:
            check_format(Text(stream))
        raise click.UsageError(ENGLISH("cli.results-only"))
    else:
        _import_text(file, encoding)


@contextmanager
def _opened_or_refused(file: str) -> Iterator[IO[bytes]]:
    try:
        with opened(file) as stream:
            stream.seek(0)
            yield stream
    except LineRefusal as refusal:
        _report(file, refusal)
        raise Refusal("nothing-imported") from None


def _import_results(file: str, answers: Answers) -> None:
    with _opened_or_refused(file) as stream:
        data = stream.read(MOST_BYTES + 1)
    with Progress("progress.checking") as progress:
        reading = finish(reading_file(data, file, answers), progress.show)
    if reading.refusal:
        _refuse(file, reading, reading.refusal)
    try:
        with closing(Store(database())) as store, Progress("progress.reading") as progress:
            steps = adding_results(
                store, reading.records, changed=answers.changed, strangers=reading.strangers, on_disk=True
            )
            added = finish(steps, progress.show)
    except ChangedGames as refusal:
        reading.ask(Question.CHANGED, refusal)
        _refuse(file, reading, refusal)
    _say_counts((game.fate for game in added.games), players=len(added.new_players))
    for remark in remarks(ENGLISH, reading):
        say(remark)


def _refuse(file: str, reading: Reading, refusal: Refusal) -> NoReturn:
    """Prints why a spreadsheet can't be imported, and every question about it still to be answered, and then raises.

    All are printed together so that one more run can answer them with flags.
    """
    for cause in dict.fromkeys([refusal, *reading.questions.values()]):
        row = cause.spot.row if isinstance(cause, CellRefusal) else 0
        warn(f"{file}:{row or 1}: {refusal_with_flags(ENGLISH, reading, cause)}")
    raise Refusal("nothing-imported")


def _import_text(file: str, encoding: str | None) -> None:
    with ExitStack() as files, Progress("progress.reading") as progress:
        backup = _open_backup(files, file, encoding)
        if backup.seal is Seal.EDITED:
            warn(f"{file}: {ENGLISH('backup.edited')}")
        records = _all_or_none(file, backup.games, progress)
        # A file that is refused from the start leaves no new database behind.
        first = list(islice(records, 1))
        with closing(Store(database())) as store:
            steps = restoring(store, replace(backup, games=chain(first, records)), on_disk=True)
            restored = finish(steps, progress.show)
    _say_counts((game.fate for game in restored.games), notices(ENGLISH, restored.questions), **restored.counts)


def _say_counts(fates: Iterable[Fate], sentences: Iterable[str] = (), **others: int) -> None:
    games = Counter(fates)
    counts = {fate.value: games[fate] for fate in Fate} | others
    lines = [ENGLISH(f"cli.imported.{what}", count=count) for what, count in counts.items() if count]
    say("\n".join([*lines, *sentences]) or ENGLISH("cli.imported.nothing"))


@click.command(help=ENGLISH("help.export"), short_help=ENGLISH("help.export.short"))
@click.option("--format", "form", type=click.Choice(["text", "csv"]), default="text", help=ENGLISH("help.format"))
@click.option("--player", "players", metavar="NAME", multiple=True, type=_printable, help=ENGLISH("help.export.player"))
@click.option("--game", metavar="NAME", type=_printable, help=ENGLISH("help.export.game"))
@click.option("--from", "since", metavar="DATE", help=ENGLISH("help.standings.from"))
@click.option("--to", "until", metavar="DATE", help=ENGLISH("help.standings.to"))
@db_option()
@help_option
def export(
    form: Literal["text", "csv"], players: tuple[str, ...], game: str | None, since: str | None, until: str | None
) -> None:
    with (
        exporting(database(), form, players, game, since, until) as (chunks, games),
        Progress("progress.writing") as progress,
    ):
        # No progress line if the export itself goes to the terminal: the two would be mixed up.
        say_file(chunks if sys.stdout is None or sys.stdout.isatty() else progress.along(chunks, games))
    if not games and (players or game or since or until):
        warn(ENGLISH("cli.no-games"))


@click.command(help=ENGLISH("help.history"))
@click.option("--player", metavar="NAME", type=_printable, help=ENGLISH("help.player"))
@click.option("--game", metavar="RULESET", help=ENGLISH("help.game"))
@click.option("--limit", metavar="N", type=click.IntRange(min=0), help=ENGLISH("help.limit"))
@json_option
@db_option()
@help_option
def history(player: str | None, game: str | None, limit: int | None, as_json: bool) -> None:
    if as_json:
        for found in api.history(db=database(), player=player, ruleset=game, limit=limit):
            say_json(found.to_dict())
        return
    wanted = Filter(ruleset=None if game is None else game_named(game), player=player)
    if summaries := _summaries(wanted, limit):
        say(listing(summaries, ENGLISH))
    else:
        warn(ENGLISH("cli.no-games"))


def _summaries(wanted: Filter, limit: int | None) -> list[Summary]:
    if not exists(path := database()):
        return []
    with closing(Store(path)) as store:
        return list_games(store, wanted, limit)


def _read(file: str, encoding: str | None) -> Iterator[Record | LineRefusal]:
    try:
        with opened(file) as stream:
            yield from read_games(stream, encoding)
    except LineRefusal as refusal:
        yield refusal


def _open_backup(files: ExitStack, file: str, encoding: str | None) -> Backup:
    try:
        with Progress("progress.checking") as progress:
            return finish(opening(files.enter_context(opened(file)), encoding), progress.show)
    except LineRefusal as refusal:
        return Backup(iter([refusal]))


def _all_or_none(file: str, games: Iterator[Record | LineRefusal], progress: Progress) -> Iterator[Record]:
    """Yields the file's games. If any is refused, it reports every refusal and then raises, so that none is stored."""
    refused = False
    for result in games:
        if isinstance(result, LineRefusal):
            refused = True
            progress.clear()
            _report(file, result)
            if result.code in ("spreadsheet", "workbook"):
                warn(ENGLISH("cli.name-the-format"))
        elif not refused:
            yield result
    if refused:
        raise Refusal("nothing-imported")


def _report(file: str, refusal: LineRefusal) -> None:
    warn(f"{file}:{refusal.line}: {ENGLISH.refusal(refusal)}")
