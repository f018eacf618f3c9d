"""The odds of the next throw."""

from scorekeeper.games.banking.coach.effects import chance_of, hog_gains
from scorekeeper.games.zonk.coach.throws import offers
from scorekeeper.core.dice import FACES
from scorekeeper.core.ruleset import S
from scorekeeper.core.state import Outcome, Turn
from scorekeeper.games.banking.rules import Banking
from scorekeeper.games.hog.rules import Hog
from scorekeeper.games.zonk.rules import Zonk


def chance_to_lose(rules: Banking[S], turn: Turn | None, dice: int | None = None) -> float:
    """That the next throw loses the turn. Hog needs the number of `dice`; Zonk's `turn` is after the set-aside."""
    if isinstance(rules, Zonk):
        return offers(rules)[rules.dice_due(turn)][()]
    if isinstance(rules, Hog):
        if dice is None:
            raise ValueError("the odds in Hog depend on the number of dice")
        return 1 - (len(hog_gains(rules)) / len(FACES)) ** dice
    return chance_of(rules, Outcome.BUST) + chance_of(rules, Outcome.WIPED)
