"""What paper can't tell: the odds, the best move, and whether it was luck or skill."""
