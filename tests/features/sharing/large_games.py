"""The games that are hardest to fit on a sheet."""

import random
from datetime import UTC, datetime

from scorekeeper.core.game import Game, Record
from tests.games.playing import random_move, rules
from tests.notation.helpers import record


def long_names(count):
    stems = ("Wolfeschlegelsteinhausenbergerdorff Wilhelm", "W" * 40, "Щукина Александра Владимировна-Жемчужная")
    stems += ("美咲" * 20, "سارا محمدی " * 4)
    return [f"{stems[seat % len(stems)][:38]}{seat:02}" for seat in range(count)]


def played_out(setup, names, note=""):
    game, chance = Game.start(rules(setup), names), random.Random(setup)
    while game.to_move:
        game = game.play(random_move(game, chance.choice(game.to_move), chance))
    return Record(game, date=datetime(2026, 12, 24, 19, 58, tzinfo=UTC), note=note)


def large_games():
    return {
        "poker": played_out("poker", long_names(12), note="A long evening. " * 900),
        "skunk": played_out("skunk", long_names(60)),
        "hog": played_out("hog", long_names(12)),
        "pig": record(
            "game: pig\nplayers: Anna, Boris\n" + "Anna: 5 4 3 1\nBoris: 2 6 1\n" * 150 + "Anna:" + " 2" * 45
        ),
    }
