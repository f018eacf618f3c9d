"""Tables that could be taken for something else."""

import pytest

from scorekeeper.features.importing.report import remarks
from scorekeeper.language.words import ENGLISH
from tests.features.importing.helpers import days, read, refused, results, sample

TWO_GAMES = [{"Ann": 231, "Bo": 197}, {"Ann": 188, "Bo": 254}]


@pytest.mark.parametrize(
    ("head", "row", "words"),
    [
        ("Date,Game,Ann,Bo", "2025-03-1{0},{1},20{0},100", ["Poker", "Yahtzee", "Yatzy"]),
        ("Game,Ann,Bo", "{1},20{0},100", ["Poker", "Yahtzee", "Yatzy"]),
        ("Date,Ann,Bo,Notes", "2025-03-1{0},20{0},100,{1}", ["Full house!", "Large straight", "Sixes"]),
        (
            "id,date,game,finished,player,total,place",
            "a{0},,{1},yes,Ann,20{0},1\na{0},,{1},yes,Bo,100,2",
            ["poker", "yahtzee", "yatzy", "Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"],
        ),
    ],
)
def test_games_and_notes_that_sound_like_boxes_make_no_card(head, row, words):
    text = "\n".join([head, *(row.format(number, word) for number, word in enumerate(words))])
    assert results(read(text)) == [{"Ann": 200 + number, "Bo": 100} for number in range(len(words))]


@pytest.mark.parametrize(
    "text",
    [
        "Player,Game 1,Game 2,Total\nAnn,231,188,419\nBo,197,254,451",
        "Season\n,28.07.2025,29.07.2025\nAnn,231,188\nBo,197,254\nAverage,214,221",
        "Date,Scores,\n,Ann,Bo\n2025-07-28,231,197\n2025-07-29,188,254",
        "Date,Ann,Bo,Max,Min\n2025-07-28,231,197,231,197\n2025-07-29,188,254,254,188",
        "Date,Ann,Bo,Ann total,Bo total\n2025-07-28,231,197,231,197\n2025-07-29,188,254,419,451",
        "ID,Game No,Player,Score\n1,1,Ann,231\n2,1,Bo,197\n3,2,Ann,188\n4,2,Bo,254",
    ],
)
def test_other_layouts_give_the_same_games(text):
    reading = read(text)
    assert results(reading) == TWO_GAMES
    assert days(reading) == (["2025-07-28", "2025-07-29"] if "2025" in text else [None, None])


def test_a_table_on_its_side_names_its_own_cells():
    assert refused(read("Player,Game 1,Game 2\nAnn,231,188\nBo,197,25x")) == ("not-a-score", 3, 3)


def test_max_may_be_a_player_who_once_ties():
    assert [len(game) for game in results(read("Ann,Bo,Max\n231,197,231\n188,254,200"))] == [3, 3]


def test_numbers_start_again_on_a_day_with_other_players():
    text = "Date,Game,Name,Score\n2025-07-28,1,Ann,231\n2025-07-28,1,Bo,197\n2025-07-29,1,Cy,100\n2025-07-29,1,Di,120"
    assert results(read(text)) == [TWO_GAMES[0], {"Cy": 100, "Di": 120}]


def test_games_left_with_one_player_are_counted():
    by_name = "Date,Name,Score\n2025-07-28,Ann,231\n2025-07-28,Ann,188\n2025-07-28,Bo,197\n2025-07-28,Bo,254"
    assert remarks(ENGLISH, read(by_name))[0].startswith("2 games have a single player")
    assert not remarks(ENGLISH, read("Name,Score\nAnn,231\nAnn,188"))


def test_an_empty_date_is_listed():
    reading = read("Date,Ann,Bo\n2025-07-28,231,197\n,188,254")
    assert remarks(ENGLISH, reading) == ["Row 3, column A: The date is empty, so the game has none."]


@pytest.mark.parametrize("day", ["28 Jul", "3/7"])
def test_dates_without_a_year_are_not_dropped(day):
    assert refused(read(f"Date,Ann,Bo\n{day},231,197")) == ("bad-date", 2, 1)


def test_a_second_card_is_refused_where_it_begins():
    card = sample("card").strip()
    assert refused(read(f"{card}\n{card}")) == ("box-twice", len(card.splitlines()) + 2, 1)


def test_unknown_labels_beside_numbered_games_are_no_players():
    assert refused(read(",Game 1,Game 2\nRed,10,15\nBlue,21,6\nTotal,31,21", game="Qwixx")) == ("no-score-columns",)
