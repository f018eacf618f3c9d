"""Nothing moves under the finger, keys are large enough, and one tap too many writes nothing."""

import random

import pytest

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.tile import TARGET, Role
from scorekeeper.family.screen.widgets import is_readable
from scorekeeper.live.table import CoachLevel
from tests.endurance.length import times
from tests.games.playing import NAMES, SETUPS, rules
from tests.length import rounds
from tests.ui.shortcuts import at_game, entered, faces
from tests.ui.slow import clock, touch
from tests.ui.stand_in import StandIn

PHONES = {
    "upright": ((390, 844), "en", 1, CoachLevel.OFF),
    "small": ((320, 568), "ru", 1, CoachLevel.OFF),
    "large text": ((360, 740), "de", 1.5, CoachLevel.ODDS),
    "on its side": ((844, 390), "fa", 1, CoachLevel.OFF),
    "tablet": ((820, 1180), "es", 1, CoachLevel.ODDS),
}
TAPS = rounds(times(40, 80))


def places(layout):
    """Where the parts of the screen lie that must never move."""
    parts = {"coach": layout.window(layout.coach.layer), "head": layout.window(layout.head), "dock": layout.dock_rect}
    return {name: tuple(map(round, rect)) for name, rect in parts.items()} | {"board": layout.board_room}


def steady_keys(layout):
    """Where Undo and the faces are on the screen."""
    keys = (tile for tile in layout.keys.tiles if tile.role in (Role.UNDO, Role.FACE))
    return {tile.id: tuple(map(round, tile.rect.moved(*layout.origin(layout.keys))[:2])) for tile in keys}


def rows(layout):
    """The top and height of each thing to tap on the board."""
    return {tile.id: (round(tile.rect.top), round(tile.rect.height)) for tile in layout.body.tiles if tile.tap}


def hard_to_hit(layout):
    """The dock's keys that are too small, or reach past its sides."""

    def is_easy(tile):
        least = 32 if tile.id.startswith("slot-") else TARGET  # an entered die is not tapped on every turn
        is_inside = tile.rect.left >= 0 and tile.rect.right <= layout.dock_width
        return is_inside and round(min(tile.rect.width, tile.rect.height)) >= least

    return [tile.id for layer in layout.dock for tile in layer.tiles if tile.tap and not is_easy(tile)]


@pytest.mark.parametrize("kind", PHONES)
@pytest.mark.parametrize("setup", SETUPS)
async def test_nothing_moves_during_a_game(tables, prompt_coach, setup, kind):
    size, language, text_scale, coach = PHONES[kind]
    chance = random.Random(setup + kind)
    game_id = await tables.start(rules(setup), NAMES[:3], every_throw=chance.random() < 0.3)
    table = tables.open(game_id)
    await table.set_coach(coach)
    phone = await StandIn.open(tables, f"/game/{game_id}", size, language)
    phone.ui.preferences.text_scale = text_scale
    phone.ui.navigation.redraw()
    layout = phone.screen.layout
    start, seen, tapped = places(layout), {}, []
    for _ in range(TAPS):
        layers = layout.dock if chance.random() < 0.85 else (layout.body,)
        keys = [(tile, box) for one in layers for tile, box in zip(one.tiles, one.stack.controls, strict=True)]
        if keys := [(tile, box) for tile, box in keys if tile.tap and (tile.enabled or chance.random() < 0.3)]:
            tile, box = chance.choice(keys)
            tapped.append(tile.id)
            await phone.tap(box)
            phone.ui.close_dialog()
        if table.position.game.state.finished or phone.screen.layout is not layout:
            break
        assert places(layout) == start, tapped
        now = rows(layout) | steady_keys(layout)
        assert {key: seen.setdefault(key, place) for key, place in now.items()} == now, tapped
        assert not hard_to_hit(layout), tapped


@pytest.mark.parametrize(
    ("setup", "script", "taps"),
    [
        ("pig", "A: 6 hold", ["Points", "Dice", "Anna 6", "Correct", "Face 1"]),
        ("skunk", "", ["Points"]),
        ("skunk throws=shared", "", []),
        ("poker", "", [*faces("66644"), "Pair 12", "Row Sum"]),
        ("poker", "A: 66134", ["Announce Sixes"]),
        ("hog target=10", "", [*faces("66"), "Score 12 and win"]),
    ],
)
async def test_keys_are_large_enough_on_the_smallest_phone(tables, setup, script, taps):
    phone = await at_game(tables, setup, script, (320, 568))
    assert not hard_to_hit(phone.screen.layout)
    for name in taps:
        await phone.tap(name)
        assert not hard_to_hit(phone.screen.layout), name


@pytest.mark.parametrize(("wait", "counts"), [(0, False), (1, True)])
async def test_a_key_that_takes_anothers_place_is_deaf_for_a_moment(tables, monkeypatch, wait, counts):
    passed, phone = clock(monkeypatch), await at_game(tables, "yatzy")
    await phone.tap(*faces("6655"))
    await touch(phone, "Face 4", 0)
    passed.append(wait)
    await touch(phone, phone.screen.layout.keys.stack.controls[0], wait * 1000)
    assert bool(entered(phone)) == counts


async def test_the_keyboard_need_not_wait_for_a_new_key(tables):
    phone = await at_game(tables, "pig")
    await phone.tap("Points")
    await phone.screen.key_pressed("7")
    assert phone.screen.actions.pad.stake == 7


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (844, 390)])
async def test_a_long_message_is_shown_whole_and_moves_nothing(tables, size):
    phone = await at_game(tables, "poker", size=size, language="ru")
    layout, start = phone.screen.layout, places(phone.screen.layout)
    phone.screen.view.refusal = Refusal("storage-full-browser")
    phone.screen.show_unsaved()
    assert is_readable(layout.panel.tile("notice")) and places(layout) == start
