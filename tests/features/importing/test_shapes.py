"""The shapes, as families write them."""

import csv
import re
from pathlib import Path

import pytest

from scorekeeper.features.importing.reading import Question, Role, Shape, Use
from scorekeeper.features.importing.report import refusal_text, remarks, use_label
from scorekeeper.language.words import ENGLISH, Words
from tests.features.importing.helpers import days, left_out, read, refused, results, sample

ONE_GAME = [{"Ann": 212, "Bo": 240}]
FIRST_CARD = {"Zoë": 385, "Bo": 132}


def without_column(text, heading):
    rows = list(csv.reader(text.splitlines()))
    at = rows[0].index(heading)
    return "\n".join(",".join(row[:at] + row[at + 1 :]) for row in rows)


def test_a_row_for_each_game():
    reading = read(sample("by-game"))
    assert results(reading)[:2] == [{"Zoë": 212, "Bo": 240}, {"Zoë": 305, "Bo": 187, "Cy": 199}]
    assert days(reading) == ["2025-03-14", "2025-03-21", "2025-04-02", "2025-04-02"]
    assert reading.records[0].note == "At the lake, in the rain"
    assert [column.use.role for column in reading.columns] == ["date", *["scores"] * 3, "winner", "note"]
    assert remarks(ENGLISH, reading) == []


def test_the_boxes_win_and_the_difference_is_listed():
    reading = read(sample("by-player"))
    assert results(reading) == [FIRST_CARD, {"Zoë": 168, "Bo": 223}]
    assert reading.differences == [((5, 20), "Bo", 233, 223)]
    assert all(use_label(ENGLISH, reading, use) for use in reading.choices)


def test_a_card_is_the_same_game_as_its_rows():
    card = read(sample("card"))
    assert (card.shape, remarks(ENGLISH, card)) == (Shape.CARD, [])
    assert card.records[0].game.entries == read(sample("by-player")).records[0].game.entries


def test_the_manuals_examples():
    page = (Path(__file__).parents[3] / "docs" / "spreadsheets.md").read_text("utf-8")
    readings = [read(text) for text in re.findall(r"```csv\n(.*?)```", page, re.DOTALL)]
    assert [(one.shape, results(one)) for one in readings] == [(shape, ONE_GAME) for shape in Shape]


@pytest.mark.parametrize("shape", ["by-game", "by-player", "card"])
@pytest.mark.parametrize("separator", [";", "\t", " , "])
@pytest.mark.parametrize("top", ["Our games, all of them\n\nYear{0}2025\n", "\ufeffsep={0}\n"])
def test_separators_titles_and_empty_cells_change_nothing(shape, separator, top):
    rows = list(csv.reader(sample(shape).replace("lake,", "lake").splitlines()))
    body = "\r\n\r\n".join(separator.join([*row, "", ""]) for row in rows)
    typed, clean = read(top.format(separator.strip(" ")) + body), read(sample(shape))
    assert [(one.game, one.id) for one in typed.records] == [(one.game, one.id) for one in clean.records]


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Bo\n212,240",
        "Datum;Ann;Bo\n14.03.2025;212,0;240,0",
        "No,Year,Ann score,Bo's score,Margin,Winning score,Ann wins\n1,2025,212.0,240 pts,28,240,0",
        "Дата,Игрок,Очки,Место\n14.03.2025,Ann,212,2\n14.03.2025,Bo,240,1",
        "تاریخ,بازیکن,امتیاز\n۱۴۰۳/۱۲/۲۴,Ann,۲۱۲\n,Bo,۲۴۰",
        "Plyr,Pts,Place\nAnn,212,Lake\nBo,240,Lake\nCy,-,Lake",
        "Game,Name,Points,TotalScore\nGame 1,Ann,1,212\n,Bo,2,2.4E+02",
    ],
)
def test_headings_and_numbers_as_people_type_them(text):
    assert results(read(text)) == ONE_GAME


def test_names_that_look_like_other_words():
    assert results(read("Date,Max,Nan,Tot,Ace\n2025-03-14,1,2,3,4")) == [{"Max": 1, "Nan": 2, "Tot": 3, "Ace": 4}]
    names = ["Max", "Nan", "Ace", "Chance", "Eve"]
    assert list(results(read("Player,Total\n" + "\n".join(f"{name},100" for name in names)))[0]) == names


