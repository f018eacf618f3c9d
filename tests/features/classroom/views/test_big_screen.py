"""One laptop runs a class, and the lesson follows."""

from datetime import datetime

import pytest

from scorekeeper.core.game import Record
from scorekeeper.live.invitations import Ticket
from scorekeeper.live.table import CoachLevel
from scorekeeper.store.games.stored import add_game
from tests.games.banking.solving import CLASS, THREE_ROUNDS
from tests.games.playing import SETUPS, entries, play
from tests.ui.shortcuts import says
from tests.ui.stand_in import StandIn, settled

pytestmark = pytest.mark.usefixtures("prompt_coach")

PROJECTOR = (1280, 720)


async def shown(tables, setup, script="", view="tv", size=PROJECTOR, **more):
    return await StandIn.open(
        tables, f"/game/{add_game(tables.store, Record(play(setup, script)))}/{view}", size, **more
    )


def played(screen):
    return screen.screen.table.position.game.entries


async def test_a_class_is_run_from_the_keyboard_to_its_lesson_and_a_rematch(tables):
    screen = await shown(tables, CLASS)
    assert await says(screen, "1/6 (17%)") and "1–6: dice" in screen.text()
    await screen.keys("6", "5", "Arrow Down")
    assert "Enter: Anna" in screen.text()
    await screen.keys("Enter", "4", "6", "1", "4", "3", "Backspace", "1", "5", "5")
    await screen.tap("Boris")
    await screen.keys("6", "Escape", "Enter", "Enter")
    assert played(screen) == tuple(entries(THREE_ROUNDS))
    for said in (
        "Sit at 15 · These dice 31 ",
        "These dice 21 + ?",
        "once, with 16 at stake",
        "Anna 27 · 11 · lost 4 · 16",
    ):
        assert said in screen.text()
    await screen.keys("L")
    assert "Sit at" not in screen.text() and "Place 2: Boris 10" in screen.text()
    await screen.keys("N")
    await settled()
    assert screen.ui.navigation.route == "/game/2/tv"


async def test_the_rules_refuse_and_ask_as_on_a_phone(tables):
    screen = await shown(tables, CLASS)
    await screen.keys("Enter")
    assert played(screen) == () and "Y: yes" in screen.text()
    await screen.keys("Y")
    assert len(played(screen)) == 2


async def test_a_guest_has_no_keys(tables):
    table = tables.open(add_game(tables.store, Record(play(CLASS, "*: 4"))))
    ticket = Ticket((await tables.invitations.invite(table.id)).token, "key of Anna")
    guest = await StandIn.open(tables, size=PROJECTOR, ticket=ticket)
    await guest.tap("Anna")
    await guest.ui.navigation.go(f"/game/{table.id}/tv")
    await guest.keys("5", "Enter", "Backspace", "Arrow Down", "Enter")
    assert "Place 1" in guest.text() and "Backspace" not in guest.text()
    assert len(table.position.game.entries) == 1 and [name for name, _ in guest.buttons() if "Anna" in name] == []


async def test_a_sheet_is_shown_and_filled(tables):
    screen = await shown(tables, "yatzy", "A: chance=20")
    assert "Anna, Chance, 20" in screen.text()
    for key in "33355":  # faster than a double tap
        await screen.screen.key_pressed(key)
    await screen.tap("Full house 19")
    assert screen.screen.table.position.game.state.totals == (20, 19)


async def test_other_games_show_odds_once_the_coach_is_on(tables):
    screen = await shown(tables, "zonk")
    await settled()
    assert "%" not in screen.text()
    await screen.screen.table.set_coach(CoachLevel.ODDS)
    assert await says(screen, "5/216 (2%)")


async def test_the_tally_leaves_room_for_how_the_game_was_won(tables):
    game = play("generala", "A: sixes=24; B: 22222 generala")
    for hour in (19, 20):
        last = add_game(tables.store, Record(game, date=datetime(2020, 1, 1, hour).astimezone()))
    screen = await StandIn.open(tables, f"/game/{last}/tv", PROJECTOR)
    assert screen.screen.console.board.tile("result/that-evening") and "five alike on the first throw" in screen.text()


@pytest.mark.parametrize("size", [PROJECTOR, (390, 844)])
@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.thorough
async def test_every_game_takes_keys_and_stays_on_the_screen(tables, setup, size):
    screen = await shown(tables, setup, size=size)
    for key in (*"234565", "Arrow Down", "Enter", "Enter", "Backspace"):
        await screen.keys(key)
        for layer in screen.screen.console.layers:
            assert all(
                tile.rect.right <= size[0] and tile.rect.top + tile.rect.height <= size[1] for tile in layer.tiles
            )


async def test_the_lesson_is_a_tap_from_a_class_s_result_and_follows_an_undo(tables):
    phone = await shown(tables, CLASS, THREE_ROUNDS, "", (320, 568))
    await phone.tap("Lesson")
    assert "Mean 18.5 · median 18.5" in phone.text()
    await phone.screen.table.submit(lambda position: position.undone())
    assert "Finish the game first" in phone.text()


@pytest.mark.parametrize("script", ["A: =100", "A: 1; B: 1; *: ends", "A: 6 6 6 6 6 hold; B: leaves; *: ends"])
async def test_pig_has_its_lesson_in_the_review_however_little_was_thrown(tables, script):
    phone = await shown(tables, "pig", script, "review", (390, 844))
    await phone.tap("Lesson")
    assert "When each held" in phone.text()
