"""What the three Pigs share."""

from scorekeeper.games.banking.bad_face import BadFaceRace, FixedDice
from scorekeeper.games.banking.race import RaceState
from scorekeeper.games.pig.family import PigFamily


class PigRace(FixedDice[RaceState], BadFaceRace):
    family = PigFamily()
