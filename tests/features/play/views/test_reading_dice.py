"""Reading the dice with the camera, on the play screen."""

import asyncio
import json
import random

import pytest

from scorekeeper.family.screen.tile import TARGET
from scorekeeper.hosts.offline.first_picture import picture_of
from tests.games.playing import entries
from tests.length import rounds
from tests.ui.camera import OTHER_PLACES, PLACES, StandInCamera
from tests.ui.shortcuts import at_game, entered, every_throw, faces, party, totals
from tests.ui.stand_in import StandIn, settled


async def reading(tables, setup="poker", script="", **phone):
    phone = await at_game(tables, setup, script, **phone)
    camera = StandInCamera(phone)
    await phone.tap("Read")
    return phone, camera


def tray(phone):
    return "".join(map(str, phone.screen.actions.pad.draft.faces))


def names(phone):
    return [name for name, _ in phone.buttons()]


@pytest.mark.parametrize(
    ("setup", "has_key"),
    [*((setup, True) for setup in ("poker", "yahtzee", "generala", "zonk", "thousand")), ("pig", False)],
)
async def test_the_key_is_in_games_of_many_dice_on_a_phone_with_a_camera(tables, setup, has_key):
    phone = await at_game(tables, setup)
    assert "Read, camera off" not in names(phone)
    camera = StandInCamera(phone)
    assert ("Read, camera off" in names(phone)) == has_key
    assert await camera.view() is None


@pytest.mark.parametrize("setup", ["maxi-yatzy", "zonk"])
async def test_on_a_small_phone_the_key_is_large_enough_and_nothing_moves(tables, setup):
    phone = await at_game(tables, setup, size=(320, 568))
    camera, layout = StandInCamera(phone), phone.screen.layout
    key, dock = layout.keys.tile("read-dice").rect, layout.dock_rect
    await phone.tap("Read")
    await camera.dice(1, 2, 2, 3, 4, 6)
    assert layout.keys.tile("read-dice").rect == pytest.approx(key)
    assert layout.dock_rect == dock
    assert min(key.width, key.height) >= TARGET
    dice = [tile.rect for tile in layout.keys.tiles if tile.id.startswith("slot-")]
    assert len(dice) == 6
    assert all(die.width >= 32 and not die.overlaps(key) for die in dice)
    _, top, _, height = (await camera.view())["rect"]
    assert height > 200
    assert top + height < dock.top


async def test_a_reading_fills_the_tray_and_the_next_turn_takes_one_tap(tables):
    phone, camera = await reading(tables)
    assert "Row Pair" not in names(phone)
    await camera.dice(6, 6, 5, 5, 4)
    assert (tray(phone), entered(phone)) == ("45566", ())
    assert "5 dice read" in phone.text()
    assert (await camera.view())["held"] is not None
    await phone.tap("Two pairs 22")
    assert "Anna: Two pairs 22" in phone.text()
    await camera.dice(6, 6, 5, 5, 4)
    assert tray(phone) == ""
    assert "Same dice as before" in phone.text()
    await camera.dice(3, 3, 3, 2, 2, places=OTHER_PLACES)
    await phone.tap("Full house")
    assert entered(phone) == entries("A: ?45566 two-pairs hold; B: ?22333 full-house hold")


async def test_a_misread_die_is_changed_and_does_not_come_back_as_a_new_throw(tables):
    phone, camera = await reading(tables)
    await camera.dice(6, 6, 5, 5, 4)
    await phone.tap("Die 4", "Face 6", "Full house")
    assert totals(phone) == (28, 0)
    for seen in (4, 6, 4):
        await camera.dice(6, 6, 5, 5, seen)
        assert tray(phone) == ""


async def test_undo_takes_back_a_whole_reading_and_the_same_dice_need_a_tap(tables):
    phone, camera = await reading(tables)
    await camera.dice(6, 6, 5, 5, 4)
    await phone.tap("Undo")
    await camera.dice(6, 6, 5, 5, 4)
    assert tray(phone) == ""
    await phone.tap("Use these dice")
    await camera.dice(6, 6, 5, 5, 4)
    assert tray(phone) == "45566"


