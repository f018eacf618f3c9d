"""The score pad: points for any other game."""
