"""A game on a TV or a projector, and the lesson that follows it."""
