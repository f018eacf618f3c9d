from tests.browser.steps import choose_file
from tests.features.importing.helpers import TOTALS


def test_a_spreadsheet_is_imported_once_and_undone(open_phone):
    phone = open_phone("/backup")
    choose_file(phone, "scores.csv", TOTALS.encode())
    phone.press("Choose the game", "Yahtzee")
    assert phone.sees("2 games will be added")
    phone.pause()
    spot = phone.spot("Add to the history")
    for _ in range(2):
        phone.page.touchscreen.tap(spot["x"] + 20, spot["y"] + 20)
    assert phone.sees("2 games were added")
    assert phone.reload().sees("2 games were added")
    phone.press("Open History")
    assert phone.sees("Boris 260")
    phone.page.go_back()
    phone.press("Undo the import", "Delete")
    assert phone.sees("2 games will be added")
