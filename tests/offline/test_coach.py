from tests.browser.test_coach import coached_game


def test_the_coach_and_the_statistics_work_with_no_network(start_browser, host, site):
    phone = start_browser().launch()
    tables = {f"tables/{file.name}" for file in (site / "tables").iterdir()}
    stored = """async (paths) =>
      (await Promise.all(paths.map((path) => caches.match(path, { ignoreSearch: true })))).every(Boolean)"""
    assert phone.until(lambda: phone.page.evaluate(stored, sorted(tables)), "The tables were never stored", 60)
    host.stop()
    phone.go("/backup")
    phone.type(
        "Or type or paste",
        "game: pig\nplayers: Anna, Boris\noption: target = 10\n\ngame: poker\nplayers: Anna\nAnna: 22134",
    )
    phone.press("Check the text")
    phone.press("Add to the history")
    assert phone.sees("2 games were added")
    phone.go("/game/1")
    coached_game(phone)
    phone.go("/game/2")
    for name in ("Menu", "Coach", "Advice"):
        phone.press(name)
    assert phone.sees("Announce ")
    phone.go("/dice")
    assert phone.sees("few throws")
