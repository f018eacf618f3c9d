"""From a spreadsheet's cells to games. `games.py` is the way in."""
