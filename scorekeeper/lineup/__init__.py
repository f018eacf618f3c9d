"""A game being set up."""
