"""Games that fill a score sheet: dice poker, Yahtzee and Yatzy."""
