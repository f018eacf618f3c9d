"""Stores games: their logs, and the summaries that lists and statistics read."""
