from dataclasses import astuple

from scorekeeper.core.game import Record
from scorekeeper.family.counting import counting_of
from scorekeeper.family.screen.fitting import fitted_scale, largest_scale
from scorekeeper.store.games.stored import add_game
from tests.games.playing import play, rules
from tests.ui.shortcuts import at_game, party
from tests.ui.stand_in import StandIn


async def test_a_fine_reaches_guests_and_the_big_screen_and_undo_takes_it_back(tables):
    table, owner, anna, _ = await party(tables, "thousand", "A: =210")
    television = await StandIn.open(tables, f"/game/{table.id}/tv")
    assert "in a pit, needs 90" in television.text()
    await owner.keys(*"23456", *"52246", "Enter")
    assert all("Anna: overtaken by Boris, −50" in phone.text() for phone in (owner, anna, television))
    await owner.keys("Backspace")
    assert table.position.game.state.totals == (210, 0, 0)
    assert "overtaken" not in anna.text()


async def test_a_fine_in_the_turn_list_leads_to_the_turn_that_caused_it(tables):
    game_id = add_game(tables.store, Record(play("thousand", "A: =100; B: =150")))
    phone = await StandIn.open(tables, f"/game/{game_id}/turns")
    await phone.tap("Anna: overtaken by Boris", "Correct")
    await phone.keys("P", *"60", "Enter")
    assert "Anna’s total: 50 → 100" in phone.text()


async def test_a_game_of_rounds_has_a_highest_total_and_no_fastest_win(tables):
    add_game(tables.store, Record(play("zonk rounds=1", "A: =6000; B: =0")))
    phone = await StandIn.open(tables, "/players/1/zonk")
    records = [name for name, _ in phone.buttons() if name.startswith(("Highest", "Fastest"))]
    assert [name.partition(":")[0] for name in records] == ["Highest total"]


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


async def test_what_a_hold_needs_fits_on_a_small_phone_turned_sideways(tables):
    phone = await at_game(tables, "thousand", "A: =900", (568, 320))
    tile = phone.screen.layout.body.tile("player-0")
    box = (tile.runs, *tile.room, tile.lines)
    assert "needs 120" in tile.runs[-1].text and fitted_scale(*box, wanted=1) <= largest_scale(*box)


async def test_the_names_of_a_class_keep_their_columns_when_a_panel_opens(tables):
    game_id = await tables.start(rules("skunk throws=shared"), [f"Pupil {letter}" for letter in "ABCDEFGH"])
    phone = await StandIn.open(tables, f"/game/{game_id}", (320, 568))
    layout = phone.screen.layout
    room, lefts = layout.board_room(with_panel=True), [tile.rect.left for tile in layout.body.tiles]
    await phone.tap("Face 4", "Face 5", "Pupil A", "Pupil A")
    assert layout.board_room(with_panel=True) < room
    assert [tile.rect.left for tile in layout.body.tiles] == lefts
