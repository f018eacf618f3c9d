"""What Pig adds to the statistics."""

from scorekeeper.games.banking.counting import FixedDiceCounting, RaceCounting


class PigCounting(RaceCounting, FixedDiceCounting):
    """The records of a race, and its dice beside the theory."""
