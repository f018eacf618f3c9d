from functools import cache

import pytest

from scorekeeper.cli.advising import advice_json, advice_sheet
from scorekeeper.core.dice import digits
from scorekeeper.family.coach import advise
from scorekeeper.games.thousand.coach import chance_to_reach
from scorekeeper.language.words import ENGLISH
from tests.games.banking.solving import throws
from tests.games.playing import play, refused


def brute_force(game):
    """Each move's chance to come to a hold that is large enough, by trying every throw and every set."""
    rules, turn, least = game.rules, game.state.open, game.rules.least_hold(game.state, 0)

    def sets(dice, stake):
        return {part: after(len(dice) - len(part), stake + worth) for part, worth in rules.sets_in(dice).items()}

    def after(left, stake):
        if stake > least + 1000:
            return 1  # only a long run of hot dice gets here
        return 1 if left and stake >= least else roll(left or 5, stake)

    @cache
    def roll(count, stake):
        return sum(chance * max(sets(dice, stake).values(), default=0) for chance, dice in throws(count))

    if turn and len(turn.kept) < len(turn.throws):
        return {f"[{digits(part)}]": value for part, value in sets(turn.throws[-1], turn.stake).items()}
    return {"roll": roll(rules.dice_due(turn), turn.stake if turn else 0)}


@pytest.mark.parametrize("script", ["", "A: =210; B: =0; A: 15234 [1]", "A: 11155 [11155]", "A: 44415"])
@pytest.mark.many_cases
def test_the_chance_to_reach_a_hold(script):
    game = play("thousand", script)
    chance = chance_to_reach(game.rules, game.state.open, game.rules.least_hold(game.state, 0))
    assert chance == pytest.approx(max(brute_force(game).values()), abs=1e-6)


@pytest.mark.parametrize("script", ["A: 11523", "A: 12345 [12345]"])
@pytest.mark.many_cases
def test_the_advice_on_the_barrel(script):
    game = play("thousand", f"A: =880; B: =0; {script}")
    assert {one.move: one.value for one in advise(game).choices} == pytest.approx(brute_force(game), abs=1e-6)


def test_the_command_gives_the_odds_in_place_of_advice():
    game = play("thousand", "A: 11234 [11] 556 [55]")
    found = advice_json(game, ENGLISH)
    assert found["odds"] == pytest.approx({"lose": 2 / 3, "reach": brute_force(game)["roll"]}, abs=1e-6)
    assert "66.67%" in advice_sheet(game, ENGLISH)


def test_advice_comes_only_when_the_turn_can_win():
    assert advise(play("thousand", "A: =800; B: =0; A: 11112 [1111]")).hold_wins
    for script in ("", "A: =800; B: =0; A: 11123 [111]", "A: =880 -9000; B: =0"):
        with refused("no-advice-yet"):
            advise(play("thousand", script))
