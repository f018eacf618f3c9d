"""A key that earns an extra, or ends the game, says so."""

import pytest

from scorekeeper.core.game import Record
from scorekeeper.store.games.stored import add_game
from tests.games.playing import play, rules
from tests.ui.shortcuts import at_game
from tests.ui.stand_in import StandIn

FIFTY = "A: yahtzee=50; B: ones=1"


def all_but(setup, last_cell):
    sheet = rules(setup)
    turns = [(who, cell, row) for cell, row in sheet.cell_rows.items() for who in "AB"]
    turns.remove(("B", last_cell, last_cell))
    return "; ".join(f"{who}: {row}={sheet.possible_points(row)[0]}" for who, _, row in turns)


def labels(phone, name):
    """What is written on each key that a screen reader calls so."""
    tiles = (tile for layer in phone.screen.layout.layers for tile in layer.tiles)
    return ["".join(run.text for run in tile.runs) for tile in tiles if tile.name == name]


async def tap(phone, taps):
    for one in taps:
        await phone.tap(*([f"Face {face}" for face in one] if one.isdigit() else [one]))


@pytest.mark.parametrize(
    ("setup", "script", "taps", "key", "gain"),
    [
        ("yahtzee", FIFTY, ["Row Sixes"], "Sixes 30, 5 of face 6, adds 100", 130),
        ("yahtzee", FIFTY, ["Row Sixes", "Five alike"], "Sixes 30, 5 of face 6, adds 100", 130),
        ("yahtzee", FIFTY, ["66666"], "Sixes 30, adds 100", 130),
        ("yahtzee", FIFTY, ["Row Sixes", "All the dice", "6666"], "Face 6, adds 100", 130),
        ("yahtzee", FIFTY, [], "Anna, Extra Yahtzees, —, adds 100", 100),
        (
            "yahtzee columns=2 multiply=yes",
            "A: yahtzee@1=50; B: ones@1=1; A: yahtzee@2=50; B: ones@2=1",
            ["11111", "Ones 5"],
            "Ones 5, column ×2, adds 200",
            210,
        ),
    ],
)
async def test_a_key_that_earns_an_extra(tables, setup, script, taps, key, gain):
    phone = await at_game(tables, setup, script)
    table = phone.screen.table
    before = table.position.game.state.totals[0]
    await tap(phone, taps)
    assert labels(phone, key) and all(key.split()[-1] in label for label in labels(phone, key))
    await phone.tap(key)
    assert table.position.game.state.totals[0] == before + gain


@pytest.mark.parametrize(
    ("setup", "script", "taps", "key"),
    [
        ("yahtzee", all_but("yahtzee", "chance"), ["12346"], "Chance 16"),
        ("yatzy", all_but("yatzy", "pair"), ["Row Pair"], "Pair 8, 2 of face 4"),
        ("poker", all_but("poker", "pair") + "; B: 12346 pair", [], "Stop 0"),
        ("generala", "", ["33333", "First throw"], "Generala 50"),
        ("pig equal-turns=yes", "A: =100; B: 5", [], "Hold 5, makes 5"),
        ("pig equal-turns=yes", "A: =100", [], "Face 1"),
        ("hog equal-turns=yes", "A: =100", ["23"], "Score 5, makes 5"),
        ("zonk", "A: =5000", [], "Lost turn"),
        ("skunk rounds=1", "A: 23 hold; B: 34", [], "Hold 7, makes 7"),
        ("skunk rounds=1 throws=shared", "*: 23", [], "Everyone sits"),
        ("skunk rounds=1 throws=shared", "*: 23; A: hold", [], "Boris · standing · 0"),
        ("perudo dice=1", "", [], "Anna loses a die"),
        ("points rounds=1", "A: =3", ["Digit 4"], "Score 4, makes 4"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_key_that_ends_the_game(tables, setup, script, taps, key):
    phone = await at_game(tables, setup, script)
    await tap(phone, taps)
    name = f"{key}, ends the game"
    assert labels(phone, name), [name for name, _ in phone.buttons()]
    assert all("end" in label for label in labels(phone, name))
    await phone.tap(name)
    assert phone.screen.table.position.game.state.finished


@pytest.mark.parametrize(
    ("setup", "script", "taps"),
    [
        ("yahtzee", "A: yahtzee=0; B: ones=1", ["66666"]),
        ("generala served-wins=no", "", ["33333"]),
        ("pig equal-turns=yes", "A: =98; B: =0; A: 5", []),
        ("perudo", "", []),
    ],
)
async def test_other_keys_say_neither(tables, setup, script, taps):
    phone = await at_game(tables, setup, script)
    await tap(phone, taps)
    assert "adds" not in phone.text() and "ends the game" not in phone.text()


@pytest.mark.parametrize(
    ("setup", "script", "ending"),
    [("perudo", "", 2), ("points rounds=1", "A: =5", 1), ("yatzy", all_but("yatzy", "chance"), 1), ("pig", "", 0)],
    ids=["perudo", "points", "yatzy", "pig"],
)
async def test_the_menu_says_whose_leaving_ends_the_game(tables, setup, script, ending):
    phone = await StandIn.open(tables, f"/game/{add_game(tables.store, Record(play(setup, script)))}")
    await phone.tap("Menu", "More")
    await phone.tap("Someone leaves")
    told = [control for control in phone.controls() if getattr(control, "value", None) == "ends the game"]
    assert len(told) == ending
    assert ("can join again" in phone.text()) == (ending < 2)
    await phone.tap("Boris")
    assert tables.open(1).position.game.state.finished == bool(ending)
