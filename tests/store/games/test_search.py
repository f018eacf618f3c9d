import pytest

from scorekeeper.notation.reader import read_games
from scorekeeper.store.games.history import Filter, list_games
from scorekeeper.store.games.stored import add_game
from scorekeeper.store.people.players import known_players

GAMES = """
game: yatzy\nid: yatzy\nplayers: O’Neil, Bo\nnote: Cabin ۳, 50% [a*]
game: yahtzee\nid: yahtzee\nplayers: O'Neil, Table 3\nnote: Mum’s
game: points\nid: titled\ntitle: Dad’s ۷ up\nplayers: Table ۳, Ian
game: pig\nid: pig\nplayers: Bo, Al\nnote: cabin 3
"""


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("Kniffel", "yahtzee"),
        ("свин", "pig"),
        ("خوک bo", "pig"),
        ("pig ian", ""),
        ("dad's 7", "titled"),
        ("ian", "titled"),
        ("o'neil", "yatzy yahtzee"),
        ("O’NEIL", "yatzy yahtzee"),
        ("mum's", "yahtzee"),
        ("cabin 3", "yatzy pig"),
        ("cabin ٣", "yatzy pig"),
        ("table ۳", "yahtzee titled"),
        ("[a*]", "yatzy"),
        ("*", "yatzy"),
        ("?", ""),
        pytest.param("3" * 60_000, "", id="long"),
    ],
)
def test_a_search(tables, typed, found):
    for record in read_games(GAMES):
        add_game(tables.store, record)
    assert {game.uid for game in list_games(tables.store, Filter(search=typed))} == set(found.split())
    assert len(known_players(tables.store)) == 7
