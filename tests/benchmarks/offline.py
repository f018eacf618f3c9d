"""The offline web app beside a bare Flet page built by the same recipe, in runs that take turns."""

import gzip
import shutil
from pathlib import Path

from tests.benchmarks.games import fill_history
from tests.benchmarks.paint import PROBE, settle
from tests.benchmarks.report import Figure
from tests.benchmarks.visit import FEW, MANY, Side, growth_figures, tap_figures
from tests.browser.chromium import chromium
from tests.offline.harness import Host, OfflinePhone, build_site, copy_source

# Start-up ends when the loading screen has gone and the frame after that is drawn.
STARTED = """
new MutationObserver((changes) => {
  if (!changes.some(({ removedNodes }) => [...removedNodes].some(({ id }) => id === "splash"))) return;
  requestAnimationFrame(() => requestAnimationFrame(() => {
    window.started = Math.max(performance.now(), probe.painted);
  }));
}).observe(document, { childList: true, subtree: true });
"""


class Installed(Side):
    def __init__(self, browser, site, games, runs):
        super().__init__(games)
        self.browser, self.host, self.profile = browser, Host(site), site.with_suffix(f".{games}")
        database = site.with_suffix(f".{games}.db")
        self.routes = fill_history(database, games, runs + 1) if games else [{"poker": "/"}] * (runs + 1)
        with OfflinePhone(browser, self.host, self.profile) as phone:
            if games:
                phone.plant(database)
            self.find_keys(phone.open(self.routes[-1]["poker"]), self.routes[-1])
        self.host.stop()
        asked = {path for path, status in self.host.answered if status == 200 and not path.startswith("tables/")}
        self.download = sum(len(gzip.compress((site / (path or "index.html")).read_bytes(), 6)) for path in asked) / 1e6

    def run(self, number):
        """A browser that has just been started, with no network."""
        with OfflinePhone(self.browser, self.host, self.profile, semantics=False) as phone:
            phone.context.add_init_script(f"{{{PROBE}{STARTED}}}")
            phone.page.goto(self.host.url + self.routes[number]["poker"])
            self.runs["start"].append(phone.page.wait_for_function("() => window.started", timeout=60_000).json_value())
            settle(phone.page, 800)
            self.visit(phone.page, self.routes[number], lambda route: self.host.url + route)


def figures(folder, runs):
    source = copy_source(folder / "source")
    shutil.copy(Path(__file__).with_name("bare_offline.py"), source / "scorekeeper")
    app = build_site(folder / "app")
    bare_site = build_site(folder / "bare", "--source", source, "--entry", "scorekeeper.bare_offline")
    with chromium() as browser:
        sides = few, many, bare = [
            Installed(browser, *side, runs) for side in ((app, FEW), (app, MANY), (bare_site, 0))
        ]
        for number in range(runs):
            for side in sides:
                side.run(number)
    return [
        Figure("Warm start, to a poker sheet", "ms", few["start"], bare["start"], most_times=1.3),
        *tap_figures(few, bare),
        Figure("Download, gzipped, without the coach's tables", "MB", few.download, bare.download, most=13.5),
        *growth_figures(few, many),
    ]
