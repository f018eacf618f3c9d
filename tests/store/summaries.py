"""Summaries written from scratch, to compare with those that were kept up to date tap by tap."""

from scorekeeper.store.games.stored import load_game
from scorekeeper.store.games.summaries import write_summary


def rebuild_summaries(store):
    with store.writing():
        for row in store.rows("SELECT id FROM games"):
            write_summary(store, row["id"], load_game(store, row["id"]).record.game)
