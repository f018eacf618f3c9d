"""Standings, records and the test of the dice, read from the stored summaries."""
