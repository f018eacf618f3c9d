"""How Zonk is drawn."""

from typing import cast

from scorekeeper.core.entries import Entries, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.family.screen.display import Display, Moment, many_alike
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import Tile
from scorekeeper.family.screen.turn_list import turn_dice
from scorekeeper.games.banking.board import race_board
from scorekeeper.games.zonk.dock import zonk_dock
from scorekeeper.games.zonk.pad import ZonkPad
from scorekeeper.games.zonk.set_aside import SetAside, ZonkTurn


def _turn_dice(scene: Scene[ZonkPad], turn: ZonkTurn, size: float, width: float) -> tuple[Tile, float]:
    """The dice set aside are solid in the throw that they came from."""
    return turn_dice(scene, turn, size, width, turn.kept)


def _moment(game: AnyGame, entered: Entries) -> Moment | None:
    last, turn = entered[-1], game.state.open
    if turn is None:
        return Moment.BUST if isinstance(last, Throw) or last == Points(last.seat, 0) else _alike(entered)
    is_hot = isinstance(last, Throw) and not last.late and cast(SetAside, game.rules).worth(last.dice)
    return _alike(entered) or (Moment.HOT_DICE if is_hot else None)


def _alike(entered: Entries) -> Moment | None:
    return next((many_alike(entry.dice) for entry in entered if isinstance(entry, Throw)), None)


ZONK = Display(zonk_dock, race_board, turn_dice=_turn_dice, offers_points=True, moment=_moment)
