"""Games tapped to their ends, with people coming and going, and mistakes put right.

Pig and dice poker are played in real browsers instead.
"""

from types import SimpleNamespace

from tests.browser.games import add_game, stored_game, stored_turns
from tests.games.playing import rules
from tests.ui.shortcuts import faces, totals
from tests.ui.stand_in import StandIn


class Player(StandIn):
    """A stand-in phone that throws dice, and whose database `stored_turns` can read."""

    @classmethod
    async def open(cls, tables, route):
        phone = await super().open(tables, route)
        phone.db = tables.store.path
        return phone

    @classmethod
    async def at_game(cls, tables, ruleset, *lines, **players):
        return await cls.open(tables, add_game(SimpleNamespace(db=tables.store.path), ruleset, *lines, **players))

    async def throw(self, *throws):
        await self.tap(*faces("".join(throws)))

    def sees(self, words):
        assert words in " ".join(self.text().split())
        return True

    def sees_disabled(self, key):
        return self.button(key).content.disabled


async def test_two_dice_pig(tables):
    phone = await Player.at_game(tables, "two-dice-pig", "option: target = 20")
    await phone.throw("55")
    assert phone.sees_disabled("Hold Doubles: throw again")
    await phone.throw("2")
    assert phone.sees_disabled("Hold One more die")
    await phone.throw("6")
    await phone.tap("Hold 18, makes 18")
    await phone.throw("65", "41")
    assert phone.sees("Boris: rolled a 1, lost 11")
    await phone.throw("11")
    assert phone.sees("Anna: rolled two 1s, lost all 18")
    await phone.tap("Points", "Digit 2", "Digit 1", "Score 21 and win")
    assert phone.sees("Boris won Place 1: Boris 21")
    assert stored_turns(phone) == ["Anna: 55 26 hold", "Boris: 65 41", "Anna: 11", "Boris: = 21"]


async def test_big_pig(tables):
    phone = await Player.at_game(tables, "big-pig", "option: target = 40")
    await phone.throw("33")
    await phone.tap("Hold 12, makes 12")
    await phone.throw("11", "16")
    assert phone.sees("Boris 25")
    await phone.throw("66", "23")
    await phone.tap("Hold and win")
    assert phone.sees("Anna won Place 1: Anna 41")
    assert stored_turns(phone) == ["Anna: 33 hold", "Boris: 11 16", "Anna: 66 23 hold"]


async def test_hog(tables):
    phone = await Player.at_game(tables, "hog", "option: target = 20")
    await phone.throw("6425")
    assert phone.sees("Anna · 4 dice")
    await phone.tap("Score 17, makes 17")
    await phone.throw("61")
    await phone.tap("Score 0, makes 0", "Menu", "More", "Someone joins")
    await phone.type("Dara", "change")
    await phone.tap("Join")
    assert phone.sees("Dara 0")
    await phone.tap("Menu", "More", "Someone leaves", "Anna")
    assert phone.sees("Anna 17 · left")
    await phone.tap("Menu", "End the game now")
    assert phone.sees("Boris and Dara share the win Place 1: Boris 0") and phone.sees("ended early")
    assert phone.sees("Place 3: Anna (left) 17")

    await phone.tap("Undo", "Menu", "More", "Someone joins", "Anna")
    assert "Anna 17 · left" not in phone.text()
    await phone.throw("6654")
    await phone.tap("Score 21 and win")
    assert phone.sees("Boris won Place 1: Boris 21")
    assert [(player.total, player.place) for player in stored_game(phone).players] == [(17, 2), (21, 1), (0, 3)]


async def test_skunk_with_own_dice(tables):
    phone = await Player.at_game(tables, "skunk")
    await phone.throw("34")
    await phone.tap("Boris · standing")
    await phone.throw("66")
    await phone.tap("Hold 12, makes 12", "Hold 7, makes 7")
    assert phone.sees("Round 2 of 5")
    await phone.throw("45", "13", "11")
    assert phone.sees("Boris: rolled two 1s, lost all 12")
    await phone.tap("Hold 0…", "Sit down with 0", "Hold 0…", "Sit down with 0")
    assert phone.sees("Round 4 of 5")
    await phone.throw("12", "56")
    await phone.tap("Hold 11, makes 11")
    await phone.throw("21", "31")
    assert phone.sees("Boris won Place 1: Boris 11")
    await phone.tap("The sheet")
    assert phone.sees("Boris, round 1, 0")
    assert [player.total for player in stored_game(phone).players] == [7, 11]


