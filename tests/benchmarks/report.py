"""Figures beside their baselines and targets."""

from dataclasses import dataclass


@dataclass
class Figure:
    name: str
    unit: str
    value: float
    baseline: float | None = None
    most: float | None = None
    most_times: float | None = None

    @property
    def limit(self):
        return self.most_times * self.baseline if self.most_times else self.most

    @property
    def missed(self):
        return self.limit is not None and self.value > self.limit

    def cells(self):
        value = f"{self.value:.2f} {self.unit}" + (f" ({self.value / self.baseline:.2f} ×)" if self.most_times else "")
        baseline = "" if self.baseline is None else f"{self.baseline:.2f} {self.unit}"
        target = f"{self.most_times} ×" if self.most_times else f"{self.most} {self.unit}" if self.most else ""
        return self.name, value, baseline, target, "missed" if self.missed else "met" if target else ""


def table(figures):
    rows = [("Figure", "Scorekeeper", "Baseline", "At most", ""), ("---",) * 5, *(one.cells() for one in figures)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
