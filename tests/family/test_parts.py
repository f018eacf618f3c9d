"""A family names its parts by address, which no type checker follows."""

import pytest

from scorekeeper.core.family import load
from scorekeeper.core.registry import RULESETS
from scorekeeper.family.card import card_of
from scorekeeper.family.coach import Coach
from scorekeeper.family.counting import Counting
from scorekeeper.family.editor import Editor
from scorekeeper.family.grammar import Grammar
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.narration import Narrator
from scorekeeper.family.rulebook import Rulebook
from scorekeeper.family.screen.display import Display

BASES = {
    "grammar": Grammar,
    "pad": Pad,
    "narrator": Narrator,
    "counting": Counting,
    "rulebook": Rulebook,
    "coach": Coach,
    "editor": Editor,
}


@pytest.mark.parametrize("ruleset", RULESETS.values())
def test_each_address_leads_to_its_kind_of_part(ruleset):
    family = ruleset.family
    for part, base in BASES.items():
        if address := getattr(family, part):
            assert base in load(address).__mro__, part
    assert isinstance(load(family.display), Display)
    assert all(callable(load(address)) for address in (family.printout, family.lesson) if address)
    assert family.card is None or card_of(ruleset()).boxes
