"""When a banking game has a flourish."""

from typing import Any, cast

from scorekeeper.core.entries import Entries, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.family.screen.display import Moment
from scorekeeper.games.banking.bad_face import BadFace
from scorekeeper.games.banking.rules import Outcome


def bust(game: AnyGame, entered: Entries) -> Moment | None:
    match entered[-1]:
        case Points(points=0):
            return Moment.BUST
        case Throw(dice=dice) if cast(BadFace[Any], game.rules).effect(dice).ends in (Outcome.BUST, Outcome.WIPED):
            return Moment.BUST
    return None
