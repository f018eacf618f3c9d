"""The screen that imports a file of results."""
