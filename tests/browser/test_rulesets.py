"""The other games played to their ends, with people coming and going, and mistakes put right."""

from tests.browser.games import add_game, stored_game, stored_turns
from tests.browser.phone import Phone
from tests.browser.server import Server


def test_pigs_cousins(phone: Phone, server: Server) -> None:
    play_two_dice_pig(phone, server)
    play_big_pig(phone, server)
    play_hog(phone, server)


def play_two_dice_pig(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "two-dice-pig", "option: target = 20"))
    phone.throw("55")
    assert phone.button("Hold Doubles: throw again").is_disabled()
    phone.throw("2")
    assert phone.button("Hold One more die").is_disabled()
    phone.throw("6")
    phone.press("Hold 18 → 18")
    phone.throw("65", "41")
    assert phone.sees("Boris: rolled a 1, lost 11")
    phone.throw("11")
    assert phone.sees("Anna: rolled two 1s, lost all 18")
    phone.press("Points", "Digit 2", "Digit 1", "Score 21 and win")
    assert phone.sees("Boris wins with 21")
    assert stored_turns(server) == ["Anna: 55 26 hold", "Boris: 65 41", "Anna: 11", "Boris: = 21"]


def play_big_pig(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "big-pig", "option: target = 40"))
    phone.throw("33")
    phone.press("Hold 12 → 12")
    phone.throw("11", "16")
    assert phone.sees("Boris 25")
    phone.throw("66", "23")
    phone.press("Hold and win")
    assert phone.sees("Anna wins with 41")
    assert stored_turns(server) == ["Anna: 33 hold", "Boris: 11 16", "Anna: 66 23 hold"]


def play_hog(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "hog", "option: target = 20"))
    phone.throw("6425")
    assert phone.sees("Anna’s turn · 4 dice")
    phone.press("Score 17 → 17")
    phone.throw("61")
    phone.press("Score 0 → 0", "Menu", "Someone joins")
    phone.type("New player’s name", "Dara")
    phone.press("Join")
    assert phone.sees("Dara 0")
    phone.press("Menu", "Someone leaves", "Anna")
    assert phone.sees("Anna 17 · left")
    phone.press("Menu", "End the game now")
    assert phone.sees("Boris and Dara share the win with 0 · ended early")
    assert phone.sees("Place 3: Anna (left) 17")

    phone.press("Undo", "Menu", "Someone joins", "Anna")
    assert phone.no_longer_sees("Anna 17 · left")
    phone.throw("6654")
    phone.press("Score 21 and win")
    assert phone.sees("Boris wins with 21")
    assert [(player.total, player.place) for player in stored_game(server).players] == [(17, 2), (21, 1), (0, 3)]


def test_skunk(phone: Phone, server: Server) -> None:
    play_skunk_with_own_dice(phone, server)
    play_skunk_with_shared_dice(phone, server)
    correct_shared_dice(phone, server)


def play_skunk_with_own_dice(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "skunk"))
    phone.throw("34")
    phone.press("Boris · standing")
    phone.throw("66")
    phone.press("Hold 12 → 12", "Hold 7 → 7")
    assert phone.sees("Round 2 of 5")
    phone.throw("45", "13", "11")
    assert phone.sees("Boris: rolled two 1s, lost all 12")
    phone.press("Hold 0…", "Sit down with 0", "Hold 0…", "Sit down with 0")
    assert phone.sees("Round 4 of 5")
    phone.throw("12", "56")
    phone.press("Hold 11 → 11")
    phone.throw("21", "31")
    assert phone.sees("Boris wins with 11")
    assert phone.sees("Boris, round 1, 0")
    assert [player.total for player in stored_game(server).players] == [7, 11]


def play_skunk_with_shared_dice(phone: Phone, server: Server) -> None:
    phone.go("/new/skunk")
    phone.tap("Shared dice")
    phone.look()
    phone.press("Seat Anna")
    assert phone.sees("Remove Anna")
    phone.press("Seat Boris", "Start")
    assert phone.sees("2 standing · tap a name to sit")
    phone.throw("34", "55")
    phone.press("Anna · standing")
    assert phone.sees("Anna · sat · 17")
    phone.throw("26", "15")
    assert phone.sees("A 1: all who stood lost 25")
    phone.throw("46")
    phone.press("Everyone sits")
    assert phone.sees("Round 3 of 5")
    phone.press("Anna · standing", "Sit down with 0")
    phone.throw("11", "12", "13")
    assert phone.sees("Anna wins with 27")
    assert phone.sees("Place 2: Boris 0")
    assert stored_game(server).options["throws"] == "shared"


def correct_shared_dice(phone: Phone, server: Server) -> None:
    phone.press("Anna, round 1, 17", "Stood for 3 throws")
    assert phone.sees("Anna’s total: 27 → 35")
    phone.press("Apply", "Anna, round 2, 10", "Correct the throw 4, 6")
    phone.throw("23")
    assert phone.sees("Anna’s total: 35 → 30")
    phone.press("Apply")
    assert phone.sees("Anna wins with 30")
    assert stored_game(server).players[0].details["turns"] == [25, 5, 0, 0, 0]


def test_corrections(phone: Phone, server: Server) -> None:
    correct_a_pig_turn(phone, server)
    move_and_swap_rows(phone, server)


def correct_a_pig_turn(phone: Phone, server: Server) -> None:
    turns = ["Anna: 5 3 hold", "Boris: 4 hold", "Anna: 2 hold", "Boris: 6 1"]
    phone.go(add_game(server, "pig", "option: target = 15", *turns))
    phone.press("Turns", "Boris, turn 1", "Correct")
    phone.throw("6")
    phone.press("Hold 6")
    assert phone.sees("Boris’s total: 4 → 6")
    assert stored_turns(server) == turns
    phone.press("Apply")
    turns[1] = "Boris: 6 hold"
    assert stored_turns(server) == turns

    def make_anna_win_sooner() -> None:
        phone.press("Anna, turn 2", "Correct")
        phone.throw("25")
        phone.press("Hold 7")
        assert phone.sees("One later entry is dropped: Boris, turn 2")
        assert phone.sees("The game would be over by then")

    make_anna_win_sooner()
    phone.press("Cancel")
    assert stored_turns(server) == turns
    make_anna_win_sooner()
    phone.press("Drop 1 and apply")
    assert phone.sees("Anna wins with 15")
    assert stored_turns(server) == [*turns[:2], "Anna: 2 5 hold"]
    phone.press("Undo")
    assert stored_turns(server) == turns


def move_and_swap_rows(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "poker", "Anna: ? 66644 pair", "Boris: ? 11123 ones", "Anna: ? 55533 two pairs"))
    phone.press("Anna, Pair, 12", "Move or swap", "Move to Full house")
    assert phone.sees("Anna, Pair: 12 → empty Anna, Full house: empty → 26 Anna’s total: 28 → 42")
    phone.press("Apply", "Anna, Full house, 26", "Move or swap", "Swap with Two pairs")
    assert phone.sees("Anna, Two pairs: 16 → 20 Anna, Full house: 26 → 21")
    phone.press("Apply")
    assert phone.sees("Anna 41")
    assert stored_turns(server) == ["Anna: ? 66644 two pairs", "Boris: ? 11123 ones", "Anna: ? 55533 full house"]
