"""The parts of the screen that adds a past game."""
