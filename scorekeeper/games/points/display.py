"""How the score pad is drawn."""

from scorekeeper.games.points.board import rounds_board
from scorekeeper.games.points.dock import points_dock
from scorekeeper.tiles.display import Display
from scorekeeper.tiles.looking import no_dice, removing_panel

POINTS = Display(points_dock, rounds_board, rounds_board, turn_dice=no_dice, looking=removing_panel)
