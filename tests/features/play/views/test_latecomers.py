"""Seating a player in a game that has begun."""

import pytest

from tests.ui.shortcuts import at_game

FOUR_ROUNDS = "A: hold; B: hold; " * 4


@pytest.mark.parametrize(
    ("setup", "script", "name", "warned"),
    [
        ("zonk", "A: =0; B: =5000", "Clara", True),
        ("zonk", "A: =5000", "Clara", False),
        ("zonk", "A: =0; B: =500", "Clara", False),
        ("pig equal-turns=yes", "A: =100", "Clara", False),
        ("pig equal-turns=yes", "C: joins; A: leaves; B: =100", "Anna", True),
        ("skunk", FOUR_ROUNDS + "A: 23", "Clara", True),
        ("skunk throws=shared", FOUR_ROUNDS + "*: 23", "Clara", True),
        ("skunk", FOUR_ROUNDS, "Clara", False),
        ("skunk", "A: 23", "Clara", False),
        ("yatzy", "A: chance=20", "Clara", False),
    ],
)
async def test_a_latecomer_who_would_get_no_turn_is_warned(tables, setup, script, name, warned):
    phone = await at_game(tables, setup, script)
    table = phone.screen.table

    def seated():
        state = table.position.game.state
        return name in [state.names[seat] for seat in state.playing]

    await phone.tap("Menu", "More", "Someone joins")
    await phone.type(name)
    assert (f"{name} would get no turn" in phone.text(), seated()) == (warned, not warned)
    if warned:
        await phone.tap("Join anyway")
        assert seated()
