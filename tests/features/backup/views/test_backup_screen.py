from scorekeeper.core.game import Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.store.games.history import Filter, list_games
from scorekeeper.store.games.stored import add_game, load_game
from scorekeeper.ui.device import Device
from tests.games.playing import play
from tests.ui.shortcuts import pasted
from tests.ui.stand_in import StandIn

GAME = "game: pig\nplayers: Anna, Boris\nAnna: 5 5 hold\n"


async def test_a_pasted_game_is_previewed_and_only_then_added(tables):
    phone = await pasted(tables, GAME)
    assert "1 game will be added" in phone.text() and "Anna 10" in phone.text()
    assert list_games(tables.store, Filter()) == []
    await phone.tap("Add")
    assert len(list_games(tables.store, Filter())) == 1
    assert "1 game is already here" in (await pasted(tables, GAME)).text()


async def test_a_bad_line_is_named_and_nothing_is_added(tables):
    phone = await pasted(tables, GAME + GAME + "Boris: 7")
    assert "Line 7: There is no 7 on a die" in phone.text()
    assert list_games(tables.store, Filter()) == []


async def test_a_deletion_can_be_undone_until_the_screen_is_left(tables):
    game_id = add_game(tables.store, Record(play("pig", "A: 5 hold; B: 3"), note="Train"))
    stored = load_game(tables.store, game_id)
    phone = await StandIn.open(tables, f"/game/{game_id}")
    await phone.tap("Menu", "More", "Delete this game", "Delete")
    assert list_games(tables.store, Filter()) == []
    await phone.tap("Undo the deletion")
    assert load_game(tables.store, game_id) == stored
    await phone.tap("Menu", "More", "Delete this game", "Delete", "Done")
    await phone.ui.navigation.go(f"/game/{game_id}")
    assert "has been deleted" in phone.text()


async def test_the_device_speaks_on_home_and_never_in_a_game(tables):
    updates, device = [], Device(may_clear_games=True)
    phone = await StandIn.open(tables, f"/game/{add_game(tables.store, Record(play('pig')))}", device=device)
    device.apply_update = lambda: updates.append(True)
    device.changed()
    assert "Update now" not in phone.text()
    await phone.tap("Back")
    assert "browser may clear" in phone.text() and "No backup has been made" in phone.text()
    phone.wire.answers["save_file"] = "saved"
    await phone.tap("Back up", "Back up everything", "Back", "Update now")
    assert "Last backup: Today" in phone.text()
    assert updates == [True]


async def test_safari_leads_to_installing_before_and_after_the_first_game(tables):
    device = Device(way_to_install="ios")
    phone = await StandIn.open(tables, device=device)
    assert "seven days" in phone.text() and "Back up" not in phone.text()
    await phone.tap("How to install")
    assert "Add to Home Screen" in phone.text() and "restore there" not in phone.text()

    add_game(tables.store, Record(play("pig")))
    device.changed()
    assert "Back up" in phone.text()
    await phone.tap("How to install")
    assert "restore there" in phone.text()

    device.way_to_install = ""
    device.changed()
    assert "seven days" not in phone.text()


async def test_full_storage_offers_a_backup(tables):
    phone = await StandIn.open(tables, f"/game/{add_game(tables.store, Record(play('pig')))}")

    async def full():
        raise Refusal("storage-full")

    tables.store.durable = full
    await phone.tap("Face 5")
    assert "not saved" in phone.text() and "Turn total 0" in phone.text()
    await phone.tap("Back up")
    assert phone.ui.navigation.route == "/backup"


async def test_a_file_that_brings_only_a_note_can_be_added(tables):
    game_id = add_game(tables.store, Record(play("pig"), "g", note="Train"))
    phone = await pasted(tables, "game: pig\nplayers: Anna, Boris\nid: g\nnote: To Kazan")
    assert "on this phone: Train" in phone.text() and "on the other: To Kazan" in phone.text()
    await phone.tap("Both")
    await phone.tap("Add")
    assert load_game(tables.store, game_id).record.note == "Train\nTo Kazan"
