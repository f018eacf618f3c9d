"""Every ruleset, in the order that Home shows them."""

from collections.abc import Mapping
from typing import Any

from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.rules.big_pig import BigPig
from scorekeeper.rules.hog import Hog
from scorekeeper.rules.pig import Pig
from scorekeeper.rules.poker import Poker
from scorekeeper.rules.skunk import Skunk
from scorekeeper.rules.two_dice_pig import TwoDicePig
from scorekeeper.rules.yahtzee import Yahtzee
from scorekeeper.rules.yatzy import Yatzy
from scorekeeper.rules.zonk import Zonk

_ALL: tuple[type[Ruleset[Any]], ...] = (Poker, Pig, TwoDicePig, BigPig, Hog, Skunk, Yahtzee, Yatzy, Zonk)
RULESETS: Mapping[str, type[Ruleset[Any]]] = {ruleset.name: ruleset for ruleset in _ALL}


def find_ruleset(name: str) -> type[Ruleset[Any]]:
    if name not in RULESETS:
        raise Refusal("unknown-game", word=name, games=tuple(RULESETS), hint=nearest(name, RULESETS))
    return RULESETS[name]
