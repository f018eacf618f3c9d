"""The two apps draw with different builds of Flutter, and only pixels show whether they spell alike."""

from io import BytesIO

from PIL import Image, ImageChops, ImageFilter

from scorekeeper.language.words import LANGUAGES, words_for
from tests.browser.phone import Phone
from tests.browser.server import Server

CLEARLY_DIFFERENT = 64
"""Of 255, after a blur that hides how each build smooths its edges."""


def rules_page(phone, language):
    words = words_for(language)
    phone.go("/settings")
    phone.tap(words("language.name"))
    assert phone.sees(words("backup.title"))
    phone.go("/new/poker/rules")
    assert phone.sees(words("game.poker"))
    phone.page.wait_for_timeout(400)  # for the transition
    return Image.open(BytesIO(phone.page.screenshot())).convert("L").filter(ImageFilter.BoxBlur(1))


def pixels_apart(one, other):
    return sum(ImageChops.difference(one, other).histogram()[CLEARLY_DIFFERENT:])


def test_every_language_looks_the_same_offline_as_served(browser, start_browser, tmp_path):
    with Server(tmp_path / "games.db") as server, Phone(browser, server) as phone:
        phone.open("/")
        served = {language: rules_page(phone, language) for language in LANGUAGES}
    phone = start_browser().launch()
    apart = {language: pixels_apart(served[language], rules_page(phone, language)) for language in LANGUAGES}
    assert apart == dict.fromkeys(LANGUAGES, 0)
    assert pixels_apart(served["en"], served["de"]) > 1000  # so the pages are not blank
