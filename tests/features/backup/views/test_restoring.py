"""What the backup screen says of a damaged file, and asks of a game that both sides have changed."""

import sqlite3

import pytest

from scorekeeper.core.refusal import Refusal
from scorekeeper.features.backup import comment_lines as backup_lines
from scorekeeper.features.backup.views import show_preview
from scorekeeper.features.merging.staging import StagingStore
from scorekeeper.store.games.stored import delete_game, game_count, set_note
from scorekeeper.store.people.edits import set_short_name
from tests.features.backup.helpers import PHOTO, rename, workbook
from tests.notation.helpers import SAMPLES
from tests.store.phones import GAME, answering, backup, make_it, send, stored
from tests.ui.shortcuts import picked


@pytest.mark.parametrize(
    ("choice", "said", "total", "games"),
    [("Mine", "already here", 4, 1), ("Theirs", "up to date", 6, 1), ("Both", "kept beside", 4, 2)],
)
async def test_the_user_picks_mine_theirs_or_both(tables, phones, choice, said, total, games):
    for store, face in [(tables.store, 4), (phones[0], 6)]:
        send(GAME + "Anna: 5 hold", store)
        make_it(store, f"Anna: {face} hold")
    phone = await picked(tables, backup(phones[0]).encode())
    assert "this phone: Anna 4" in phone.text() and "the other: Anna 6" in phone.text()
    await phone.tap(choice)
    assert said in phone.text()
    await phone.tap("Add")
    assert said in phone.text()
    assert (stored(tables.store).record.game.state.totals[0], game_count(tables.store)) == (total, games)


async def test_a_text_from_another_screen_is_previewed_and_cancel_returns_there(tables):
    phone = await picked(tables, b"")
    await phone.ui.navigation.go("/history")
    await show_preview(phone.ui, GAME + "Anna: 5 hold")
    assert "Receive games" in phone.text() and "1 game will be added" in phone.text()
    await phone.tap("Cancel")
    assert (phone.ui.navigation.route, game_count(tables.store)) == ("/history", 0)


async def test_a_bad_file_is_named_for_what_it_is(tables, phones):
    send(GAME + "Anna: 5 hold", phones[0])
    whole, old = backup(phones[0]).encode(), (SAMPLES / "backup-1.txt").read_bytes()
    for data, said in [
        (PHOTO, "a photo"),
        (workbook(), "workbook"),
        (whole[:-25], "cut short"),
        (whole.replace(b"5 hold", b"\xff hold"), "is damaged"),
        (whole.replace(b"5 hold", b"7 hold"), "was damaged"),
        (old.replace(b"5 2 1", b"5 \xff 1"), "is damaged"),
        (old.replace(b"5 2 1", b"5 7 1"), "was damaged"),
        ("game: pig\nplayers: Zoë".encode("cp1252"), "save it as UTF-8"),
    ]:
        text = (await picked(tables, data)).text()
        assert said in text and "--encoding" not in text
    assert game_count(tables.store) == 0


async def test_an_edited_backup_is_offered_with_a_warning(tables, phones):
    send(GAME + "Anna: 5 hold", phones[0])
    assert "Warning" not in (await picked(tables, backup(phones[0]).encode())).text()
    phone = await picked(tables, backup(phones[0]).replace("5 hold", "6 hold").encode())
    assert "Warning" in phone.text()
    await phone.tap("Add")
    assert game_count(tables.store) == 1


def three_games(store):
    send("".join(GAME.replace("id: g", f"id: {uid}") + "note: kitchen\nAnna: 5 hold\n\n" for uid in "ghi"), store)
    return backup(store).encode()


async def test_the_file_is_read_once(tables, phones, monkeypatch):
    data, read, games_in = three_games(phones[0]), [], backup_lines.games_in
    monkeypatch.setattr(backup_lines, "games_in", lambda text: (read.append(game) or game for game in games_in(text)))
    phone = await picked(tables, data)
    assert (len(read), game_count(tables.store)) == (3, 0)
    await phone.tap("Add")
    assert (len(read), game_count(tables.store)) == (3, 3)


CHANGES = {
    "deleted": lambda store: delete_game(store, stored(store).id),
    "played on": lambda store: make_it(store, "Anna: 5 hold\nBoris: 3 hold"),
    "corrected": lambda store: make_it(store, "Anna: 6 hold"),
    "note changed": lambda store: set_note(store, stored(store).id, "garden"),
    "another arrived": lambda store: send(GAME.replace("id: g", "id: h") + "Anna: 4 hold", store),
}


