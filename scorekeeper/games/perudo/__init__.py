"""Pirate poker, also known as Perudo."""
