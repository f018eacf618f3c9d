"""The code behind build/tables.py: it solves the games, and packs the answers into the coach's tables."""
