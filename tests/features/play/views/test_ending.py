"""A game's result, and the sheet at which a game from another day opens."""

import random
from datetime import datetime, timedelta

import pytest

from scorekeeper.core.entries import Points, Total
from scorekeeper.core.game import Game, Record
from scorekeeper.family.narration import ranked_seats
from scorekeeper.store.games.stored import add_game
from scorekeeper.ui import guard
from tests.games.playing import play, random_move, rules
from tests.ui.shortcuts import at_game, party
from tests.ui.stand_in import StandIn, settled

PIG = "pig target=10"


def add(tables, game, **ago):
    return add_game(tables.store, Record(game, date=datetime.now().astimezone() - timedelta(**ago)))


def tile(phone, tile_id):
    return phone.screen.layout.body.tile(tile_id)


def undo_spot(phone):
    layout = phone.screen.layout
    return layout.keys.tile("undo").rect.moved(*layout.origin(layout.keys))


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390)])
async def test_a_win_has_the_winners_look_and_undo_keeps_its_place(tables, size):
    phone = await at_game(tables, PIG, "A: =3; B: 6 6", size)
    spot, look = undo_spot(phone), phone.screen.table.looks[1]
    await phone.tap("Hold")
    assert "Boris won" in phone.text() and "Place 1: Boris 12 · Place 2: Anna 3" in phone.text()
    assert tile(phone, "winner-card").skin.fill == phone.ui.palette.player(look.colour)
    assert tile(phone, "winner-1").runs[0].text == look.animal and tile(phone, "confetti").strokes
    assert undo_spot(phone) == pytest.approx(spot)
    await phone.tap("Undo")
    assert tile(phone, "winner-card") is None


async def test_one_tap_too_many_neither_leaves_the_result_nor_plays_again(tables, monkeypatch):
    monkeypatch.setattr(guard, "DEAF_SECONDS", 3600)
    monkeypatch.setattr(guard.Touch, "is_double", lambda touch: False)
    phone = await at_game(tables, PIG, "A: 6 6")
    await phone.tap("Hold")
    for key in ("Play again", "Every turn", "Luck or skill", "Send"):
        await phone.send(phone.button(key), "click")
    assert phone.ui.navigation.route == "/game/1" and not phone.ui.in_dialog


async def test_two_players_get_their_record_the_evening_and_all_time(tables):
    add(tables, play(PIG, "A: =11"), days=30)
    add(tables, play(PIG, "A: =2; B: =10"), seconds=2)
    phone = await StandIn.open(tables, f"/game/{add(tables, play(PIG, 'A: =34'), seconds=1)}")
    assert tile(phone, "record-0").runs[0].text == "Record: 34 in one turn"
    assert "Tonight · Wins after 2 games: Anna 1, Boris 1" in phone.text()
    assert "All time · Anna 2 · Boris 1" in phone.text()


async def test_a_guest_sees_the_result_and_every_turn_but_nothing_of_the_history(tables):
    add(tables, play(PIG, "A: =10", players=3), days=3)
    _, owner, guest, _ = await party(tables, PIG, "A: =12")
    assert "Private" in owner.text() and "Anna won" in guest.text()
    assert not any(word in guest.text() for word in ("Private", "best turn", "Luck or skill", "Send"))
    await guest.tap("Every turn")
    assert "Anna, turn 1" in guest.text() and "The game" not in guest.text()


@pytest.mark.parametrize(
    ("script", "players", "said", "has_confetti"),
    [
        ("A: =5; B: =5; *: ends", 2, "Anna and Boris share the win", True),
        ("A: =5; B: =3; *: ends", 2, "ended early", True),
        ("A: =5; B: =3; *: ends winner=B", 2, "by the table’s word", True),
        ("A: =12", 1, "Anna finishes", False),
        ("*: ends", 2, "ended before any turn", False),
    ],
)
async def test_every_kind_of_ending_says_what_happened(tables, script, players, said, has_confetti):
    phone = await at_game(tables, PIG, script, players=players)
    assert said in " ".join(one.spoken for one in phone.screen.layout.body.tiles)
    assert bool(tile(phone, "confetti")) == has_confetti


async def test_a_class_has_a_podium_and_then_every_place(tables):
    game, chance = Game.start(rules("skunk throws=shared"), [f"P{seat}" for seat in range(30)]), random.Random(1)
    while not game.state.finished:
        game = game.play(random_move(game, game.to_move[0], chance))
    phone = await StandIn.open(tables, f"/game/{add(tables, game)}", (320, 568))
    assert tile(phone, "scores").spoken.count("Place") == 3 and all(tile(phone, f"place-{seat}") for seat in range(30))
    animals = [tile(phone, f"chart-{seat}").rect for seat in ranked_seats(game)[:6]]
    assert not any(one.overlaps(other) for index, one in enumerate(animals) for other in animals[:index])


async def test_russian_names_the_winner_without_a_verb(tables):
    game = Game.start(rules(PIG), ["Мама", "Папа"]).play(Points(0, 12))
    phone = await StandIn.open(tables, f"/game/{add(tables, game)}", language="ru")
    assert tile(phone, "winner").spoken == "Победа: Мама"


async def test_a_game_from_another_day_opens_at_its_sheet_between_its_neighbours(tables):
    totals = add(tables, play("yatzy").play(Total(0, 200), Total(1, 210)), days=2)
    sheet = add(tables, play("yatzy", "A: pair=12; *: ends"), days=1)
    today = add(tables, play(PIG, "A: =12"))
    phone = await StandIn.open(tables, f"/game/{sheet}")
    assert "Yesterday" in phone.text() and "Anna, Pair, 12" in phone.text() and "Undo" not in phone.text()
    await phone.tap("The game before")
    assert phone.screen.table.id == totals and "The game before" not in phone.text()
    await phone.tap("The game after", "The game after")
    assert phone.screen.table.id == today and "The game after" not in phone.text()
    await phone.tap("The game before", "Result")
    assert "Play again" in phone.text() and tile(phone, "confetti")


async def test_its_undo_is_in_the_menu_and_it_then_ends_like_any_game(tables):
    phone = await StandIn.open(tables, f"/game/{add(tables, play(PIG, 'A: 6 6 hold'), days=7)}")
    assert tile(phone, "winner-card") is None
    await phone.tap("Menu", "Undo")
    await settled()
    await phone.tap("Hold")
    assert tile(phone, "winner-card")
    await phone.tap("Every turn", "Back")
    assert tile(phone, "winner-card")
