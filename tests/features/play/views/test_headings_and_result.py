"""The names that head a board, and the result above a finished game."""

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
    assert game.screen.layout.head.tile("who-0").runs[0].text.split()[-1] == "Sasha"


async def test_a_finished_race_has_no_link_to_the_turns_that_it_shows(tables):
    phone = await at_new_game(tables, "pig", ["Anna", "Boris"])
    await phone.tap("Menu", "End the game now")
    await phone.tap("Every turn", "Menu")
    assert "Turn by turn" not in phone.text()
    await phone.tap("Undo", "Menu", "Turn by turn")
