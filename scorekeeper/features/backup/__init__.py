"""The history as one text, and merging games from outside into it."""
