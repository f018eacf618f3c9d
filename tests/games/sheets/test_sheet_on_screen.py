"""The score sheet as it is read and tapped on a stand-in phone."""

import pytest

from tests.games.playing import entries
from tests.ui.shortcuts import at_game, entered, faces

SCHOOL = "A: ones=0; A: twos=0; A: threes=0; A: fours=0; A: fives=0; A: sixes={}"


def shown(tile):
    return "".join(run.text for run in tile.runs)


def score_lines(phone):
    lines = {}
    for tile in phone.screen.layout.panel.tiles:
        lines.setdefault(tile.rect.top, []).append(shown(tile))
    return [" ".join(line) for line in lines.values()]


@pytest.mark.parametrize("size", [(320, 568), (390, 844)])
@pytest.mark.parametrize(("key", "turn"), [("Pair 12", "?66134 pair hold"), ("Pair 24, first throw", "66134 pair")])
async def test_the_sixth_tap_is_on_the_sheet_which_nothing_covers(tables, size, key, turn):
    phone = await at_game(tables, "poker", size=size)
    layout = phone.screen.layout
    places = [tile.rect for tile in layout.keys.tiles + layout.body.tiles]
    await phone.tap(*faces("66134"))
    assert not layout.panel.tiles and places == [tile.rect for tile in layout.keys.tiles + layout.body.tiles]
    usual, first = layout.offers.tile("take-pair-False"), layout.offers.tile("take-pair-True")
    assert usual.rect.overlaps(layout.body.tile("cell-0-pair").rect) and not usual.rect.overlaps(first.rect)
    await phone.tap(key)
    assert entered(phone) == entries(f"A: {turn}") and not layout.offers.tiles
    assert layout.body.tile("last-written").rect.overlaps(layout.body.tile("cell-0-pair").rect)


@pytest.mark.parametrize(("size", "board"), [((844, 390), ""), ((320, 420), ""), ((390, 844), "/turns")])
async def test_the_dock_has_the_choices_unless_it_would_cover_a_whole_sheet(tables, size, board):
    phone = await at_game(tables, "poker", size=size)
    await phone.tap(*faces("66134"))
    await phone.ui.navigation.go(f"/game/{phone.screen.table.id}{board}")
    assert phone.screen.layout.panel.tile("take-pair-True")


async def test_a_finger_that_misses_the_column_writes_nothing(tables):
    phone = await at_game(tables, "yahtzee")
    await phone.tap(*faces("66134"), "Boris, Chance, empty")
    assert not entered(phone)
    await phone.tap("Chance 20")
    assert entered(phone) == entries("B: ?66134 chance")


async def test_sums_stand_in_fives_with_the_first_throws_apart(tables):
    fives = ["5 6 7 8 9 10", "11 12 13 14 15", "16 17 18 19 20", "21 22 23 24 25", "26 27 28 29 30"]
    phone = await at_game(tables, "poker")
    await phone.tap("Row Sum")
    assert score_lines(phone) == [*fives, "First throw", "32 34 36 38 40", "42 44 46 48 50", "52 54 56 58 60"]
    phone = await at_game(tables, "yahtzee", size=(320, 568))
    await phone.tap("Row Chance")
    assert score_lines(phone) == fives


async def test_a_school_row_made_exactly_is_not_struck_out(tables):
    body = (await at_game(tables, "poker", "A: ones=0; A: pair=0")).screen.layout.body
    assert [shown(body.tile(f"cell-0-{row}")) for row in ("ones", "pair")] == ["0", "—"]


@pytest.mark.parametrize(("sixes", "bonus", "penalty"), [(0, "+40", "—"), (-6, "—", "−50")])
async def test_the_bonus_and_the_penalty_have_a_line_each(tables, sixes, bonus, penalty):
    phone = await at_game(tables, "poker school-penalty=50", SCHOOL.format(sixes))
    assert f"Anna, Bonus, {bonus}" in phone.text() and f"Anna, Penalty, {penalty}" in phone.text()


async def test_the_winner_is_marked(tables):
    phone = await at_game(tables, "generala", "A: ones=1; B: 44444 generala")
    assert "Boris 50 · winner" in phone.text() and "Anna 1 · winner" not in phone.text()
    assert phone.screen.layout.body.tile("winner-1") and not phone.screen.layout.body.tile("winner-0")
