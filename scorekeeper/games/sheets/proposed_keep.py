"""The dice that the pad marks as kept once a row is announced. It is a guess to save taps, not the coach's advice."""

from scorekeeper.core.dice import Dice, indexes_of
from scorekeeper.games.sheets.needs import Anything, Either, Face, Groups, Has, InARow, Need, Only

HIGH_FACES = (5, 6)


def proposed_keep(need: Need, dice: Dice) -> Dice:
    match need:
        case Face(face):
            return _showing(dice, (face,))
        case Only(faces):
            return _showing(dice, faces)
        case Anything():
            return _showing(dice, HIGH_FACES)
        case Has(faces):
            return tuple(dice[index] for index in indexes_of(dice, faces))
        case InARow():
            return max((proposed_keep(Has(run), dice) for run in reversed(need.runs)), key=len)
        case Groups((size,)):
            return _towards_groups([size], dice)
        case Groups(sizes):
            return need.counted(dice) or _towards_groups(sorted(sizes, reverse=True), dice)
        case Either((Groups() as usual, *_)):
            return need.counted(dice) or proposed_keep(usual, dice)
        case Either(needs):
            return need.counted(dice) or max((proposed_keep(one, dice) for one in needs), key=len)
    return need.counted(dice) or ()


def _towards_groups(sizes: list[int], dice: Dice) -> Dice:
    commonest, *others = sorted(set(dice), key=lambda face: (dice.count(face), face), reverse=True)
    kept = _showing(dice, (commonest,))[: sizes[0]]
    if len(kept) > 1:
        for face, size in zip(others, sizes[1:], strict=False):
            # A single die is worth keeping towards two pairs, but not towards a full house.
            if dice.count(face) > 1 or sizes[0] == 2:
                kept += _showing(dice, (face,))[:size]
    return kept


def _showing(dice: Dice, faces: Dice) -> Dice:
    return tuple(face for face in dice if face in faces)
