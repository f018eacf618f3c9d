"""The score sheet as it is read and tapped on a stand-in phone."""

import pytest

from scorekeeper.core.game import Game, Record
from scorekeeper.family.screen.fitting import BOLD_WIDTH, fitted_scale, largest_scale
from scorekeeper.family.screen.tile import Icon, Role
from scorekeeper.features.play.ending import SCORES
from scorekeeper.language.widths import ems
from scorekeeper.store.games.stored import add_game
from tests.games.playing import entries, rules
from tests.ui.shortcuts import at_game, entered, faces, totals
from tests.ui.stand_in import StandIn

SCHOOL = "A: ones=0; A: twos=0; A: threes=0; A: fours=0; A: fives=0; A: sixes={}"
LONG_NAMES = ("Alexandrina", "Alexandrine", "Bartholomew the Younger", "Александра Петровна", "Wilhelmina")
TWELVE = tuple(f"Player {letter}" for letter in "ABCDEFGHIJKL")


def shown(tile):
    return "".join(run.text for run in tile.runs)


def tile_of(phone, tile_id):
    layout = phone.screen.layout
    return layout.body.tile(tile_id) or layout.head.tile(tile_id)


def places(phone):
    layout = phone.screen.layout
    return [(tile.id, tile.rect) for tile in layout.body.tiles + layout.head.tiles if tile.id != "mover"]


def with_text_scale(phone, scale):
    phone.ui.preferences.text_scale = scale
    phone.ui.navigation.redraw()
    return phone


@pytest.mark.parametrize("size", [(320, 568), (390, 844)])
async def test_choices_lie_in_the_movers_own_cells_and_nowhere_else(tables, size):
    phone = await at_game(tables, "poker", "A: pair=12", size, players=4)
    body, palette = phone.screen.layout.body, phone.ui.palette
    before = body.tiles
    await phone.tap(*faces("66554"), "First throw")
    changed = {new.id: new for old, new in zip(before, body.tiles, strict=True) if old.runs != new.runs}
    bold = {tile_id: shown(tile) for tile_id, tile in changed.items() if tile.skin.fill == palette.felt}
    assert bold == {"cell-1-pair": "24", "cell-1-two-pairs": "44", "cell-1-sum-1": "52"}
    quiet = [shown(tile) for tile in changed.values() if tile.runs[0].colour == palette.muted]
    assert quiet == ["−3", "−6", "−9", "−8", "−5", "−6"] and len(changed) == 9
    assert all(tile.rect.overlaps(body.tile("mover").rect) for tile in changed.values())
    await phone.tap(body.stack.controls[body.tiles.index(changed["cell-1-pair"])])
    assert entered(phone)[1:] == entries("B: 66554 pair")
    assert shown(body.tile("cell-1-pair")) == f"24{Icon.STAR}" and "Boris, Pair, 24, first throw" in phone.text()


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390)])
async def test_a_turn_its_undo_and_a_correction_neither_move_nor_add_a_tile(tables, size):
    phone = await at_game(tables, "poker", "A: ones=1", size, players=4)
    layout = phone.screen.layout
    start, controls = places(phone), list(layout.body.stack.controls)
    for name in (*faces("66554"), "Sum 26", "Undo", "Sum 26", "Anna, Ones, +1", "Cancel"):
        await phone.tap(name)
        assert places(phone) == start and layout.origin(layout.body)[1] == layout.window(layout.body).top
        assert all(old is new for old, new in zip(controls, layout.body.stack.controls, strict=True))


async def test_the_cell_that_is_asked_about_is_ringed_and_followed(tables):
    phone = await at_game(tables, "poker", size=(320, 568))
    layout = phone.screen.layout
    await phone.tap("Row Poker")
    cell = tile_of(phone, "cell-0-poker")
    assert shown(cell) == "?" and cell.skin.edge == phone.ui.palette.gold
    on_screen, window = cell.rect.moved(*layout.origin(layout.body)), layout.window(layout.body)
    assert cell.rect.top > window.height and on_screen.overlaps(window)


async def test_a_correction_shows_what_the_cell_and_the_total_would_become(tables):
    phone = await at_game(tables, "poker", "A: pair=12; B: sum=20; A: ones=1")
    palette = phone.ui.palette
    await phone.tap("Anna, Pair, 12", "First throw")
    texts = [shown(tile_of(phone, one)) for one in ("cell-0-pair", "total-0", "cell-0-ones", "cell-1-sum-1", "total-1")]
    assert texts == [f"24{Icon.STAR}", "25", "+1", "20", "20"] and totals(phone) == (13, 20)
    assert [tile_of(phone, f"total-{seat}").runs[0].colour for seat in (0, 1)] == [palette.gold, palette.ink]
    assert tile_of(phone, "cell-0-pair").skin.edge == palette.gold
    assert tile_of(phone, "mover").rect.overlaps(tile_of(phone, "cell-0-pair").rect)
    await phone.tap("Cancel")
    assert [shown(tile_of(phone, one)) for one in ("cell-0-pair", "total-0")] == ["12", "13"]


