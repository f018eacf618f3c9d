"""Which games have a lesson to show."""

from scorekeeper.core.game import AnyGame
from scorekeeper.family.screen.display import DrawBoard, lesson_of


def lesson_after(game: AnyGame) -> DrawBoard | None:
    state = game.state
    return lesson_of(game.rules) if state.finished and state.turns and not state.totalled else None
