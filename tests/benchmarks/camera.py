"""Reading the dice in the offline app: how soon the tray fills, and taps while the camera runs, beside a bare page."""

import shutil
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

from PIL import Image

from scorekeeper.core.game import Game, Record
from scorekeeper.core.registry import RULESETS
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game
from tests.benchmarks.games import NAMES
from tests.benchmarks.paint import PROBE, centre, settle, timed_route, timed_tap
from tests.benchmarks.report import Figure
from tests.browser.chromium import chromium
from tests.browser.fake_camera import IS_HELD, IS_ON, FakeCamera
from tests.browser.rendered_dice import on_the_table
from tests.offline.harness import Host, OfflinePhone, build_site, copy_source

THROWS = ("33322", "66554")  # in turn, since the same dice are not read twice
TAPS = 3
EMPTY_TABLE_MS = 1500  # for the camera to start, and find nothing


def find_keys(phone, camera, route):
    """Plays a turn by the camera, and gives the places of its keys, since the timed runs have no screen reader on."""
    camera.show(on_the_table("44416"))
    phone.go(route).press("Read")
    phone.sees("5 dice read")
    keys = {name: centre(phone.button(name)) for name in ("Read", "Three of a kind", "First throw")}
    phone.look()
    phone.press("Three of a kind")
    return keys.values()


def timed_reading(page, camera, picture):
    """From the camera's first frame of the dice until the tray is painted, in milliseconds."""
    page.wait_for_function(IS_ON)
    page.wait_for_timeout(EMPTY_TABLE_MS)
    camera.show(picture)
    shown = page.evaluate("performance.now()")
    page.wait_for_function(IS_HELD, polling=200)
    settle(page, 400)
    return page.evaluate("probe.painted") - shown


def show_old_dice(page, camera, picture):
    """Shows the last turn's dice again, and waits for the hint that says so. The camera goes on reading them."""
    page.evaluate("probe.answered = probe.painted = 0")
    camera.show(picture)
    settle(page, 400)


def started(phone, address):
    phone.context.add_init_script(f"{{{PROBE}}}")
    phone.page.goto(address)
    phone.page.locator("#splash").wait_for(state="detached", timeout=60_000)
    settle(phone.page, 800)
    return phone.page


def figures(folder, runs):
    source = copy_source(folder / "source")
    shutil.copy(Path(__file__).with_name("bare_offline.py"), source / "scorekeeper")
    bare_site = build_site(folder / "bare", "--source", source, "--entry", "scorekeeper.bare_offline")
    with closing(Store(folder / "games.db")) as store:
        games = (Record(Game.start(RULESETS["poker"](), NAMES)) for _ in range(runs + 1))
        first, *routes = [f"/game/{add_game(store, game)}" for game in games]
    camera, times = FakeCamera(folder, frames_a_second=30), defaultdict(list)
    empty_table = Image.new("RGB", camera.size, "seagreen")
    with chromium() as browser, Host(build_site(folder / "app")) as app, Host(bare_site) as bare:
        with OfflinePhone(browser, bare, folder / "bare.profile") as phone:
            count = centre(phone.launch().button("Count"))
        with OfflinePhone(browser, app, folder / "app.profile", flags=camera.flags) as phone:
            phone.plant(folder / "games.db")
            read, row, switch = find_keys(phone.launch(), camera, first)
        with (
            OfflinePhone(browser, app, folder / "app.profile", flags=camera.flags, semantics=False) as phone,
            OfflinePhone(browser, bare, folder / "bare.profile", semantics=False) as bare_phone,
        ):
            page, bare_page = started(phone, app.url + first), started(bare_phone, bare.url)
            for number, route in enumerate(routes):
                dice = on_the_table(THROWS[number % 2])
                camera.show(empty_table)
                timed_route(page, app.url + route)
                if page.evaluate(IS_ON):  # by itself it would ask about a game's first dice
                    timed_tap(page, read)
                timed_tap(page, read)
                times["tray"].append(timed_reading(page, camera, dice))
                # The hint about old dice must not come during a timed tap, or its redraw is taken for the answer.
                camera.show(empty_table)
                times["row"].append(timed_tap(page, row))
                show_old_dice(page, camera, dice)
                times["switch"].append(median(timed_tap(page, switch) for _ in range(TAPS)))
                assert page.evaluate(IS_ON)
                assert not page.evaluate(IS_HELD)
                timed_tap(page, read)  # the bare page is timed with the camera off
                times["bare"].append(median(timed_tap(bare_page, count) for _ in range(TAPS)))
    tray, row_tap, switch_tap, bare_tap = (median(times[name]) for name in ("tray", "row", "switch", "bare"))
    return [
        Figure("From a steady picture to a filled tray", "ms", tray, most=700),
        Figure("Tap to paint while the camera reads", "ms", switch_tap, bare_tap, most_times=2),
        Figure("Tap to paint, the row for dice that were read", "ms", row_tap, bare_tap, most_times=2),
    ]