@pytest.mark.parametrize("size", [(320, 568), (375, 667), (390, 844), (844, 390), (820, 1180)])
@pytest.mark.parametrize("setup", ["poker", "maxi-yatzy", "generala"])
async def test_larger_text_makes_rows_taller_and_hides_no_column(tables, setup, size):
    phone = await at_game(tables, setup, size=size, players=4)
    heights = [tile_of(with_text_scale(phone, scale), "cell-3-ones").rect.height for scale in (1, 1.2, 1.5, 2)]
    assert heights == sorted(set(heights))


@pytest.mark.parametrize("scale", [1, 1.5])
@pytest.mark.parametrize("names", [LONG_NAMES, TWELVE])
@pytest.mark.parametrize("setup", ["poker", "poker columns=3"])
async def test_every_total_is_whole_and_in_sight_on_a_small_phone(tables, setup, names, scale):
    game = Game.start(rules(setup), names).play(*entries("A: poker=90!; A: sum=60!"))
    phone = await StandIn.open(tables, f"/game/{add_game(tables.store, Record(game))}", (320, 568))
    layout = with_text_scale(phone, scale).screen.layout
    tiles = [tile_of(phone, f"{kind}-{seat}") for seat in range(len(names)) for kind in ("who", "total")]
    assert shown(tiles[1]) == "150" and len({shown(tile) for tile in tiles[::2]}) == len(names)
    for tile in tiles:
        assert tile.rect.left >= 0 and round(tile.rect.right) <= 320
        assert not any(tile.rect.overlaps(other.rect) for other in tiles if other is not tile)
        assert fitted_scale(tile.runs, *tile.room, tile.lines, scale) <= largest_scale(
            tile.runs, *tile.room, tile.lines
        )
    assert layout.window(layout.body).height >= 4 * next(tile.rect.height for tile in layout.body.tiles if tile.tap)


async def test_a_tab_shows_hidden_columns_and_a_correction_leaves_them_be(tables):
    game = Game.start(rules("poker"), TWELVE[:7]).play(
        *entries("A: ones=0; B: ones=0; C: ones=0; D: pair=8; E: ones=0")
    )
    phone = await StandIn.open(tables, f"/game/{add_game(tables.store, Record(game))}", (320, 568))
    assert "Player G, Pair" in phone.text() and "Player A, Pair" not in phone.text()
    await phone.tap("Player D, Pair, 8")
    assert "Player G, Pair" in phone.text()
    await phone.tap("Cancel", "Player A 0")
    assert "Player A, Pair" in phone.text() and phone.screen.layout.head.with_role(Role.LATER_COLUMNS)


@pytest.mark.parametrize(("players", "total"), [(2, "0 owes"), (5, "0!")])
async def test_a_skipped_turn_is_marked_without_shrinking_the_total(tables, players, total):
    phone = await at_game(tables, "poker", "B: ones=0", (320, 568), players=players)
    skipped, other = (tile_of(phone, f"total-{seat}") for seat in (0, 1))
    assert shown(skipped) == total and skipped.runs[0] == other.runs[0] and "Anna 0 · owes" in phone.text()


async def test_a_tap_on_a_name_only_offers_the_turn(tables):
    phone = await at_game(tables, "poker")
    assert "Turn 1 of 18" in phone.text()
    await phone.tap("Boris 0")
    assert "to move" in tile_of(phone, "head-0").name
    await phone.tap("Their turn")
    assert "Boris 0 · to move" in phone.text()


async def test_a_finger_that_misses_the_column_writes_nothing(tables):
    phone = await at_game(tables, "yahtzee")
    await phone.tap(*faces("66134"), "Boris, Chance, empty")
    assert not entered(phone)
    await phone.tap("Chance 20")
    assert entered(phone) == entries("B: ?66134 chance")


async def test_a_school_row_made_exactly_is_not_struck_out(tables):
    body = (await at_game(tables, "poker", "A: ones=0; A: pair=0")).screen.layout.body
    assert [shown(body.tile(f"cell-0-{row}")) for row in ("ones", "pair")] == ["0", "—"]


@pytest.mark.parametrize(("sixes", "cell", "spoken"), [(0, "0 +40", "0, Bonus +40"), (-6, "−6 −50", "−6, Penalty −50")])
async def test_the_school_has_one_line_with_its_bonus_or_penalty(tables, sixes, cell, spoken):
    phone = await at_game(tables, "poker school-penalty=50", SCHOOL.format(sixes))
    assert shown(tile_of(phone, "upper")) == "School +40/−50 at 0"
    assert shown(tile_of(phone, "upper-0-1")) == cell and f"Anna, School, {spoken}" in phone.text()


async def test_the_winner_is_marked(tables):
    phone = await at_game(tables, "generala", "A: ones=1; B: 44444 generala")
    await phone.ui.navigation.go(f"/game/{phone.screen.table.id}/{SCORES}")
    assert "Boris 50 · winner" in phone.text() and "Anna 1 · winner" not in phone.text()
    assert phone.screen.layout.body.tile("winner-1") and not phone.screen.layout.body.tile("winner-0")


@pytest.mark.parametrize("players", [4, 5])
async def test_totals_of_three_figures_stand_apart_on_a_small_phone(tables, players):
    phone = await at_game(tables, "yatzy", "A: +188; B: +188", (320, 568), players=players)
    first, second = (phone.screen.layout.head.tile(f"total-{seat}") for seat in (0, 1))
    width = ems("188") * BOLD_WIDTH * first.runs[0].size
    assert second.rect.centre[0] - first.rect.centre[0] - width >= 11
