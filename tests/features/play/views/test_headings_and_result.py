"""The names that head a board, and the result above a finished game."""

from scorekeeper.core.entries import End
from scorekeeper.core.registry import RULESETS
from tests.ui.stand_in import StandIn


async def at_new_game(tables, game, names, size=(390, 844)):
    return await StandIn.open(tables, f"/game/{await tables.start(RULESETS[game]({}), names)}", size)


async def test_a_players_own_short_name_heads_their_column(tables):
    game = await at_new_game(tables, "poker", ["Alexandra Petrova", "Boris", "Clara", "Dmitri"])
    phone = await StandIn.open(tables, "/players/1")
    await phone.tap("Short name")
    await phone.type("Sasha the Great")
    assert "at most 12" in phone.text()
    await phone.type(" Sasha ")
    assert game.screen.layout.head.tile("who-0").runs[0].text == "Sasha"


async def test_a_long_result_is_folded_until_it_is_asked_for(tables):
    phone = await at_new_game(tables, "poker", [f"P{seat}" for seat in range(12)], (320, 568))
    await phone.keys(*"22134")
    await phone.tap("Pair")
    await phone.screen.table.submit(lambda position: position.entering_with_draft(End()))
    assert "P11" not in phone.text() and phone.screen.layout.board_room > 300
    await phone.tap("Show all places")
    assert "Place 2: P11" in phone.text()
    await phone.tap("Hide the places")
    assert "P11" not in phone.text()


async def test_a_finished_race_has_no_link_to_the_turns_that_it_shows(tables):
    phone = await at_new_game(tables, "pig", ["Anna", "Boris"])
    await phone.tap("Menu", "End the game now")
    await phone.tap("Menu")
    assert "Turn by turn" not in phone.text()
    await phone.tap("Close", "Undo", "Menu", "Turn by turn")
