"""Games to send."""

from datetime import UTC, datetime, timedelta
from random import Random

from scorekeeper.core.entries import Throw
from scorekeeper.core.game import Game, Record
from scorekeeper.core.registry import RULESETS
from scorekeeper.store.games.stored import add_game


def add_yahtzee(store, count, names=("Anna", "Boris")):
    """Finished games with random final dice in random rows, which pack worse than real ones. Gives their ids."""
    chance, rules, date, ids = Random(count), RULESETS["yahtzee"](), datetime(2024, 1, 5, 19, tzinfo=UTC), []
    with store.writing():
        for number in range(count):
            game = Game.start(rules, names[:: -1 if number % 2 else 1])
            orders = [chance.sample(list(rules.cell_rows), len(rules.cell_rows)) for _ in names]
            for cells in zip(*orders, strict=True):
                for seat, cell in enumerate(cells):
                    # Never five alike, since a joker could forbid the row.
                    dice = [*chance.sample(range(1, 7), 2), *chance.choices(range(1, 7), k=3)]
                    throw = Throw(seat, tuple(dice), late=True)
                    game = game.play(*rules.whole_turn(game.state, (throw,), rules.definition.target_of(cell)))
            date += timedelta(days=0 if number % 3 else 7, seconds=chance.randrange(900, 1500))
            ids.append(add_game(store, Record(game, date=date)))
    return ids
