"""Every ruleset, in the order that Home shows them."""

from collections.abc import Mapping
from typing import Any

from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.games.pig.big_pig import BigPig
from scorekeeper.games.hog.rules import Hog
from scorekeeper.games.pig.pig import Pig
from scorekeeper.games.sheets.poker import Poker
from scorekeeper.games.skunk.rules import Skunk
from scorekeeper.games.pig.two_dice_pig import TwoDicePig
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.games.sheets.yatzy import Yatzy
from scorekeeper.games.zonk.rules import Zonk

_ALL: tuple[type[Ruleset[Any]], ...] = (Poker, Pig, TwoDicePig, BigPig, Hog, Skunk, Yahtzee, Yatzy, Zonk)
RULESETS: Mapping[str, type[Ruleset[Any]]] = {ruleset.name: ruleset for ruleset in _ALL}


def find_ruleset(name: str) -> type[Ruleset[Any]]:
    if name not in RULESETS:
        raise Refusal("unknown-game", word=name, games=tuple(RULESETS), hint=nearest(name, RULESETS))
    return RULESETS[name]
