import asyncio
import random

import pytest

from scorekeeper.table.table import CoachLevel
from scorekeeper.ui.play import coach_strip
from tests.games.playing import SETUPS, rules
from tests.ui.test_game_screen import at_game


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(coach_strip, "PAUSE_SECONDS", 0)


async def says(phone, words):
    for _ in range(2000):
        if words in phone.text():
            return True
        await asyncio.sleep(0.001)
    raise AssertionError(phone.text())


async def test_the_coach_is_off_until_asked_and_moves_no_key(tables):
    phone = await at_game(tables, "pig", "A: =41; B: =49; A: 6 6 5 5")

    def hold_key():
        layout = phone.screen.layout
        return layout.keys.tile("hold").rect.moved(*layout.origin(layout.keys))

    place = hold_key()
    assert "%" not in phone.text()
    await phone.tap("Menu", "Coach", "Odds")
    assert await says(phone, "loses the turn: 17%") and "to win" not in phone.text()
    await phone.tap("Menu", "Coach", "Advice")
    assert await says(phone, "to win. Roll")
    await phone.tap("Face 5")
    assert await says(phone, "to win. Hold")
    assert hold_key() == place


async def test_a_winning_hold_is_advised_whatever_the_turn_might_gain(tables):
    phone = await at_game(tables, "pig target=10 equal-turns=yes", "A: 1; B: 6 4")
    await phone.screen.table.set_coach(CoachLevel.ADVICE)
    await says(phone, "17%")
    assert phone.screen.layout.coach.layer.tile("advice").runs[0].text == "Hold and win"


async def test_the_odds_of_the_announced_row_follow_the_kept_dice(tables):
    phone = await at_game(tables, "poker", "A: 22551 full-house")
    await phone.screen.table.set_coach(CoachLevel.ODDS)
    assert await says(phone, "Full house 56%")


@pytest.mark.parametrize("setup", [setup for setup in SETUPS if rules(setup).family.coach()])
@pytest.mark.many_cases
async def test_the_coach_has_words_for_any_position(tables, setup, caplog):
    chance, phone = random.Random(setup), await at_game(tables, setup)
    table, layout = phone.screen.table, None
    await table.set_coach(CoachLevel.ADVICE)
    for _ in range(30):
        if table.position.game.state.finished:
            break
        layout = phone.screen.layout
        for _ in range(2000):
            if layout.coach.layer.tile("advice"):
                break
            await asyncio.sleep(0.001)
        else:
            pytest.fail(f"no advice: {caplog.text}")
        layers = (*layout.dock, layout.offers)
        keys = [tile for layer in layers for tile in layer.tiles if tile.tap and tile.enabled and tile.id != "points"]
        tile = chance.choice(keys)
        layer = next(layer for layer in layers if layer.tile(tile.id))
        await phone.tap(layer.stack.controls[layer.tiles.index(tile)])


async def test_a_costly_choice_opens_its_position(tables):
    phone = await at_game(tables, "pig target=10", "A: 2 hold; B: 6 6 hold")
    await phone.tap("Review")
    assert await says(phone, "Hold on 2; better: Roll")
    assert "Boris · The dice gave +27% · Choices cost 0%" in phone.text()
    await phone.tap("Anna, turn 1")
    assert await says(phone, "to win. Hold") and "Turn total 2" in phone.text()
    await phone.tap("Face 5")
    assert len(phone.screen.table.position.game.entries) == 5
    await phone.tap("Back to the review")
    assert await says(phone, "LUCK OR SKILL")


@pytest.mark.parametrize(
    ("setup", "script"), [("zonk", "A: =10000; B: 111523"), ("pig equal-turns=yes", "A: =100; B: 6 6 6 6")]
)
async def test_a_hold_that_certainly_loses_is_never_advised(tables, setup, script):
    phone = await at_game(tables, setup, script)
    await phone.screen.table.set_coach(CoachLevel.ADVICE)
    assert await says(phone, "holding loses")


async def test_an_unfinished_game_has_no_positions_to_open(tables):
    phone = await at_game(tables, "pig", "A: 5")
    await phone.ui.navigation.go("/game/1/at-1")
    assert "no such screen" in phone.text()
