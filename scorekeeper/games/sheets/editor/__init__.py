"""Changing a sheet without its notation."""
