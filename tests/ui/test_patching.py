"""Tiles send their own patches. What a phone has after them must be what the server has."""

import random

import flet as ft
import msgpack
import pytest
from flet.controls.base_control import BaseControl
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack

from scorekeeper.family.screen.tile import Role
from scorekeeper.ui.flet_private.patching import set_children
from tests.benchmarks.games import TURNS
from tests.games.playing import SETUPS, rules
from tests.server.light import apply_patch
from tests.ui.camera import StandInCamera
from tests.ui.shortcuts import at_game

ENCODE = configure_encode_object_for_msgpack(BaseControl)
LEFT_OUT = (None, [], "", False)
DEFAULTS = (("opacity", 1), ("text_align", "start"), ("visible", True))  # which only a patch spells out


def as_sent(value, **how):
    return msgpack.unpackb(msgpack.packb(value, default=ENCODE), strict_map_key=False, **how)


def plain(tree):
    if isinstance(tree, dict):
        sent = ((name, value) for name, value in tree.items() if (name, value) not in DEFAULTS)
        return {name: plain(value) for name, value in sent if value not in LEFT_OUT or name == "visible"}
    return [plain(item) for item in tree] if isinstance(tree, list) else tree


def mirrored(phone):
    """The screen as the phone has it, kept up by the patches alone."""
    controls, send = {}, phone.wire.send_message

    def note(value):
        controls[value.get("_i")] = value
        return value

    def follow(message):
        if message.action is MessageAction.PATCH_CONTROL and message.body.id in controls:
            apply_patch(controls[message.body.id], *as_sent(message.body.patch, object_hook=note))
        send(message)

    phone.wire.send_message = follow
    return as_sent(phone.screen.root, object_hook=note)


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.many_cases
async def test_patches_add_up_to_the_screen(tables, setup):
    chance, phone = random.Random(setup), await at_game(tables, setup)
    screen, shown = phone.screen, mirrored(phone)
    for step in range(1, 61):
        keys = [box for layer in screen.layout.layers for box in layer.stack.controls if box.on_click]
        await phone.tap(chance.choice(keys))
        if phone.screen is not screen or phone.ui.dialog:
            break
        if step % 15 == 0:  # not at every step: encoding also renews Flet's record of what was sent
            assert plain(shown) == plain(as_sent(screen.root))
    assert plain(shown) == plain(as_sent(screen.root))


@pytest.mark.parametrize("setup", ["poker", "zonk"])
async def test_patches_add_up_to_the_screen_while_the_camera_comes_and_goes(tables, setup):
    chance, phone = random.Random(setup), await at_game(tables, setup)
    camera, shown, layout = StandInCamera(phone), mirrored(phone), phone.screen.layout
    for step in range(1, 41):
        if (view := await camera.view()) and view["held"] is None:
            await camera.dice(*(chance.randint(1, 6) for _ in range(view["counts"][0])))
        elif not view:
            await phone.keys("C")
        keys = [box for layer in (*layout.dock, layout.camera) for box in layer.stack.controls if box.on_click]
        await phone.tap(chance.choice(keys))
        if step % 10 == 0:
            assert plain(shown) == plain(as_sent(phone.screen.root))


async def test_children_come_go_and_move_in_any_order(tables):
    chance, phone = random.Random(1), await at_game(tables, "pig")
    stack, shown = phone.screen.layout.panel.stack, mirrored(phone)
    children = [ft.Container(ft.Text(str(number))) for number in range(6)]
    for _ in range(20):
        chosen = chance.sample(children, chance.randint(0, len(children)))
        set_children(stack, chosen)
        assert plain(shown) == plain(as_sent(phone.screen.root))
        assert [child.content._i in phone.flet.index for child in children] == [child in chosen for child in children]


async def test_each_tap_of_a_sheet_turn_is_one_patch(tables):
    phone, sent = await at_game(tables, "poker"), []
    send = phone.wire.send_message
    phone.wire.send_message = lambda message: (sent.append(message.action), send(message))
    for name in TURNS["poker"]:
        sent.clear()
        await phone.tap(name)
        assert sent.count(MessageAction.PATCH_CONTROL) == 1, name


async def test_undoing_the_last_score_of_a_game_brings_the_offers_back(tables):
    rows = rules("generala").rows
    phone = await at_game(tables, "generala", "".join(f"A: {row}=0; B: {row}=0;" for row in rows[1:]) + "A: ones=0")
    shown = mirrored(phone)
    await phone.tap(*(f"Face {face}" for face in "11236"))
    await phone.tap("Ones 2")
    assert phone.screen.table.position.game.state.finished
    await phone.tap("Undo")
    assert phone.screen.layout.body.with_role(Role.SCORE)
    assert plain(shown) == plain(as_sent(phone.screen.root))
