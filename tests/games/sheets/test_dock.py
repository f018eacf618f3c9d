"""A turn on a sheet's dock: by its dice and by its row, in the number of taps that each should take."""

import pytest

from scorekeeper.core.entries import Points, Throw
from scorekeeper.family.screen.tile import Role
from tests.ui.shortcuts import at_game, entered, every_throw, faces, party, totals
from tests.ui.stand_in import settled

FIFTY = "A: yahtzee=50; B: ones=1"


def keys(phone):
    """The names of the keys on the dock's two lines."""
    return [tile.spoken for tile in phone.screen.layout.keys.tiles if tile.tap]


def listed(phone):
    return [tile.spoken for tile in phone.screen.layout.panel.tiles if tile.tap]


def prompt(phone):
    return [tile.spoken.replace("\xa0", " ") for tile in phone.screen.layout.prompt.tiles if tile.spoken.strip()]


def last_turn(phone):
    return phone.screen.table.position.game.state.turns[-1]


async def test_a_turn_by_its_dice_takes_six_taps_and_seven_with_a_first_throw(tables):
    phone = await at_game(tables, "poker")
    await phone.tap(*faces("66554"), "Two pairs 22")
    await phone.tap(*faces("66554"), "First throw", "Two pairs 44")
    assert totals(phone) == (22, 44) and last_turn(phone).first_throw


@pytest.mark.parametrize(
    ("setup", "dice", "best"),
    [
        ("poker", "66554", ["Two pairs 22", "Pair 12", "Sum 26"]),
        ("poker", "55522", ["Full house 19", "Three of a kind 15", "Fives 0"]),
        ("yahtzee", "44446", ["Four of a kind 22", "Fours 16", "Three of a kind 22"]),
        ("yahtzee", "12346", ["Small straight 30", "Chance 16"]),
        ("maxi-yatzy", "113355", ["Three pairs 18", "Two pairs 16", "Pair 10"]),
        ("generala", "66124", ["Sixes 12", "Fours 4", "Twos 2"]),
    ],
)
async def test_the_rows_made_take_the_faces_place_from_the_rarest(tables, setup, dice, best):
    phone = await at_game(tables, setup)
    await phone.tap(*faces(dice))
    assert keys(phone)[: len(best) + 1] == [*best, "Other"]


async def test_the_switch_never_reorders_the_keys(tables):
    phone = await at_game(tables, "poker")
    await phone.tap(*faces("55522"), "First throw ×2, off")
    assert keys(phone)[:3] == ["Full house 38", "Three of a kind 30", "Fives 0"]
    assert prompt(phone)[-1] == "First throw ×2, on"


@pytest.mark.parametrize(("dice", "says"), [("12345", "First throw +5"), ("33333", "First throw wins the game")])
async def test_the_switch_says_what_it_does_here(tables, dice, says):
    phone = await at_game(tables, "generala")
    await phone.tap(*faces(dice))
    assert prompt(phone)[-1] == f"{says}, off"


@pytest.mark.parametrize("setup", ["yahtzee", "yatzy", "poker max-throws=1"])
async def test_there_is_no_switch_where_it_changes_nothing(tables, setup):
    phone = await at_game(tables, setup)
    await phone.tap("Face 1")
    assert "First throw" not in phone.text()


async def test_every_throw_is_entered_on_the_same_dock_without_a_switch(tables):
    phone = await every_throw(tables, "poker")
    await phone.tap(*faces("66124"))
    assert "First throw" not in phone.text()
    await phone.tap("Other", "Announce Three of a kind", "Not kept 4", "Kept 4", *faces("631"), "Stop 18")
    assert last_turn(phone).throws == ((6, 6, 1, 2, 4), (6, 6, 6, 3, 1)) and totals(phone) == (18, 0)


async def test_other_lists_every_open_row_in_order_and_strikes_one_out(tables):
    phone = await at_game(tables, "generala", "A: twos=4; B: twos=4")
    await phone.tap(*faces("66124"), "Other")
    upper = ["Ones 1", "Threes 0", "Fours 4", "Fives 0", "Sixes 12"]
    assert listed(phone) == [
        *upper,
        "Straight 0",
        "Full house 0",
        "Four of a kind 0",
        "Generala 0",
        "Double Generala 0",
    ]
    await phone.tap("Generala 0")
    assert (last_turn(phone).row, listed(phone)) == ("generala", [])


@pytest.mark.parametrize("size", [(320, 568), (390, 844)])
async def test_pick_a_row_shows_all_rows_at_once(tables, size):
    phone = await at_game(tables, "maxi-yatzy", size=size)
    await phone.tap("Pick a row")
    layout = phone.screen.layout
    assert len(listed(phone)) == 20 and layout.panel.stack.height <= layout.panel_room
    await phone.tap("Close")
    assert not listed(phone)
    await phone.tap("Pick a row", "Pair", "Pair 8")
    assert totals(phone) == (8, 0)


async def test_a_wrong_die_is_replaced_in_two_taps_and_in_its_place(tables):
    phone = await at_game(tables, "poker")
    await phone.tap(*faces("61554"), "Die 1", "Face 6")
    assert phone.screen.actions.pad.dice == (6, 6, 5, 5, 4)
    await phone.tap("Die 4", "Die 6")
    assert phone.screen.actions.pad.tray == [None, 6, 5, 5, None]
    await phone.tap("Undo", "Undo")
    assert phone.screen.actions.pad.dice == (6, 6, 5, 5, 4)


