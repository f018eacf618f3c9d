from dataclasses import replace

import pytest

from scorekeeper.core.entries import Join, Leave
from scorekeeper.family.coach import Advice, advice_tip
from scorekeeper.family.solver import Choice, Measure
from scorekeeper.features.review.luck_and_skill import Limit, review
from scorekeeper.language.words import ENGLISH
from tests.features.review.recording import SOLVED, recorded_game
from tests.games.playing import play


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("setup", SOLVED)
async def test_start_and_luck_and_costs_add_up_to_the_result(setup, seed):
    game = recorded_game(setup, seed)
    found = await review(game)
    assert set(found.accounts) == set(game.state.seats)
    for seat, account in found.accounts.items():
        result = float(seat in game.state.winners) if found.measure is Measure.WIN else game.state.totals[seat]
        assert account.start + account.luck - account.cost + account.opponents_cost == pytest.approx(result, abs=1e-6)
        assert account.cost >= 0 and found.lines[seat][-1] == result
    assert [slip.cost for slip in found.slips] == sorted((slip.cost for slip in found.slips), reverse=True)
    assert len(found.slips) == 3


async def test_a_sheet_is_reviewed_alike_whoever_comes_and_goes():
    alone = recorded_game("yahtzee", 0)
    own = [replace(entry, seat=1) for entry in alone.entries]
    game = play("yahtzee", "A: 12345 large-straight", players=1).play(Join(1, "Boris"), Leave(0), *own)
    found, wanted = await review(game), await review(alone)
    assert (found.limit, found.accounts, found.lines[1]) == (None, {1: wanted.accounts[0]}, wanted.lines[0])


async def test_a_lost_throw_of_hog_entered_as_one_die_is_luck_and_no_choice():
    found = await review(play("hog target=20", "A: 1; B: 6; A: 66666"))
    assert [(slip.seat, slip.made.move) for slip in found.slips if slip.turn == 1] == [(1, "dice 1")]
    anna = found.accounts[0]
    assert anna.start + anna.luck - anna.cost + anna.opponents_cost == pytest.approx(1, abs=1e-6)


async def test_a_chart_of_scores_ends_at_the_totals():
    assert (await review(play("big-pig", "A: 23 hold; B: 11; *: ends"))).lines == [[0, 5], [0, 25]]


async def test_an_early_hold_is_the_costliest_choice():
    found = await review(play("pig target=10", "A: 2 hold; B: 6 6 hold"))
    assert [(slip.index, slip.made.move, slip.best.move) for slip in found.slips] == [(1, "hold", "roll")]
    assert found.accounts[1].cost == 0


@pytest.mark.parametrize(
    ("setup", "script", "limit", "measure"),
    [
        ("pig target=10", "A: =4; B: 6 6 hold", Limit.UNRECORDED, Measure.WIN),
        ("pig target=10 equal-turns=yes", "A: 1; B: 6 6 hold", Limit.UNSOLVED, None),
        ("pig", "A: 5 hold; *: ends", Limit.INTERRUPTED, None),
    ],
)
async def test_some_games_get_only_a_chart(setup, script, limit, measure):
    found = await review(play(setup, script))
    assert (found.limit, found.measure, found.accounts, found.slips) == (limit, measure, {}, [])
    assert len(found.lines[0]) > 1


@pytest.mark.parametrize(
    ("roll", "hold", "line"),
    [
        (0.62, 0.61, "Roll. 62% to win, against 61% for “Hold”."),
        (0.623, 0.621, "Roll. 62.3% to win, against 62.1% for “Hold”."),
        (0.997, 0.98, "Roll. 99.7% to win, against 98% for “Hold”."),
        (0.02, 0.0003, "Roll. 2% to win, against 0.03% for “Hold”."),
        (0.6201, 0.62, "Roll. “Hold” is just as good."),
    ],
)
def test_advice_in_words(roll, hold, line):
    advice = Advice(Measure.WIN, True, [Choice("roll", roll), Choice("hold", hold)])
    assert advice_tip(ENGLISH, play("pig"), advice).text == line
