"""How pirate poker is drawn."""

from scorekeeper.games.perudo.board import cups_board
from scorekeeper.games.perudo.dock import perudo_dock
from scorekeeper.tiles.display import Display
from scorekeeper.tiles.looking import no_dice, removing_panel

PERUDO = Display(perudo_dock, cups_board, turn_dice=no_dice, looking=removing_panel)
