"""What the backup screen says of a damaged file, and asks of a game that both sides have changed."""

from types import SimpleNamespace

import pytest

from scorekeeper.store.exchange.backup import game_count
from tests.notation.helpers import SAMPLES
from tests.store.exchange.test_damaged_backups import PHOTO, workbook
from tests.store.phones import GAME, backup, make_it, phones, send, stored
from tests.ui.stand_in import StandIn

__all__ = ["phones"]


async def picked(tables, data):
    phone = await StandIn.open(tables, "/backup")
    await phone.ui.shell.files.on_result(SimpleNamespace(files=[SimpleNamespace(name="backup.txt", bytes=data)]))
    return phone


@pytest.mark.parametrize(
    ("choice", "said", "total", "games"),
    [("Mine", "already here", 4, 1), ("Theirs", "up to date", 6, 1), ("Both", "kept beside", 4, 2)],
)
async def test_the_user_picks_mine_theirs_or_both(tables, phones, choice, said, total, games):
    for store, face in [(tables.store, 4), (phones[0], 6)]:
        send(GAME + "Anna: 5 hold", store)
        make_it(store, f"Anna: {face} hold")
    phone = await picked(tables, backup(phones[0]).encode())
    assert "here: Anna 4" in phone.text() and "file: Anna 6" in phone.text()
    await phone.tap(choice)
    assert said in phone.text()
    await phone.tap("Add")
    assert said in phone.text()
    assert (stored(tables.store).record.game.state.totals[0], game_count(tables.store)) == (total, games)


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
