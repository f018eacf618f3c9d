"""Skunk with one die, as a whole class plays it."""

from dataclasses import astuple

from scorekeeper.family.counting import counting_of
from tests.games.playing import play, rules
from tests.ui.stand_in import StandIn


async def test_a_class_already_seated_is_pointed_from_pig_to_its_own_game(tables):
    phone = await StandIn.open(tables, "/new/skunk")
    await phone.type(", ".join(f"Pupil {letter}" for letter in "ABCDEFGHIJKL"))
    await phone.ui.navigation.go("/new/pig")
    assert "Pig for a class" not in phone.text()
    await phone.ui.navigation.go("/new/skunk")
    await phone.type("Pupil M")
    await phone.ui.navigation.go("/new/pig")
    await phone.tap("Pig for a class", "Start")
    assert "13 standing" in phone.text()


def test_one_die_is_compared_with_the_odds_of_one_die():
    game = play("skunk throws=shared dice=1 rounds=2", "*: 4 1 1")
    counting = counting_of(game.rules)
    (seen,) = counting.seen(game).values()
    assert (astuple(counting.theory(game.rules)), astuple(seen)[:3]) == ((1 / 6, 0, []), (3, 2, 0))


async def test_the_names_of_a_class_keep_their_columns_when_a_panel_opens(tables):
    game_id = await tables.start(rules("skunk throws=shared"), [f"Pupil {letter}" for letter in "ABCDEFGH"])
    phone = await StandIn.open(tables, f"/game/{game_id}", (320, 568))
    layout = phone.screen.layout
    room, lefts = layout.board_room, [tile.rect.left for tile in layout.body.tiles]
    await phone.tap("Face 4", "Face 5", "Pupil A", "Pupil A")
    assert layout.panel.tiles and layout.board_room == room
    assert [tile.rect.left for tile in layout.body.tiles] == lefts
