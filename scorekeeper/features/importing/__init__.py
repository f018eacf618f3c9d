"""Importing results from other programs' files: CSV, Excel and BG Stats. Start reading at `files.py`."""
