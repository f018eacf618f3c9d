"""Reading a file, and saying briefly what came of it."""

import io
from datetime import date

from openpyxl import Workbook

from scorekeeper.features.importing.files import reading_file
from scorekeeper.features.importing.reading import Answers
from scorekeeper.features.importing.report import refusal_with_flags, remarks
from scorekeeper.language.words import LANGUAGES, words_for
from scorekeeper.notation.steps import finish
from tests.notation.helpers import SAMPLES

RESULTS = SAMPLES / "results"
TRICKY = RESULTS / "tricky"


def sample(shape):
    return (RESULTS / f"{shape}.csv").read_text("utf-8")


def read(data, name="log.csv", **answers):
    """As Yahtzee, unless `game` differs. Whatever there is to say is also worded in every language."""
    data = data.encode() if isinstance(data, str) else data
    reading = finish(reading_file(data, name, Answers(**{"game": "yahtzee", **answers})))
    for words in map(words_for, LANGUAGES):
        assert all(remarks(words, reading))
        assert not reading.refusal or refusal_with_flags(words, reading, reading.refusal)
    return reading


def results(reading):
    assert reading.refusal is None
    return [dict(zip(one.game.state.names, one.game.state.totals, strict=True)) for one in reading.records]


def days(reading):
    assert reading.refusal is None
    return [one.date and one.date.date().isoformat() for one in reading.records]


def refused(reading):
    """The code, and the row and column if it has them."""
    assert not reading.records
    return reading.refusal.code, *getattr(reading.refusal, "spot", ())


def left_out(reading):
    return [(one.spot.row, one.why) for one in reading.left_out]


TOTALS = "Date,Mum,Boris,Vera\n2024-03-09,201,188,\n2024-03-10,150,260,233\n"


def workbook(rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


WORKBOOK = workbook([["Date", "Game", "Mum", "Boris"], [date(2024, 3, 9), "Yahtzee", 201, 188]])