async def test_skunk_with_shared_dice_and_corrections(tables):
    phone = await Player.open(tables, "/new/skunk")
    await phone.tap("House rules", "Whose dice", "Shared dice")
    await phone.type("Anna, Boris")
    await phone.tap("Start")
    assert phone.sees("2 standing · tap a name to sit")
    await phone.throw("34", "55")
    await phone.tap("Anna · standing")
    assert phone.sees("Anna · sat · 17")
    await phone.throw("26", "15")
    assert phone.sees("A 1: all who stood lost 25")
    await phone.throw("46")
    await phone.tap("Everyone sits")
    assert phone.sees("Round 3 of 5")
    await phone.tap("Anna · standing", "Sit down with 0")
    await phone.throw("11", "12", "13")
    assert phone.sees("Anna won Place 1: Anna 27")
    assert phone.sees("Place 2: Boris 0")
    assert stored_game(phone).options["throws"] == "shared"

    await phone.tap("The sheet", "Anna, round 1, 17", "Stood for 3 throws")
    assert phone.sees("Anna’s total: 27 → 35")
    await phone.tap("Save", "Anna, round 2, 10", "Correct the throw 4, 6")
    await phone.throw("23")
    assert phone.sees("Anna’s total: 35 → 30")
    await phone.tap("Save")
    assert phone.sees("Anna wins") and totals(phone) == (30, 0)
    assert stored_game(phone).players[0].details["turns"] == [25, 5, 0, 0, 0]


async def test_a_pig_turn_is_corrected(tables):
    turns = ["Anna: 5 3 hold", "Boris: 4 hold", "Anna: 2 hold", "Boris: 6 1"]
    phone = await Player.at_game(tables, "pig", "option: target = 15", *turns)
    await phone.tap("Menu", "Turn by turn", "Boris, turn 1", "Correct")
    await phone.throw("6")
    await phone.tap("Hold 6")
    assert phone.sees("Boris’s total: 4 → 6")
    assert stored_turns(phone) == turns
    await phone.tap("Save")
    turns[1] = "Boris: 6 hold"
    assert stored_turns(phone) == turns

    async def make_anna_win_sooner():
        await phone.tap("Anna, turn 2", "Correct")
        await phone.throw("25")
        await phone.tap("Hold 7")
        assert phone.sees("One later entry is dropped: Boris, turn 2")
        assert phone.sees("The game would be over by then")

    await make_anna_win_sooner()
    await phone.tap("Cancel")
    assert stored_turns(phone) == turns
    await make_anna_win_sooner()
    await phone.tap("Save, and drop 1")
    assert phone.sees("Anna wins") and totals(phone) == (15, 6)
    assert stored_turns(phone) == [*turns[:2], "Anna: 2 5 hold"]
    await phone.tap("Undo")
    assert stored_turns(phone) == turns


async def test_rows_are_moved_and_swapped(tables):
    phone = await Player.at_game(
        tables, "poker", "Anna: ? 66644 pair", "Boris: ? 11123 ones", "Anna: ? 55533 two pairs"
    )
    await phone.tap("Anna, Pair, 12", "Other row", "Move to Full house")
    assert phone.sees("Turn 1: Pair 12 → Full house 26") and phone.sees("Anna 42")
    await phone.tap("Save", "Anna, Full house, 26", "Other row", "Swap with Two pairs")
    assert phone.sees("Anna, Two pairs, 20") and phone.sees("Anna, Full house, 21")
    await phone.tap("Save")
    assert phone.sees("Anna 41")
    assert stored_turns(phone) == ["Anna: ? 66644 two pairs", "Boris: ? 11123 ones", "Anna: ? 55533 full house"]


