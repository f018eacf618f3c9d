"""Reading a file of results. Nothing here touches the history.

    if format_of(file_name):                     # otherwise it is the app's own text
        reading = finish(reading_file(data, file_name, Answers(game="yahtzee")))
        reading.questions                        # ask these, and read again with fuller `Answers`
        reading.refusal                          # `report.refusal_text` words it, with its cell
        reading.columns, reading.choices         # `report.use_label` names each use; `Answers.uses` changes one
        report.remarks(words, reading)           # all that was left out or disagrees, as sentences
        reading.records                          # for `store.exchange.results.adding_results`

`Format.XLSX` loads openpyxl, which the offline app must fetch first.
"""

from pathlib import PurePath

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.decoding import check_size
from scorekeeper.notation.refusals import LineRefusal
from scorekeeper.notation.steps import Steps
from scorekeeper.spreadsheets.bg_stats import reading_plays
from scorekeeper.spreadsheets.csv_cells import csv_grid, decoded
from scorekeeper.spreadsheets.reading import Answers, CellRefusal, Format, Question, Reading, Spot
from scorekeeper.spreadsheets.tables import reading_grid

EXTENSIONS = {
    **dict.fromkeys(["csv", "tsv"], Format.CSV),
    # The last three can't be read, but their refusal then says how to save them.
    **dict.fromkeys(["xlsx", "xlsm", "xls", "ods", "numbers"], Format.XLSX),
    **dict.fromkeys(["json", "bgsplay"], Format.BG_STATS),
}


def format_of(file_name: str) -> Format | None:
    return EXTENSIONS.get(PurePath(file_name).suffix[1:].lower())


def reading_file(data: bytes, file_name: str, answers: Answers) -> Steps[Reading]:
    """Never raises a `Refusal`: the reading holds it. Without a format or a known extension, the file is CSV."""
    reading = Reading(answers.format or format_of(file_name) or Format.CSV)
    try:
        check_size(len(data))
        if reading.format is Format.BG_STATS:
            yield from reading_plays(decoded(data, answers.encoding), answers, reading)
        elif reading.format is Format.XLSX:
            from scorekeeper.spreadsheets.workbook import workbook_grid  # Late: openpyxl is large.

            grid, reading.other_sheets = workbook_grid(data)
            yield from reading_grid(grid, answers, reading)
        else:
            yield from reading_grid(csv_grid(decoded(data, answers.encoding)), answers, reading)
        reading.refusal = next(iter(reading.questions.values()), None)
    except Refusal as refusal:
        reading.refusal = refusal
        if isinstance(refusal, LineRefusal) and refusal.code == "bad-encoding" and reading.format is Format.CSV:
            reading.refusal = CellRefusal(Spot(refusal.line, 0), refusal)
        if refusal.code in ("bad-encoding", "unknown-encoding"):
            reading.questions[Question.ENCODING] = reading.refusal
    if reading.refusal:
        reading.records = []
    reading.left_out.sort()
    return reading