@pytest.mark.parametrize("foot", ["Total,422,440", "Average score,211.0,220.5", "Max,212,240", ",422,440"])
def test_a_summary_at_the_foot_is_left_out(foot):
    reading = read(f"Date,Ann,Bo\n2025-03-14,212,240\n2025-03-15,210,200\n2025-03-16,,\n{foot}\nKept by Ann")
    assert len(results(reading)) == 2
    assert left_out(reading) == [(4, "no-scores"), (5, "summary"), (6, "no-scores")]


def test_unfinished_rows_are_left_out():
    reading = read("id,player,total,complete\n1,Ann,212,TRUE\n1,Bo,240,TRUE\n2,Ann,30,FALSE\n2,Bo,?,0")
    assert (results(reading), left_out(reading)) == (ONE_GAME, [(4, "unfinished"), (5, "unfinished")])


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("No,Player,Total\n1,A,1\n2,A,2\n1,B,3\n2,B,4", ["AB", "AB"]),
        ("Date,Player,Total\n1.3.25,A,1\n1.3.25,B,2\n1.3.25,A,3\n1.3.25,C,4\n2.3.25,B,5", ["AB", "AC", "B"]),
        ("Date,No,Player,Total\n1.3.25,1,A,1\n1.3.25,1,B,2\n2.3.25,1,A,3\n2.3.25,1,B,4", ["AB", "AB"]),
        ("Date,Player,Total\n1.3.25 19:00,A,1\n1.3.25 19:00,B,2\n1.3.25 20:00,C,3\n1.3.25 20:00,D,4", ["AB", "CD"]),
        ("Date,Player,Total\n1.3.25 19:00,A,1\n1.3.25 19:01,B,2", ["AB"]),
    ],
)
def test_which_rows_are_one_game(text, games):
    assert ["".join(result) for result in results(read(text))] == games


def test_the_total_stands_if_a_box_has_no_column():
    reading = read(without_column(sample("by-player"), "Chance"))
    assert (results(reading)[1]["Bo"], reading.missing_boxes) == (233, ["chance"])
    assert reading.records[0].game.state.totalled


def test_extra_yahtzees_without_a_column_are_found_from_the_total():
    reading = read(without_column(sample("by-player"), "YahtzeeBonus"))
    assert results(reading) == [FIRST_CARD, {"Zoë": 168, "Bo": 223}]
    assert not reading.records[0].game.state.totalled


def test_an_empty_box_is_0_only_where_it_can_be():
    assert read(sample("card").replace("Yahtzee,50,0", "Yahtzee,50,")).records[0].game.state.turns
    unknown = sample("card").replace("Chance,22,18", "Chance,22,")
    assert results(read(unknown)) == [FIRST_CARD]
    assert [one.why for one in read(unknown.replace("385,132", ",")).left_out] == ["incomplete"] * 2


def test_a_printed_card_with_a_date_and_advice():
    lines = [line.replace(",", ",Add the dice,", 1) for line in sample("card").splitlines()]
    reading = read("\n".join(["Date,,14 March 2025", lines[0], ",-,pts,pts", *lines[1:]]))
    assert (results(reading), days(reading)) == ([FIRST_CARD], ["2025-03-14"])


@pytest.mark.parametrize("language", ["ru", "fa"])
def test_a_poker_card_in_another_language(language):
    words, rows = Words(language), read("A\n1", game="poker").records[0].game.rules.rows
    lines = [f"{words.row(row)},{ {'sum': 20, 'ones': '−2'}.get(row, '—') }" for row in rows]
    assert results(read("\n".join([",Ann", *lines]), game="poker")) == [{"Ann": 38}]


def test_a_column_of_games_with_options_for_some():
    text = "Game,Ann,Bo\nKniffel,212,240\nSkyjo,31,102\n,3,4"
    games = [one.game for one in read(text, game="pig", options={"wins": "lowest", "Target": "50"}).records]
    assert [(game.rules.name, game.rules.title, game.state.winners) for game in games] == [
        ("yahtzee", "", (1,)),
        ("points", "Skyjo", (0,)),
        ("pig", "", (1,)),
    ]
    assert games[2].rules.options["target"] == 50
    assert refused(read(text, options={"jokers": "free"})) == ("unknown-option",)


