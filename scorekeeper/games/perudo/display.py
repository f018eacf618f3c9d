"""How pirate poker is drawn."""

from scorekeeper.family.screen.display import Display
from scorekeeper.family.screen.turn_list import no_dice, removing_panel
from scorekeeper.games.perudo.board import cups_board
from scorekeeper.games.perudo.dock import perudo_dock

PERUDO = Display(perudo_dock, cups_board, turn_dice=no_dice, looking=removing_panel)
