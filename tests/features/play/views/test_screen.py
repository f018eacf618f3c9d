import asyncio
import contextvars

import pytest

from scorekeeper.core.entries import End
from tests.games.playing import SETUPS
from tests.ui.shortcuts import at_game


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (844, 390)])
@pytest.mark.parametrize("setup", SETUPS)
async def test_undo_stays_in_its_place_when_the_game_ends(tables, setup, size):
    phone = await at_game(tables, setup, size=size)
    layout = phone.screen.layout

    def place():
        return layout.keys.tile("undo").rect.moved(*layout.origin(layout.keys))

    during = place()
    await phone.screen.table.submit(lambda position: position.entering_with_draft(End()))
    assert "No winner" in phone.text()
    assert place() == pytest.approx(during)


async def test_a_correction_outlasts_a_rotation(tables):
    phone = await at_game(tables, "pig", "A: 5 hold")
    await phone.tap("Anna 5", "Correct", "Face 6")
    phone.flet.apply_page_patch({"width": 844, "height": 390})
    await phone.send(phone.page, "resize", {"width": 844, "height": 390})
    assert phone.screen.layout.beside
    await phone.tap("Hold", "Save")
    assert phone.screen.table.position.game.state.totals == (6, 0)


async def test_a_phones_own_menu_does_not_outdate_its_next_tap(tables):
    phone = await at_game(tables, "pig", "A: 5 hold")
    await phone.tap("Menu", "End the game now", "Undo")
    assert not phone.screen.table.position.game.state.finished


async def test_a_face_is_sent_without_comparing_the_whole_page(tables, monkeypatch):
    phone = await at_game(tables, "poker")
    await phone.tap("Face 6")
    compared = []
    monkeypatch.setattr(type(phone.page), "update", lambda *controls: compared.append(controls))
    # As on a server, where an event inherits nothing from the session's start.
    await asyncio.create_task(phone.tap("Face 5"), context=contextvars.Context())
    assert "Die 5" in phone.text() and not compared


async def test_a_large_screen_is_magnified_and_lists_the_latest_turns_beside_the_board(tables):
    assert (await at_game(tables, "pig")).screen.layout.zoom == 1
    layout = (await at_game(tables, "pig", "A: 5 hold", size=(1920, 1080))).screen.layout
    assert layout.keys.tile("hold").rect.height * layout.zoom > 90
    assert layout.latest.tile("latest-0").runs[0].text.strip() == "Anna"


async def test_a_phone_on_its_side_gives_the_sheet_its_whole_height(tables):
    layout = (await at_game(tables, "poker", size=(844, 390))).screen.layout
    assert layout.board_room == 390
