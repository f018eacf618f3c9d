"""What is done and timed in one run, the same for the served app and the offline one."""

from collections import defaultdict
from statistics import median

from tests.benchmarks.games import TURNS, WARM_UP
from tests.benchmarks.paint import centre, timed_route, timed_tap
from tests.benchmarks.report import Figure

FEW, MANY = 500, 5000
HEAVY_TAPS = {"poker last paint": "the tap that ends a poker turn", "poker most paint": "a poker turn's slowest"}


class Side:
    """One of the things compared: the app with so many games, or the bare page if there are none."""

    def __init__(self, games):
        self.games = games
        self.kinds = list(TURNS) if games == FEW else ["poker"]
        self.runs, self.points = defaultdict(list), {}

    def find_keys(self, phone, routes):
        """The timed runs have no screen reader on, so they tap by place."""
        for kind in self.kinds:
            if kind != "poker":
                phone.go(routes[kind])
            self.points[kind] = []
            for name in WARM_UP + TURNS[kind]:
                name = name if self.games else "Count"
                self.points[kind].append(centre(phone.button(name)))
                phone.tap(name)
                phone.page.wait_for_timeout(400)

    def visit(self, page, routes, address_of, logged=dict):
        """From a poker sheet that is on the screen. `logged` gives the server's figures since it was last called."""
        for kind in self.kinds:
            if kind != "poker":
                timed_route(page, address_of(routes[kind]))
            logged()
            taps = [{"paint": timed_tap(page, point), **logged()} for point in self.points[kind]][len(WARM_UP) :]
            for figure in taps[0]:
                self.runs[f"{kind} {figure}"].append(median(tap[figure] for tap in taps))
                self.runs[f"{kind} most {figure}"].append(max(tap[figure] for tap in taps))
            self.runs[f"{kind} last paint"].append(taps[-1]["paint"])
        if self.games:
            self.runs["history"].append(timed_route(page, address_of("/history")))
            self.runs["open"].append(timed_route(page, address_of("/game/1")))

    def __getitem__(self, key):
        return median(self.runs[key])


def tap_figures(few, bare):
    return [
        *(
            Figure(f"Tap to paint, {kind}", "ms", few[f"{kind} paint"], bare["poker paint"], most_times=1.3)
            for kind in TURNS
        ),
        *(
            Figure(f"Tap to paint, {name}", "ms", few[key], bare[key], most_times=1.5)
            for key, name in HEAVY_TAPS.items()
        ),
    ]


def growth_figures(few, many):
    names = {
        "start": "Start-up",
        "poker paint": "Tap to paint",
        "history": "History's first page",
        "open": "Opening a game",
    }
    return [
        Figure(f"{name}, {MANY} games beside {FEW}", "ms", many[key], few[key], most_times=1.5)
        for key, name in names.items()
    ]
