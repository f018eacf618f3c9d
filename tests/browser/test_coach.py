from tests.browser.games import add_game


def coached_game(phone):
    """From the start of Pig to 10 between Anna and Boris."""
    phone.press("Menu")
    phone.press("Coach")
    phone.press("Advice")
    assert phone.sees("The next throw loses the turn: 17%")
    phone.press("Face 2")
    assert phone.sees("for “Hold”.")
    for name in ("Hold", "Face 6", "Face 6", "Hold and win", "Review"):
        phone.press(name)
    assert phone.sees("BORIS’S CHANCE TO WIN")
    assert phone.sees("Hold on 2; better: Roll")
    phone.press("Anna, turn 1")
    assert phone.sees("for “Hold”.")
    phone.press("Back to the review")
    assert phone.sees("The dice gave")


def test_advice_during_play_and_a_review_afterwards(phone, server):
    phone.go(add_game(server, "pig", "option: target = 10"))
    coached_game(phone)
    phone.go("/players/1/pig")
    assert phone.sees("Boris")
