import shutil

from tests.browser.steps import coached_game, turn_on_advice

STORED_TABLES = """async () => {
  const requests = await (await caches.open((await caches.keys())[0])).keys();
  return requests.flatMap(({ url }) => /tables\\/(.*\\.bin)\\?/.exec(url)?.[1] ?? []).sort();
}"""
GAMES = """game: pig
players: Anna, Boris
option: target = 10

game: poker
players: Anna
Anna: 22134

game: hog
players: Anna, Boris
option: target = 10
Anna: 6 6
"""


def test_the_coach_works_with_no_network_in_imported_games_and_takes_no_wrong_table(
    start_browser, host, site, tmp_path
):
    host.site = shutil.copytree(site, tmp_path / "web")
    (host.site / "tables/hog-1.bin").write_text("<p>Sign in to use this Wi-Fi")
    phone = start_browser().launch().go("/backup")
    phone.type("Or type or paste", GAMES)
    phone.press("Check the text")
    phone.press("Add to the history")
    assert phone.sees("3 games were added")
    assert phone.until(lambda: phone.page.evaluate(STORED_TABLES) == ["pig-1.bin", "poker.bin"], "Not those tables")
    phone.go("/game/3/review")
    assert phone.sees("isn’t on this phone yet")
    host.site = site
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    assert phone.until(lambda: "hog-1.bin" in phone.page.evaluate(STORED_TABLES), "No second try")

    host.stop()
    phone.go("/game/1")
    coached_game(phone)
    phone.go("/game/2")
    turn_on_advice(phone)
    assert phone.sees("Announce ")
    phone.go("/dice")
    assert phone.sees("few throws")
