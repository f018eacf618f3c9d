"""The served app beside a bare Flet page, in runs that take turns."""

import json
import sys
from collections import defaultdict
from contextlib import closing
from statistics import median

import psutil

from scorekeeper.core.game import Record
from scorekeeper.store.database import Store
from scorekeeper.store.games import add_game
from tests.benchmarks.paint import PROBE, centre, settle, timed_tap
from tests.benchmarks.report import Figure
from tests.benchmarks.sheet import MEASURED, WARM_UP, poker_game
from tests.browser.harness import Phone, Server


class Side:
    """One of the two servers, and what was measured on it."""

    def __init__(self, name, folder, taps):
        self.log, self.taps = folder / f"{name}.log", taps
        command = (sys.executable, "-m", "tests.benchmarks.instrumented", name)
        self.server = Server(folder / f"{name}.db", command=command, env={"TAP_LOG": str(self.log)})
        self.runs = defaultdict(list)

    def new_route(self):
        with closing(Store(self.server.db)) as store:
            return f"/game/{add_game(store, Record(poker_game()))}"

    def find_keys(self, browser):
        """The timed runs have no screen reader on, so they tap by place."""
        self.points = []
        with Phone(browser, self.server) as phone:
            phone.open(self.new_route())
            for name in self.taps:
                self.points.append(centre(phone.button(name)))
                phone.tap(name)
                phone.page.wait_for_timeout(500)

    def run(self, browser):
        with Phone(browser, self.server, semantics=False) as phone:
            phone.context.add_init_script(f"{{{PROBE}}}")
            self.log.write_text("")
            loaded = []
            phone.context.on("requestfinished", loaded.append)
            phone.page.goto(self.server.url + self.new_route())
            settle(phone.page, 1500)
            sizes = [request.sizes() for request in loaded if request.url.startswith("http")]
            files = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
            self.runs["load"].append((files + self._logged()["wire"]) / 1e6)
            taps = [{"paint": timed_tap(phone.page, point), **self._logged()} for point in self.points]
            self.runs["memory"].append(psutil.Process(self.server.pid).memory_info().rss / 1e6)
        for figure in ("paint", "python", "wire", "raw"):
            values = [tap[figure] for tap in taps[len(WARM_UP) :]]
            self.runs[figure].append(median(values))
            self.runs[f"most {figure}"].append(max(values))

    def _logged(self):
        totals = defaultdict(float)
        for line in self.log.read_text().splitlines():
            for name, value in json.loads(line).items():
                totals[name] += value
        self.log.write_text("")
        return totals


def figures(browser, folder, runs):
    taps = WARM_UP + MEASURED
    app, bare = Side("app", folder, taps), Side("bare", folder, ["Count"] * len(taps))
    with app.server, bare.server:
        for side in (app, bare):
            side.find_keys(browser)
        for _ in range(runs):
            for side in (app, bare):
                side.run(browser)

    def figure(name, key, unit, scale=1, pick=median, **target):
        return Figure(name, unit, pick(app.runs[key]) * scale, pick(bare.runs[key]) * scale, **target)

    return [
        figure("Tap to paint", "paint", "ms", most_times=1.5),
        figure("Tap to paint, a run's slowest", "most paint", "ms"),
        figure("Python's time for a tap", "python", "ms", most=10),
        figure("Python's time, a run's slowest", "most python", "ms"),
        figure("Sent for a tap", "wire", "KB", 1e-3, most=2),
        figure("Sent for a tap, a run's largest", "most wire", "KB", 1e-3, most=2),
        figure("The same largest, before compression", "most raw", "KB", 1e-3),
        figure("First load", "load", "MB", most=5.5),
        figure("Server memory, the most seen", "memory", "MB", pick=max, most=120),
    ]
