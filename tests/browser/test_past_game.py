from scorekeeper import api
from tests.browser.phone import Phone
from tests.browser.server import Server

_FOCUSED = "() => document.activeElement.ariaLabel ?? ''"


def test_cards_are_typed_one_after_another_and_back_finds_its_place(phone: Phone, server: Server) -> None:
    def keys(label: str, text: str) -> None:
        phone.until(lambda: label in phone.page.evaluate(_FOCUSED), f"{label!r} doesn't have the focus")
        phone.frames()
        phone.page.keyboard.type(text)

    def minus(name: str) -> None:
        phone.tap(f"Minus or plus: {name}")
        phone.look()

    old = "game: pig\nplayers: Ines, Otto\ndate: 2010-01-01\nInes: total = 100\nOtto: total = {}\n"
    api.import_games("".join(map(old.format, range(40))), db=server.db)
    phone.press("History")
    phone.press("Add a past game", "Ines", "Otto")
    phone.type("Date", "9 March 2019")
    keys("Date", "\n")
    keys("Ines", "104\n")
    minus("Otto")
    keys("Otto", "87\n")
    assert phone.sees("never give −87")
    keys("Otto", "\n")
    assert phone.sees("Saved: Ines 104 · Otto −87")
    keys("Ines", "55")
    phone.page.keyboard.press("Enter")
    keys("Otto", "12")
    phone.button("Save").dblclick()
    assert phone.sees("Saved: Ines 55 · Otto 12")
    assert len(list(api.history(db=server.db))) == 42

    phone.press("Back")
    phone.button("Older").dispatch_event("click")
    assert phone.is_at("/history?page=2") and phone.sees("Newer")
    phone.page.mouse.move(200, 500)
    phone.page.mouse.wheel(0, 600)
    phone.look()
    game = "Ines won Pig · Ines 100 · Otto 10"
    place = phone.spot(game)["y"]
    assert place < 700
    phone.press(game)
    assert phone.sees("Place 2: Otto 10")
    phone.page.go_back()
    phone.until(lambda: phone.spot(game)["y"] == place, "The list is not where it was left")
