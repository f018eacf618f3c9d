"""From an empty database to the history, by tapping alone."""

from pathlib import Path

from scorekeeper import api
from tests.browser.games import stored_game, stored_turns, turn_lines
from tests.browser.phone import Phone
from tests.browser.server import START_SECONDS, Server
from tests.browser.steps import (
    add_players,
    announce,
    pick_game,
    pig_turn,
    set_up,
    sheet_points,
    sheet_turn,
    start,
    winning_pig_turn,
)

SHEET = Path(__file__).parents[1] / "samples" / "poker.txt"


def test_pig_then_poker_through_a_crash_and_into_history(phone: Phone, server: Server, tmp_path: Path) -> None:
    set_up_pig(phone)
    play_pig(phone, server)
    take_a_rematch(phone, server)
    set_up_poker(phone)
    enter_final_dice(phone)
    enter_every_throw_through_a_crash(phone, server)
    enter_points(phone, server)
    look_through_history(phone, server)
    back_up_what_is_left(phone, server, tmp_path)


def set_up_pig(phone: Phone) -> None:
    phone.press("History")
    assert phone.sees("No games yet")
    phone.press("Pick a game")
    pick_game(phone, "pig")
    for name in ("Anna", "Boris"):
        add_players(phone, name)
    phone.pause()
    phone.type("Add a name", "ANNA")
    phone.tap("Add this player")
    assert phone.sees("is already in this game. Add an initial or a nickname")
    assert phone.text().count("Remove ") == 2
    phone.type("Add a name", "")
    start(phone)
    assert phone.sees("Pig to 100")


def play_pig(phone: Phone, server: Server) -> None:
    assert phone.sees("Anna’s turn")
    assert phone.button("Hold Throw first").is_disabled()
    pig_turn(phone, "55354")
    phone.throw("521")
    assert phone.sees("Boris: rolled a 1, lost 7")
    pig_turn(phone, "6666666", total=64)
    pig_turn(phone, "46")
    winning_pig_turn(phone, "666666")
    assert phone.sees("Anna won") and phone.sees("Place 1: Anna 100")
    assert phone.sees("Place 2: Boris 10")

    phone.press("Undo")
    assert phone.sees("Turn total 36")
    assert not stored_game(server).finished
    winning_pig_turn(phone, "2")
    assert phone.sees("Anna won") and phone.sees("Place 1: Anna 102")
    assert stored_turns(server) == [
        "Anna: 5 5 3 5 4 hold",
        "Boris: 5 2 1",
        "Anna: 6 6 6 6 6 6 6 hold",
        "Boris: 4 6 hold",
        "Anna: 6 6 6 6 6 6 2 hold",
    ]


def take_a_rematch(phone: Phone, server: Server) -> None:
    phone.press("Play again")
    assert phone.sees("Boris’s turn")
    assert phone.is_at("/game/2")
    assert {player.name: player.total for player in stored_game(server).players} == {"Anna": 0, "Boris": 0}
    phone.press("Back")
    assert phone.sees("Continue Pig")


def set_up_poker(phone: Phone) -> None:
    set_up(phone, "poker", without=["Boris"])
    assert phone.sees("Anna · Tap your dice")


def enter_final_dice(phone: Phone) -> None:
    for dice, row in [
        ("11134", "Ones 0"),
        ("22216", "Twos 0"),
        ("33456", "Threes −3"),
        ("44444", "Fours +8"),
        ("55136", "Fives −5"),
        ("66662", "Sixes +6"),
        ("33351", "Odd 15"),
    ]:
        sheet_turn(phone, dice, row)
    sheet_turn(phone, "66134", "Pair 12")
    phone.press("First throw")
    phone.throw("33551")
    phone.press("First throw", "Two pairs 32")
    assert phone.sees("Anna, School, +6, Bonus +40")
    phone.press("Row Three of a kind", "First throw", "All the dice")
    phone.throw("44426")
    assert phone.sees("Anna 141")


