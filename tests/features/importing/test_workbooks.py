"""Excel's files."""

import subprocess
import sys
from datetime import datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from scorekeeper.features.importing.report import refusal_text
from scorekeeper.features.importing.spreadsheets.workbook import MOST_UNPACKED
from scorekeeper.language.words import ENGLISH
from tests.features.importing.helpers import days, read, refused, results, sample

SHEET = "xl/worksheets/sheet1.xml"


def workbook(*rows, others=()):
    book, data = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    for name in others:
        book.create_sheet(name)
    book.save(data)
    return data.getvalue()


def edited(data, old, new, part=SHEET):
    changed = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(changed, "w", ZIP_DEFLATED, compresslevel=1) as target:
        assert old in source.read(part)
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new) if name == part else source.read(name))
    return changed.getvalue()


def test_the_first_sheet_is_read_and_the_others_are_named():
    data = workbook(["Date", "Ann", "Bo"], [datetime(2025, 4, 3), 212.0, "240"], others=["2024"])
    reading = read(data, "LOG.XLSX")
    assert (results(reading), days(reading)) == ([{"Ann": 212, "Bo": 240}], ["2025-04-03"])
    assert reading.other_sheets == ("2024",)


def test_several_sheets_are_one_import_and_each_cell_names_its_sheet():
    book, data = Workbook(), BytesIO()
    book.active.title = "Old"
    for sheet, day in [(book.active, "2025-03-14"), (book.create_sheet("New"), "Xmas")]:
        for row in (["Date", "Ann", "Bo"], [day, 212, 240], ["2025-04-03", 100, 90]):
            sheet.append(row)
    book.save(data)
    stuck = read(data.getvalue(), "log.xlsx", sheets=("old", "new"))
    assert refusal_text(ENGLISH, stuck, stuck.refusal).startswith("Sheet “New”, Row 2, column A")
    reading = read(data.getvalue(), "log.xlsx", sheets=("old", "new"), skip_rows=(2,))
    assert days(reading) == ["2025-03-14", "2025-04-03", "2025-04-03"]
    assert refused(read(data.getvalue(), "log.xlsx", sheets=("Older",))) == ("unknown-sheet",)
    assert refused(read("Ann\n1", sheets=("Old",))) == ("no-sheets",)


def test_a_fraction_is_no_thousand():
    assert refused(read(workbook(["Ann", "Bo"], [1.234, 5]), "log.xlsx")) == ("not-a-score", 2, 1)


def test_a_formula_gives_only_its_saved_value():
    data = workbook(["Ann", "Bo"], [212, "=200+40"])
    assert refused(read(data, "log.xlsx")) == ("formula-without-value", 2, 2)
    assert results(read(edited(data, b"</f><v />", b"</f><v>7</v>"), "log.xlsx")) == [{"Ann": 212, "Bo": 7}]
    assert results(read(edited(data, b'"B2"><f>', b'"B2" t="str"><f>'), "log.xlsx")) == [{"Ann": 212}]


def test_a_cards_sums_need_no_saved_value():
    rows = [line.split(",") for line in sample("card").replace("63", "=SUM(B2:B7)").replace("385", "=B8").splitlines()]
    reading = read(workbook(*rows), "card.xlsx")
    assert reading.differences == [((18, 2), "Zoë", None, 385)]


@pytest.mark.parametrize("claim", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_does_not_matter(claim):
    data = edited(workbook(["Ann", "Bo"], [1, 2], [3, 4]), b"A1:B3", claim)
    assert len(results(read(data, "log.xlsx"))) == 2


@pytest.mark.parametrize(
    ("old", "new", "times", "part", "code"),
    [
        (b'<row r="2"', b'<row r="999999999"', 1, SHEET, "table-too-large"),
        (b"</sheetData>", b" ", MOST_UNPACKED, SHEET, "workbook-too-large"),
        (b"</sheetData>", b"<c/>", 3_000_000, SHEET, "workbook-too-large"),
        (b"</cellXfs>", b"<xf/>", 300_000, "xl/styles.xml", "workbook-too-large"),
        (b"</sheetData>", b"<", 1, SHEET, "bad-workbook"),
    ],
)
@pytest.mark.thorough
def test_a_huge_or_damaged_workbook_is_refused(old, new, times, part, code):
    data = edited(workbook(["Ann", "Bo"], [1, 2]), old, new * times, part)
    assert refused(read(data, "log.xlsx")) == (code,)


def test_openpyxl_is_loaded_only_for_a_workbook():
    code = "import sys, scorekeeper.cli.main; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_merged_date_holds_for_each_row_and_a_merged_score_counts_once():
    data = workbook(["Date", "Ann", "Bo"], [datetime(2025, 4, 3), 212, 240], [None, 100, 120], [None, None, 130])
    merged = b'<mergeCells><mergeCell ref="A2:A1048576"/><mergeCell ref="B3:B4"/></mergeCells>'
    reading = read(edited(data, b"</sheetData>", b"</sheetData>" + merged), "log.xlsx")
    assert (results(reading)[1:], days(reading)) == ([{"Ann": 100, "Bo": 120}, {"Bo": 130}], ["2025-04-03"] * 3)
