"""The moments of a game that get a flourish. A family says when, through `Display.moment`."""

from collections import Counter
from enum import StrEnum

from scorekeeper.core.dice import Dice


class Moment(StrEnum):
    """The message `flourish.VALUE` words each."""

    WIN = "win"
    FIVE_ALIKE = "five-alike"
    SIX_ALIKE = "six-alike"
    HOT_DICE = "hot-dice"
    BUST = "bust"


def many_alike(dice: Dice) -> Moment | None:
    return {5: Moment.FIVE_ALIKE, 6: Moment.SIX_ALIKE}.get(max(Counter(dice).values(), default=0))
