"""How Zonk is drawn."""

from scorekeeper.games.banking.board import race_board
from scorekeeper.games.zonk.dock import zonk_dock
from scorekeeper.games.zonk.pad import ZonkPad
from scorekeeper.games.zonk.set_aside import ZonkTurn
from scorekeeper.tiles.display import Display
from scorekeeper.tiles.scene import Scene
from scorekeeper.tiles.tile import Tile
from scorekeeper.tiles.turn_list import turn_dice


def _turn_dice(scene: Scene[ZonkPad], turn: ZonkTurn, size: float, width: float) -> tuple[Tile, float]:
    """The dice set aside are solid in the throw that they came from."""
    return turn_dice(scene, turn, size, width, turn.kept)


ZONK = Display(zonk_dock, race_board, turn_dice=_turn_dice)