@pytest.mark.parametrize(
    "taps",
    [
        [*faces("66554"), "Two pairs 22"],
        ["Pick a row", "Pair", "Pair 12"],
        [*faces("12345"), "Sum", *faces("66554"), "Sum", *["Undo"] * 6],
        [*faces("66551"), "Sum", "Anna, Sum", "Die 1", "Face 4", "Save"],
    ],
    ids=["tapped", "by its row", "undone", "corrected"],
)
async def test_dice_that_were_entered_by_hand_are_no_new_throw(tables, taps):
    phone, camera = await reading(tables)
    for name in taps:
        if name == "Anna, Sum":
            await phone.tap("Scores")
        await phone.tap(name)
    if "Read, camera off" in names(phone):
        await phone.tap("Read")
    for _ in range(2):
        await camera.dice(6, 6, 5, 5, 4)
        assert tray(phone) == ""
    await camera.dice(3, 3, 3, 2, 2, places=OTHER_PLACES)
    assert tray(phone) == "22333"


async def test_after_a_reload_the_camera_is_on_and_asks_about_the_first_dice(tables):
    before, _ = await reading(tables, script="A: ?66551 sum hold")
    await settled()
    stored = {args["key"]: args["value"] for name, args in before.wire.calls if name == "set"}
    phone = await StandIn.open(tables, before.ui.navigation.route, answers={"get": stored["scorekeeper.read-games"]})
    camera = StandInCamera(phone)
    await camera.dice(6, 6, 5, 5, 4)
    assert tray(phone) == ""
    assert "Is this a new throw?" in phone.text()
    await phone.keys("Y")
    await camera.dice(6, 6, 5, 5, 4)
    assert tray(phone) == "45566"
    other = await at_game(tables, "yatzy", answers={"get": stored["scorekeeper.read-games"]})
    assert await StandInCamera(other).view() is None


async def test_the_winning_dice_are_not_the_first_throw_of_a_rematch(tables):
    phone, camera = await reading(tables, "zonk target=1000 last-round=no")
    await camera.dice(1, 1, 1, 2, 3, 4)
    await phone.keys("Enter")
    assert await camera.view() is None
    await phone.tap("Play again")
    await camera.dice(1, 1, 1, 2, 3, 4, places=OTHER_PLACES)
    assert entered(phone) == ()
    assert "Is this a new throw?" in phone.text()


async def test_dice_that_wait_to_be_confirmed_go_when_another_phone_enters_the_turn(tables):
    _, owner, anna, _ = await party(tables, "zonk")
    camera = StandInCamera(owner)
    await owner.tap("Read")
    await camera.dice(2, 2, 3, 3, 4, 6)
    assert "Confirm" in names(owner)
    await anna.tap(*faces("223346"))
    await camera.dice(2, 2, 3, 3, 4, 6)
    assert "Confirm" not in names(owner)
    assert entered(owner) == entries("A: 223346")


async def test_a_second_phones_dice_are_no_new_throw_and_a_waiting_guest_reads_none(tables):
    _, owner, anna, boris = await party(tables, "poker")
    camera, waiting = StandInCamera(owner), StandInCamera(boris)
    await boris.tap("Read")
    assert await waiting.view() is None
    await owner.tap("Read")
    late = (await camera.view())["search"]
    await anna.tap(*faces("66554"), "Two pairs 22")
    await camera.tell(search=late, dice=[[1, 20 * at, 0] for at in range(5)], reading=1)
    await camera.dice(6, 6, 5, 5, 4)
    assert tray(owner) == ""
    assert "Same dice as before" in owner.text()


async def test_a_reading_that_waits_behind_a_tapped_die_is_dropped(tables):
    phone, camera = await reading(tables)
    async with phone.ui.taps:
        tap = asyncio.create_task(phone.tap("Face 2"))
        await settled()
        sight = asyncio.create_task(camera.dice(6, 6, 5, 5, 4))
        await settled()
        await settled()
    await asyncio.gather(tap, sight)
    assert tray(phone) == "2"
    assert await camera.view() is None
    assert "Row Pair" in names(phone)


async def test_scores_hides_the_view_for_a_turn_and_read_turns_it_off(tables):
    phone, camera = await reading(tables)
    await camera.dice(6, 6, 5, 5, 4)
    await phone.keys("Escape")
    assert (await camera.view(), tray(phone)) == (None, "45566")
    await phone.tap("Pair 12")
    assert await camera.view()
    await phone.keys("C")
    await phone.tap(*faces("12345"), "Sum")
    assert await camera.view() is None


async def test_the_camera_is_off_under_a_list_in_a_correction_and_on_another_screen(tables):
    phone, camera = await reading(tables, script="A: ?66551 sum hold")
    await phone.tap("Pick a row")
    assert await camera.view() is None
    await phone.tap("Close", "Scores", "Anna, Sum")
    assert not any(name.startswith("Read") for name in names(phone))
    await phone.tap("Cancel")
    assert await camera.view() is None
    await phone.tap("Read")
    assert await camera.view()
    await phone.tap("Back")
    assert await camera.view() is None


