"""What a child who can't read sees of a race, and that nothing moves in any game that has no sheet."""

import pytest

from scorekeeper.family.screen.fitting import fitted_scale, largest_scale
from scorekeeper.family.screen.tile import SOLID, TARGET, Icon, glyphs
from scorekeeper.live.table import CoachLevel
from tests.games.playing import entries, rules
from tests.ui.shortcuts import at_game, entered, faces
from tests.ui.stand_in import StandIn

SMALL = (320, 568)
CLASS = "skunk throws=shared dice=1"


def shown(phone, tile_id):
    layout = phone.screen.layout
    return layout.body.tile(tile_id) or layout.head.tile(tile_id)


def drawn(phone, tile_id):
    tile = shown(phone, tile_id)
    return "".join(run.text for run in tile.runs) if tile else ""


def look(phone, seat):
    colour, animal = phone.screen.table.looks[seat]
    return phone.ui.palette.player(colour), animal


async def test_a_throw_a_hold_and_a_lost_turn_of_pig_each_take_one_tap(tables):
    phone = await at_game(tables, "pig", "A: =58; B: 1")
    await phone.tap("Face 5", "Hold 5, makes 63", "Face 1")
    assert entered(phone) == entries("A: =58; B: 1; A: 5 hold; B: 1")


async def test_the_panel_has_the_movers_colour_and_animal(tables):
    phone = await at_game(tables, "pig")
    assert (shown(phone, "felt").skin.fill, drawn(phone, "mover")) == look(phone, 0)
    await phone.tap("Face 1")
    assert (shown(phone, "felt").skin.fill, drawn(phone, "mover")) == look(phone, 1) != look(phone, 0)


async def test_the_animal_runs_ahead_by_its_stake_and_falls_back_when_that_is_lost(tables):
    phone = await at_game(tables, "pig", "A: =40; B: =50")
    track = shown(phone, "track-0").rect

    def reached(seat):
        return round(100 * (shown(phone, f"runner-{seat}").rect.centre[0] - track.left) / track.width)

    await phone.tap(*faces("66"))
    stake, banked = shown(phone, "stake-0"), shown(phone, "banked-0")
    assert (reached(0), reached(1), stake.skin.fill) == (52, 50, phone.ui.palette.amber)
    assert (stake.rect.width - banked.rect.width) / track.width == pytest.approx(0.12)
    await phone.tap("Face 1")
    assert reached(0) == 40


@pytest.mark.parametrize(
    ("setup", "script", "good", "bad", "points"),
    [
        ("pig", "A: 5 3 1", (5, 3), (1,), "8"),
        ("pig bad-face=6", "A: 6", (), (6,), ""),
        ("pig", "A: =0", (), (1,), ""),
        ("two-dice-pig", "A: =30; B: =9; A: 34 11", (3, 4), (1, 1), "37"),
        ("big-pig", "A: 34 =0", (3, 4), (1,), "7"),
        ("hog", "A: 416", (4, 6), (1,), "10"),
        ("zonk", "A: ?111 234", (1, 1, 1), (2, 3, 4), "1000"),
        ("thousand", "A: ?111 =0", (1, 1, 1), (), "100"),
        ("skunk", "A: 34 15", (3, 4), (1,), "7"),
    ],
)
async def test_a_lost_turn_is_a_picture_until_the_next_die(tables, setup, script, good, bad, points):
    phone = await at_game(tables, setup, script)
    picture = [drawn(phone, f"loss-{part}") for part in ("who", "good", "bad", "points")]
    assert picture == [look(phone, 0)[1], glyphs(good), glyphs(bad, SOLID) or Icon.CROSS, points]
    await phone.tap("Face 5")
    assert not shown(phone, "loss")
    await phone.tap("Undo")
    assert shown(phone, "loss")


async def test_a_class_and_the_big_screen_see_the_picture_too(tables):
    phone = await at_game(tables, CLASS)
    await phone.tap(*faces("561"))
    assert (drawn(phone, "loss-points"), drawn(phone, "loss-who")) == ("11", "")
    phone = await at_game(tables, "pig", "A: 5 6 1")
    board = (await StandIn.open(tables, f"{phone.page.route}/tv", (1280, 720))).screen.console.board
    assert (board.tile("main/loss-points").runs[0].text, board.tile("felt").skin.fill) == ("11", look(phone, 1)[0])


