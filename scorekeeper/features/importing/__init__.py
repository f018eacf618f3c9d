"""Other people's files of results: CSV, Excel and BG Stats. `files.py` is the way in."""
