"""A whole game each on the score pad and of pirate poker."""

from tests.browser.games import add_game, stored_game, stored_turns
from tests.browser.phone import Phone
from tests.browser.server import Server


def test_the_score_pad_and_pirate_poker(phone: Phone, server: Server) -> None:
    play_on_the_score_pad(phone, server)
    play_pirate_poker(phone, server)


def play_on_the_score_pad(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "points", "title: Golf", "option: wins = lowest"))
    phone.press("Boris 0", "Minus", "Digit 5", "Score −5 → −5")
    for key in ("1", "2", "-", "Enter"):
        phone.page.keyboard.press(key)
    assert phone.sees("Anna, round 1, −12")
    phone.press("Finish")
    assert phone.sees("Anna wins")
    assert not stored_game(server).ended_early
    assert stored_turns(server)[-3:] == ["Boris: = -5", "Anna: = -12", "*: ends"]


def play_pirate_poker(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "perudo", "option: dice = 2", players="Anna, Boris, Clara"))
    phone.press("Boris loses")
    assert phone.sees("Palifico")
    phone.press("Exact call", "Boris gains", "Clara loses", "Clara loses", "Anna loses", "Anna loses")
    assert phone.sees("Boris wins")
    assert [player.place for player in stored_game(server).players] == [2, 1, 3]
