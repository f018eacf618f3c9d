"""What a game adds to the statistics, and the tests of the dice."""
