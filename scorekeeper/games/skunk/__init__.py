"""Skunk."""
