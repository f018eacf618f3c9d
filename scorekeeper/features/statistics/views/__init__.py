"""The screens of the standings, a player's results, and fair dice."""
