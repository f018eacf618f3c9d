"""A game on screen, in play or past."""
