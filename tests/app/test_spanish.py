"""Spanish, in which Generala has its own label for a row."""

import pytest

from scorekeeper.family.card import card_of
from scorekeeper.family.narration import turn_result
from scorekeeper.family.rulebook import rulebook
from scorekeeper.features.importing.spreadsheets.columns import Boxes, Role, role_of
from scorekeeper.features.sharing.pictures import sheet_html
from scorekeeper.games.sheets.generala import Generala
from scorekeeper.language.typed_dates import read_date
from scorekeeper.language.vocabulary import unaccented
from scorekeeper.language.words import Words
from tests.features.importing.helpers import read, results
from tests.notation.helpers import SAMPLES, record, records, refusal
from tests.ui.stand_in import StandIn

SPANISH = Words("es")
SAMPLE = (SAMPLES / "spanish.txt").read_text("utf-8")


def typed(game, *lines):
    return "\n".join([f"game: {game}", "players: Ana", *lines])


@pytest.mark.parametrize("text", [SAMPLE, unaccented(SAMPLE)], ids=["accents", "none"])
def test_the_sample(text):
    assert [one.game.state.totals for one in records(text)] == [(75, 20), (13, 0, 22)]


@pytest.mark.parametrize(
    ("game", "lines", "row", "points"),
    [
        ("generala", ["Ana: 44441 póker"], "four-of-a-kind", 45),
        ("póker de dados", ["Ana: ? 44441 póker"], "poker", 0),
        ("generala", ["row: Póker = 4 pays 7", "Ana: 44441 póker"], "four-of-a-kind", 7),
        ("yahtzee", ['row: "Full" = any pays 7', "Ana: 44411 full"], '"Full"', 7),
    ],
)
def test_which_row_a_word_means(game, lines, row, points):
    (turn,) = record(typed(game, *lines)).game.state.turns
    assert (turn.row, turn.points) == (row, points)


@pytest.mark.parametrize(("game", "label"), [("generala", "Póker"), ("yatzy", "Cuatro iguales")])
def test_a_row_has_its_games_label(game, label):
    line = "Ana: 44441 four of a kind"
    one = record(typed(game, line))
    rules = one.game.rules
    card = card_of(rules)
    assert label in turn_result(SPANISH, one.game, one.game.state.turns[0])
    assert label in SPANISH.refusal(refusal(typed(game, line, line)))
    assert label in sheet_html(SPANISH.on_paper, one)
    assert label in [card.label(SPANISH, box) for box in card.boxes]


def test_the_rules_page_has_the_games_label():
    assert "Póker. Pide 4 iguales." in str(rulebook(SPANISH, Generala()))


async def test_the_editor_and_the_sheet_have_the_games_label(tables):
    for route in ("/new/generala/sheet", f"/game/{await tables.start(Generala(), ['Ana'])}"):
        phone = await StandIn.open(tables, route, language="es")
        assert "Póker" in phone.text()
        assert "Cuatro iguales" not in phone.text()


def test_a_generala_card():
    labels = ["Unos", "Doses", "Treses", "Cuatros", "Cincos", "Seises", "Escalera", "Full", "Poker", "Generala"]
    rows = [f"{label},{45 if label == 'Poker' else 0},0" for label in (*labels, "Doble generala")]
    assert results(read("\n".join([",Ana,Luis", *rows]), game="generala")) == [{"Ana": 45, "Luis": 0}]


def test_english_abbreviations_keep_their_meaning():
    assert role_of("Pnts", shortened=True) is Role.TOTAL
    assert role_of("Pst", shortened=True) is Role.PLACE
    assert role_of("Nmbr", shortened=True) is Role.ID
    assert Boxes([Generala()]).named("Trs") == ["threes"]


@pytest.mark.parametrize("text", ["Mar 2 2027 7:05 a.m.", "mar, 2 mar 2027 7:05", "2 de marzo de 2027 a las 7:05"])
def test_a_date(text):
    assert read_date(text).isoformat().startswith("2027-03-02T07:05")