@pytest.mark.parametrize(("setup", "script"), [("pig", "A: 5 hold"), ("zonk exact-target=yes target=500", "A: =600")])
async def test_a_hold_is_no_lost_turn(tables, setup, script):
    assert not shown(await at_game(tables, setup, script), "loss")


@pytest.mark.parametrize("size", [SMALL, (390, 844), (844, 390)])
@pytest.mark.parametrize(
    ("setup", "taps"),
    [
        ("pig", ["Face 5", "Undo", "Redo", "Face 1", "Hold", "Points", "Digit 7", "Score", "Dice"]),
        ("two-dice-pig", ["Face 5", "Hold", "Face 3", "Lost turn", "Points", "Digit 7", "Score", "Undo"]),
        ("hog", ["Face 5", "Score", "Points", "Lost turn", "Undo"]),
        ("zonk", [*faces("115234"), "Hold", "Lost turn", "Points", "Digit 4", "50", "Score", "Undo"]),
        ("skunk", [*faces("34"), "Hold", "Points", "Digit 7", "Score", "Undo"]),
        (CLASS, [*faces("34"), "Anna", "Face 1", "Undo"]),
        ("points", ["Digit 7", "Minus", "Score", "Undo"]),
        ("perudo", ["Anna loses", "Undo", "My odds", "Face 3", "Hide my dice"]),
    ],
)
async def test_nothing_moves_and_every_key_is_large_enough(tables, setup, taps, size):
    phone = await at_game(tables, setup, size=size, players=3)
    if setup == "perudo":
        await phone.screen.table.set_coach(CoachLevel.ODDS)
    layout = phone.screen.layout

    def places():
        undo = layout.keys.tile("undo").rect.moved(*layout.origin(layout.keys))
        return [round(side) for side in (*undo, layout.keys.stack.height, layout.board_room)]

    before = places()
    for tap in taps:
        await phone.tap(tap)
        assert places() == before, tap
        keys = [tile for tile in (*layout.keys.tiles, *layout.prompt.tiles) if tile.tap]
        assert [key.id for key in keys if min(key.rect.width, key.rect.height) < TARGET] == [], tap


@pytest.mark.parametrize("setup", ["pig", "zonk target=10000", "thousand"])
@pytest.mark.parametrize("count", [1, 2, 5, 8, 12])
async def test_every_score_is_whole_and_in_sight_on_a_small_phone_with_the_largest_text(tables, setup, count):
    game_id = await tables.start(rules(setup), [f"Wilhelmina-Alexandra {letter}" for letter in "ABCDEFGHIJKL"[:count]])
    phone = await StandIn.open(tables, f"/game/{game_id}", SMALL)
    phone.ui.preferences.text_scale = 1.5
    phone.ui.navigation.redraw()
    await phone.keys("P", *{"pig": "95", "thousand": "500"}.get(setup, "9500"), "Enter")
    layout = phone.screen.layout
    assert phone.ui.text_scale == 1.5 and not layout.head.tiles
    for seat in range(count):
        score = shown(phone, f"score-{seat}")
        box = (score.runs, *score.room, score.lines)
        assert fitted_scale(*box, wanted=1.5) <= largest_scale(*box)
        assert score.rect.top + score.rect.height <= layout.board_room
        assert not score.rect.overlaps(shown(phone, f"name-{seat}").rect)


@pytest.mark.parametrize("size", [SMALL, (390, 844)])
async def test_redo_hides_none_of_the_dice_that_are_left(tables, size):
    phone = await at_game(tables, "pig", size=size)
    await phone.tap(*faces("345"), "Undo")
    layout = phone.screen.layout
    dice = shown(phone, "thrown").rect.moved(*layout.origin(layout.body))
    assert layout.panel.tile("redo") and dice.top + dice.height <= layout.window(layout.panel).top
