"""Behind build/tables.py: solves the games, and packs the answers into tables."""
