"""What all sheet games share: a sheet as data, and the course of a game."""
