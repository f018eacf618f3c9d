"""Sending games to another phone with no network: as QR codes, a link or a file."""
