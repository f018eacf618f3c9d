"""A game of totals only, and any game's date."""

from datetime import date

import flet as ft
import pytest

from scorekeeper.cli.advising import advice_json
from scorekeeper.core.log import Kind
from scorekeeper.core.registry import RULESETS
from scorekeeper.features.play.views.totals import TotalsScreen
from scorekeeper.notation.reader import read_games
from scorekeeper.store.games.stored import add_game, load_changes, load_game
from tests.ui.stand_in import StandIn

TOTALS = "Ines: total = 231\nOtto: total = 250\n"


def stored(tables, game="points", lines=TOTALS, players="Ines, Otto"):
    (record,) = read_games(
        f"game: {game}\nplayers: {players}\ndate: 2019-03-09 20:15+03:00\nnote: At the lake\n{lines}"
    )
    return add_game(tables.store, record)


def fields(phone):
    return [control for control in phone.controls() if isinstance(control, ft.TextField)]


@pytest.mark.parametrize("game", RULESETS)
async def test_every_route_to_it_makes_sense(tables, game):
    home = f"/game/{stored(tables, game)}"
    phone = await StandIn.open(tables, "/history")
    for view in ("", "/turns", "/sheet", "/review", "/at-1"):
        await phone.ui.navigation.go(home + view)
        assert isinstance(phone.screen, TotalsScreen)
    for said in ("Otto won", "Place 1: Otto 250", "Place 2: Ines 231", "9 March 2019", "At the lake"):
        assert said in phone.text()
    await phone.ui.navigation.go(f"{home}/tv")
    assert "Otto won" in phone.text()
    await phone.ui.navigation.go(home)
    await phone.tap("Share", "As a picture", "Share", "Print", "Menu", "Rules")
    assert phone.ui.navigation.route == f"{home}/rules"
    assert advice_json(load_game(tables.store, 1).record.game, phone.ui.words)["error"] == "no-advice-totals"


async def test_a_total_alone_finishes(tables):
    phone = await StandIn.open(tables, f"/game/{stored(tables, 'yahtzee', 'Ines: total = 231', 'Ines')}")
    assert "Ines finishes" in phone.text()


async def test_changing_the_totals_is_a_logged_correction_that_keeps_adjustments(tables):
    game_id = stored(tables, lines=TOTALS + "Ines: adjust = +5")
    other = await StandIn.open(tables, f"/game/{game_id}")
    phone = await StandIn.open(tables, f"/game/{game_id}")
    await phone.tap("Change the totals")
    assert [field.value for field in fields(phone)] == ["231", "250"]
    fields(phone)[0].value = ""
    await phone.tap("Save")
    assert "empty" in fields(phone)[0].error and len(load_changes(tables.store, game_id)) == 1
    fields(phone)[0].value = "۲۱۳"
    await phone.tap("Minus or plus: Otto", "Save")
    assert load_game(tables.store, game_id).record.game.state.totals == (218, -250)
    assert [change.kind for change in load_changes(tables.store, game_id)] == [Kind.IMPORT, Kind.CORRECT]
    assert "Ines won" in other.text()
    await phone.tap("Ines: adjusted", "Remove")
    assert "Place 1: Ines 213" in phone.text()


async def test_totals_that_were_changed_meanwhile_are_not_overwritten(tables):
    game_id = stored(tables)
    phones = [await StandIn.open(tables, f"/game/{game_id}") for _ in range(2)]
    for seat, phone in enumerate(phones):
        await phone.tap("Change the totals")
        fields(phone)[seat].value = "7"
    for phone in phones:
        await phone.tap("Save")
    assert "changed elsewhere" in phones[1].text()
    assert load_game(tables.store, game_id).record.game.state.totals == (7, 250)


@pytest.mark.parametrize("lines", [TOTALS, "Ines: 5 hold"])
@pytest.mark.parametrize(
    ("typed", "expected"),
    [("1 May 2018", "2018-05-01T20:15:00+03:00"), ("2018-05-01 09:30Z", "2018-05-01T09:30:00+00:00"), (" ", None)],
)
async def test_a_date_is_changed_from_the_menu_and_history_follows(tables, lines, typed, expected):
    game_id = stored(tables, "pig", lines)
    history = await StandIn.open(tables, "/history")
    phone = await StandIn.open(tables, f"/game/{game_id}")
    await phone.tap("Menu", "More", "Change the date")
    for bad, cause in (
        ("30 Feb 2018", "not a date"),
        ("2918-05-01", "still to come"),
        ("3/4/2018", "could come first"),
    ):
        await phone.type(bad)
        assert cause in phone.text() and load_game(tables.store, game_id).record.date.year == 2019
    await phone.type(typed)
    found = load_game(tables.store, game_id).record.date
    assert (found and found.isoformat()) == expected
    await phone.tap("Menu", "More…")
    for screen in (phone, history):
        assert ("1 MAY 2018" if expected else "NO DATE") in screen.text().upper()


@pytest.mark.parametrize(("language", "day"), [("en", date(2018, 4, 1)), ("fa", date(2018, 3, 21))])
async def test_a_date_is_picked_in_the_calendar_of_the_language(tables, language, day):
    game_id = stored(tables)
    phone = await StandIn.open(tables, f"/game/{game_id}", language=language)
    words = phone.ui.words
    await phone.tap(
        *map(words, ("menu.name", "menu.more", "menu.date", "date.pick", "date.previous-year", "date.next-month"))
    )
    await phone.tap(f"{words.number(1)} ", words("app.save"))
    assert load_game(tables.store, game_id).record.date.date() == day