async def enter_points(phone, scores):
    """Fills each row by its question: with the key that shows this score, or with these taps."""
    for row, answer in scores.items():
        await phone.tap(f"Anna, {row}, empty", *([f"{row} {answer}"] if isinstance(answer, int) else answer))


def typed(number):
    return [f"Digit {digit}" for digit in str(number)]


async def test_yahtzee(tables):
    phone = await Player.at_game(tables, "yahtzee", players="Anna")
    await phone.throw("44444")
    await phone.tap("Yahtzee 50")
    await enter_points(phone, {"Fours": 8})
    assert phone.sees("Anna, Upper, 8, 55 to go")

    await phone.throw("44444")
    await phone.tap("Other")
    assert phone.sees("A joker: Fours is filled, so it takes any lower row, as made. It earns 100 extra.")
    assert "Ones 0" not in phone.text()
    await phone.tap("Full house 25")
    assert phone.sees("Anna 183")
    await phone.tap("Undo")
    assert phone.sees("Anna 58")
    await phone.tap("Large straight 40")
    assert phone.sees("Anna, Extra Yahtzees, 100")

    # Only five alike give these two, so each earns an extra.
    await enter_points(phone, {"Sixes": 30, "Fives": 25})
    assert phone.sees("Anna, Upper, 63, Bonus +35")
    await enter_points(phone, {"Ones": 3, "Twos": 6, "Threes": 9, "Three of a kind": typed(20)})
    await enter_points(phone, {"Four of a kind": ["Missed"]})
    await enter_points(phone, {"Full house": 25, "Small straight": 30, "Chance": typed(22)})
    assert phone.sees("Anna finishes Place 1: Anna 603")
    (anna,) = stored_game(phone).players
    assert (anna.total, anna.details["bonus"], anna.details["extra"]) == (603, 35, 300)


async def test_yatzy(tables):
    phone = await Player.at_game(tables, "yatzy", players="Anna")
    await phone.throw("33355")
    await phone.tap("Two pairs 16")
    await enter_points(phone, {"Ones": 2, "Twos": 6, "Threes": 9, "Fours": 12, "Fives": 15, "Sixes": 18})
    assert phone.sees("Anna, Upper, 62") and "to go" not in phone.text() and "Bonus" not in phone.text()
    await enter_points(phone, {"Pair": 12, "Three of a kind": 9, "Four of a kind": ["Missed"], "Small straight": 15})
    await enter_points(phone, {"Large straight": 20, "Full house": ["3 of face 6", "Full house 28"]})
    await enter_points(phone, {"Chance": typed(21), "Yatzy": 50})
    assert phone.sees("Anna finishes Place 1: Anna 233")
    assert stored_turns(phone)[:2] == ["Anna: ? 33355 two pairs", "Anna: ones = 2"]


async def test_zonk(tables):
    phone = await Player.at_game(tables, "zonk", "option: target = 1000")
    await phone.throw("115234")
    assert phone.sees("3 dice to throw")
    assert phone.sees_disabled("Hold Needs 300 to hold")
    await phone.tap("Kept 5")
    await phone.throw("5556")
    await phone.tap("Hold 700, makes 700")
    await phone.throw("123456")
    assert phone.sees("Hot dice")
    await phone.throw("223346")
    assert phone.sees("Boris: zonk, lost 1500")
    await phone.tap("Points", "Digit 3", "50", "Score 350", "Dice")
    assert phone.sees("last round")
    await phone.throw("222246")
    await phone.tap("Hold 400")
    assert phone.sees("Anna won Place 1: Anna 1050")
    assert stored_turns(phone) == [
        *("Anna: 115234 [11] 5556 [555] hold", "Boris: 123456 [123456] 223346"),
        *("Anna: = 350", "Boris: 222246 [2222] hold"),
    ]


def all_but(setup: str, *open_cells: str) -> list[str]:
    """Anna's and Boris's turns, each with the lowest score, in every other cell."""
    sheet = rules(setup)
    return [
        f"{name}: {cell.replace('@', ' @')} = {sheet.possible_points(row)[0]}"
        for cell, row in sheet.cell_rows.items()
        if cell not in open_cells
        for name in ("Anna", "Boris")
    ]


