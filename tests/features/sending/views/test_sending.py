import asyncio
from types import SimpleNamespace

import flet as ft
import pytest

from scorekeeper.core.game import Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.fitting import BOLD_WIDTH
from scorekeeper.features.sending import pages
from scorekeeper.features.sending.packing import link_to
from scorekeeper.features.sending.views import send
from scorekeeper.features.sharing.views import send_games
from scorekeeper.language.widths import ems
from scorekeeper.live.tables import Tables
from scorekeeper.store.games.stored import add_game, delete_game, load_game
from scorekeeper.ui.device import Device
from scorekeeper.ui.widgets.frame import MARGIN
from tests.features.sending.histories import add_yahtzee
from tests.games.playing import play
from tests.notation.helpers import PIG, SAMPLES, record
from tests.store.phones import backup
from tests.ui.camera import StandInCamera
from tests.ui.shortcuts import at_game, party, says, totals
from tests.ui.stand_in import StandIn, settled

SITE = "https://dice.example/"


@pytest.fixture
def shown(monkeypatch):
    """The text of each page that a Send screen has drawn. They turn as fast as they can."""
    texts = []
    monkeypatch.setattr(send, "page_png", lambda page: texts.append(page) or page.encode())
    monkeypatch.setattr(send, "PAGES_A_SECOND", 1000)
    monkeypatch.setattr(send, "LEAST_REST", 0)
    return texts


@pytest.fixture
def other(phones):
    return Tables(phones[0])


async def sending(tables, game_ids, **phone):
    phone = await StandIn.open(tables, **phone)
    await send_games(phone.ui, game_ids, "Winter")
    await says(phone, "instead")
    return phone


async def receiving(tables):
    phone = await StandIn.open(tables, "/receive")
    return phone, StandInCamera(phone)


def given(phone, call):
    return [arguments for name, arguments in phone.wire.calls if name == call][-1]


async def test_chosen_games_cross_by_code_and_are_stored_only_after_the_preview(tables, other, shown):
    ours = add_yahtzee(tables.store, 4)
    add_game(tables.store, Record(play("pig", players=3)))
    sender, (receiver, camera) = await sending(tables, ours), await receiving(other)
    assert "4 games of Anna and Boris" in sender.text() and sender.screen.keeps_awake
    for number in range(60):
        while len(shown) <= number:
            await asyncio.sleep(0.001)
        await camera.code(shown[number])
        if not await camera.view():
            break
        assert "% read" in receiver.text()
    assert await says(receiver, "4 games will be added") and not backup(other.store)
    await receiver.tap("Add to the history")
    assert await says(receiver, "4 games were added")
    assert [one["name"] for one in other.store.rows("SELECT name FROM players ORDER BY name")] == ["Anna", "Boris"]
    await receiver.tap("Close")
    assert receiver.ui.navigation.route == "/" and not await camera.view()

    await sender.tap("Back")
    drawn = len(shown)
    await asyncio.sleep(0.01)
    assert len(shown) == drawn


async def test_every_name_is_listed_and_a_file_holds_the_same(tables, other, shown):
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKLMN"]
    ids = [add_game(tables.store, record(f"game: pig\nplayers: {', '.join(half)}")) for half in (names[:7], names[7:])]
    sender = await sending(tables, ids, device=Device(site=SITE))
    assert all(name in sender.text() for name in names)
    await sender.tap("Send as a file instead")
    receiver = await StandIn.open(other, "/receive")
    assert "can't use a camera" in receiver.text()
    file = SimpleNamespace(name="games.txt", bytes=given(sender, "save_file")["src_bytes"])
    await receiver.ui.shell.files.on_result(SimpleNamespace(files=[file]))
    assert await says(receiver, "2 games will be added")


async def test_a_game_deleted_before_the_screen_is_opened_again_is_not_counted(tables, shown):
    ids = [add_game(tables.store, record(PIG)) for _ in range(2)]
    phone = await sending(tables, ids)
    await phone.tap("Back")
    delete_game(tables.store, ids[0])
    await phone.ui.navigation.go("/send")
    assert "1 game of Anna and Boris" in phone.text()


async def test_without_a_code_the_file_is_left(tables, monkeypatch):
    async def fetch():
        raise Refusal("no-segno")

    ids = add_yahtzee(tables.store, 1)
    phone = await sending(tables, ids, device=Device(fetch_segno=fetch))
    assert phone.button("Try again") and "hold it over" not in phone.text()
    monkeypatch.setattr(pages, "MOST_PACKED", 100)
    assert await says(await sending(tables, ids), "too much for a code")
    assert "no games here to send" in (await StandIn.open(tables, "/send")).text()


