"""The parts of the screen on which a table changes its sheet."""