async def test_triple_yahtzee(tables):
    phone = await Player.at_game(
        tables, "triple-yahtzee", *all_but("yahtzee columns=3", "full-house@1", "full-house@3")
    )
    await phone.throw("22555")
    await phone.tap("Full house 25, column ×3")
    await phone.tap("Boris, Full house, empty, column ×1", "Full house 25")
    await phone.tap("Boris 55", "Their turn")
    assert phone.sees("Boris, Full house, 25, column ×1")
    await phone.tap("Anna 105", "Their turn", "Row Full house", "Full house 25", "Row Full house", "Missed")
    assert phone.sees("Anna won Place 1: Anna 130")
    assert stored_turns(phone)[-4:-2] == ["Anna: ? 22555 full house @3", "Boris: full house @1 = 25"]


async def test_maxi_yatzy(tables):
    phone = await Player.at_game(tables, "maxi-yatzy", *all_but("maxi-yatzy", "tower"))
    await phone.throw("666655")
    await phone.tap("Tower 34", "Row Tower", "4 of face 1", "Tower 8")
    assert phone.sees("Anna won Place 1: Anna 40")


async def test_generala(tables):
    phone = await Player.at_game(tables, "generala")
    await phone.throw("13456")
    await phone.tap("First throw", "Straight 25")
    await phone.throw("22222")
    await phone.tap("First throw", "Generala 50")
    assert phone.sees("Boris wins")
    assert stored_turns(phone) == ["Anna: 13456 straight", "Boris: 22222 generala"]


async def test_the_score_pad(tables):
    phone = await Player.at_game(tables, "points", "title: Golf", "option: wins = lowest")
    await phone.tap("Boris 0", "Minus", "Digit 5", "Score −5, makes −5")
    await phone.keys("1", "2", "-", "Enter")
    assert phone.sees("Anna, round 1, −12")
    await phone.tap("Finish")
    assert phone.sees("Anna wins")
    assert not stored_game(phone).ended_early
    assert stored_turns(phone)[-3:] == ["Boris: = -5", "Anna: = -12", "*: ends"]


async def test_pirate_poker(tables):
    phone = await Player.at_game(tables, "perudo", "option: dice = 2", players="Anna, Boris, Clara")
    await phone.tap("Boris loses")
    assert phone.sees("Palifico")
    await phone.tap("Exact call", "Boris gains", "Clara loses", "Clara loses", "Anna loses", "Anna loses")
    assert phone.sees("Boris wins")
    assert [player.place for player in stored_game(phone).players] == [2, 1, 3]


async def test_thousand(tables):
    phone = await Player.at_game(tables, "thousand", "Anna: = 605", "Boris: = 500", "Anna: = 0")
    assert phone.sees("in a pit, needs 95 · 1 zonk")
    await phone.tap("Points", "Digit 4", "00", "Score 400, makes 880", "Dice")
    assert phone.sees("Anna: overtaken by Boris, −50 · Anna: dump truck at 555, −555")
    await phone.throw("23466", "12345")
    assert phone.sees("on the barrel, needs 120")
    assert phone.sees_disabled("Hold Hot dice: throw again")
    await phone.throw("52246")
    await phone.tap("Hold and win")
    assert phone.sees("Boris won Place 1: Boris 1010")
    await phone.tap("Every turn")
    assert phone.sees("Boris: onto the barrel at 880, −20")


async def test_pig_for_a_class(tables):
    phone = await Player.open(tables, "/new/pig")
    await phone.type(", ".join(f"Pupil {letter}" for letter in "ABCDEFGHIJKLM"))
    await phone.tap("Pig for a class", "Start")
    assert phone.sees("13 standing")
    await phone.throw("4", "6")
    await phone.tap("Pupil B · standing")
    await phone.throw("1", "5")
    await phone.tap("Everyone sits")
    await phone.throw("1", "1", "1")
    assert phone.sees("Pupil B won Place 1: Pupil B 15")
    assert len(stored_game(phone).players) == 13
