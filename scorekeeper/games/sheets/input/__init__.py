"""Taps on a sheet."""
