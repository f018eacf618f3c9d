"""What taps mean in a game that is played on a score sheet, and its corrections."""
