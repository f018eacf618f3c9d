"""The logic of entering a game by taps, apart from any screen.

A `Pad` takes a `Position` (a game and its half-entered turn) and a tap, and gives the next `Position`.
"""
