"""The entry point for parsing a CSV, Excel or BG Stats file into games. Nothing here touches the stored history.

    if format_of(file_name):                     # otherwise it is the app's own text
        reading = finish(reading_file(data, file_name, Answers(game="yahtzee")))
        reading.questions                        # ask these, and read again with fuller `Answers`
        reading.refusal                          # `report.refusal_text` words it, with its cell
        reading.columns, reading.choices         # `report.use_label` names each use; `Answers.columns` changes one
        report.remarks(words, reading)           # all that was left out or disagrees, as sentences
        reading.records                          # for `storing.adding_results`

`Format.XLSX` loads openpyxl, which the offline app must fetch first.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import PurePath

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import LineRefusal, Refusal, quoted
from scorekeeper.features.importing.bg_stats import reading_plays
from scorekeeper.features.importing.reading import Answers, CellRefusal, Format, Question, Reading, Spot
from scorekeeper.features.importing.spreadsheets.cells import Grid, csv_grid, decoded
from scorekeeper.features.importing.spreadsheets.reader import reading_grid
from scorekeeper.notation.decoding import check_size
from scorekeeper.notation.steps import Steps

EXTENSIONS = {
    **dict.fromkeys(["csv", "tsv"], Format.CSV),
    # The last three can't be read, but their refusal then says how to save them.
    **dict.fromkeys(["xlsx", "xlsm", "xls", "ods", "numbers"], Format.XLSX),
    **dict.fromkeys(["json", "bgsplay"], Format.BG_STATS),
}
_NO_RESULTS = ("no-headings", "no-score-columns", "no-total-column", "no-card-names")
# These have a cell, but are not about its row alone.
_ABOUT_THE_FILE = ("bad-encoding", "bad-quotes", "thousands-or-not", "second-table")


def format_of(file_name: str) -> Format | None:
    return EXTENSIONS.get(PurePath(file_name).suffix[1:].lower())


def reading_file(data: bytes, file_name: str, answers: Answers) -> Steps[Reading]:
    """Parses a file of game results, in steps, and returns its games and any questions for the user.

    An error is not raised, but kept in `Reading.refusal`. A file of unknown format is read as CSV.
    """
    reading = Reading(answers.format or format_of(file_name) or Format.CSV)
    with _holding_refusals(reading):
        check_size(len(data))
        if reading.format is Format.BG_STATS:
            yield from reading_plays(decoded(data, answers.encoding), answers, reading)
        elif reading.format is Format.XLSX:
            return (yield from _reading_workbook(data, answers))
        else:
            yield from reading_grid(csv_grid(decoded(data, answers.encoding)), answers, reading)
    _check_answers(reading, answers)
    return reading


@contextmanager
def _holding_refusals(reading: Reading) -> Iterator[None]:
    """A context manager that stores an import error in `reading`, with any question whose answer could resolve it."""
    try:
        yield
        reading.refusal = next(iter(reading.questions.values()), None)
    except Refusal as refusal:
        reading.refusal = refusal
        if isinstance(refusal, LineRefusal) and refusal.code == "bad-encoding" and reading.format is Format.CSV:
            reading.refusal = CellRefusal(Spot(refusal.line, 0), refusal)
        if refusal.code in ("bad-encoding", "unknown-encoding"):
            reading.ask(Question.ENCODING, reading.refusal)
        is_of_a_row = not reading.is_turned and refusal.code not in (*_ABOUT_THE_FILE, "which-game")
        if isinstance(refusal, CellRefusal) and is_of_a_row:
            reading.ask(Question.SKIP_ROWS, refusal)
            reading.refusal, reading.skippable = next(iter(reading.questions.values())), [refusal.spot.row]
    if reading.refusal:
        reading.records = []
    reading.left_out.sort()


def _reading_workbook(data: bytes, answers: Answers) -> Steps[Reading]:
    """Reads an Excel file's games and open questions from the worksheets that the user chose.

    If none was chosen, it reads the first visible one with results.
    """
    from scorekeeper.features.importing.spreadsheets.workbook import Workbook  # Late: openpyxl is large.

    with closing(Workbook(data)) as book:
        names = list(dict.fromkeys(_sheet_named(typed, book.names) for typed in answers.sheets))
        parts: dict[str, Reading] = {}
        for name in names or book.visible:
            part = parts[name] = yield from _reading_sheet(book.grid(name), answers, is_one_of_several=len(names) > 1)
            part.sheet = name if names[1:] else ""
            if not names and (part.refusal.code not in _NO_RESULTS if part.refusal else part.records):
                names = [name]
                break
    names = names or book.visible[:1]
    chosen = [parts[name] for name in names]
    reading = next((part for part in chosen if part.refusal), chosen[0])
    reading.further = [part for part in chosen if part is not reading]
    reading.records = [] if reading.refusal else [record for part in chosen for record in part.records]
    reading.sheets, reading.other_sheets = tuple(names), tuple(name for name in book.names if name not in names)
    _check_answers(reading, answers)
    return reading


def _sheet_named(typed: str, names: list[str]) -> str:
    for name in names:
        if fold(name) == fold(typed):
            return name
    raise Refusal("unknown-sheet", text=quoted(typed), sheets=names)


def _reading_sheet(grid: Grid, answers: Answers, is_one_of_several: bool) -> Steps[Reading]:
    """Reads the games and open questions of one Excel worksheet.

    If several are imported, a row that the user chose to skip is skipped only in the sheets where it causes an error.
    """
    skipped = () if is_one_of_several else answers.skip_rows
    while True:
        reading = Reading(Format.XLSX)
        with _holding_refusals(reading):
            yield from reading_grid(grid, replace(answers, skip_rows=skipped), reading)
        if not (more := [row for row in reading.skippable if row in answers.skip_rows and row not in skipped]):
            return reading
        skipped = (*skipped, *more)


def _check_answers(reading: Reading, answers: Answers) -> None:
    """Refuses an answer about a sheet or a column that the file doesn't have, since it must be misspelt."""
    columns = [column for part in reading.parts for column in part.columns]
    places = (str(one.spot.row) if reading.is_turned else one.spot.letters for one in columns)
    known = set(map(fold, [*places, *(column.heading for column in columns)]))
    refusal = None
    if answers.sheets and reading.format is not Format.XLSX:
        refusal = Refusal("no-sheets")
    elif columns and (unknown := [name for name in answers.columns if fold(name) not in known]):
        headings = [quoted(column.name) for column in reading.columns]
        refusal = Refusal("unknown-column", text=quoted(unknown[0]), headings=headings)
    if refusal:
        reading.refusal, reading.records, reading.questions = refusal, [], {}
