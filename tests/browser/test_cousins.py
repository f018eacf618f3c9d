"""A whole game each of Yahtzee, Yatzy and Zonk."""

from tests.browser.games import add_game, stored_game, stored_turns
from tests.browser.phone import Phone
from tests.browser.server import Server


def test_yahtzee_yatzy_and_zonk(phone: Phone, server: Server) -> None:
    play_yahtzee(phone, server)
    play_yatzy(phone, server)
    play_zonk(phone, server)


def enter_points(phone: Phone, scores: dict[str, int]) -> None:
    for row, points in scores.items():
        phone.press(f"Anna, {row}, empty", f"{row} {points}")


def play_yahtzee(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "yahtzee", players="Anna"))
    phone.throw("44444")
    phone.press("Yahtzee 50")
    enter_points(phone, {"Fours": 8})
    assert phone.sees("Anna, Bonus, 55 to go")

    phone.throw("44444")
    assert phone.sees("A joker: Fours is filled, so it takes any lower row, as made. It earns 100 extra.")
    assert not phone.shows("Ones 0")
    phone.press("Full house 25")
    assert phone.sees("Anna 183")
    phone.press("Undo")
    assert phone.sees("Anna 58")
    phone.press("Large straight 40")
    assert phone.sees("Anna, Extra Yahtzees, 100")

    # Only five alike give these two, so each earns an extra.
    enter_points(phone, {"Sixes": 30, "Fives": 25})
    assert phone.sees("Anna, Bonus, +35")
    enter_points(phone, {"Ones": 3, "Twos": 6, "Threes": 9, "Three of a kind": 20, "Four of a kind": 0})
    enter_points(phone, {"Full house": 25, "Small straight": 30, "Chance": 22})
    assert phone.sees("Anna finishes with 603")
    (anna,) = stored_game(server).players
    assert (anna.total, anna.details["bonus"], anna.details["extra"]) == (603, 35, 300)


def play_yatzy(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "yatzy", players="Anna"))
    phone.throw("33355")
    phone.press("Two pairs 16")
    enter_points(phone, {"Ones": 2, "Twos": 6, "Threes": 9, "Fours": 12, "Fives": 15, "Sixes": 18})
    assert phone.sees("Anna, Bonus, —")
    enter_points(phone, {"Pair": 12, "Three of a kind": 9, "Four of a kind": 0, "Small straight": 15})
    enter_points(phone, {"Large straight": 20, "Full house": 28, "Chance": 21, "Yatzy": 50})
    assert phone.sees("Anna finishes with 233")
    assert stored_turns(server)[:2] == ["Anna: ? 33355 two pairs", "Anna: ones = 2"]


def play_zonk(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "zonk", "option: target = 1000"))
    phone.throw("115234")
    assert phone.sees("3 dice to throw")
    assert phone.button("Hold Needs 300 to hold").is_disabled()
    phone.press("Kept 5")
    phone.throw("5556")
    phone.press("Hold 700 → 700")
    phone.throw("123456")
    assert phone.sees("Hot dice")
    phone.throw("223346")
    assert phone.sees("Boris: zonk, lost 1500")
    phone.press("Points", "Digit 3", "50", "Score 350", "Dice")
    assert phone.sees("last round")
    phone.throw("222246")
    phone.press("Hold 400")
    assert phone.sees("Anna wins with 1050")
    assert stored_turns(server) == [
        *("Anna: 115234 [11] 5556 [555] hold", "Boris: 123456 [123456] 223346"),
        *("Anna: = 350", "Boris: 222246 [2222] hold"),
    ]
