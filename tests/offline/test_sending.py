from contextlib import closing
from io import BytesIO

from PIL import Image, ImageFilter

from scorekeeper.features.backup.whole_history import backup_text
from scorekeeper.features.sending.packing import link_to
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game
from tests.browser.fake_camera import FakeCamera
from tests.browser.server import START_SECONDS
from tests.features.sending.histories import add_yahtzee
from tests.notation.helpers import record
from tests.offline.harness import OfflinePhone

PAIR = "/players/1/and/2"


def filmed(phone):
    """The middle of its screen, as a hand-held camera sees it: turned, leaning away and out of focus."""
    screen = Image.open(BytesIO(phone.page.screenshot(clip={"x": 0, "y": 130, "width": 390, "height": 520})))
    leaning = screen.transform(
        (480, 640), Image.Transform.QUAD, (-70, -90, -35, 590, 425, 590, 460, -90), Image.BILINEAR
    )
    return leaning.rotate(9, Image.BILINEAR).filter(ImageFilter.GaussianBlur(1.1))


def test_games_cross_by_camera_and_by_link_with_no_network(browser, host, tmp_path):
    with closing(Store(tmp_path / "games.db")) as store:
        add_yahtzee(store, 6)
        unfinished = add_game(store, record("game: pig\nplayers: Dara, Emil\ndate: 2024-01-01\nDara: 5 6 hold"))
        link = link_to(host.home, "".join(backup_text(store, [unfinished])))
    camera = FakeCamera(tmp_path)
    with (
        OfflinePhone(browser, host, tmp_path / "anna") as anna,
        OfflinePhone(browser, host, tmp_path / "boris", flags=camera.flags) as boris,
    ):
        anna.plant(tmp_path / "games.db")
        boris.page.goto(link)  # his first visit
        anna.open(PAIR)
        assert boris.sees("Nothing is stored until you keep it", START_SECONDS) and boris.is_at("/receive/game")
        assert anna.has_stored_all() and boris.has_stored_all()
        host.stop()

        assert anna.sees("Last five")
        rivals = anna.text()
        anna.tap("Send our games")
        assert anna.sees("6 games of Anna and Boris") and anna.sees("QR code of the games")
        boris.go("/history").tap("Receive")

        def has_preview():
            camera.show(filmed(anna))
            return boris.shows("6 games will be added")

        assert boris.until(has_preview, "The code was not read", START_SECONDS)
        boris.press("Add to the history")
        assert boris.sees("6 games were added")
        boris.go(PAIR)
        assert boris.until(lambda: boris.text() == rivals, f"The page is not\n{rivals}\n")

        boris.page.goto(link)  # in the open app
        boris.press("Keep it and play on")
        assert boris.sees("Emil’s turn") and boris.is_at("/game/7")
