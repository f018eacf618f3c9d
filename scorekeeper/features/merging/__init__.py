"""Merging games and players from a file into the history. Restoring a backup and importing results both use it."""