async def test_a_hint_outlasts_the_switch_and_a_new_screen(tables):
    phone, camera = await reading(tables)
    await camera.dice(6, 6, 5, 5, 4)
    await phone.tap("Pair 12")
    await camera.dice(6, 6, 5, 5, 4)
    await phone.tap("First throw")
    phone.session.show()
    assert "Use these dice" in names(phone)


async def test_the_start_up_picture_shows_the_sheet_while_the_camera_is_on(tables):
    phone, _ = await reading(tables)
    picture = json.dumps(picture_of(phone.screen))
    assert "Two pairs" in picture
    assert "Hold the phone" not in picture


async def test_a_held_reading_survives_turning_the_phone(tables):
    phone, camera = await reading(tables)
    await camera.dice(6, 6, 5, 5, 4)
    held = (await camera.view())["held"]
    phone.session.show()
    assert (await camera.view())["held"] == held


@pytest.mark.parametrize(
    ("hint", "seen", "said"),
    [
        ("few", 0, "Hold the phone over the dice"),
        ("few", 4, "I see 4 of 5 dice"),
        ("spare", 6, "There is a sixth die"),
        ("spare", 7, "Too many dice: I see 7, and need 5"),
        ("flatter", 5, "Hold the phone flatter"),
        ("light", 0, "More light"),
    ],
)
async def test_an_unsure_camera_says_what_would_help(tables, hint, seen, said):
    phone, camera = await reading(tables)
    await camera.hint(hint, seen, 5)
    told = phone.screen.layout.camera.tile("camera-says")
    assert (told.spoken, told.announces, tray(phone)) == (said, True, "")


async def test_a_refused_camera_is_explained_once(tables):
    phone, camera = await reading(tables)
    await camera.fail()
    assert "allow it for this site" in phone.text()
    await phone.tap(*faces("12345"), "Sum")
    assert "allow it for this site" not in phone.text()
    assert await camera.view() is None


@pytest.mark.parametrize("seen", [(2, 6, 3), (6, 6, 2, 6, 3)])
async def test_by_every_throw_it_takes_the_new_dice_or_all_with_the_kept_ones(tables, seen):
    phone = await every_throw(tables, "yatzy")
    camera = StandInCamera(phone)
    await phone.tap("Read")
    await camera.dice(1, 4, 5, 6, 6)
    await phone.tap(*(phone.ui.words("play.die-free", face=6),) * 2, "Read")
    await camera.dice(6, 1, 2, 2, 3, places=OTHER_PLACES)
    assert "The kept dice aren’t among these" in phone.text()
    await camera.dice(*seen, places=OTHER_PLACES)
    assert entered(phone) == entries("A: 14566 [66] 236")


async def test_dice_for_a_chosen_row_are_written_only_by_a_tap(tables):
    phone, camera = await reading(tables)
    await phone.tap("Pick a row", "Pair", "All the dice")
    await camera.dice(6, 6, 5, 5, 4)
    assert entered(phone) == ()
    assert "Anna: Pair 12" in phone.text()
    await phone.tap("Confirm")
    assert totals(phone) == (12, 0)


async def test_zonk_reads_each_throw_and_a_zonk_waits_for_a_tap(tables):
    phone, camera = await reading(tables, "zonk")
    assert "Anna’s turn" in phone.text()
    await camera.dice(1, 1, 1, 2, 3, 4)
    await phone.keys("T")
    assert (await camera.view())["counts"] == [3, 6]
    await camera.dice(1, 1, 1, 2, 6, 6, places=OTHER_PLACES)
    assert entered(phone) == entries("A: 111234 [111]")
    await phone.keys("Enter")
    assert entered(phone) == entries("A: 111234 [111] 266")
    await camera.dice(1, 1, 1, 2, 6, 6, places=OTHER_PLACES)
    assert "Same dice as before" in phone.text()


@pytest.mark.parametrize("seen", [(1, 1, 1), (5, 3, 4), (1, 1, 1, 5, 3, 4)], ids=["set aside", "picked up", "all"])
async def test_dice_that_were_only_moved_between_throws_need_a_tap(tables, seen):
    phone, camera = await reading(tables, "zonk")
    await camera.dice(1, 1, 1, 5, 3, 4)
    await phone.tap(phone.ui.words("play.die-kept", face=5))
    await phone.keys("T")
    await camera.dice(*seen, places=OTHER_PLACES)
    assert entered(phone) == entries("A: 111345 [111]")
    assert "Is this a new throw?" in phone.text()
    await phone.tap("Use these dice")
    await camera.dice(*seen, places=OTHER_PLACES)
    assert entered(phone)[-1].dice == tuple(sorted(seen[-3:]))


