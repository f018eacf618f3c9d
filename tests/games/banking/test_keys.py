"""How many taps a banking turn takes, and that the keys stay as the table left them."""

import pytest

from scorekeeper.family.screen.fitting import fitted_scale, largest_scale
from scorekeeper.family.screen.tile import TARGET
from scorekeeper.live.tables import Tables
from scorekeeper.store.settings import remember
from tests.games.playing import entries
from tests.ui.shortcuts import at_game, party
from tests.ui.stand_in import StandIn


def game_of(phone):
    return phone.screen.table.position.game


def has_digits(phone):
    return any(name.startswith("Digit") for name, _ in phone.buttons())


def faces(run):
    return [f"Face {face}" for face in run]


@pytest.mark.parametrize("game", ["farkle", "thousand"])
async def test_every_turn_of_650_takes_three_taps_once_set_up_for_points(tables, game):
    remember(tables.store, "players", ["Anna", "Boris"])
    phone = await StandIn.open(tables, f"/new/{game}")
    await phone.tap("House rules", "Enter points", "Start")
    for _ in range(2):
        await phone.tap("Digit 6", "50", "Score 650")
    assert game_of(phone).entries == entries("A: =650; B: =650")


async def test_points_outlast_a_restart_and_a_rematch(tables):
    phone = await at_game(tables, "zonk target=500 last-round=no")
    await phone.tap("Points", "Digit 3", "00", "Score")
    phone = await StandIn.open(Tables(tables.store), phone.page.route)
    await phone.tap("Digit 6", "50", "Score", "Play again")
    assert not game_of(phone).entries and has_digits(phone)
    await phone.tap("Dice")
    assert not has_digits(await StandIn.open(Tables(tables.store), f"/game/{phone.screen.table.id}"))


async def test_undo_and_redo_switch_the_keys_too(tables):
    phone = await at_game(tables, "pig")
    await phone.tap("Points", "Undo")
    assert not has_digits(phone)
    await phone.tap("Redo")
    assert has_digits(phone)


async def test_each_phone_has_its_own_way(tables):
    _, owner, anna, boris = await party(tables, "zonk")
    await anna.tap("Points", "Digit 3", "50", "Score")
    assert [has_digits(phone) for phone in (owner, anna, boris)] == [False, True, False]


async def test_a_turn_begun_with_dice_goes_on_with_them(tables):
    phone = await at_game(tables, "skunk", "A: 34; B: 25")
    await phone.tap("Hold", "Hold", "Points", "Digit 8", "Score", "Undo", "Undo")
    assert has_digits(phone)
    await phone.screen.table.submit(lambda position: position.entering(*entries("A: 34")))
    assert not has_digits(phone)


@pytest.mark.parametrize(
    ("setup", "script", "said"),
    [
        ("zonk", "", "Anna: zonk"),
        ("zonk", "A: 115234", "Anna: zonk, lost 250"),
        ("thousand", "A: ?111", "Anna: zonk, lost 100"),
        ("hog", "", "Anna: no points"),
        ("two-dice-pig", "A: 34 55", "Anna: rolled a 1, lost 17"),
        ("big-pig", "A: 11 34", "Anna: rolled a 1, lost 7, kept 25"),
        ("skunk", "A: 34", "Anna: rolled a 1, lost 7"),
    ],
)
async def test_a_lost_turn_takes_one_tap_and_one_to_take_back(tables, setup, script, said):
    phone = await at_game(tables, setup, script)
    await phone.tap("Lost turn")
    assert said in phone.text() and game_of(phone).to_move == (1,)
    await phone.tap("Undo")
    assert game_of(phone).entries == entries(script)


async def test_pig_needs_the_key_only_among_the_digits(tables):
    phone = await at_game(tables, "pig")
    assert "Lost turn" not in phone.text()
    await phone.tap("Points", "Lost turn")
    assert game_of(phone).entries == entries("A: =0")


@pytest.mark.parametrize("setup", ["zonk", "hog", "skunk"])
async def test_the_lost_key_stands_apart_and_a_double_tap_loses_one_turn(tables, setup):
    phone = await at_game(tables, setup, size=(320, 568))
    layout = phone.screen.layout
    lost = layout.prompt.tile("lost").rect.moved(*layout.origin(layout.prompt))
    hold = layout.keys.tile("hold").rect.moved(*layout.origin(layout.keys))
    assert hold.top >= lost.top + lost.height + 2 * TARGET
    for stamp in (1000.0, 1150.0):
        await phone.send(phone.button("Lost turn"), "click", [stamp, 280.0, 400.0])
    assert game_of(phone).entries == entries("A: =0")


async def test_a_throw_takes_only_its_scoring_dice(tables):
    phone = await at_game(tables, "zonk")
    await phone.tap(*faces("222"), "Throw 3", *faces("1"), "Hold 300")
    assert game_of(phone).entries == entries("A: ?222 ?1 hold")


async def test_dice_that_do_not_score_cannot_end_a_throw(tables):
    phone = await at_game(tables, "zonk min-hold=0")
    await phone.tap(*faces("122"), "Throw on", "Hold")
    assert not game_of(phone).entries and "Not every die scores" in phone.text()


async def test_a_turn_is_corrected_by_its_scoring_dice(tables):
    phone = await at_game(tables, "zonk", "A: ?444 hold; B: =0")
    await phone.tap("Anna 400", "Correct", *faces("555"), "Throw 3", *faces("5"), "Hold", "Save")
    assert game_of(phone).entries == entries("A: ?555 ?5 hold; B: =0")


async def test_what_a_hold_needs_fits_on_a_small_phone_turned_sideways(tables):
    phone = await at_game(tables, "thousand", "A: =900", (568, 320))
    tile = phone.screen.layout.body.tile("note-0")
    box = (tile.runs, *tile.room, tile.lines)
    assert "needs 120" in tile.runs[-1].text and fitted_scale(*box, wanted=1) <= largest_scale(*box)
