import pytest

from scorekeeper.features.setup.name_lists import names_in
from scorekeeper.store.people.players import player_named
from tests.games.playing import refused


@pytest.mark.parametrize(
    "typed",
    [
        "Ada\nAli Reza\nEva",
        "\r\nAda\r\n\r\n Ali  Reza \r\nEva\r\n",
        "Ada, Ali Reza; Eva,",
        "Ada\tAli Reza\tEva",
        "Ada، Ali Reza؛ Eva",
        "Ada, Ali Reza,\nEva",
        "1. Ada\n2) Ali Reza\n10.Eva",
        "1. Ada 2. Ali Reza 3. Eva",
        "1 Ada\n2 Ali Reza\n3 Eva",
        "1\tAda\n2\tAli Reza\n3\tEva",
        "\u200f۱- Ada\n۲- Ali Reza\n۳- Eva",
        "- Ada\n• Ali Reza\n* Eva",
    ],
)
def test_lists(tables, typed):
    assert names_in(tables.store, typed) == ("Ada", "Ali Reza", "Eva")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("50 Cent", ("50 Cent",)),
        ("50 Cent, Ada", ("50 Cent", "Ada")),
        ("1, 2, 3", ("1", "2", "3")),
        ("Ada, Ali\nEva, Jo", ("Ada", "Ali", "Eva", "Jo")),
        ("Lee, Ada\nLee, Ali\nRoy, Eva", ("Lee Ada", "Lee Ali", "Roy Eva")),
        ("1\tAda\tLee\n2\tAli\tLee\n3\tEva\tRoy", ("Ada Lee", "Ali Lee", "Eva Roy")),
    ],
)
def test_what_belongs_to_a_name(tables, typed, names):
    assert names_in(tables.store, typed) == names


def test_a_known_name_with_a_comma_is_one_name(tables):
    player_named(tables.store, "Anna, Jr")
    assert names_in(tables.store, "anna, jr") == ("Anna, Jr",)


@pytest.mark.parametrize(
    ("typed", "code"),
    [(" ,\n", "empty-name"), ("x" * 41, "long-name"), ("A\nB\x07", "bad-name-in-list"), ("A, B, a", "twice-in-list")],
)
def test_refusals(tables, typed, code):
    with refused(code):
        names_in(tables.store, typed)
