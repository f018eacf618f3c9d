import pytest

from scorekeeper.coach.advice import advise
from scorekeeper.core.entries import Hold
from scorekeeper.games.thousand.coach import chance_to_reach
from tests.games.banking.test_finish import zonk_moves
from tests.games.playing import play, refused


def brute_force(game):
    """Each move's chance to come to a hold that the rules take."""
    rules, seat, known = game.rules, game.state.mover, {}

    def worths(state):
        legal = zonk_moves(rules, state, seat)
        return {move: sum(chance * worth(to) for chance, to in after) for move, after in legal.items()}

    def worth(state):
        if not (turn := state.open):
            return state.turns[-1].points > 0
        if not rules.refusal(state, Hold(seat)) or turn.stake > 1500:
            return 1
        key = turn.stake, rules.dice_due(turn), turn.throws[-1] if len(turn.kept) < len(turn.throws) else None
        if key not in known:
            known[key] = max(worths(state).values())
        return known[key]

    return worths(game.state)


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


def test_advice_comes_only_when_the_turn_can_win():
    assert advise(play("thousand", "A: =800; B: =0; A: 11112 [1111]")).hold_wins
    for script in ("", "A: =800; B: =0; A: 11123 [111]", "A: =880 -9000; B: =0"):
        with refused("no-advice-yet"):
            advise(play("thousand", script))
