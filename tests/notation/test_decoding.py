"""Files in the wrong encoding, and files that are not text."""

import pytest

from scorekeeper.notation.decoding import PIECE
from scorekeeper.notation.reader import read_games
from tests.notation.helpers import PIG, record, refusal


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_bad_character_far_into_a_file_is_refused_at_its_line(encoding):
    text = PIG + "# padding\r\n" * (PIECE // 5) + "note: \ud800\nnote: more\n"
    refused = refusal(text.encode(encoding, "surrogatepass"))
    assert (refused.code, refused.line) == ("bad-encoding", text.count("\n") - 1)
    assert refused.facts["encoding"].startswith(encoding.upper())


@pytest.mark.parametrize(("saved", "given"), [("utf-16", "cp1251"), ("utf-8-sig", "cp1251"), ("utf-16-le", "utf-16")])
def test_a_bom_outranks_the_given_encoding_and_is_not_needed(saved, given):
    text = PIG + "note: Оля"
    assert list(read_games(text.encode(saved), given)) == [record(text)]


@pytest.mark.parametrize("saved", ["utf-32", "utf-32-be", "utf-16-le"])
def test_an_encoding_is_not_worked_out_from_the_bytes(saved):
    assert [one.code for one in read_games(PIG.encode(saved))] == ["no-game"]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize(("saved", "given"), [("le", "utf-32"), ("le", "UTF-32LE"), ("be", "utf_32_be")])
def test_utf_32_is_read_when_it_is_named(mark, saved, given):
    text = PIG + "# padding\r\n" * (PIECE // 5) + "note: Оля"
    data = (mark + text).encode(f"utf-32-{saved}")
    assert list(read_games(data, given)) == [record(text)]
    assert [one.code for one in read_games(data[:-1], given)] == ["bad-encoding"]


@pytest.mark.parametrize("encoding", [None, "cp1251"])
@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "workbook"),
        ("Имя;Очки\nОля;12\n".encode("cp1251"), "spreadsheet"),
        (b'<?xml version="1.0"?>\n<plays total="0"/>', "other-format"),
        (b"<!DOCTYPE html>\n<p>a,b</p>", "other-format"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3", "other-format"),
    ],
)
def test_another_kind_of_file_is_named_in_any_encoding(data, code, encoding):
    assert [one.code for one in read_games(data, encoding)] == [code]
