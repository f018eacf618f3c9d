"""The game's menu, and the menu of a player's name."""

import pytest

from scorekeeper.core.entries import End
from scorekeeper.core.registry import RULESETS
from scorekeeper.store.settings import enters_every_throw
from tests.ui.shortcuts import at_game, party


def lines(phone):
    return [name for name, _ in phone.buttons() if name != "Close"]


@pytest.mark.parametrize("is_finished", [False, True])
@pytest.mark.parametrize("game", RULESETS)
async def test_the_menu_opens_with_at_most_seven_lines(tables, game, is_finished):
    table, owner, guest = await party(tables, game, seats=["Anna"])
    if is_finished:
        await table.submit(lambda position: position.entering_with_draft(End()))
    for phone in (guest, owner):
        await phone.tap("Menu")
        assert "Rules" in lines(phone) and len(lines(phone)) <= 7
    await owner.tap("More")
    assert "Delete this game…" in lines(owner)


async def test_every_throw_is_this_devices_choice(tables):
    phone = await at_game(tables, "poker")
    await phone.tap("Menu", "Enter every throw")
    assert phone.screen.table.position.every_throw and enters_every_throw(tables.store)
    await phone.tap("Face 1", "Menu", "Enter only the final dice")  # refused in the middle of a turn
    assert enters_every_throw(tables.store)
    await phone.tap("Undo", "Menu", "Enter only the final dice")
    assert not enters_every_throw(tables.store)


async def test_a_name_changes_the_mover_only_through_its_menu(tables):
    phone = await at_game(tables, "yatzy")
    await phone.tap("Boris")
    assert phone.screen.actions.pad.seat == 0 and lines(phone) == ["Their turn", "Rename, in all games"]
    await phone.tap("Their turn")
    assert phone.screen.actions.pad.seat == 1


async def test_the_owner_renames_a_player_in_all_games(tables):
    earlier, phone = await at_game(tables, "pig"), await at_game(tables, "yatzy")
    await phone.tap("Boris", "Rename")
    await phone.type("Anna")
    assert phone.ui.in_dialog and phone.screen.table.position.game.state.names == ("Anna", "Boris")
    await phone.type("Borya")
    assert not phone.ui.in_dialog and "Borya" in phone.text() and "Borya" in earlier.text()


async def test_a_guest_renames_nobody(tables):
    _, _, guest = await party(tables, "yatzy", seats=["Anna"])
    await guest.tap("Anna")
    assert guest.ui.in_dialog and "Rename" not in guest.text()
