"""The play screen of a score-sheet game. The `board` files draw the sheet, and the others the keypad (the dock)."""