@pytest.mark.parametrize("taps", [(*faces("66124"), "Pair 12"), ("Row Pair", "Pair 12")])
async def test_a_forgotten_first_throw_takes_one_tap_until_the_next_turn_begins(tables, taps):
    phone = await at_game(tables, "poker")
    await phone.tap(*taps)
    assert prompt(phone) == ["Boris · Anna: Pair 12", "First throw ×2, Anna, off"]
    await phone.tap("First throw")
    assert totals(phone) == (24, 0) and last_turn(phone).first_throw
    await phone.tap("First throw")
    assert totals(phone) == (12, 0)
    await phone.tap("Undo", "Face 3", "First throw")
    assert totals(phone) == (24, 0) and phone.screen.actions.pad.draft.first_throw


async def test_the_switch_after_a_generala_wins_the_game(tables):
    phone = await at_game(tables, "generala")
    await phone.tap("Row Generala", "Generala 50, 5 of face 3", "First throw wins the game")
    assert phone.screen.table.position.game.state.winners == (0,)


async def test_a_guest_switches_only_their_own_last_score(tables):
    _, owner, anna, boris = await party(tables, "poker")
    await anna.tap(*faces("66124"), "Pair 12")
    await settled()
    await boris.tap("First throw")
    assert totals(owner) == (12, 0, 0)
    await anna.tap("First throw")
    assert totals(owner) == (24, 0, 0)
    await anna.tap("Undo")
    assert totals(owner) == (12, 0, 0)


@pytest.mark.parametrize(
    ("setup", "taps", "points", "dice"),
    [
        ("poker", ["Row Fours", "Fours +4, 4 of face 4"], 4, None),
        ("poker", ["Row Fours", "Fours +8"], 8, (4, 4, 4, 4, 4)),
        ("maxi-yatzy", ["Row Twos", "Twos 12, 6 of face 2"], 12, (2,) * 6),
        ("poker", ["Row Pair", "Pair 6, 2 of face 3"], 6, None),
        ("poker", ["Row Pair", "First throw", "Pair 12, 2 of face 3"], 12, None),
        ("poker", ["Row Pair", "Missed"], 0, None),
        ("poker", ["Row Poker", "Poker 20"], 20, (2, 2, 2, 2, 2)),
        ("poker", ["Row Small straight", "Small straight 15"], 15, (1, 2, 3, 4, 5)),
        ("poker", ["Row Full house", "3 of face 5", "Full house 19"], 19, (2, 2, 5, 5, 5)),
        ("poker", ["Row Two pairs", "2 of face 1", "Two pairs 14"], 14, None),
        ("poker four-as-two-pairs=yes", ["Row Two pairs", "2 of face 1", "Two pairs 4"], 4, None),
        ("poker", ["Row Sum", "Digit 2", "Digit 3"], 23, None),
        ("poker", ["Row Sum", "First throw", "Digit 2", "Digit 3"], 46, None),
        ("poker", ["Row Sum", "Digit 9"], 9, None),
        ("poker", ["Row Sum", "All the dice", *faces("12366")], 18, (1, 2, 3, 6, 6)),
        ("yahtzee", ["Row Large straight", "Large straight 40, Made"], 40, None),
        ("yahtzee", ["Row Three of a kind", "Digit 2", "Digit 0"], 20, None),
        ("yahtzee", ["Row Yahtzee", "Yahtzee 50, 5 of face 4"], 50, (4, 4, 4, 4, 4)),
        ("generala", ["Row Straight", "First throw", "Straight 25"], 25, None),
    ],
)
async def test_a_row_asks_only_what_it_needs_and_stores_only_what_was_given(tables, setup, taps, points, dice):
    phone = await at_game(tables, setup)
    await phone.tap(*taps)
    turn = last_turn(phone)
    assert (turn.points, turn.throws) == (points, (dice,) if dice else ())
    assert isinstance(entered(phone)[0], Throw if dice else Points)


async def test_an_answer_never_looks_like_a_face_key(tables):
    phone = await at_game(tables, "poker")
    await phone.tap("Row Full house", "3 of face 5")
    answers = [tile for tile in phone.screen.layout.keys.tiles if tile.role is Role.SCORE]
    assert [tile.runs[-1].text.strip() for tile in answers] == ["17", "19", "21", "23", "27"]
    assert {tile.skin.fill for tile in answers} == {phone.ui.palette.felt}
    assert keys(phone)[-3:] == ["Undo", "All the dice", "Missed"]


async def test_a_sum_that_no_dice_give_is_refused(tables):
    phone = await at_game(tables, "poker")
    await phone.tap("Row Even", "Digit 1", "Digit 3")
    assert "No dice make Even with that sum" in phone.text() and not entered(phone)


@pytest.mark.parametrize("row", ["Fours", "Chance"])
async def test_five_alike_is_offered_once_a_joker_is_possible(tables, row):
    before = await at_game(tables, "yahtzee joker=free")
    await before.tap(f"Row {row}")
    assert "Five alike" not in before.text()
    phone = await at_game(tables, "yahtzee joker=free", FIFTY)
    await phone.tap(f"Row {row}", "Five alike, adds 100", f"{row} 20")
    assert totals(phone) == (170, 1)


async def test_five_alike_that_may_not_go_in_the_row_say_why(tables):
    phone = await at_game(tables, "yahtzee", FIFTY)
    await phone.tap("Row Full house", "Five alike", "5 of face 4")
    assert phone.screen.view.refusal.code == "joker-own-row" and totals(phone) == (50, 1)


async def test_with_several_columns_one_more_tap_picks_the_column(tables):
    phone = await at_game(tables, "yahtzee columns=3 multiply=yes")
    await phone.tap(*faces("12346"), "Small straight 30")
    assert not entered(phone) and len([name for name in keys(phone) if name.startswith("Small straight 30")]) == 3
    await phone.tap(keys(phone)[1])
    assert totals(phone) == (60, 0)
