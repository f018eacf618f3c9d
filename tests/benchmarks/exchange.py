"""Import and export at 5,000 games beside 500."""

import csv
import re
import time
from collections import defaultdict
from contextlib import redirect_stdout
from datetime import date, timedelta
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from scorekeeper.cli.main import main
from scorekeeper.core.game import Record
from scorekeeper.features.merging.games import GameMerger
from scorekeeper.notation.writer import write_game
from tests.benchmarks.games import sheet_game
from tests.benchmarks.report import Figure

FEW, MANY = 500, 5000
MOST_RUNS = 3  # each takes about a minute
DIFFERENT_GAMES = 40


def figures(folder, runs):
    games = [sheet_game("poker", seed, open_rows=()) for seed in range(DIFFERENT_GAMES)]
    costs = defaultdict(list)
    for count in (FEW, MANY):
        file = folder / f"{count}.txt"
        texts = (write_game(Record(games[at % len(games)], id=f"{at:032x}")) for at in range(count))
        file.write_text("\n".join(texts), "utf-8")
        for run in range(min(runs, MOST_RUNS)):
            for command in (["import", str(file)], ["export"]):
                with get_context("spawn").Pool(1) as fresh:
                    cost = fresh.apply(_cost, ([*command, "--db", str(folder / f"{count}-{run}.db")], folder / "out"))
                for name, value in cost.items():
                    costs[command[0], name, count].append(value / count if name == "time" else value)

    def figure(title, command, name, unit, **target):
        return Figure(title, unit, median(costs[command, name, MANY]), median(costs[command, name, FEW]), **target)

    return [
        figure("Import, processor time a game, 5,000 beside 500", "import", "time", "ms", most_times=1.2),
        figure("Export, the same", "export", "time", "ms", most_times=1.2),
        figure("Import, peak memory", "import", "memory", "MB", most_times=1.5),
        figure("Export, peak memory", "export", "memory", "MB", most_times=1.5),
        figure("Import, processor time with the history locked", "import", "locked", "ms"),
        *(_spreadsheet_figure(folder, runs, extension, games) for extension in ("csv", "xlsx")),
    ]


def _spreadsheet_figure(folder, runs, extension, games):
    """A row for each player, with every box."""
    cells = list(games[0].rules.definition.cells)
    costs = defaultdict(list)
    for count in (FEW, MANY):
        rows = [["Game No", "Date", "Player", *cells, "Total"]]
        for at in range(count):
            state, day = games[at % len(games)].state, date(2010, 1, 1) + timedelta(at)
            for name, filled, total in zip(state.names, state.cells, state.totals, strict=True):
                rows.append([at, day, name, *(filled[cell].points for cell in cells), total])
        file = folder / f"{count}.{extension}"
        _save(rows, file)
        for run in range(min(runs, MOST_RUNS)):
            command = ["import", str(file), "--game", "poker", "--db", f"{file}-{run}.db"]
            with get_context("spawn").Pool(1) as fresh:
                costs[count].append(fresh.apply(_cost, (command, folder / "out"))["time"] / count)
    title = f"Import of cards from {extension.upper()}, processor time a game, 5,000 beside 500"
    return Figure(title, "ms", median(costs[MANY]), median(costs[FEW]), most_times=1.2)


def _save(rows, file):
    if file.suffix == ".csv":
        with file.open("w", encoding="utf-8", newline="") as stream:
            csv.writer(stream).writerows(rows)
    else:
        import openpyxl  # Late, or it would count in every import's peak memory.

        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(file)


def _cost(arguments, out):
    cost, write = {}, GameMerger.write

    def timed_write(*arguments):
        began = time.process_time()
        imported = write(*arguments)
        cost["locked"] = (time.process_time() - began) * 1e3
        return imported

    GameMerger.write = timed_write
    began = time.process_time()
    with Path(out).open("w", encoding="utf-8") as file, redirect_stdout(file):
        main(arguments, standalone_mode=False)
    # Not getrusage, whose peak is inherited from the parent.
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6
    return {**cost, "time": (time.process_time() - began) * 1e3, "memory": peak}
