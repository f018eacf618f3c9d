"""The offline web app beside a bare Flet page built by the same recipe, in runs that take turns."""

import gzip
import json
import shutil
from pathlib import Path

from tests.benchmarks.games import fill_history
from tests.benchmarks.paint import PROBE, settle, timed_route
from tests.benchmarks.report import Figure
from tests.benchmarks.visit import FEW, MANY, Side, growth_figures, tap_figures
from tests.browser.chromium import chromium
from tests.offline.harness import Host, OfflinePhone, build_site, copy_source

# Start-up ends when the loading screen has gone, the frame after that is drawn, and nothing covers the app.
# The scores can be read once the browser has presented the last text of the first picture.
# A die can be tapped once, besides, its face keys are switched on.
STARTED = """
const finish = () => {
  if (document.getElementById("first-picture")) return setTimeout(finish);
  window.started = Math.max(performance.now(), probe.painted);
};
new MutationObserver((changes) => {
  for (const text of document.querySelectorAll("#first-picture p")) text.setAttribute("elementtiming", "board");
  if (document.querySelector("#first-picture button[aria-disabled=false]")) window.keysOn ??= performance.now();
  if (!changes.some(({ removedNodes }) => [...removedNodes].some(({ id }) => id === "splash"))) return;
  requestAnimationFrame(() => requestAnimationFrame(finish));
}).observe(document, { childList: true, subtree: true, attributeFilter: ["aria-disabled"] });
new PerformanceObserver((painted) => {
  window.readable = Math.max(window.readable ?? 0, ...painted.getEntries().map(({ renderTime }) => renderTime));
}).observe({ type: "element" });
"""
PICTURE_MS = 1500  # for the app to store its first picture
FIRST_VISIT_MS = 3000  # for whatever the app fetches once it is up


def background_files(site):
    """Those that the app doesn't wait for: the camera's and the QR codes'."""
    release = (site / "sw.js").read_text("utf-8").splitlines()[0].removeprefix("const RELEASE = ").removesuffix(";")
    return set(json.loads(release)["soon"])


def gzipped(site, paths):
    return sum(len(gzip.compress((site / path).read_bytes(), 6)) for path in paths) / 1e6


class Installed(Side):
    def __init__(self, browser, site, games, runs):
        super().__init__(games)
        self.browser, self.host, self.profile = browser, Host(site), site.with_suffix(f".{games}")
        database = site.with_suffix(f".{games}.db")
        self.routes = fill_history(database, games, runs + 1) if games else [{"poker": "/"}] * (runs + 1)
        with OfflinePhone(browser, self.host, self.profile) as phone:
            if games:
                phone.plant(database)
            phone.launch().page.wait_for_timeout(FIRST_VISIT_MS)
            asked = {path or "index.html" for path, status in self.host.answered if status == 200}
            background = asked & background_files(site)
            self.download, self.background = (gzipped(site, paths) for paths in (asked - background, background))
            self.find_keys(phone.go(self.routes[-1]["poker"]) if games else phone, self.routes[-1])
            if games:
                phone.go(self.routes[0]["poker"]).page.wait_for_timeout(PICTURE_MS)
        self.host.stop()

    def run(self, number):
        """A browser that has just been started, with no network, on the game that it showed last."""
        with OfflinePhone(self.browser, self.host, self.profile, semantics=False) as phone:
            phone.context.add_init_script(f"{{{PROBE}{STARTED}}}")
            phone.page.goto(self.host.url + self.routes[number]["poker"])
            self.runs["start"].append(phone.page.wait_for_function("() => window.started", timeout=60_000).json_value())
            settle(phone.page, 800)
            self.runs["readable"].append(phone.page.evaluate("window.readable || window.started"))
            self.runs["die"].append(phone.page.evaluate("Math.max(window.readable, window.keysOn) || window.started"))
            self.visit(phone.page, self.routes[number], lambda route: self.host.url + route)
            if self.games:
                timed_route(phone.page, self.host.url + self.routes[number + 1]["poker"])
                phone.page.wait_for_timeout(PICTURE_MS)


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
        Figure("Warm start, until a poker sheet can be read", "ms", few["readable"], bare["start"], most_times=0.25),
        Figure("Warm start, until a die can be tapped", "ms", few["die"], bare["start"], most_times=0.25),
        Figure("Warm start, until everything works", "ms", few["start"], bare["start"], most_times=1.15),
        *tap_figures(few, bare),
        Figure("The first download, gzipped", "MB", few.download, bare.download, most=13),
        Figure("What then follows in the background, gzipped", "MB", few.background),
        *growth_figures(few, many),
    ]
