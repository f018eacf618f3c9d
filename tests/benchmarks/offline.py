"""The offline web app with 500 games, beside a bare Flet page built by the same recipe, in runs that take turns."""

import gzip
import shutil
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

from scorekeeper.core.game import Record
from scorekeeper.store.database import Store
from scorekeeper.store.games import add_game
from tests.benchmarks.paint import PROBE, centre, timed_tap
from tests.benchmarks.report import Figure
from tests.benchmarks.sheet import MEASURED, WARM_UP, poker_game
from tests.offline.harness import Host, OfflinePhone, build_site, copy_source

GAMES = 500
# Start-up ends when the loading screen has gone and the frame after that is drawn.
STARTED = """
new MutationObserver((changes) => {
  if (!changes.some(({ removedNodes }) => [...removedNodes].some(({ id }) => id === "splash"))) return;
  requestAnimationFrame(() => requestAnimationFrame(() => {
    window.started = Math.max(performance.now(), probe.painted);
  }));
}).observe(document, { childList: true, subtree: true });
"""


def history(path, runs):
    """Finished poker games, and a half-full sheet for each run. Gives the sheets' routes."""
    finished = [poker_game(seed, open_rows=()) for seed in range(10)]
    with closing(Store(path)) as store, store.writing():
        for number in range(GAMES):
            date = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=number)
            add_game(store, Record(finished[number % len(finished)], date=date))
        return [f"/game/{add_game(store, Record(poker_game()))}" for _ in range(runs)]


class Side:
    """One of the two sites, and what was measured on it."""

    def __init__(self, site, taps):
        self.site, self.taps, self.profile = site, taps, site.with_suffix(".profile")
        self.host = Host(site)
        self.runs = defaultdict(list)

    def install(self, browser, database, route):
        """The timed runs have no screen reader on, so they tap by place."""
        self.points = []
        with OfflinePhone(browser, self.host, self.profile) as phone:
            if database:
                phone.plant(database)
            phone.open(route)
            for name in self.taps:
                self.points.append(centre(phone.button(name)))
                phone.tap(name)
                phone.page.wait_for_timeout(500)
        self.host.stop()
        asked = {self.site / (path or "index.html") for path, status in self.host.answered if status == 200}
        self.runs["download"].append(sum(len(gzip.compress(file.read_bytes(), 6)) for file in asked) / 1e6)

    def run(self, browser, route):
        """A browser that has just been started, with no network."""
        with OfflinePhone(browser, self.host, self.profile, semantics=False) as phone:
            phone.context.add_init_script(f"{{{PROBE}{STARTED}}}")
            phone.page.goto(self.host.url + route)
            self.runs["start"].append(phone.page.wait_for_function("() => window.started", timeout=60_000).json_value())
            phone.page.wait_for_timeout(1500)
            taps = [timed_tap(phone.page, point) for point in self.points][len(WARM_UP) :]
        self.runs["paint"].append(median(taps))
        self.runs["most paint"].append(max(taps))


def figures(browser, folder, runs):
    source = copy_source(folder / "source")
    shutil.copy(Path(__file__).with_name("bare_offline.py"), source / "scorekeeper")
    taps = WARM_UP + MEASURED
    app = Side(build_site(folder / "app"), taps)
    bare = Side(
        build_site(folder / "bare", "--source", source, "--entry", "scorekeeper.bare_offline"), ["Count"] * len(taps)
    )
    first, *routes = history(folder / "games.db", runs + 1)
    app.install(browser, folder / "games.db", first)
    bare.install(browser, None, "/")
    for route in routes:
        app.run(browser, route)
        bare.run(browser, "/")

    def figure(name, key, unit, **target):
        return Figure(name, unit, median(app.runs[key]), median(bare.runs[key]), **target)

    return [
        figure("Warm start, to a poker sheet", "start", "ms", most_times=1.3),
        figure("Tap to paint", "paint", "ms", most_times=1.5),
        figure("Tap to paint, a run's slowest", "most paint", "ms"),
        figure("Whole download, gzipped", "download", "MB", most=13.5),
    ]
