"""Random scenes of dice, as a phone would photograph them, with the place and face of every die."""
