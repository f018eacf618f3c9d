"""What phones do to the offline app, acted out in Chromium."""

from contextlib import closing

import pytest

from scorekeeper.features.backup.whole_history import restore
from scorekeeper.store.database.connection import Store

HOME_INDICATOR = 34
# As in WebKit, the connection never comes back. The write under way is stored, but reported as failed.
CUT_OFF = """() => {
  const transaction = IDBDatabase.prototype.transaction;
  const lost = () => { throw new DOMException("Connection to Indexed Database server lost", "UnknownError"); };
  IDBDatabase.prototype.transaction = function (...parameters) {
    if (parameters[2].durability === "relaxed") return transaction.apply(this, parameters); // the first picture
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = lost;
    const last = transaction.apply(this, parameters);
    last.addEventListener("complete", (event) => last.onabort(event));
    return last;
  };
}"""
LATE_WRITE = """async () => {
  const storage = await import(new URL("storage.js", location));
  return storage.write([], 0, 0).then(() => "written", () => "refused");
}"""
# Holds Flutter back until the test lets it go.
STUMBLE = """
const append = Element.prototype.append;
Element.prototype.append = function (...nodes) {
  if (!nodes[0]?.src?.endsWith("flutter_bootstrap.js")) return append.apply(this, nodes);
  window.goOn = () => append.apply(this, nodes);
  setTimeout(() => Promise.reject(new Error("invalid language tag")), 500);
};
"""
OFFER_INSTALL = """() => {
  dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt() { window.prompted = true; } }));
}"""


@pytest.fixture
def phone(start_browser, tmp_path):
    """With a game of Pig stored, and the app not yet open."""
    with closing(Store(tmp_path / "games.db")) as store:
        restore(store, "game: pig\nplayers: Anna, Boris")
    phone = start_browser()
    phone.plant(store.path)
    return phone


def test_a_stumble_at_the_start_and_a_lost_storage_are_explained_or_overcome(phone):
    phone.page.add_init_script(STUMBLE)
    assert phone.visit().is_told("invalid language tag") and "Try again" in phone.splash()
    phone.page.evaluate("goOn()")
    assert phone.sees("Continue Pig", seconds=60) and phone.until(lambda: not phone.splash(), "The message stays")

    phone.page.evaluate(OFFER_INSTALL)
    phone.press("Install")
    assert phone.page.evaluate("prompted")

    phone.press("Continue Pig")
    (python,) = phone.page.workers
    python.evaluate(CUT_OFF)
    phone.page.evaluate("IDBFactory.prototype.open = null")
    phone.throw("5", "3")
    assert phone.sees("Dice 5, 3") and not phone.shows("not saved")

    phone.page.frames[-1].evaluate(CUT_OFF)
    phone.page.evaluate("void Object.defineProperty(HTMLIFrameElement.prototype, 'contentWindow', { value: null })")
    phone.tap("Face 6")
    assert phone.is_told("has shut its storage")
    phone.tap("Not now")
    assert phone.sees("has shut its storage, so this was not saved") and phone.sees("Turn total 8")

    phone.page.close()
    phone.page = phone.context.new_page()
    # That last write did go through, which is why the message asks the user to check.
    assert phone.open("/game/1").sees("Dice 5, 3, 6")


def test_an_installed_app_keeps_clear_of_the_home_indicator_and_gives_up_the_games_only_when_asked(phone):
    phone.page.add_init_script("navigator.standalone = true")
    insets = {"insets": {"bottom": HOME_INDICATOR}}
    phone.context.new_cdp_session(phone.page).send("Emulation.setSafeAreaInsetsOverride", insets)
    phone.open("/game/1").throw("6")
    assert 0 <= phone.page.viewport_size["height"] - HOME_INDICATOR - phone.spot("Hold")["bottom"] < 20
    assert "viewport-fit=cover" in phone.page.locator("meta[name=viewport]").get_attribute("content")

    first, second = phone.page, phone.context.new_page()
    phone.page = second
    second.goto(f"{phone.host.url}/game/1")
    assert phone.is_told("open in another tab")

    phone.page = first
    phone.reload().throw("4")

    phone.page = second
    phone.tap("Use here")
    assert phone.sees("Dice 6, 4", seconds=60)
    phone.throw("2")

    phone.page = first
    assert phone.is_told("open in another tab")
    assert first.evaluate(LATE_WRITE) == "refused"
    phone.tap("Use here")
    assert phone.sees("Dice 6, 4, 2", seconds=60)
