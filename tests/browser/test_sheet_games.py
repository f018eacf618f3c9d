"""Triple Yahtzee, Maxi Yatzy and Generala, tapped to their ends."""

from tests.browser.games import add_game, stored_turns
from tests.browser.phone import Phone
from tests.browser.server import Server
from tests.games.playing import rules


def all_but(setup: str, *open_cells: str) -> list[str]:
    """Anna's and Boris's turns, each with the lowest score, in every other cell."""
    sheet = rules(setup)
    return [
        f"{name}: {cell.replace('@', ' @')} = {sheet.possible_points(row)[0]}"
        for cell, row in sheet.cell_rows.items()
        if cell not in open_cells
        for name in ("Anna", "Boris")
    ]


def test_three_more_sheet_games(phone: Phone, server: Server) -> None:
    play_triple_yahtzee(phone, server)
    play_maxi_yatzy(phone, server)
    play_generala(phone, server)


def play_triple_yahtzee(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "triple-yahtzee", *all_but("yahtzee columns=3", "full-house@1", "full-house@3")))
    phone.throw("22555")
    phone.press("Full house 25, column ×3")
    phone.press("Boris, Full house, empty, column ×1", "Full house 25")
    phone.press("Boris 55")
    assert phone.sees("Boris, Full house, 25, column ×1")
    phone.press("Anna 105", "Row Full house", "Full house 25", "Row Full house", "Full house 0")
    assert phone.sees("Anna wins with 130")
    assert stored_turns(server)[-4:-2] == ["Anna: ? 22555 full house @3", "Boris: full house @1 = 25"]


def play_maxi_yatzy(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "maxi-yatzy", *all_but("maxi-yatzy", "tower")))
    phone.throw("666655")
    phone.press("Tower 34", "Row Tower", "Tower 8")
    assert phone.sees("Anna wins with 40")


def play_generala(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "generala"))
    phone.throw("13456")
    phone.press("Straight 25, first throw")
    phone.throw("22222")
    phone.press("Generala 50, first throw")
    assert phone.sees("Boris wins")
    assert stored_turns(server) == ["Anna: 13456 straight", "Boris: 22222 generala"]
