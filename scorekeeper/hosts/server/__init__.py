"""Serves the app to this computer's browser and, on request, to phones on the same network."""
