"""Zonk, also called Farkle."""
