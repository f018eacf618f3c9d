"""Finding a stored game, and adding one from paper."""
