"""The coach of pirate poker, which gives only the chance that a bid holds: what to bid depends on the people."""

from fractions import Fraction
from math import comb

from scorekeeper.core.dice import FACES, Dice
from scorekeeper.core.game import AnyGame
from scorekeeper.family.coach import Coach, amount
from scorekeeper.games.perudo.input import PerudoPad
from scorekeeper.language.words import Words


def counting_faces(face: int, palifico: bool) -> set[int]:
    """The faces that count towards a bid on this face. Ones are wild, except in a palifico round."""
    return {face} if palifico else {face, 1}


def bid_chance(count: int, face: int, held: Dice, on_table: int, palifico: bool) -> Fraction:
    """The chance that a bid is true: that at least `count` of the `on_table` dice, which include the player's own
    (`held`), count as `face`.
    """
    faces = counting_faces(face, palifico)
    hidden, needed = on_table - len(held), count - sum(die in faces for die in held)
    hits, misses = len(faces), len(FACES) - len(faces)
    ways = (
        comb(hidden, found) * hits**found * misses ** (hidden - found) for found in range(max(needed, 0), hidden + 1)
    )
    return Fraction(sum(ways), len(FACES) ** hidden)


class PerudoCoach(Coach):
    def solver(self, game: AnyGame) -> None:
        return None

    def odds(self, words: Words, pad: PerudoPad, fractions: bool = False) -> str:
        """A line that says how many dice of a face to expect on the whole table, whatever the player holds."""
        plain, wild = (amount(words, None, pad.state.dice_on_table * faces / 6, 1) for faces in (1, 2))
        if pad.state.palifico:
            return words("perudo.expect-palifico", plain=plain)
        return words("perudo.expect", plain=plain, wild=wild)
