"""The play screen of a sheet game: the `board` files draw the sheet, and the others the dock."""
