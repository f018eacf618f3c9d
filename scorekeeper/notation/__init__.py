"""Text to games, and games to text."""
