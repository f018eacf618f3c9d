"""The last saved board, which shows while the app starts."""

import json
from contextlib import closing

from scorekeeper.core.game import Game, Record
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game
from tests.games.playing import rules

# Python starts only when the test calls `startPython()`.
HOLD_PYTHON = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    if (message[0].entry) window.startPython = () => post.apply(this, message);
    else post.apply(this, message);
  };
}"""
TAP_DURING_HAND_OVER = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    post.apply(this, message);
    if (message[0].endsWith?.("[6,5,4]}")) document.querySelector("#first-picture [aria-label='Face 3']").click();
  };
}"""
STORAGE = "import(new URL('storage.js', location))"


def test_the_saved_board_shows_at_once_and_is_never_stale(start_browser, tmp_path):
    phone = _in_a_game(start_browser(), tmp_path, "pig")
    page, board = phone.page, phone.page.locator("#first-picture")
    phone.throw("65")
    phone.press("Hold")
    phone.until(lambda: "11" in _picture(page) and "makes" not in _picture(page), "No picture was kept")
    six, hold = phone.spot("Face 6"), phone.spot("Hold")
    page.add_init_script(HOLD_PYTHON)

    second = phone.context.new_page()
    second.goto(phone.host.home)
    second.get_by_text("another tab").wait_for()
    assert not second.locator("#first-picture").count()
    second.close()

    page.goto("about:blank")
    phone.visit()
    board.wait_for()
    assert all(text in board.inner_text() for text in ("Starting…", "Anna", "<b>Bo</b>", "11"))
    key = board.get_by_label("Face 6").bounding_box()
    assert all(abs(key[side] - six[side]) <= 1 for side in key)
    page.touchscreen.tap(hold["x"] + 10, hold["y"] + 10)
    assert "Tap not taken" in page.locator("#not-taken").inner_text()

    # A 1 needs the rules, so nothing may follow it.
    for face in "415":
        page.keyboard.press(face)
    board.get_by_label("Die 1").wait_for()
    page.evaluate("startPython()")
    board.wait_for(state="detached", timeout=60_000)
    phone.throw("2")
    assert phone.sees("Hold 2, makes 13")

    # Any save takes the picture with it.
    phone.until(lambda: _picture(page), "No picture was kept")
    page.goto(f"{phone.host.home}version.json")
    assert _picture(page)
    page.evaluate(f"{STORAGE}.then((storage) => storage.write([], 1e6))")
    assert not _picture(page)


def test_dice_tapped_on_it_outlive_a_kill_and_count_once(start_browser, tmp_path):
    phone = _in_a_game(start_browser(), tmp_path, "poker")
    phone.throw("2")
    phone.until(lambda: _picture(phone.page), "No picture was kept")
    for faces, drawn in (("65", "65"), ("4", "654")):
        phone.kill()
        phone = start_browser()
        phone.page.add_init_script(HOLD_PYTHON + TAP_DURING_HAND_OVER)
        board = phone.visit().page.locator("#first-picture")
        for face in faces:
            board.get_by_label(f"Face {face}").tap()
        board.get_by_label(f"Die {faces[-1]}").wait_for()
        assert [die.get_attribute("aria-label")[-1] for die in board.get_by_role("img").all()] == list(drawn)

    phone.page.evaluate("startPython()")
    board.wait_for(state="detached", timeout=60_000)
    phone._started()
    assert all(phone.sees(f"Die {face}") for face in "26543")
    assert phone.page.evaluate(f"{STORAGE}.then((storage) => storage.readDice())") is None


def _in_a_game(phone, folder, name):
    with closing(Store(folder / "games.db")) as store:
        add_game(store, Record(Game.start(rules(name), ["Anna", "<b>Bo</b>"])))
    phone.plant(folder / "games.db")
    return phone.launch().go("/game/1")


def _picture(page):
    picture = json.loads(page.evaluate(f"{STORAGE}.then((storage) => storage.readPicture())") or "null")
    runs = [run[0] for part in picture["parts"] for tile in part["tiles"] for run in tile[2]] if picture else []
    return "".join(runs).replace("\u2068", "").replace("\u2069", "")
