"""Serves the app to this computer's browser and, on request, to a phone on the same network."""
