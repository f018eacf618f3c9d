"""Names typed faster than the app can answer."""

from tests.browser.steps import pick_game


def test_quick_typing_neither_joins_names_nor_loses_letters(phone):
    pick_game(phone, "pig")  # not by its address: while the app is starting, Flutter may disconnect a focused field
    phone.type("Add a name", "Zoe\n")
    assert phone.sees("Remove Zoe")  # so Flutter is listening to the field
    phone.page.keyboard.type("Anna\nBoris\nClara\nDara\n", delay=5)
    assert phone.sees("Remove Dara")
    seated = [line.removeprefix("Remove ") for line in phone.text().splitlines() if line.startswith("Remove ")]
    assert seated == ["Zoe", "Anna", "Boris", "Clara", "Dara"]
