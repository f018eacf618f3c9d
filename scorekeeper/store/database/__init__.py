"""The file: opening it, its tables, and copies of it."""
