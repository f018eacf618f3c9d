"""What the screens say about games that nobody won."""

from scorekeeper.core.game import Record
from scorekeeper.store.games.stored import add_game
from tests.games.playing import play
from tests.ui.shortcuts import showing
from tests.ui.stand_in import StandIn


async def test_a_game_played_alone_is_finished_not_won(tables):
    phone = await showing(tables, play("pig", "A: =100", players=1))
    assert "Anna finishes" in phone.text() and "wins" not in phone.text()


async def test_a_game_ended_before_any_turn_has_no_winner_and_promises_no_turns(tables):
    said = (await showing(tables, play("pig", "*: ends"))).text()
    assert "No winner  ended before any turn" in said and "will be listed" not in said


async def test_the_win_rate_leaves_out_games_played_alone(tables):
    for players in (1, 2):
        add_game(tables.store, Record(play("pig", "A: =100", players)))
    said = (await StandIn.open(tables, "/players/1/pig")).text()
    assert "Played 2 Won 1 Win rate 100%" in " ".join(said.split()) and "neither won nor lost" in said


async def test_history_names_no_winner_of_a_crowd_that_never_played(tables):
    add_game(tables.store, Record(play("pig", "A: leaves; *: ends", players=5)))
    said = (await StandIn.open(tables, "/history")).text()
    assert "Boris 0" in said and not any(word in said for word in ("won", "tied", "Wins"))
