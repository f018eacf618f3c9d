"""A win that the totals don't explain is explained wherever it is told."""

import pytest

from scorekeeper.core.game import Record
from scorekeeper.family.narration import chat_lines
from scorekeeper.features.sharing.describe import describe
from scorekeeper.language.words import ENGLISH
from scorekeeper.store.games.stored import add_game
from tests.games.playing import play
from tests.ui.stand_in import StandIn

SERVED = "five alike on the first throw"


@pytest.mark.parametrize(
    ("setup", "script", "how", "is_said"),
    [
        ("generala", "A: sixes=24; B: 22222 generala", SERVED, True),
        ("generala", "A: sixes=24; B: ?22222 generala; *: ends", SERVED, False),
        ("perudo dice=2", "A: =-1 =-1", "with 2 dice left", True),
    ],
)
async def test_on_every_screen_on_paper_and_in_a_chat(tables, setup, script, how, is_said):
    record = Record(play(setup, script))
    route = f"/game/{add_game(tables.store, record)}"
    said = [(await StandIn.open(tables, route + view)).text() for view in ("", "/tv", "/review")]
    said += [describe(ENGLISH, record, str).verdict, chat_lines(ENGLISH, record)[1]]
    assert [how in text for text in said] == [is_said] * 5
