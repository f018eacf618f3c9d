"""Tells a new throw from dice that still lie on the table, by their faces and by where they lie."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations
from typing import Literal, NamedTuple

from scorekeeper.core.dice import Dice

Doubt = Literal["old", "moved"]
"""Why dice may not be a new throw: they are those from before, or they could be those, only moved."""

ASTRAY = 1.0
"""How far a die may seem to have moved, in die edges, when only the phone has."""
MISJUDGED = 1.4
"""By what factor two pictures may disagree about the size of the same dice."""


class SeenDie(NamedTuple):
    face: int
    place: complex
    """Where it lies in the picture, in die edges."""


def faces_of(dice: Iterable[SeenDie]) -> Dice:
    return tuple(sorted(die.face for die in dice))


class OldDice:
    """One camera's memory of the dice that were entered last."""

    def __init__(self) -> None:
        self.lying: Sequence[SeenDie] = ()
        """Those dice, as the camera last saw them."""

    def doubt_about(self, dice: Sequence[SeenDie], last: Dice, kept: Dice) -> Doubt | None:
        """Returns why these dice may not be a new throw, or None if they must be one.

        `last` are the faces that lay on the table before, and `kept` those of them that may have stayed. If they were
        entered by hand, this notes where they lie when it first sees them all.
        """
        faces, before, stayed, known = map(Counter[int], (faces_of(dice), last, kept, faces_of(self.lying)))
        is_unseen = not before <= known + stayed
        if is_unseen and faces == before:
            self.lying = dice
            return "old"
        if _lie_as_before(dice, self.lying, some_kept=bool(kept)):
            return "old"
        # Players push dice across the table, and set some aside, more often than they throw the same faces again.
        were_moved = faces in (before, before - stayed) or faces <= stayed
        # Places prove nothing if the camera never saw the earlier ones, or now sees a single die.
        may_be_among = (is_unseen and faces <= before) or (len(dice) == 1 and faces <= known)
        return "moved" if were_moved or may_be_among else None


def _lie_as_before(dice: Sequence[SeenDie], before: Sequence[SeenDie], some_kept: bool) -> bool:
    """Returns whether these are two or more of the earlier dice, unmoved, wherever the phone is held now.

    One of four or more may have been nudged or misread, or even both, unless the others may have been kept and that
    one thrown again.
    """
    same_faces = Counter(faces_of(dice)) <= Counter(faces_of(before))
    needed = len(dice) - (len(dice) >= 4)
    for aligned in _alignments(dice, before):
        beneath = [[old.face for old in before if abs(old.place - die.place) <= ASTRAY] for die in aligned]
        unchanged = sum(die.face in faces for die, faces in zip(aligned, beneath, strict=True))
        if unchanged >= needed and (same_faces or all(beneath) or not some_kept):
            return True
    return False


def _alignments(dice: Sequence[SeenDie], before: Sequence[SeenDie]) -> Iterator[list[SeenDie]]:
    """Yields the dice shifted, turned and scaled in each way that lays two of them on earlier dice of their faces."""
    for one, other in combinations(dice, 2):
        for first, second in permutations(before, 2):
            if (one.face, other.face) == (first.face, second.face) and one.place != other.place:
                turn = (second.place - first.place) / (other.place - one.place)
                if 1 / MISJUDGED <= abs(turn) <= MISJUDGED:
                    yield [die._replace(place=first.place + (die.place - one.place) * turn) for die in dice]
