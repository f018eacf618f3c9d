from tests.browser.games import add_game
from tests.browser.steps import coached_game


def test_advice_during_play_and_a_review_afterwards(phone, server):
    phone.go(add_game(server, "pig", "option: target = 10"))
    coached_game(phone)
    phone.go("/players/1/pig")
    assert phone.sees("Boris")
