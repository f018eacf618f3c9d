import asyncio
import random
import re
from decimal import Decimal

import pytest

from scorekeeper.core.game import Record
from scorekeeper.family.coach import coach_of
from scorekeeper.features.play.views import coach_strip
from scorekeeper.live.table import CoachLevel
from scorekeeper.store.games.stored import add_game
from tests.features.review.recording import recorded_game
from tests.games.playing import SETUPS, play, refused, rules
from tests.ui.shortcuts import at_game, says
from tests.ui.stand_in import StandIn, settled

pytestmark = pytest.mark.usefixtures("prompt_coach")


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
    assert await says(phone, "Hold. ") and "for “Roll”." in phone.text()
    await phone.tap("Face 5")
    assert await says(phone, "for “Hold”.")
    assert hold_key() == place


async def test_a_winning_hold_is_advised_whatever_the_turn_might_gain(tables):
    phone = await at_game(tables, "pig target=10 equal-turns=yes", "A: 1; B: 6 4")
    await phone.screen.table.set_coach(CoachLevel.ADVICE)
    await says(phone, "17%")
    assert phone.screen.layout.coach.layer.tile("advice").name == "Hold and win"


async def test_the_odds_of_the_announced_row_follow_the_kept_dice(tables):
    phone = await at_game(tables, "poker", "A: 22551 full-house")
    await phone.screen.table.set_coach(CoachLevel.ODDS)
    assert await says(phone, "Full house 56%")


@pytest.mark.parametrize("setup", [setup for setup in SETUPS if coach_of(rules(setup))])
@pytest.mark.thorough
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
        keys = [pair for layer in layout.dock for pair in zip(layer.tiles, layer.stack.controls, strict=True)]
        await phone.tap(chance.choice([box for tile, box in keys if tile.tap and tile.enabled and tile.id != "points"]))


async def test_a_costly_choice_opens_its_position(tables):
    phone = await at_game(tables, "pig target=10", "A: 2 hold; B: 6 6 hold")
    await phone.tap("Luck or skill")
    assert await says(phone, "Hold on 2; better: Roll")
    assert "Choices cost · Anna −" in phone.text()
    await phone.tap("Anna, turn 1")
    assert await says(phone, "for “Hold”.") and "Anna chose “Hold”." in phone.text() and "Turn total 2" in phone.text()
    await phone.tap("Face 5")
    assert len(phone.screen.table.position.game.entries) == 5
    await phone.tap("Back to the review")
    assert await says(phone, "Luck or skill")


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


def marked(phone):
    tiles = (tile for layer in phone.screen.layout.layers for tile in layer.tiles)
    return {tile.id: tile for tile in tiles if tile.skin.edge_width == 3 and tile.skin.edge == phone.ui.palette.accent}


async def advised(tables, setup, script, words):
    phone = await at_game(tables, setup, script)
    await phone.screen.table.set_coach(CoachLevel.ADVICE)
    await says(phone, words)
    return phone


async def test_the_advised_key_has_an_arrow_until_the_advice_is_outdated(tables, monkeypatch):
    phone = await advised(tables, "pig", "A: 6 6 6 6", "Hold. ")
    assert list(marked(phone)) == ["hold"] and marked(phone)["hold"].runs[0].text.startswith("→")
    monkeypatch.setattr(coach_strip, "PAUSE_SECONDS", 60)
    await phone.tap("Hold")
    assert not marked(phone)


@pytest.mark.parametrize(
    ("setup", "script", "faces", "words", "row"),
    [
        ("poker", "A: 33356", "", "better than", None),
        ("yatzy", "", "23456", "Score Large straight.", "large"),
    ],
)
async def test_the_advised_row_is_marked_on_the_sheet(tables, setup, script, faces, words, row):
    phone = await advised(tables, setup, script, "")
    await phone.keys(*faces)
    await says(phone, words)
    move = phone.screen.layout.coach.move
    assert move.startswith(row or "") and any(map(phone.screen.layout.keys.tile, marked(phone)))
    assert all(move in tile_id for tile_id in marked(phone))


@pytest.mark.parametrize(("setup", "script", "kept"), [("yahtzee", "A: 16626", (6, 6, 6)), ("zonk", "A: 152336", (1,))])
async def test_one_tap_adopts_a_keep_but_never_an_outdated_one(tables, setup, script, kept):
    phone = await advised(tables, setup, script, "Keep these")
    actions, adopt = phone.screen.actions, phone.screen.layout.coach.layer.tile("adopt")
    await phone.tap("Keep these")
    assert tuple(actions.pad.dice[at] for at in actions.pad.kept) == kept
    await says(phone, "%")
    await settled()
    assert phone.screen.layout.coach.layer.tile("advice") and "Keep these" not in phone.text()
    await phone.keys(*"15555"[: len(actions.pad.dice) - len(kept)])
    before = phone.screen.table.position
    with refused("advice-outdated"):
        await adopt.tap()
    assert phone.screen.table.position == before


async def test_an_opened_position_shows_the_dice_that_were_kept(tables):
    rest = "; ".join(f"A: {row}=0" for row in rules("yahtzee").definition.rows if row != "chance")
    game = play("yahtzee", f"A: 16626 [12] 345 chance; {rest}", players=1)
    phone = await StandIn.open(tables, f"/game/{add_game(tables.store, Record(game))}/at-1")
    assert await says(phone, "better than “Keep 1 2”")
    assert all(said in phone.text() for said in ("chose “Keep 1 2”", "Kept 1", "Kept 2"))
    assert "Keep these" not in phone.text()
    assert phone.screen.layout.coach.layer.tile("advice").rect.height > 0


@pytest.mark.parametrize("setup", ["pig target=30", "hog", "yatzy"])
@pytest.mark.parametrize("seed", range(3))
async def test_the_figures_of_a_review_add_up_as_shown(tables, setup, seed):
    game = recorded_game(setup, seed)
    phone = await StandIn.open(tables, f"/game/{add_game(tables.store, Record(game))}/review")
    await says(phone, "Expected at the start")
    labels = [control.label for control in phone.controls() if " · Anna " in (getattr(control, "label", "") or "")]
    rows = [[Decimal(one.replace("−", "-")) for one in re.findall(r"[−+]?\d+\.\d", label)] for label in labels]
    assert len(rows) >= 4
    for seat, (*terms, result) in enumerate(zip(*rows, strict=True)):
        assert (
            sum(terms)
            == result
            == (game.state.totals[seat] if setup == "yatzy" else 100 * (seat in game.state.winners))
        )
