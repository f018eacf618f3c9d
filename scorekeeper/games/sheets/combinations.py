"""Finding combinations in five dice. Each function gives the dice that make one, or none."""

from scorekeeper.core.dice import Dice

ALIKE = {"pair": 2, "three-of-a-kind": 3, "four-of-a-kind": 4, "poker": 5}
STRAIGHTS = {"small-straight": (1, 2, 3, 4, 5), "large-straight": (2, 3, 4, 5, 6)}


def faces_with(dice: Dice, count: int) -> list[int]:
    """The faces that show at least this often, highest first."""
    return [face for face in sorted(set(dice), reverse=True) if dice.count(face) >= count]


def alike(dice: Dice, count: int) -> Dice:
    return tuple(faces_with(dice, count)[:1]) * count


def two_pairs(dice: Dice) -> Dice:
    pairs = faces_with(dice, 2)
    return tuple(pairs) * 2 if len(pairs) == 2 else ()


def full_house(dice: Dice) -> Dice:
    return dice if two_pairs(dice) and alike(dice, 3) else ()


def exactly(dice: Dice, faces: Dice) -> Dice:
    return dice if tuple(sorted(dice)) == faces else ()


def all_among(dice: Dice, faces: Dice) -> Dice:
    return dice if set(dice) <= set(faces) else ()


def longest_run(dice: Dice) -> int:
    return max(length for length in range(1, 7) for low in dice if set(range(low, low + length)) <= set(dice))


def commonest(dice: Dice) -> list[int]:
    """The faces by how often they show, the higher first among equals."""
    return sorted(set(dice), key=lambda face: (dice.count(face), face), reverse=True)
