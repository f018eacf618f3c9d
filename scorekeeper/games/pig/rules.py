"""What the three Pigs share."""

from scorekeeper.games.banking.bad_face import BadFaceRace, FixedDice
from scorekeeper.games.banking.race import RaceState
from scorekeeper.games.pig import FAMILY


class PigRace(FixedDice[RaceState], BadFaceRace):
    family = FAMILY
