import asyncio
from datetime import datetime

import flet as ft
import pytest

import scorekeeper
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.features.setup.offers import Offer, all_offers
from scorekeeper.store.games.history import Filter, list_games
from scorekeeper.store.games.stored import load_game
from scorekeeper.store.settings import remember, setting
from scorekeeper.ui.device import Edges
from tests.ui.slow import FailedSave
from tests.ui.stand_in import StandIn

YAHTZEE = (3, 6, 9, 12, 15, 18, 20, "-", 25, 30, 40, "", 22)
"""With the bonus, 235."""


async def adding(tables, game="Yahtzee", names="Ines, Otto, Mia"):
    phone = await StandIn.open(tables, "/history")
    await phone.tap("Add a past game", "Game", game)
    await enter(phone, "Add a name", names, "submit")
    return phone


def fields(phone, label=""):
    return [one for one in phone.controls() if isinstance(one, ft.TextField) and one.label.startswith(label)]


async def enter(phone, label, value, event="change"):
    field = fields(phone, label)[0]
    field.value = str(value)
    await phone.send(field, event, field.value)


def results(tables):
    return [{one.player.name: one.total for one in game.standings} for game in list_games(tables.store, Filter())]


def focused(phone):
    return phone.wire.focused.label


async def test_a_card_is_saved_and_the_screen_is_ready_for_the_next(tables):
    history = await StandIn.open(tables, "/history")
    phone = await adding(tables)
    await enter(phone, "Date", "3/9/2019", "submit")
    assert focused(phone) == "Date" and "could come first" in phone.text()
    await enter(phone, "Date", "9 March 2019", "submit")
    assert focused(phone) == "Ines: total"
    await enter(phone, "Ines", "۲۳۱", "submit")
    assert focused(phone) == "Otto: total"
    await enter(phone, "Mia", "1,050", "submit")
    assert "Saved: Mia 1050 · Ines 231 · Yahtzee · 9 March 2019" in phone.text()
    assert [field.value for field in fields(phone)] == ["9 March 2019", "", "", "", ""]
    assert focused(phone) == "Ines: total"
    await phone.tap("Minus or plus: Otto")
    await enter(phone, "Otto", fields(phone, "Otto")[0].value + "5")
    await enter(phone, "Ines", 0)
    await phone.tap("Save", "Save")  # a minus is questioned first
    assert results(tables) == [{"Ines": 0, "Otto": -5}, {"Ines": 231, "Mia": 1050}]
    assert "9 March 2019" in history.text() and "00:00" not in history.text()
    assert setting(tables.store, "players") is None


async def test_a_saved_card_is_taken_back_to_be_mended(tables):
    phone = await adding(tables)
    await enter(phone, "Ines", 321)
    await phone.tap("Save", "Take back")
    assert not results(tables) and fields(phone, "Ines")[0].value == "321"
    await phone.tap("Save")
    await enter(phone, "Otto", 7)
    await phone.tap("Take back")
    assert not results(tables) and [field.value for field in fields(phone)[1:3]] == ["", "7"]


async def test_a_second_tap_or_a_new_screen_during_a_slow_save_stores_one_game(tables, monkeypatch):
    phone, stored = await adding(tables), asyncio.Event()
    monkeypatch.setattr(tables.store, "durable", stored.wait)
    await enter(phone, "Ines", 231)
    first = asyncio.create_task(phone.tap("Save"))
    await asyncio.sleep(0)
    await asyncio.wait_for(phone.tap("Save"), 5)
    phone.session.show()
    await asyncio.wait_for(phone.tap("Save"), 5)
    stored.set()
    await first
    assert results(tables) == [{"Ines": 231}] and "Saved: Ines 231" in phone.text()
    assert not fields(phone, "Ines")[0].value


def rotate(phone):
    phone.ui.device.edges = Edges(47, 0, 47, 21)
    phone.ui.device.changed()


@pytest.mark.parametrize("meanwhile", ["nothing", "rotation", "back"])
async def test_a_card_that_could_not_be_stored_stays(storage, meanwhile):
    phone = await adding(storage.tables)
    await enter(phone, "Ines", 231)
    async with FailedSave(storage) as failing:
        await failing.begin(phone.tap("Save"))
        if meanwhile == "rotation":
            rotate(phone)
        elif meanwhile == "back":
            await phone.tap("Back", "Add a past game")
    phone.session.show()
    assert fields(phone, "Ines")[0].value == "231" and "not saved" in phone.text() and not results(storage.tables)
    await phone.tap("Save")
    assert results(storage.tables) == [{"Ines": 231}] and not fields(phone, "Ines")[0].value


async def test_a_half_typed_name_outlasts_a_rotation(tables):
    phone = await adding(tables)
    await enter(phone, "Add a name", "Ze")
    rotate(phone)
    assert fields(phone, "Add a name")[0].value == "Ze"


@pytest.mark.parametrize(
    ("label", "typed", "cause"),
    [
        ("Date", "31 June 2019", "not a date"),
        ("Otto", "23l", "not a whole number"),
        ("Otto", "12.5", "not a whole number"),
        ("Otto", "-", "not a whole number"),
        pytest.param("Otto", "9" * 5000, "at most", id="long"),
        ("Ines", "", "Nobody has a total"),
    ],
)
async def test_a_refusal_stands_at_its_field_and_changes_nothing(tables, label, typed, cause):
    phone = await adding(tables)
    await enter(phone, "Ines", 231)
    await enter(phone, label, typed)
    before = [field.value for field in fields(phone)]
    await phone.tap("Save")
    assert cause in fields(phone, label)[0].error and focused(phone).startswith(label)
    assert not results(tables) and [field.value for field in fields(phone)] == before


