"""Stores games, players and settings in SQLite."""
