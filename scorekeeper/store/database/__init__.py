"""The SQLite file itself: opening it, its schema, and copies of it."""
