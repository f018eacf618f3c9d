"""The play screen as plain data, with no Flet in it."""
