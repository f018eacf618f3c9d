"""The set-up screen: names and Start, with the house rules in one line."""

import pytest

from scorekeeper.store.settings import setting
from tests.ui.stand_in import StandIn


async def test_a_first_game_for_two_takes_two_taps_and_the_names(tables):
    phone = await StandIn.open(tables)
    await phone.tap("Dice poker")
    assert phone.screen.name.field.autofocus
    assert [name.split()[0] for name, _ in phone.buttons()] == ["Back", "Rules", "Add", "House", "Start"]
    for typed in ("Anna\n", "Boris"):
        await phone.type(typed, "change")
    await phone.tap("Start")
    assert phone.screen.table.position.game.state.names == ("Anna", "Boris")


async def test_one_line_sums_up_the_house_rules(tables):
    phone = await StandIn.open(tables, "/new/pig")
    assert "Standard · Play to: 100" in phone.text()
    await phone.tap("House rules", "Finish the round", "House rules")
    assert "Finish the round: Yes" in phone.text()
    assert "Standard" not in phone.text() and "Play to" not in phone.text()


async def test_every_throw_is_this_device_s_choice_for_any_sheet(tables):
    phone = await StandIn.open(tables, "/new/poker")
    await phone.type("Anna")
    await phone.tap("House rules", "Every throw: No")
    assert "Standard · School bonus" in phone.text()
    phone = await StandIn.open(tables, "/new/yatzy")
    await phone.tap("Start")
    assert phone.screen.table.position.every_throw


@pytest.mark.parametrize(("next_name", "left"), [("", "Anna"), ("Bo", "Bo")])
async def test_a_refused_name_never_replaces_or_joins_the_next(tables, next_name, left):
    phone = await StandIn.open(tables, "/new/pig")
    await phone.type("Anna")
    phone.ui.shell.in_browser = True  # where the page has emptied the field before Python hears of the line break
    field = phone.screen.name.field
    field.value = next_name
    await phone.send(field, "change", "Anna\n")
    assert (field.value, setting(tables.store, "players")) == (left, ["Anna"])
    assert "Anna is already in this game" in phone.text()
    assert next_name or (field.selection.start, field.selection.end) == (0, 4)
