"""How the score pad is drawn."""

from scorekeeper.family.screen.display import Display
from scorekeeper.family.screen.turn_list import no_dice, removing_panel
from scorekeeper.games.points.board import rounds_board
from scorekeeper.games.points.dock import points_dock

POINTS = Display(points_dock, rounds_board, rounds_board, turn_dice=no_dice, looking=removing_panel)