@pytest.mark.parametrize("change", CHANGES)
async def test_a_change_after_the_preview_counts_as_one_before_it(tables, phones, change):
    data, here, other = three_games(phones[0]), tables.store, phones[1]
    for store in (here, other):
        send(GAME + "note: kitchen\nAnna: 5 hold", store)
    phone = await picked(tables, data)
    for store in (here, other):
        CHANGES[change](store)
    await phone.tap("Add")
    answering(data.decode(), other, lambda question: None)
    games = "SELECT uid, note, total FROM games JOIN seats ON game_id = id ORDER BY uid, seat"
    assert here.rows(games) == other.rows(games) and game_count(here) >= 2


async def test_theirs_does_not_replace_turns_played_after_the_choice(tables, phones):
    for store, face in [(tables.store, 4), (phones[0], 6)]:
        send(GAME + "Anna: 5 hold", store)
        make_it(store, f"Anna: {face} hold")
    phone = await picked(tables, backup(phones[0]).encode())
    await phone.tap("Theirs")
    make_it(tables.store, "Anna: 4 hold\nBoris: 3 hold")
    await phone.tap("Add")
    assert "kept beside" in phone.text() and stored(tables.store).record.game.state.totals == (4, 3)


async def test_a_failure_after_the_preview_adds_nothing(tables, phones, monkeypatch):
    phone, copy_to = await picked(tables, three_games(phones[0])), StagingStore.copy_to

    def filling_up(stage, store, *rest):
        if game_count(store) == 2:
            raise Refusal("storage-full-browser")
        return copy_to(stage, store, *rest)

    monkeypatch.setattr(StagingStore, "copy_to", filling_up)
    await phone.tap("Add")
    assert "full" in phone.text() and game_count(tables.store) == 0


@pytest.mark.parametrize("key", ["Add", "Cancel", "Back"])
async def test_the_previewed_games_leave_memory(tables, phones, monkeypatch, key):
    data, stages, add = three_games(phones[0]), set(), StagingStore.add
    monkeypatch.setattr(StagingStore, "add", lambda stage, *game: stages.add(stage) or add(stage, *game))
    phone = await picked(tables, data)
    (stage,) = stages
    assert game_count(stage) == 3
    await phone.tap(key)
    with pytest.raises(sqlite3.ProgrammingError, match="closed database"):
        stage.db.conn.execute("SELECT 1")
    assert game_count(tables.store) == (3 if key == "Add" else 0)


async def test_deletions_are_answered_one_by_one_or_all_at_once(tables, phones):
    other = phones[0]
    for store in (tables.store, other):
        send("".join(GAME.replace("id: g", f"id: {uid}") for uid in "ghij"), store)
    for game_id in range(1, 5):
        delete_game(other, game_id)
    phone = await picked(tables, backup(other).encode())
    assert "One answer for all 4" in phone.text() and "asked again next time" in phone.text()
    await phone.tap("Delete")
    assert "4 games will be deleted" in phone.text() and "asked again" not in phone.text()
    make_it(tables.store, "Anna: 5 hold")
    await phone.tap("Save")
    assert "3 games were deleted" in phone.text() and stored(tables.store).record.game.state.totals == (5, 0)


async def test_a_game_deleted_here_is_offered_back(tables):
    data = three_games(tables.store)
    delete_game(tables.store, 1)
    phone = await picked(tables, data)
    assert "1 deleted game stays out" in phone.text()
    await phone.tap("Bring back")
    await phone.tap("Add")
    assert game_count(tables.store) == 3


async def test_a_file_with_nothing_to_show_still_tells_who_is_who(tables, phones):
    for store in (tables.store, phones[0]):
        send(GAME + "Anna: 5 hold", store)
    await (await picked(tables, backup(phones[0]).encode())).tap("Close")
    send(tables.store, phones[0])
    assert backup(tables.store) == backup(phones[0])


async def test_the_preview_names_who_will_be_renamed(tables, phones):
    for store in (tables.store, phones[0]):
        send(GAME + "Anna: 5 hold", store)
    rename(phones[0], "Boris", "Bob")
    set_short_name(phones[0], 1, "Nan")
    said = (await picked(tables, backup(phones[0]).encode())).text()
    assert "Boris becomes Bob" in said and "1 player will get another short name" in said
