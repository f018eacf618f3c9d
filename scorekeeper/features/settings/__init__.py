"""This phone's settings."""
