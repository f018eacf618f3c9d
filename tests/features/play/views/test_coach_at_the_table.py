"""The strip speaks of the dice and the totals that are on the table."""

import pytest

from scorekeeper.live.table import CoachLevel
from tests.ui.shortcuts import at_game, says

pytestmark = pytest.mark.usefixtures("prompt_coach")


@pytest.mark.parametrize(
    ("setup", "script", "line"),
    [
        ("yahtzee", "A: 33355", "Full house: made · Four of a kind 52%"),
        ("yatzy", "A: 33355", "Full house: made"),
        ("poker announce=no", "A: 33355", "Full house: made"),
        ("poker", "A: 33355", "Full house: made"),
        ("poker throw-on=all", "A: 33355 full-house", "Full house: made"),
        ("poker", "A: 33356 threes", "Threes: made"),
        ("yahtzee", "A: 33312 [333] 55", "Full house: made"),
        ("yahtzee", "A: yahtzee=50; B: chance=9; A: threes=9; B: ones=1; A: 33333", "Full house: made"),
        ("yahtzee", "A: 12345", "Large straight: made"),
        ("yahtzee", "A: 33356", "Three of a kind: made · Four of a kind 52%"),
        ("yahtzee", "A: 33355 [333]", "Three of a kind 100%"),
    ],
)
async def test_a_row_on_the_table_is_called_made(tables, setup, script, line):
    phone = await at_game(tables, setup, script)
    await phone.screen.table.set_coach(CoachLevel.ODDS)
    assert await says(phone, line)


async def test_breaking_up_a_made_row_shows_the_risk(tables):
    phone = await at_game(tables, "poker throw-on=all", "A: 33355 full-house")
    await phone.screen.table.set_coach(CoachLevel.ODDS)
    await phone.tap("Kept 5")
    assert await says(phone, "Full house: made; 31% if you throw on")


async def test_hog_near_the_target_is_played_to_win(tables):
    phone = await at_game(tables, "hog", "C: joins; A: =98; B: =0; C: =0")
    await phone.screen.table.set_coach(CoachLevel.ADVICE)
    assert await says(phone, "Throw 1 die. 83% to win this turn")