def enter_every_throw_through_a_crash(phone: Phone, server: Server) -> None:
    phone.press("Menu", "Enter every throw")
    phone.throw("12366")
    announce(phone, "small-straight")
    assert phone.sees("Small straight · Throw 2 of 3")
    phone.press("Row Even")
    assert phone.sees("Small straight is announced, and can’t be changed")
    phone.throw("4")
    half_a_throw = "Kept 1 Kept 2 Kept 3 Die 4 Not kept 6"
    assert phone.sees(half_a_throw)

    server.kill()
    assert phone.page.get_by_role("alert").filter(has_text="The connection is lost").inner_text()
    with phone.page.expect_event("load", timeout=START_SECONDS * 1000):
        server.start()
    assert phone.sees(half_a_throw, START_SECONDS)
    assert phone.sees("Small straight · Throw 2 of 3")
    assert phone.sees("Anna 141")

    phone.throw("6", "5")
    assert phone.sees("Anna, Small straight, 15")
    sheet_turn(phone, "23456", "Large straight 40")
    phone.throw("22135")
    announce(phone, "even")
    phone.throw("466")
    phone.press("Stop 20")
    phone.throw("66544")
    phone.press("Announce Sum", "Stop 50")
    assert phone.sees("Anna 266")


def enter_points(phone: Phone, server: Server) -> None:
    phone.press("Menu", "Enter only the final dice")
    phone.press("Row Full house", "First throw", "3 of face 2", "Full house 32")
    sheet_points(phone, "Four of a kind", 24)
    sheet_points(phone, "Sum", 19)
    phone.press("First throw")
    sheet_points(phone, "Poker", 30)
    assert phone.sees("Anna finishes") and phone.sees("Place 1: Anna 390")
    (sample,) = api.read(SHEET.read_text(encoding="utf-8"))
    assert stored_game(server).players[0].details["cells"] == sample.players[0].details["cells"]
    assert set(stored_turns(server)) - set(turn_lines(sample)) == {
        "Anna: 22135 even [22] 466",
        "Anna: four of a kind = 24",
        "Anna: sum = 38!",
        "Anna: ? 33333 poker",
    }


def look_through_history(phone: Phone, server: Server) -> None:
    poker, pig = "Anna 390", "Anna 102 · Boris 10"
    phone.press("Menu", "Add a note")
    phone.type("Note", "At the cottage")
    phone.press("Save")
    assert phone.sees("“At the cottage”")
    phone.press("Back", "History")
    assert phone.sees(poker)
    assert phone.sees(pig)
    listed = " ".join(phone.text().split())
    assert listed.index(poker) < listed.index("In progress") < listed.index(pig)

    phone.press("Search")
    phone.type("Name, game, year or note", "COTTAGE")
    assert phone.no_longer_sees(pig)
    assert phone.is_at("/history?search=COTTAGE")
    phone.press("Dice poker", "The sheet")
    assert phone.sees("Anna, Poker, 30")
    phone.press("Anna, Pair, 24")
    assert phone.sees("Die 6 Die 6 Die 1 Die 3 Die 4")
    phone.press("Cancel", "Back", "Back")
    phone.type("Name, game, year or note", "")
    assert phone.sees(pig)

    phone.press("All games")
    phone.page.get_by_role("button", name="Pig", exact=True).tap()
    assert phone.is_at("/history?game=pig")
    assert phone.sees(pig)
    assert not phone.shows(poker)
    phone.press(f"Anna won Pig · {pig}", "Every turn")
    assert phone.sees("rolled a 1, lost 7 · Dice 5 · Dice 2 · Dice 1")

    phone.press("Menu", "More", "Delete this game")
    assert phone.sees("Delete this game?")
    phone.press("Cancel", "Menu", "More", "Delete this game")
    assert phone.sees("Delete this game?")
    assert len(list(api.history(db=server.db))) == 3
    phone.press("Delete", "Done")
    assert phone.sees("In progress")
    assert not phone.shows(pig)
    assert [(game.ruleset, game.finished) for game in api.history(db=server.db)] == [("poker", True), ("pig", False)]


def back_up_what_is_left(phone: Phone, server: Server, folder: Path) -> None:
    phone.go("/backup")
    with phone.page.expect_download() as download:
        phone.tap("Back up everything")
    api.import_games(download.value.path().read_bytes(), db=folder / "new.db")
    assert list(api.history(db=folder / "new.db")) == list(api.history(db=server.db))
