"""Thousand, and Pig for a class, tapped through to their ends."""

from tests.browser.games import add_game, stored_game
from tests.browser.phone import Phone
from tests.browser.server import Server


def test_thousand(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "thousand", "Anna: = 605", "Boris: = 500", "Anna: = 0"))
    assert phone.sees("in a pit, needs 95 · 1 zonk")
    phone.press("Points", "Digit 4", "00", "Score 400 → 880", "Dice")
    assert phone.sees("Anna: overtaken by Boris, −50 · Anna: dump truck at 555, −555")
    phone.throw("23466", "12345")
    assert phone.sees("on the barrel, needs 120")
    assert phone.button("Hold Hot dice: throw again").is_disabled()
    phone.throw("52246")
    phone.press("Hold and win")
    assert phone.sees("Boris wins with 1010")
    assert phone.sees("Boris: onto the barrel at 880, −20")


def test_pig_for_a_class(phone: Phone, server: Server) -> None:
    phone.go("/new/pig")
    phone.type("New player’s name", ", ".join(f"Pupil {letter}" for letter in "ABCDEFGHIJKLM"))
    phone.page.keyboard.press("Enter")
    phone.press("Pig for a class", "Start")
    assert phone.sees("13 standing")
    phone.throw("4", "6")
    phone.press("Pupil B · standing")
    phone.throw("1", "5")
    phone.press("Everyone sits")
    phone.throw("1", "1", "1")
    assert phone.sees("Pupil B wins with 15")
    assert len(stored_game(server).players) == 13
