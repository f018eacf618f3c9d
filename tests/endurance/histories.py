"""Histories to put at risk, and ways to look at what is left of them."""

import sqlite3
from contextlib import closing
from random import Random

from scorekeeper.core.game import Record
from scorekeeper.notation.writer import write_game
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game, load_game
from tests.games.playing import SETUPS, play, random_game


def start_game(path):
    with closing(Store(path)) as store:
        return add_game(store, Record(play("pig target=1000"), id=f"live-{len(store.rows('SELECT id FROM games'))}"))


def entries_of(path, game_id):
    with closing(Store(path)) as store:
        return load_game(store, game_id).record.game.entries


def games_text(count):
    chance = Random(1)
    games = [random_game(setup, chance, 20) for setup in SETUPS]
    return "\n".join(write_game(Record(games[at % len(games)], id=f"game-{at}")) for at in range(count))


def ask(path, sql):
    with closing(sqlite3.connect(path)) as plain:
        return plain.execute(sql).fetchall()


def is_sound(path):
    return ask(path, "PRAGMA integrity_check") == [("ok",)] and not ask(path, "PRAGMA foreign_key_check")


def count_games(path):
    return ask(path, "SELECT count(*) FROM games")[0][0]


def damage(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xaa" * 4096 + data[12288:])
