"""How a race with a bad face is drawn."""

from scorekeeper.games.banking.board import race_board
from scorekeeper.games.banking.dock import race_dock
from scorekeeper.games.banking.moments import bust
from scorekeeper.tiles.display import Display

RACE = Display(race_dock, race_board, moment=bust)
