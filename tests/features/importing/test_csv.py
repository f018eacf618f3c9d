"""Telling a CSV file and its separator, and other formats from it."""

import pytest

from scorekeeper.notation.spreadsheets import is_spreadsheet
from tests.features.importing.helpers import read, refused, results
from tests.ui.stand_in import StandIn


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Date,Ann,Bo,Notes\n2025-03-14,212,240,Lake; rain\n2025-03-15,212,220,Home; late", "Lake; rain"),
        ("Ours; 2025\nDate,Ann,Bo,Notes\n2025-03-14,212,240,a; b; c; d\n2025-03-15,212,220,e|f; g", "a; b; c; d"),
        ("Date;Ann;Bo;Notes\n14.03.2025;212,0;240,0;1, 2, 3, 4, 5\n15.03.2025;212,0;220,0;a, b", "1, 2, 3, 4, 5"),
        ("Date|Ann|Bo|Notes\n2025-03-14|212|240|a, b; c\n2025-03-15|212|220", "a, b; c"),
    ],
)
def test_a_file_and_pasted_text_split_alike_whatever_their_notes_hold(text, note):
    reading = read(text)
    assert results(reading) == [{"Ann": 212, "Bo": 240}, {"Ann": 212, "Bo": 220}]
    assert reading.records[0].note == note
    assert is_spreadsheet(text)


@pytest.mark.parametrize("saved", ["utf-32", "utf-16-le"])
def test_an_encoding_is_not_worked_out_from_the_bytes(saved):
    reading = read("Date,Ann,Bo\n2025-03-14,212,240\n".encode(saved))
    assert reading.refusal and not reading.records


@pytest.mark.parametrize("name", ["plays.csv", "plays.json"])
def test_another_format_is_named_whatever_the_file_is_called(name):
    assert refused(read('<?xml version="1.0"?>\n<plays total="0"/>', name)) == ("other-format",)


async def test_the_backup_screen_names_another_format_and_those_that_it_reads(tables):
    phone = await StandIn.open(tables, "/backup")
    await phone.type('<?xml version="1.0"?>\n<plays total="0"/>', "change")
    await phone.tap("Check the text")
    assert "This file is XML" in phone.text() and "BG Stats" in phone.text() and "Line 1" not in phone.text()
