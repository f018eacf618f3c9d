"""How a race with a bad face is drawn."""

from scorekeeper.family.screen.display import Display
from scorekeeper.games.banking.board import race_board
from scorekeeper.games.banking.dock import race_dock
from scorekeeper.games.banking.moments import bust

RACE = Display(race_dock, race_board, moment=bust)
