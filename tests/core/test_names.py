import pytest

from scorekeeper.core.names import clean_name, clean_names
from tests.games.playing import refused


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Anna\n", "Anna"),
        ("Anna \u00a0 B", "Anna B"),
        (f" {'я' * 40} ", "я" * 40),
        ("e\u0301" * 40, "é" * 40),
        ("\u200fعلی\u200cرضا\u200f", "علی\u200cرضا"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_names_are_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("code", "names"),
    [
        *(("empty-name", [name]) for name in ("", " \t", "\u200f")),
        ("long-name", ["x" * 41]),
        ("long-name", ["\u0958" * 21]),  # each is stored as two characters
        *(("control-in-name", [f"An{mark}na"]) for mark in "\0\t\n\x1b\x85\u2028\udcff"),
        ("same-name", ["Anna", "ANNA"]),
        ("same-name", ["Anna B", "anna   b"]),
        ("same-name", ["Zoë", "Zoe\u0308"]),
        ("same-name", ["Strauß", "STRAUSS"]),
        ("same-name", ["Anna", "Boris", "Ａｎｎａ"]),
    ],
)
def test_bad_names(code, names):
    with refused(code):
        clean_names(names)
