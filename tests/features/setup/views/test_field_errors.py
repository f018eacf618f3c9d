"""A field's error is about what the field holds."""

import pytest

from tests.ui.shortcuts import at_game
from tests.ui.stand_in import StandIn


@pytest.mark.parametrize("in_game", [False, True])
async def test_an_error_goes_when_the_name_is_changed(tables, in_game):
    if in_game:
        phone = await at_game(tables, "pig")
        await phone.tap("Menu", "More", "Someone joins")
    else:
        phone = await StandIn.open(tables, "/new/pig")
        await phone.type("Anna")
    await phone.type("Anna")
    await phone.type("Anna", "change")
    assert "Anna is already in this game" in phone.text()
    await phone.type("Anna K", "change")
    assert "already" not in phone.text()


@pytest.mark.parametrize(
    ("game", "label", "typed", "why"),
    [
        ("poker", "School bonus", "1001", "“School bonus” can’t be 1001."),
        ("zonk", "Least to hold", "7", "“Least to hold” can’t be 7."),
        ("pig", "Play to", " ", "No number is typed."),
    ],
)
async def test_a_refused_option_is_called_by_its_label(tables, game, label, typed, why):
    phone = await StandIn.open(tables, f"/new/{game}")
    await phone.tap("House rules", label)
    await phone.type(typed)
    assert why in phone.text()