async def test_a_total_that_the_game_cannot_reach_is_questioned_and_kept_if_it_is_meant(tables):
    phone = await adding(tables)
    await enter(phone, "Ines", 2120)
    await enter(phone, "Otto", 1970)
    await phone.tap("Save")
    assert "never give 2120" in fields(phone, "Ines")[0].error and focused(phone) == "Ines: total"
    await enter(phone, "Ines", 212)
    await phone.tap("Save")
    assert "never give 1970" in fields(phone, "Otto")[0].error and not results(tables)
    await phone.tap("Save")
    await enter(phone, "Otto", 1970)
    await phone.tap("Save")
    assert results(tables) == [{"Ines": 212, "Otto": 1970}] and "never give 1970" in phone.text()


async def test_a_card_may_have_a_winner_alone(tables):
    phone = await adding(tables)
    await enter(phone, "Ines", 2120)
    await phone.tap("Winner only", "Save")
    assert "Tap whoever won" in phone.text() and not results(tables)
    await phone.tap("Otto", "Mia", "Remove Mia", "Back", "Add a past game", "Save")
    state = load_game(tables.store, 1).record.game.state
    assert (state.names, state.winners, state.scoreless) == (("Ines", "Otto"), (1,), True)
    await phone.tap("Save")
    assert len(results(tables)) == 1
    await phone.tap("Take back", "Ines", "Save")
    assert load_game(tables.store, 2).record.game.state.winners == (0, 1) and len(results(tables)) == 1


async def test_the_boxes_are_added_up_and_win_over_a_typed_total(tables):
    phone = await adding(tables, names="Ines, Otto")
    await enter(phone, "Otto", 200)
    await phone.tap("Enter the boxes")
    for field, points in zip(fields(phone, "Ines"), YAHTZEE, strict=False):
        await enter(phone, field.label, points)
    assert fields(phone, "Ines: total")[0].helper == "The boxes add up to 235."
    await enter(phone, "Ines: total", 225)
    assert "235, not 225" in fields(phone, "Ines: total")[0].helper
    await phone.tap("Save")
    assert "no boxes" in fields(phone, "Otto: total")[0].error
    await enter(phone, "Otto: total", "")
    await enter(phone, "Ines: Twos", 7)
    await phone.tap("Save")
    assert "No dice score 7" in fields(phone, "Ines: Twos")[0].error and not results(tables)
    await enter(phone, "Ines: Twos", 6)
    await phone.tap("Save")
    assert results(tables) == [{"Ines": 235}] and "235, not 225" in phone.text()
    assert len(load_game(tables.store, 1).record.game.state.turns) == 13


async def test_a_new_title_asks_for_its_rules_which_come_back_with_it(tables):
    phone = await adding(tables, "Pig", "Ines, Otto")
    await phone.tap("Game", "Another game")
    await phone.type("Golf")
    await phone.tap(phone.ui.words("option.wins"), "Lowest", "Done")
    for _ in range(2):
        await enter(phone, "Ines", 40)
        await enter(phone, "Otto", 30, "submit")
        await phone.tap("Game", "Pig", "Game", "Golf")
    assert [[one.place for one in game.standings] for game in list_games(tables.store, Filter())] == [[2, 1]] * 2
    await phone.tap("Back", "Add a past game", "Otto")
    assert fields(phone, "Otto: total") and "Golf" in phone.text()


@pytest.mark.thorough
async def test_every_game_takes_totals_under_its_remembered_rules(tables):
    remember(tables.store, "options.pig", {"target": 50})
    phone = await adding(tables, names="Ines")
    for offer in all_offers(tables.store):
        await phone.tap("Game", phone.ui.words(f"game.{offer.name}"))
        rules = Lineup.last(tables.store, offer).rules
        await enter(phone, "Ines", next(filter(rules.can_total, range(1000))), "submit")
        assert list_games(tables.store, Filter(), 1)[0].rules == rules
    assert Lineup.last(tables.store, Offer("pig")).rules.options["target"] == 50


async def test_a_season_entered_by_hand_and_imported_give_the_same_standings(tables, tmp_path):
    season = [("28.07.2025", 231, 197, ""), ("29.07.2025", 188, 254, 203), ("02.08.2025", 240, 240, 175)]
    phone = await adding(tables)
    for date, *totals in season:
        for label, value in zip(("Date", "Ines", "Otto", "Mia"), (date, *totals), strict=True):
            await enter(phone, label, value)
        await phone.tap("Save")
    sheet = "\n".join(";".join(map(str, row)) for row in [("Date", "Ines", "Otto", "Mia"), *season])
    scorekeeper.import_results(sheet.encode(), game="Kniffel", db=tmp_path / "imported.db")
    for since in (None, datetime(2025, 7, 29).date()):
        by_hand, imported = (
            scorekeeper.standings(db=tmp_path / name, game="yahtzee", since=since)
            for name in ("games.db", "imported.db")
        )
        assert by_hand == imported and len(by_hand) == 3
    assert [(one.player, one.wins, one.total) for one in imported] == [
        ("Otto", 2, 494),
        ("Ines", 1, 428),
        ("Mia", 0, 378),
    ]


async def test_a_half_typed_card_outlasts_back_until_it_is_saved(tables):
    phone = await adding(tables)
    await enter(phone, "Ines", 231)
    await phone.tap("Back", "Add a past game")
    await enter(phone, "Otto", 197)
    await phone.tap("Save", "Back", "Add a past game")
    assert results(tables) == [{"Ines": 231, "Otto": 197}]
    assert not any(field.value for field in fields(phone))
