"""A family may bring its own kind of amendment, which the core applies and the log stores without knowing it."""

from dataclasses import dataclass, replace

import pytest

from scorekeeper.core.entries import Amendment, End
from scorekeeper.core.game import Game
from scorekeeper.core.registry import RULESETS
from scorekeeper.core.state import with_item
from scorekeeper.games.pig.rules import Pig
from scorekeeper.store.games.codec import decode, encode


@dataclass(frozen=True, slots=True)
class Gift(Amendment):
    word = "gift"


class PigWithGifts(Pig):
    name = "pig-with-gifts"
    takes = (*Pig.takes, Gift)

    def _amend(self, state, gift):
        return replace(state, totals=with_item(state.totals, gift.seat, state.totals[gift.seat] + gift.points))


def test_it_counts_even_after_the_end_but_only_in_its_own_game():
    assert Game.start(PigWithGifts(), "AB").play(End(), Gift(1, 7)).state.totals == (0, 7)
    assert Pig().refusal(Pig().start("AB"), Gift(1, 7)).code == "not-in-this-game"


def test_the_log_reads_its_word_once_its_game_is_registered(monkeypatch):
    assert encode((Gift(1, 7),), int) == "1 gift 7"
    with pytest.raises(ValueError, match="gift"):
        decode("1 gift 7", str)
    monkeypatch.setitem(RULESETS, PigWithGifts.name, PigWithGifts)
    assert decode("1 gift 7", str) == (Gift(1, 7),)
