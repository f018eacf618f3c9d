"""Which games have a lesson to show."""

from scorekeeper.core.game import AnyGame
from scorekeeper.tiles.display import DrawBoard


def lesson_of(game: AnyGame) -> DrawBoard | None:
    state = game.state
    return game.rules.family.lesson() if state.finished and state.turns and not state.totalled else None
