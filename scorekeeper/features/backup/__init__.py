"""Backups: the whole history as one text file and back again, and the screen for exporting and importing."""
