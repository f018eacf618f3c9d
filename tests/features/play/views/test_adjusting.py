"""Adjustments, from the game's menu and as text."""

import asyncio

import pytest

import scorekeeper
from scorekeeper.core.entries import Adjust
from scorekeeper.store.games.stored import load_game
from tests.games.playing import entries, rules
from tests.ui.stand_in import StandIn


async def table_of(tables, setup, script=""):
    table = tables.open(await tables.start(rules(setup), ["Anna", "Boris"]))
    if script:
        await table.submit(lambda position: position.entering(*entries(script)))
    return table, await StandIn.open(tables, f"/game/{table.id}")


async def adjust(phone, number, key):
    await phone.tap("Menu", "More", "Adjust a total")
    await phone.type(number, "change")
    await phone.tap(key)


@pytest.mark.parametrize("setup", ["pig", "poker", "zonk", "skunk"])
async def test_three_taps_and_a_number_then_undo(tables, setup):
    table, phone = await table_of(tables, setup)
    await adjust(phone, "50", "Take from Boris")
    assert load_game(tables.store, table.id).record.game.state.totals == (0, -50)
    await phone.tap("Undo")
    assert table.position.game.entries == ()


@pytest.mark.parametrize("typed", ["", "0", "5.5", "ten", "1234567", "²"])
async def test_what_is_no_number_changes_nothing(tables, typed):
    table, phone = await table_of(tables, "pig")
    await adjust(phone, typed, "Give to Anna")
    assert "whole number" in phone.text() and table.position.game.entries == ()


async def test_a_second_tap_during_a_slow_save_adds_nothing(tables, monkeypatch):
    table, phone = await table_of(tables, "pig")
    await phone.tap("Menu", "More", "Adjust a total")
    await phone.type("۵", "change")
    monkeypatch.setattr(tables.store, "durable", lambda: asyncio.sleep(0.01))
    key = phone.button("Give to Anna")
    await asyncio.gather(phone.tap(key), phone.tap(key))
    assert table.position.game.entries == (Adjust(0, 5),)


async def test_it_is_corrected_and_removed_from_the_list_of_turns(tables):
    table, phone = await table_of(tables, "pig", "A: =10")
    await adjust(phone, "5", "Give to Anna")
    await table.submit(lambda position: position.entering(*entries("B: =20")))
    await phone.ui.navigation.go(f"/game/{table.id}/turns")
    await phone.tap("Anna: adjusted by +5")
    await phone.type("3", "change")
    await phone.tap("Take from Anna")
    assert table.position.game.state.totals == (7, 20)
    await phone.tap("Anna: adjusted by −3", "Remove the adjustment")
    assert table.position.game.entries == entries("A: =10; B: =20")


def test_after_the_end_it_changes_the_winner_and_the_game_stays_finished():
    (game,) = scorekeeper.read("game: pig\nplayers: A, B\nA: = 60\nB: = 100\nB: adjust = -50")
    assert (game.finished, game.winners) == (True, ("A",))
    assert scorekeeper.write(game).endswith("B: = 100\nB: adjust = -50\n")


def test_it_stays_in_a_sheets_total_and_may_cut_into_a_turn():
    text = "game: yahtzee\nplayers: A\nA: 12346 ...\nA: adjust = +7\nA: ... [1234] 5 large straight\n"
    (game,) = scorekeeper.read(text)
    assert game.players[0].total == 47
    assert list(scorekeeper.read(scorekeeper.write(game))) == [game]


@pytest.mark.parametrize(
    ("line", "code"),
    [("A: adjust", "adjust-line"), ("A: 5 adjust = 5", "adjust-line"), ("A: adjust = 100001", "adjust-range")],
)
def test_a_bad_line_is_refused(line, code):
    with pytest.raises(scorekeeper.Refused) as caught:
        list(scorekeeper.read(f"game: pig\nplayers: A, B\n{line}"))
    assert (caught.value.code, caught.value.line) == (code, 3)


@pytest.mark.parametrize(("typed", "key"), [("-50", "Give to"), ("−۵۰", "Give to"), ("+50", "Take from")])
async def test_a_typed_sign_is_never_dropped(tables, typed, key):
    table, phone = await table_of(tables, "pig")
    await adjust(phone, typed, f"{key} Anna")
    assert "The sign that you typed" in phone.text() and table.position.game.entries == ()
    await phone.tap("Take from Anna" if key == "Give to" else "Give to Anna")
    assert table.position.game.state.totals == (-50 if key == "Give to" else 50, 0)
