"""The sheet editor's model, with which players change rows by answering questions, not by typing `row:` lines."""
