"""A game leaves through the share sheet where there is one, and else as a download."""

import re

from PIL import Image

import scorekeeper

GAME = "game: pig\nplayers: =1+1, <b>\noption: target = 10\n=1+1: 6 6 hold\n"
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ text, files }) => { window.shared = text ?? files[0].type; };
"""


def test_sharing_and_printing(server, open_phone):
    scorekeeper.import_games(GAME, db=server.db)
    phone = open_phone("/game/1")

    def share(way):
        phone.page.wait_for_timeout(400)
        phone.press("Menu", "Share")
        phone.pause()  # The next line may lie under the same finger.
        phone.tap(way)

    def downloaded(way):
        with phone.page.expect_download() as download:
            share(way)
        return download.value

    picture = downloaded("As a picture")
    assert picture.suggested_filename == "pig.png"
    assert len(Image.open(picture.path()).getcolors(1 << 24)) > 20
    (game,) = scorekeeper.read(downloaded("As text").path().read_bytes())
    assert game.winners == ("=1+1",)

    phone.page.evaluate("() => { window.print = () => { window.askedToPrint = true; }; }")
    share("Print")
    phone.page.wait_for_function("() => window.askedToPrint")
    assert not phone.page.locator("#printed").is_visible()
    phone.page.emulate_media(media="print")
    assert "<b>" in phone.page.locator("#printed svg").text_content()
    assert phone.page.locator("body > :visible").evaluate_all("(all) => all.map(({ id }) => id)") == ["printed"]
    assert len(re.findall(rb"/Type\s*/Page\b", phone.page.pdf())) == 1
    phone.page.emulate_media(media="screen")

    phone.page.evaluate(f"() => {{{SHARE_SHEET}}}")
    share("As a picture")
    phone.page.wait_for_function("() => window.shared == 'image/png'")
    share("As text")
    phone.page.wait_for_function("() => window.shared.startsWith('# Pig') && window.shared.includes('game: pig')")
