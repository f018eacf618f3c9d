"""Every list of players, with 500 beside 50. From the first query to the encoded message for the phone."""

import asyncio
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from statistics import median
from types import SimpleNamespace

from scorekeeper.core.entries import Points
from scorekeeper.core.game import Game, Record
from scorekeeper.core.registry import RULESETS
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game
from scorekeeper.store.people.edits import set_hidden
from scorekeeper.store.people.groups import add_group
from tests.benchmarks.report import Figure
from tests.ui.stand_in import StandIn

FEW, MANY, GAMES, CLASS = 50, 500, 500, 25
SHEET = b"Date,Game,Player,Score\n2024-01-05,Pig,Playr 7,100\n2024-01-05,Pig,Zoe,50\n"
# A route, and the taps after it. The last step is the one timed.
LISTS = {
    "Players": ["/players"],
    "a player's page": ["/players/1"],
    "merging": ["/players/1", "Merge"],
    "rivals": ["/players/1/pig"],
    "more rivals": ["/players/1/pig", "Show more"],
    "set-up": ["/new/pig"],
    "set-up's Others": ["/new/pig", "Others"],
    "a group's roll": ["/new/pig", "Group"],
    "History": ["/history"],
    "History's filter": ["/history", "Search", "Everyone"],
    "Standings": ["/standings"],
    "more of Standings": ["/standings", "Show more"],
    "fairness": ["/dice"],
    "fairness's filter": ["/dice", "Everyone"],
    "someone joins": [f"/game/{GAMES + 1}", "Menu", "More", "Someone joins"],
    "a past game": ["/history/add"],
    "an import's names": ["/backup", SHEET, "Playr 7"],
}


def fill(store, players, games=GAMES):
    """The first player meets all the others. Half of them are in classes, and a tenth are hidden."""
    names, pig = [f"Player {number}" for number in range(players)], RULESETS["pig"]()
    with store.writing():
        for number in range(games):
            game = Game.start(pig, [names[0], names[1 + number % (players - 1)]])
            game = game.play(Points(0, 20), Points(1, 100)) if number % 3 else game.play(Points(0, 100))
            add_game(store, Record(game, date=datetime.fromtimestamp(1.7e9 + number, UTC)))
        add_game(store, Record(Game.start(pig, names[:2])))
        for start in range(players // 2, players, CLASS):
            add_group(store, f"Class {start}", names[start : start + CLASS])
        for player_id in range(10, players + 1, 10):
            set_hidden(store, player_id, True)


async def last_step_ms(tables, route, *steps):
    phone = await StandIn.open(tables, route)
    assert type(phone.screen).__name__ != "ProblemScreen", route
    for step in steps[:-1]:
        if isinstance(step, bytes):
            await phone.ui.shell.files.on_result(SimpleNamespace(files=[SimpleNamespace(name="a.csv", bytes=step)]))
        else:
            await phone.tap(step)
    button = phone.button(steps[-1]) if steps else None
    start = time.process_time()
    if button:
        await phone.tap(button)
    else:
        phone.session.show()
    spent = time.process_time() - start
    await phone.send(phone.page, "disconnect")
    return 1000 * spent


async def in_turns(sides, runs):
    found = []
    for name, steps in LISTS.items():
        times = [[await last_step_ms(tables, *steps) for tables in sides] for _ in range(runs)]
        many, few = map(median, zip(*times, strict=True))
        found.append(Figure(f"{MANY} players beside {FEW}: {name}", "ms", many, few, most_times=1.5))
    return found


def figures(folder, runs):
    with ExitStack() as stack:
        stores = {count: stack.enter_context(closing(Store(folder / f"{count}.db"))) for count in (MANY, FEW)}
        for count, store in stores.items():
            fill(store, count)
        return asyncio.run(in_turns([Tables(store) for store in stores.values()], runs))
