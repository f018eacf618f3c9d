"""Other names for the row of all dice alike."""

import pytest

import scorekeeper
from scorekeeper.games.sheets.text.card import SheetCard
from tests.games.playing import rules


def cells(game, *lines):
    (read,) = scorekeeper.read("\n".join([f"game: {game}", "players: A", *lines]))
    return scorekeeper.write(read).splitlines()[-1]


@pytest.mark.parametrize(
    ("game", "lines", "written"),
    [
        ("yahtzee", ["A: 44444 5 of a kind"], "A: 44444 yahtzee"),
        ("yatzy", ["A: 5 of a Kind = 50"], "A: yatzy = 50"),
        ("poker", ["A: five of a kind = 40"], "A: poker = 40"),
        ("generala", ["A: 5 of a kind = 50", "A: Generala Doble = 100"], "A: double generala = 100"),
        ("maxi-yatzy", ["A: 5 of a kind = 20"], "A: five of a kind = 20"),
        ("maxi-yatzy", ["A: 6 of a kind = 100"], "A: maxi yatzy = 100"),
        ("yatzy", ["row: Five of a kind = 5 pays 70", "A: five of a kind = 70"], 'A: "Five of a kind" = 70'),
        ("yatzy", ['row: "5 of a kind" = 5 pays 70', "A: 5 of a kind = 70"], 'A: "5 of a kind" = 70'),
    ],
)
def test_in_a_turn_unless_a_row_has_that_name(game, lines, written):
    assert cells(game, *lines).replace("-", " ") == written


@pytest.mark.parametrize(
    ("game", "label", "row"), [("yahtzee", "5 of a kind", "yahtzee"), ("generala", "generala doble", "double-generala")]
)
def test_on_a_card(game, label, row):
    card = SheetCard(rules(game))
    assert [box.name for box in card.boxes if label in card.spellings(box)] == [row]
