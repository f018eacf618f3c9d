"""The served app beside a bare Flet page, in runs that take turns."""

import json
import sys
import time

import psutil

from tests.benchmarks.games import TURNS, fill_history
from tests.benchmarks.paint import PROBE, settle
from tests.benchmarks.report import Figure
from tests.benchmarks.visit import FEW, MANY, Side, growth_figures, tap_figures
from tests.browser.chromium import chromium
from tests.browser.phone import Phone
from tests.browser.server import Server

# The app takes the loading screen away itself, which the bare page doesn't know to do.
NO_SPLASH = "addEventListener('flutter-first-frame', () => document.getElementById('splash').remove());"


class Served(Side):
    def __init__(self, browser, folder, games, runs):
        super().__init__(games)
        self.browser, self.log = browser, folder / f"{games}.log"
        self.on_load = "" if games else NO_SPLASH
        command = (sys.executable, "-m", "tests.benchmarks.instrumented", "app" if games else "bare")
        self.server = Server(folder / str(games) / "games.db", command=command, env={"TAP_LOG": str(self.log)})
        self.routes = fill_history(self.server.db, games, runs + 1)

    def prepare(self):
        with Phone(self.browser, self.server) as phone:
            phone.context.add_init_script(self.on_load)
            self.find_keys(phone.open(self.routes[-1]["poker"]), self.routes[-1])

    def run(self, number):
        """A browser with an empty cache."""
        with Phone(self.browser, self.server, semantics=False) as phone:
            phone.context.add_init_script(f"{{{PROBE}{self.on_load}}}")
            self._logged()
            loaded = []
            phone.context.on("requestfinished", loaded.append)
            phone.page.goto(self.server.url + self.routes[number]["poker"])
            settle(phone.page, 800)
            sizes = [request.sizes() for request in loaded if request.url.startswith("http")]
            files = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
            self.runs["load"].append((files + self._logged()["wire"]) / 1e6)
            self.visit(phone.page, self.routes[number], lambda route: route, self._logged)
            self.runs["memory"].append(psutil.Process(self.server.pid).memory_info().rss / 1e6)
        if self.games:
            began = time.perf_counter()
            with Server(self.server.db):
                self.runs["start"].append((time.perf_counter() - began) * 1000)

    def _logged(self):
        totals = dict.fromkeys(("python", "wire", "raw"), 0)
        for line in self.log.read_text().splitlines():
            for name, value in json.loads(line).items():
                totals[name] += value
        self.log.write_text("")
        return totals


def figures(folder, runs):
    with chromium() as browser:
        sides = few, many, bare = [Served(browser, folder, games, runs) for games in (FEW, MANY, 0)]
        with few.server, many.server, bare.server:
            for side in sides:
                side.prepare()
            for number in range(runs):
                for side in sides:
                    side.run(number)

    def largest(figure):
        return max(few[f"{kind} most {figure}"] for kind in TURNS) / 1000, bare[f"poker most {figure}"] / 1000

    return [
        *tap_figures(few, bare),
        *(
            Figure(f"Python's time a tap, {kind}", "ms", few[f"{kind} python"], bare["poker python"], most=10)
            for kind in TURNS
        ),
        Figure("Python's time, a poker turn's slowest tap", "ms", few["poker most python"], bare["poker most python"]),
        Figure("Sent for the largest tap of any turn", "KB", *largest("wire"), most=2),
        Figure("The same before the socket compresses it", "KB", *largest("raw")),
        Figure("First load", "MB", few["load"], bare["load"], most=5.5),
        Figure("Server memory, the most seen", "MB", max(few.runs["memory"]), max(bare.runs["memory"]), most=120),
        *growth_figures(few, many),
    ]
