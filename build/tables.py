"""Solves the games again, and writes the coach's tables. Needs the `assets` extra. Run: python build/tables.py"""

from pathlib import Path

from solving import race_tables, sheet_tables

FOLDER = Path(__file__).parent.parent / "assets/tables"

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    race_tables.write(FOLDER)
    sheet_tables.write(FOLDER)