async def test_a_third_throw_is_not_doubted_for_sharing_faces_with_the_first_two(tables):
    phone, camera = await reading(tables, "zonk")
    await camera.dice(1, 1, 1, 2, 3, 4)
    await phone.keys("T")
    await camera.dice(5, 2, 6, places=OTHER_PLACES)
    await phone.keys("T")
    await camera.dice(1, 6)
    assert entered(phone) == entries("A: 111234 [111] 256 [5] 16")


async def test_dice_that_are_pushed_to_the_next_player_need_a_tap(tables):
    phone, camera = await reading(tables)
    await camera.dice(6, 6, 5, 5, 4)
    await phone.tap("Pair 12")
    await camera.dice(6, 6, 5, 5, 4, places=OTHER_PLACES)
    assert tray(phone) == ""
    assert "Is this a new throw?" in phone.text()


async def test_read_again_replaces_the_tray_after_one_die_is_thrown_again(tables):
    phone, camera = await reading(tables)
    await camera.dice(6, 6, 5, 5, 4)
    await phone.tap("Read")
    await camera.dice(6, 6, 5, 5, 4)
    assert "These dice are already entered" in phone.text()
    await camera.dice(6, 6, 5, 5, 6, places=(*PLACES[:4], (90, 130)))
    assert (tray(phone), entered(phone)) == ("55666", ())


async def test_while_turns_can_be_redone_the_dice_on_the_table_need_a_tap(tables):
    phone, camera = await reading(tables, "zonk", "A: 111234 [111] hold; B: 223346; A: 555234 [555] hold")
    while len(phone.screen.table.position.game.state.turns) > 1:
        await phone.tap("Undo")
    await phone.keys("R")
    before = entered(phone)
    await camera.dice(5, 5, 5, 2, 3, 4)
    assert entered(phone) == before
    assert "Is this a new throw?" in phone.text()


async def test_use_these_dice_does_not_outlast_the_view(tables):
    phone, camera = await reading(tables, script="A: ?66554 sum hold")
    await camera.dice(6, 6, 5, 5, 4)
    await phone.tap("Use these dice", *faces("66554"), "Sum")
    await camera.dice(6, 6, 5, 5, 4)
    assert tray(phone) == ""


async def test_the_held_picture_is_that_of_the_dice_in_the_tray(tables):
    phone, camera = await reading(tables)
    async with phone.ui.taps:
        sights = []
        for last in (4, 1):
            dice = [[face, *place] for face, place in zip((6, 6, 5, 5, last), PLACES, strict=False)]
            sights.append(asyncio.create_task(camera.tell(dice=dice, reading=last)))
            await settled()
            await settled()
    await asyncio.gather(*sights)
    assert (tray(phone), (await camera.view())["held"]) == ("45566", 4)


async def test_turns_that_are_typed_as_points_do_not_begin_with_the_camera(tables):
    phone, camera = await reading(tables, "zonk")
    await phone.keys("P", "5", "0", "0", "Enter")
    assert totals(phone) == (500, 0)
    assert await camera.view() is None
    await phone.keys("P")
    assert await camera.view()


async def test_a_misread_die_of_a_recorded_throw_is_changed(tables):
    phone, camera = await reading(tables, "thousand")
    await camera.dice(1, 5, 2, 3, 6)
    await phone.tap(phone.ui.words("play.die-kept", face=5), "Change a die", "Die 5", "Face 3")
    assert entered(phone) == entries("A: 12363")


@pytest.mark.parametrize("setup", ["poker", "yahtzee columns=3", "zonk"])
async def test_among_random_taps_no_reading_ever_ends_a_turn(tables, setup):
    chance, phone = random.Random(setup), await every_throw(tables, setup)
    camera, layout, readings = StandInCamera(phone), phone.screen.layout, 0
    await phone.tap("Read")
    for _ in range(rounds(40)):
        if (view := await camera.view()) and view["held"] is None and chance.random() < 0.7:
            turns, readings = phone.screen.table.position.game.state.turns, readings + 1
            await camera.dice(*(chance.randint(1, 6) for _ in range(chance.choice(view["counts"]))))
            assert phone.screen.table.position.game.state.turns == turns
        elif not view and chance.random() < 0.4:
            await phone.keys("C")
        else:
            keys = (zip(layer.tiles, layer.stack.controls, strict=True) for layer in (*layout.dock, layout.camera))
            await phone.tap(chance.choice([box for layer in keys for tile, box in layer if tile.tap and tile.enabled]))
    assert readings
