"""Games and cards in German."""

import pytest

from tests.features.importing.helpers import read, results
from tests.notation.helpers import SAMPLES, record, records

SAMPLE = (SAMPLES / "german.txt").read_text("utf-8")


@pytest.mark.parametrize("text", [SAMPLE, SAMPLE.upper(), SAMPLE.replace("ß", "ss")], ids=["clean", "capitals", "ss"])
def test_the_sample(text):
    found = [(f"{one.date:%d %H:%M}", one.game.state.totals) for one in records(text)]
    assert found == [("24 19:58", (49, 20)), ("25 00:00", (13, 0, 22))]


def test_a_tables_own_row_keeps_its_german_name():
    text = 'game: yahtzee\nplayers: Anna\nrow: "Dreierpasch" = 2 pays 7\nAnna: 11234 Dreierpasch'
    assert record(text).game.state.totals == (7,)


def test_a_kniffel_card():
    upper = ["Einser,3", "Zweier,6", "Dreier,9", "Vierer,12", "Fünfer,15", "Sechser,18", "Gesamt,63", "Bonus,35"]
    lower = ["Dreierpasch,20", "Viererpasch,-", "Full House,25", "Kleine Straße,30", "Große Straße,40", "Kniffel,50"]
    card = "\n".join([",Jürgen", *upper, "Gesamt oberer Teil,98", *lower, "Chance,22", "Endsumme,285"])
    reading = read(card, game="Kniffel")
    assert results(reading) == [{"Jürgen": 285}]
    assert len(reading.records[0].game.state.turns) == 13
