"""Statistics, standings and the dice's fairness with 5,000 games, and what their summaries cost a tap and a game."""

import asyncio
import random
import statistics
import time
from contextlib import closing
from datetime import UTC, datetime

from scorekeeper.core.entries import Choose, Hold, Keep, Throw
from scorekeeper.core.game import Game, Record
from scorekeeper.core.log import Change, Kind
from scorekeeper.features.statistics.evening import evening_up_to
from scorekeeper.features.statistics.records import records_set
from scorekeeper.games.pig.rules import TwoDicePig
from scorekeeper.games.sheets.input.choices import proposed_keep
from scorekeeper.games.sheets.poker import Poker
from scorekeeper.games.skunk.rules import Skunk
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game, append_change
from scorekeeper.store.games.summaries import write_dice
from tests.benchmarks.games import NAMES, sheet_game
from tests.benchmarks.report import Figure
from tests.ui.stand_in import StandIn

GAMES = 5000
PLAYED = 50
"""The rest are copies of these, made in SQL."""
WEIGHED = 40


def thrown(chance, count):
    return tuple(chance.choices(range(1, 7), k=count))


def every_throw_poker(seed):
    """As a list of taps, each with its entries."""
    chance, game, taps = random.Random(seed), Game.start(Poker(), NAMES), []
    while game.to_move:
        seat, turn = game.to_move[0], game.state.open
        if not turn:
            tap = (Throw(seat, thrown(chance, 5)),)
        elif not turn.row:
            tap = (Choose(seat, chance.choice(game.rules.open_rows(game.state, seat))),)
        elif len(kept := proposed_keep(game.rules.definition.row_at[turn.row].need, turn.throws[-1])) == 5:
            tap = (Hold(seat),)
        else:
            tap = (Keep(seat, kept), Throw(seat, thrown(chance, 5 - len(kept))))
        game = game.play(*tap)
        taps.append(tap)
    return taps


def final_dice_poker(seed):
    game = sheet_game(seed=seed, open_rows=())
    return [tuple(game.entries[position] for position in turn.indexes) for turn in game.state.turns]


def whole_poker(seed):
    return Game.start(Poker(), NAMES).play(*(entry for tap in every_throw_poker(seed) for entry in tap))


def banking_game(rules, names, seed):
    """Everyone holds at 20."""
    chance, game = random.Random(seed), Game.start(rules, names)
    while game.to_move:
        seat = game.to_move[0]
        turn = rules.open_turn(game.state, seat)
        holds = turn and turn.stake >= 20 and not rules.refusal(game.state, Hold(seat))
        game = game.play(Hold(seat) if holds else Throw(seat, thrown(chance, rules.dice_per_throw)))
    return game


def seed_games(store, games, count=GAMES):
    with store.writing() as db:
        for number, game in enumerate(games):
            add_game(store, Record(game, date=datetime.fromtimestamp(1.7e9 + number, UTC)))
        for shift in range(len(games), count, len(games)):
            changed = {"id": f"id + {shift}", "game_id": f"game_id + {shift}", "began": f"began + {shift}"}
            changed["uid"] = f"uid || '-{shift}'"
            for table, key in {"games": "id", "seats": "game_id", "log": "game_id", "dice": "game_id"}.items():
                columns = ", ".join(changed.get(column.name, column.name) for column in db[table].columns)
                db.execute(f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE {key} <= {len(games)}")


def median_ms(action, runs):
    """Processor time, which other programs disturb less than the clock's."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        action()
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times)


async def opening(store, routes, runs):
    """From the first query to the encoded message for the phone."""
    found = []
    for name, route in routes.items():
        phone = await StandIn.open(Tables(store), route)
        assert type(phone.screen).__name__ != "ProblemScreen", phone.text()
        found.append(Figure(name, "ms", median_ms(phone.session.show, runs), most=100))
    return found


def with_history(folder, games, runs):
    """The worst case: the same four players, in one game, under one set of rules."""
    name = games[0].rules.name
    routes = {"a player's page": "/players/1", "statistics": f"/players/1/{name}", "fairness": "/dice"}
    routes["one player's dice"] = "/dice?player=1"
    routes |= {"standings": "/standings", "standings of one game": f"/standings?game={name}&from=2020-01-01"}
    routes |= {"standings by places": "/standings?by=places", "standings of an evening": "/standings?period=tonight"}
    routes |= {"two players": "/players/1/and/2", "History": "/history"}
    with closing(Store(folder / f"{name}.db")) as store:
        seed_games(store, games)
        found = asyncio.run(opening(store, {f"{GAMES} {name}: {key}": one for key, one in routes.items()}, runs))
        return [
            *found,
            Figure(f"{GAMES} {name}: records set", "ms", median_ms(lambda: records_set(store, GAMES), runs)),
            Figure(f"{GAMES} {name}: all in one evening", "ms", median_ms(lambda: evening_up_to(store, GAMES), runs)),
        ]


def counting_ms(folder, game, runs):
    """What the last tap of the game spends on counting dice."""
    with closing(Store(folder / f"tap-{game.rules.name}.db")) as store, store.writing():
        game_id = add_game(store, Record(game))
        return median_ms(lambda: write_dice(store, game_id, game), runs)


def kilobytes_a_game(path, taps_of):
    with closing(Store(path)) as store, store.writing() as db:

        def size():
            return db.execute("SELECT * FROM pragma_page_count, pragma_page_size").fetchone()

        empty, page = size()
        for seed in range(WEIGHED):
            game = Game.start(Poker(), NAMES)
            game_id = add_game(store, Record(game, date=datetime.now(UTC)))
            for revision, tap in enumerate(taps_of(seed), 1):
                change, game = Change(Kind.ENTER, len(game.entries), 0, tap), game.play(*tap)
                append_change(store, game_id, revision, change, game)
        return (size()[0] - empty) * page / WEIGHED / 1000


def figures(folder, runs):
    poker = [whole_poker(seed) for seed in range(PLAYED)]
    pig = [banking_game(TwoDicePig(), NAMES, seed) for seed in range(PLAYED)]
    skunk = banking_game(Skunk(), [f"Pupil {number}" for number in range(60)], 1)
    return [
        *with_history(folder, poker, runs),
        *with_history(folder, pig, runs),
        Figure("Counting dice on a tap: poker, 4 players", "ms", counting_ms(folder, poker[0], runs)),
        Figure("Counting dice on a tap: Skunk, 60 players", "ms", counting_ms(folder, skunk, runs)),
        Figure("A poker game of 4, by final dice", "KB", kilobytes_a_game(folder / "a.db", final_dice_poker), most=5),
        Figure("A poker game of 4, every throw", "KB", kilobytes_a_game(folder / "b.db", every_throw_poker)),
    ]