async def test_a_wrong_code_is_explained_and_a_failed_camera_leaves_the_link_and_the_file(other):
    (phone, camera), first = await receiving(other), pages.Pages(str(7**3000))
    await camera.code("https://example.org/menu")
    assert "holds no Scorekeeper games" in phone.text()
    await camera.code(first.page(0))
    assert "% read" in phone.text()
    await camera.fail()
    assert "camera isn't allowed" in phone.text() and phone.button("Paste a link") and phone.button("Open a file")
    await phone.tap("Try again")
    await camera.code(pages.Pages(PIG).page(0))
    assert "other games than the one you began with" in phone.text()
    await phone.tap("Start again")
    assert await says(phone, "1 game will be added") and await camera.view() is None
    assert not backup(other.store)


async def test_a_link_shows_an_unfinished_game_which_is_kept_and_played_on(tables, other, shown):
    sender = await at_game(tables, "pig", "A: 5 6 hold; B: 4", device=Device(site=SITE))
    await sender.tap("Menu", "More", "Share or print", "Send to another phone")
    await says(sender, "instead")
    await sender.tap("Send as a link or a file instead", "As a link")
    site, _, route = given(sender, "share_text")["text"].partition("#")
    phone = await StandIn.open(other, route)
    await settled()
    assert (site, phone.ui.navigation.route) == (SITE, "/receive/game")
    phone.session.show()
    assert "Boris" in phone.text() and not backup(other.store)
    await phone.tap("Keep it and play on")
    await says(phone, "Hold")
    await phone.tap("Face 3", "Hold")
    assert totals(phone) == (11, 7)
    assert load_game(other.store, phone.screen.table.id).record.id == load_game(tables.store, 1).record.id


@pytest.mark.parametrize("sample", sorted((SAMPLES / "golden").iterdir()), ids=lambda path: path.stem)
async def test_a_link_opens_every_game(other, sample):
    game = record(text := sample.read_text("utf-8")).game
    phone = await StandIn.open(other, link_to("", text)[1:])
    assert game.state.names[game.state.winners[0]] in phone.text() and phone.button("Keep this game")


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_link_s_sheet_for_four_fits_a_small_phone(other, language):
    names = ["Александра Константиновна", "Вячеслав", "Maximilian", "Anna"]
    game = f"game: yahtzee\nplayers: {', '.join(names)}\n" + "".join(
        f"{name}: {turn}\n" for turn in ("yahtzee = 50", "large-straight = 40", "chance = 30") for name in names
    )
    phone = await StandIn.open(other, link_to("", game)[1:], size=(320, 568), language=language)
    (grid,) = (one for one in phone.controls() if isinstance(one, ft.DataTable))
    lines = [[one.label for one in grid.columns], *([cell.content for cell in row.cells] for row in grid.rows)]
    widths = [
        max(one.width or ems(one.value) * one.size * BOLD_WIDTH for one in cells) for cells in zip(*lines, strict=True)
    ]
    assert round(sum(widths) + 4 * grid.column_spacing + 2 * grid.horizontal_margin) <= 320 - 2 * MARGIN


async def test_a_link_that_would_change_a_game_here_goes_through_the_preview(other):
    add_game(other.store, record(f"{PIG}id: g\nAnna: 2 hold"))
    before = backup(other.store)
    phone = await StandIn.open(other, link_to("", f"{PIG}id: g\nAnna: 6 hold")[1:])
    await phone.tap("Keep it")
    assert await says(phone, "Add to the history") and backup(other.store) == before


async def test_a_bad_link_is_explained_whether_opened_or_pasted(other):
    link = link_to(SITE, PIG)
    for bad, cause in [
        (link[:-12], "end of this link is missing"),
        (link_to(SITE, f"{PIG}Anna: 7"), "no 7 on a die"),
        (link_to(SITE, PIG + PIG), "holds no Scorekeeper game"),
    ]:
        phone = await StandIn.open(other, bad.partition("#")[2])
        assert cause in phone.text() and phone.ui.navigation.route == "/receive/game"
        await phone.ui.navigation.go("/receive")
        await phone.tap("Paste a link")
        await phone.type(bad)
        assert cause in phone.text()
    await phone.type(f"Our game: {link}")
    assert await says(phone, "Nothing is stored until you keep it") and not backup(other.store)
    assert "Open the link again" in (await StandIn.open(other, "/receive/game")).text()


async def test_a_guest_can_neither_send_nor_receive(tables):
    table, _, guest = await party(tables, "pig", seats=["Anna"])
    await send_games(guest.ui, [table.id])
    for route in ("/send", "/receive", link_to("", PIG)[1:]):
        await guest.ui.navigation.go(route)
        assert guest.screen.table is table
