"""What the dice must show to make a row."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations

from scorekeeper.core.dice import FACES, Dice, contains


class Need(ABC):
    """What the dice must show to make a row."""

    @abstractmethod
    def counted(self, dice: Dice) -> Dice | None:
        """The dice that count towards the score, or None if the row is missed."""


@dataclass(frozen=True)
class Face(Need):
    """The condition of an upper row, such as Sixes.

    It counts the dice of one face, however few, so it is always met.
    """

    face: int
    par: int
    """How many dice of the face it takes for the odds and the statistics to call the row made."""

    def counted(self, dice: Dice) -> Dice:
        return (self.face,) * dice.count(self.face)


@dataclass(frozen=True)
class Groups(Need):
    """The need for groups of alike dice, each of a different face: (3, 2) is a full house. Spare dice do no harm."""

    sizes: tuple[int, ...]

    def counted(self, dice: Dice) -> Dice | None:
        smallest = min(self.sizes)
        candidates = [face for face in FACES if dice.count(face) >= smallest]
        return _most_pips(
            tuple(face for face, size in zip(faces, self.sizes, strict=True) for _ in range(size))
            for faces in permutations(candidates, len(self.sizes))
            if all(dice.count(face) >= size for face, size in zip(faces, self.sizes, strict=True))
        )


@dataclass(frozen=True)
class InARow(Need):
    """The need for this many consecutive faces, as in a straight."""

    length: int

    @property
    def runs(self) -> list[Dice]:
        return [FACES[start : start + self.length] for start in range(len(FACES) - self.length + 1)]

    def counted(self, dice: Dice) -> Dice | None:
        return _most_pips(run for run in self.runs if set(run) <= set(dice))


@dataclass(frozen=True)
class Has(Need):
    """The need for these faces among the dice. A face that is listed twice takes two dice."""

    faces: Dice

    def counted(self, dice: Dice) -> Dice | None:
        return self.faces if set(self.faces) <= set(dice) and contains(dice, self.faces) else None


@dataclass(frozen=True)
class Only(Need):
    """The need for every die to show one of these faces."""

    faces: Dice

    def counted(self, dice: Dice) -> Dice | None:
        return dice if set(dice) <= set(self.faces) else None


@dataclass(frozen=True)
class Total(Need):
    """The need for the sum of all the dice to lie in this range, ends included."""

    least: int
    most: int

    def counted(self, dice: Dice) -> Dice | None:
        return dice if self.least <= sum(dice) <= self.most else None


@dataclass(frozen=True)
class Anything(Need):
    def counted(self, dice: Dice) -> Dice:
        return dice


@dataclass(frozen=True)
class Either(Need):
    """A condition on the dice that is met if any of several others is.

    If more are met, the one with the most pips counts.
    """

    needs: tuple[Need, ...]

    def counted(self, dice: Dice) -> Dice | None:
        return _most_pips(counted for need in self.needs if (counted := need.counted(dice)) is not None)


@dataclass(frozen=True)
class Free(Need):
    """The condition of a row that takes no dice. The player enters any number from 0 to `most` as its score."""

    most: int = 1000

    def counted(self, dice: Dice) -> None:
        return None


def _most_pips(ways: Iterable[Dice]) -> Dice | None:
    return max(ways, key=sum, default=None)