def test_the_files_winner_wins_and_is_listed():
    reading = read("Ann,Bo,Winner\n31,102,Ann\n5,5,b\n7,7,Tie\n8,9,Ann & Bo\n1,2,Bo\n0,0,Bo")
    assert [one.game.state.winners for one in reading.records] == [(0,), (1,), (0, 1), (0, 1), (1,), (1,)]
    assert [one.spot.row for one in reading.other_winners] == [2, 3, 5]
    assert reading.records[-1].game.state.scoreless


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sample("by-player").replace("Bo,1,4,", "Bo,1,5,"), ("impossible-score", 3, 5)),
        (sample("card").replace("Twos,6,4", "Twos,6,5"), ("impossible-score", 3, 3)),
        (sample("card").replace("Bonus,100", "Bonus,X"), ("not-a-score", 17, 2)),
        (sample("card") + "Aces,1,1", ("box-twice", 19, 1)),
        (sample("card").replace("Zoë,Bo", "Game 1,Game 2"), ("no-card-names",)),
        ("Ann,Bo\n212,240\n21.5,200", ("not-a-score", 3, 1)),
        ("Ann,Bo\n212.000,240.000", ("thousands-or-not", 2, 1)),
        ("Ann,Bo\n212,240\n1.23E+04,200", ("not-a-score", 3, 1)),
        ('Ann,Bo,Note\n1,2,"Rain\n3,4,Sun', ("bad-quotes", 2, 0)),
        ("No,Player,Total\n1,Ann,1\n1,ann,2", ("same-name", 3, 2)),
        ("Player,Total,Done\nAnn,1,perhaps", ("finished-or-not", 2, 3)),
        ("Date,Notes\n2025-03-14,Rain", ("no-score-columns",)),
        ("Ann,Bo,Winner\n212,240,Mum", ("winner-not-playing", 2, 3)),
        ("Ann,Bo\n212,240\nAnn,Cy\n199,180", ("second-table", 3, 0)),
        ("2025-03-14,212,240", ("no-headings",)),
    ],
)
def test_a_refusal_has_its_cell(text, cause):
    assert refused(read(text)) == cause


def test_a_refusal_in_words():
    reading = read(sample("by-player").replace("Bo,1,4,", "Bo,1,5,"))
    assert refusal_text(ENGLISH, reading, reading.refusal).startswith("Row 3, column E (“Twos”): No dice score 5")


def test_questions_and_their_answers():
    text = "Datum,Spelare,Poäng\n03/04/2025,Änne,212\n03/04/2025,Bo,240".encode("cp1252")
    answers = {"game": None}
    for questions, more in [
        ([Question.ENCODING], {"encoding": "cp1252"}),
        ([Question.SHAPE], {"shape": Shape.BY_PLAYER}),
        ([Question.COLUMNS], {"columns": {"Spelare": Use(Role.PLAYER), "C": Use(Role.TOTAL)}}),
        ([Question.GAME, Question.DAY_FIRST], {"game": "yatzy", "day_first": False}),
    ]:
        assert list(read(text, **answers).questions) == questions
        answers |= more
    reading = read(text, **answers)
    assert (results(reading), days(reading)) == ([{"Änne": 212, "Bo": 240}], ["2025-03-04"])


def test_a_card_with_unknown_labels_is_not_taken_for_games():
    text = re.sub(r"(?m)^(?!Box)[^,]+", "Feld", sample("card"))
    assert list(read(text).questions) == [Question.SHAPE]


def test_a_column_can_be_left_out():
    reading = read("Ann,Bo,Dice lost\n212,240,1", columns={"Dice lost": Use(Role.LEFT_OUT)})
    assert results(reading) == ONE_GAME
    assert "Column C (“Dice lost”)" in remarks(ENGLISH, reading)[0]


@pytest.mark.parametrize(
    ("dates", "first"),
    [
        (["03/04/2025", "13/04/2025"], "2025-04-03"),
        (["03/04/25", "4/13/25"], "2025-03-04"),
        (["3.4.99"], "1999-04-03"),
        (["3-Apr-25 19:30"], "2025-04-03"),
        (["45750"], "2025-04-03"),
    ],
)
def test_dates_are_settled_by_their_column(dates, first):
    assert days(read("Date,Ann\n" + "\n".join(f"{date},1" for date in dates)))[0] == first


@pytest.mark.parametrize(
    ("dates", "code"),
    [
        (["01/01/2025", "03/04/2025"], "day-or-month"),
        (["13/04/2025", "04/13/2025"], "date-order"),
        (["2025-04-03", "14 March"], "bad-date"),
        (["2025-04-03", "25-07-48"], "bad-date"),
    ],
)
def test_a_date_is_never_guessed(dates, code):
    assert refused(read("Date,Ann\n" + "\n".join(f"{date},1" for date in dates))) == (code, 3, 1)
