"""Moving a turn to another row, on a stand-in phone."""

import pytest

from tests.games.playing import entries
from tests.ui.shortcuts import at_game


def cells(phone):
    return {cell: turn.points for cell, turn in phone.screen.table.position.game.state.cells[0].items()}


async def test_a_score_that_was_stored_as_five_alike_is_asked_for_again(tables):
    phone = await at_game(tables, "yahtzee")
    await phone.tap("Row Fours", "Fours 20", "Anna, Fours, 20", "Other row", "Move to Fives")
    assert "How many fives?" in phone.text()
    await phone.tap("Fives 20", "Save")
    assert cells(phone) == {"fives": 20}


@pytest.mark.parametrize(
    ("setup", "script", "taps", "after"),
    [
        ("yahtzee", "A: ?44444 fours", ("Anna, Fours", "Move to Fives", "Fives 15"), {"fives": 15}),
        ("yahtzee", "A: threes=12", ("Anna, Threes", "Move to Fours", "Fours 16"), {"fours": 16}),
        ("yatzy", "A: ones=0", ("Anna, Ones", "Move to Pair", "Pair 8"), {"pair": 8}),
        ("poker", "A: sum=25", ("Anna, Sum, 25", "Move to Pair", "Pair 12", "First throw"), {"pair": 24}),
        (
            "generala",
            "A: straight=20",
            ("Anna, Straight", "Move to Full", "Full house 30", "First throw"),
            {"full-house": 35},
        ),
        ("maxi-yatzy", "A: pair=6", ("Anna, Pair", "Move to Sixes", "Sixes 12"), {"sixes": 12}),
        ("yahtzee", "A: ?44412 fours", ("Anna, Fours", "Move to Chance · 15"), {"chance": 15}),
        ("yahtzee columns=2", "A: twos@1=4", ("Anna, Twos, 4", "Column 2", "Move to Twos"), {"twos@2": 4}),
        (
            "yahtzee",
            "A: twos=6; A: threes=6",
            ("Anna, Threes", "Swap with Twos", "Threes 9", "Twos 4"),
            {"threes": 9, "twos": 4},
        ),
        (
            "yahtzee",
            "A: ?22233 twos; A: threes=6",
            ("Anna, Twos", "Swap with Threes", "Twos 8"),
            {"threes": 6, "twos": 8},
        ),
        (
            "yatzy rows=own",
            "A: ?22233 twos",
            ("Anna, Twos", "Move to Side bet", "Digit 7", "Digit 1", "Undo", "Digit 5", "Write 75"),
            {'"Side%20bet"': 75},
        ),
    ],
)
async def test_only_dice_are_scored_anew_without_asking(tables, setup, script, taps, after):
    phone = await at_game(tables, setup, script)
    await phone.tap(taps[0], "Other row", *taps[1:])
    assert phone.screen.table.position.game.entries == entries(script)
    await phone.tap("Save")
    assert cells(phone) == after


async def test_the_new_score_earns_its_extra_and_says_so(tables):
    phone = await at_game(tables, "yahtzee", "A: yahtzee=50; A: chance=25")
    await phone.tap("Anna, Chance", "Other row", "Move to Fives", "Fives 25, 5 of face 5, adds 100", "Save")
    assert phone.screen.table.position.game.state.totals[0] == 175


async def test_a_row_that_was_shut_is_refused_before_any_question(tables):
    phone = await at_game(tables, "poker school-first=yes", "A: ones=0")
    await phone.tap("Anna, Ones", "Other row", "Move to Pair")
    assert phone.screen.view.refusal.code == "school-first" and not phone.screen.view.mode.is_asking
