"""Sending a game or the standings to someone: as text, as a picture, or on paper."""
