"""One folder for each thing that a player does. Its Flet screens are in `views`, and the rest has no Flet.

Features import each other one way only, in the order that `pyproject.toml` gives.
"""
