"""Small things that the app remembers."""
