"""Names and titles of which nothing would show."""

import pytest

from scorekeeper.core.registry import RULESETS
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.features.setup.offers import Offer, pad_offers
from tests.games.playing import refused
from tests.ui.stand_in import StandIn

UNSEEN = ["\u200c", "\u200b \u200d", "\u0301", "\u3164"]


@pytest.mark.parametrize("typed", UNSEEN, ids=ascii)
async def test_such_a_title_is_refused_in_set_up(tables, typed):
    phone = await StandIn.open(tables, "/new/points")
    await phone.tap("Name the game")
    await phone.type(typed)
    assert "A title is one line" in phone.text()


def test_such_a_player_is_refused_but_a_half_space_inside_a_name_is_not(tables):
    lineup = Lineup.last(tables.store, Offer("pig"))
    with refused("empty-name"):
        lineup.adding(tables.store, "\u200c")
    assert lineup.adding(tables.store, "علی\u200cرضا").names == ("علی\u200cرضا",)


@pytest.mark.parametrize("route", ["/game/{}", "/game/{}/tv", "/new/points?title=%E2%80%8C"])
async def test_a_game_that_was_stored_with_them_opens(tables, route):
    game_id = await tables.start(RULESETS["points"]({"title": "\u200c"}), ["\u200c", "Boris"])
    assert "Boris" in (await StandIn.open(tables, route.format(game_id))).text()


@pytest.mark.parametrize("typed", UNSEEN, ids=ascii)
def test_a_search_does_not_hand_one_to_the_score_pad(typed):
    assert pad_offers(typed) == [Offer("points")]
