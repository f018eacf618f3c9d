"""Stores players, and named groups of them."""
