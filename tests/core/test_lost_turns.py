"""A correction costs nobody else a turn."""

from random import Random

import pytest

from scorekeeper.core.correction import correct, replacing
from scorekeeper.core.entries import TABLE, End, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.banking.rules import Outcome
from scorekeeper.games.sheets.rules.state import Extras
from scorekeeper.games.skunk.input import may_stand_up, moving_hold, shared_throws, standing_up
from tests.games.playing import SETUPS, entries, play, random_game, random_move, refused

FARKLE = "zonk min-hold=0 min-first=500"
SHARED = "skunk throws=shared"


def first_turn_becomes(game, script):
    return correct(game, replacing(game.state.shown_turns[0], entries(script)))


def fates(correction):
    return [(misfit.turn.seat, misfit.lost) for misfit in correction.misfits if misfit.turn]


@pytest.mark.parametrize("small_turn", ["=200", "112346 [11] hold", "123346 [1] 12346 [1] hold"])
def test_a_hold_that_is_now_too_small_is_lost_and_the_next_player_keeps_theirs(small_turn):
    correction = first_turn_becomes(play(FARKLE, f"A: =500; B: =600; A: {small_turn}; B: =1000"), "A: =0")
    assert correction.game.entries == entries("A: =0; B: =600; A: =0; B: =1000")
    assert (correction.game.state.totals, fates(correction)) == ((0, 1600), [(0, True)])


def test_turns_are_lost_until_one_is_large_enough():
    game = play(FARKLE, "A: =500; B: =600; A: =200; B: =50; A: =300; B: =50; A: =550; B: =50; A: =100; B: 123446")
    correction = first_turn_becomes(game, "A: =0")
    assert (correction.game.state.totals, fates(correction)) == ((650, 750), [(0, True), (0, True)])
    assert correction.game.state.open.throws == ((1, 2, 3, 4, 4, 6),)


def test_a_turn_after_the_new_end_is_dropped_not_lost():
    correction = first_turn_becomes(play("pig", "A: =20; B: 6 5 hold"), "A: =100")
    assert (correction.game.entries, fates(correction)) == (entries("A: =100"), [(1, False)])


def test_a_joker_that_no_longer_fits_is_owed_and_costs_nobody_else():
    game = play("yahtzee", "A: ones=3; B: ones=2; A: ?44444 chance; B: chance=20")
    correction = first_turn_becomes(game, "A: yahtzee=0")
    assert (correction.game.state.totals, correction.game.to_move, fates(correction)) == ((0, 22), (0,), [(0, False)])


def test_a_shared_throw_that_becomes_a_bust_makes_lost_turns_of_later_holds():
    correction = correct(play(SHARED, "*: 34; A: hold; B: hold; *: 55; A: hold"), {0: entries("*: 14")})
    assert (correction.game.state.totals, fates(correction)) == ((10, 0), [(0, True), (1, True)])
    assert [turn.outcome for turn in correction.game.state.turns_of(1)] == [Outcome.BUST]


def test_finishing_a_leavers_turn_leaves_a_latecomer_theirs():
    game = play("big-pig", "A: 11; B: joins; A: leaves; B: =9", players=1)
    correction = first_turn_becomes(game, "A: 34 hold")
    assert (correction.game.state.totals, correction.misfits) == ((7, 9), ())


def test_extras_after_the_end_outlast_a_correction():
    game = play("yahtzee", "A: ones=3 yahtzee=50").play(End(), Extras(0, 100))
    correction = first_turn_becomes(game, "A: twos=8")
    assert (correction.game.state.totals, correction.game.state.finished, correction.misfits) == ((158, 0), True, ())


def test_standing_up_counts_the_throws_made_since():
    game = play(SHARED, "*: 34; A: hold; *: 55; B: hold", players=3)
    state = correct(game, standing_up(game, game.state.turns[0])).game.state
    assert (state.totals, {seat: turn.stake for seat, turn in state.standing.items()}) == ((0, 17, 0), {0: 17, 2: 17})


@pytest.mark.parametrize("since", ["*: 12", "A: leaves", "A: leaves joins", "*: ends"])
def test_nobody_stands_up_in_a_round_that_is_over_for_them(since):
    game = play(SHARED, f"*: 34; A: hold; {since}")
    with refused("not-standing"):
        standing_up(game, game.state.turns[0])


def random_edits(game, turn, chance):
    if not game.rules.table_throws:
        trial = start = game.before(turn.indexes[0])
        while len(trial.state.turns) == len(start.state.turns):
            trial = trial.play(random_move(trial, turn.seat, chance))
        return [(turn.seat, replacing(turn, trial.entries[len(start.entries) :]))]
    thrown = shared_throws(game, turn.round)
    edits = [(TABLE, {at: (Throw(TABLE, (chance.randint(1, 2), 4)[: game.rules.dice_per_throw]),)}) for at in thrown]
    edits += [(turn.seat, moving_hold(game, turn, count)) for count in range(len(thrown) + 1)]
    return [*edits, (turn.seat, standing_up(game, turn))] if may_stand_up(game, turn) else edits


@pytest.mark.parametrize("setup", [*SETUPS, FARKLE])
@pytest.mark.thorough
def test_nobody_else_loses_a_turn_unless_the_game_now_ends_before_it(setup):
    for seed in range(15):
        chance = Random(seed)
        game = random_game(setup, chance)
        turns = game.state.shown_turns
        for turn in [*turns[:2], *turns[-1:], *game.state.cut_short]:
            for corrected_seat, edits in random_edits(game, turn, chance):
                try:
                    correction = correct(game, edits)
                except Refusal as refusal:
                    assert refusal.code in ("has-left", "not-standing")  # a hold moved past its player's leaving
                    continue
                after = correction.game
                assert after == game.replay(after.entries)
                too_late = [one.turn for one in correction.misfits if one.reason.code == "game-over" and not one.lost]
                for seat in set(game.state.seats) - {corrected_seat}:
                    due = [one for one in game.state.turns_of(seat) if one not in too_late]
                    kept = after.state.turns_of(seat)
                    if game.rules.table_throws:
                        reached = {one.round for one in due if one.round < after.state.round}
                        assert reached <= {one.round for one in kept}
                        assert after.state.round >= game.state.round - 1
                    else:
                        assert [(one.throws, getattr(one, "row", None)) for one in kept] == [
                            (one.throws, getattr(one, "row", None)) for one in due
                        ]
