"""The screens of History and of a past game."""
