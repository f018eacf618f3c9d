"""The exact chance that a bid holds."""

from fractions import Fraction
from math import comb

from scorekeeper.core.dice import FACES, Dice


def counting_faces(face: int, palifico: bool) -> set[int]:
    """Those that count towards a bid on this face."""
    return {face} if palifico else {face, 1}


def bid_chance(count: int, face: int, held: Dice, on_table: int, palifico: bool) -> Fraction:
    """That at least `count` of the dice on the table, which include those held, count for the face."""
    faces = counting_faces(face, palifico)
    hidden, needed = on_table - len(held), count - sum(die in faces for die in held)
    hits, misses = len(faces), len(FACES) - len(faces)
    ways = (
        comb(hidden, found) * hits**found * misses ** (hidden - found) for found in range(max(needed, 0), hidden + 1)
    )
    return Fraction(sum(ways), len(FACES) ** hidden)
