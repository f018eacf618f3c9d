from collections import Counter
from random import Random

import pytest

from scorekeeper.core.correction import correct, replacing
from scorekeeper.core.entries import TABLE, Throw, Winner
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.skunk.input import moving_hold, shared_throws
from tests.family.tapping import moved
from tests.games.playing import SETUPS, entries, play, random_game, random_move, refused

SHARED = "skunk throws=shared"
OWN_DICE = [setup for setup in SETUPS if SHARED not in setup]
# Where an earlier turn decides what a later one may do.
LATER_TROUBLE = {
    "thousand": ("too-little",),
    "yahtzee": ("row-taken", "joker-own-row", "joker-lower-row"),
    "yatzy": ("row-taken",),
    "maxi-yatzy": ("row-taken", "top-down"),
    "generala": ("row-taken", "impossible-score"),
    **{setup: ("is-out", "has-all-dice") for setup in SETUPS if setup.startswith("perudo")},
    **{setup: ("too-little",) for setup in SETUPS if "min-first" in setup},
}


def check(correction, script, misfits=""):
    """The game is now this script, and these first entries and reasons were reported."""
    game = correction.game
    assert game.entries == entries(script)
    assert game == game.replay(game.entries)
    expected = [line.split(" because ") for line in misfits.split(";") if line]
    found = [((misfit.entry,), misfit.reason.code) for misfit in correction.misfits]
    assert found == [(entries(entry), code) for entry, code in expected]


@pytest.mark.parametrize(
    ("setup", "script", "new", "after", "misfits"),
    [
        ("pig", "A: 5 1; B: 6 hold; A: 2", "A: 5 4 3 hold", "A: 5 4 3 hold; B: 6 hold; A: 2", ""),
        ("pig", "A: 5 4 hold; B: 6 hold", "A: =20", "A: =20; B: 6 hold", ""),
        ("pig", "A: =20; B: 6 hold; *: ends", "A: 5 1", "A: 5 1; B: 6 hold; *: ends", ""),
        (
            "pig",
            "A: =20; B: 6 5 hold; C: joins",
            "A: =100",
            "A: =100",
            "B: 6 because game-over; C: joins because game-over",
        ),
        ("pig", "A: 5; B: leaves; A: hold =9", "A: =7", "B: leaves; A: =7 =9", ""),
        ("pig", "A: 5; C: joins; A: 1; B: 1; C: 1", "A: 2 3 4 hold", "A: 2; C: joins; A: 3 4 hold; B: 1; C: 1", ""),
        ("skunk", "A: 34; B: 55; A: hold; B: hold =9", "A: 12", "B: 55; A: 12; B: hold =9", ""),
        ("skunk", "A: 34; C: joins; A: hold; B: =5; C: =9", "A: =8", "A: =8; C: joins; B: =5; C: =9", ""),
        ("skunk", "A: 34; C: joins leaves; B: =5; A: hold =9", "A: =8", "B: =5; C: joins leaves; A: =8 =9", ""),
        ("poker", "A: 66134 pair; B: pair=2", "A: 55134 pair", "A: 55134 pair; B: pair=2", ""),
        (
            "poker",
            "A: sum=20 12346 pair [6] 6123 hold; B: pair=2",
            "A: pair=4",
            "A: pair=4; B: pair=2",
            "A: pair because row-taken",
        ),
        ("poker", "A: sum=20 12346 pair", "A: pair=4", "A: pair=4 12346", "A: pair because row-taken"),
    ],
)
def test_replacing_the_first_turn(setup, script, new, after, misfits):
    game = play(setup, script)
    check(correct(game, replacing(game.state.turns_of(0)[0], entries(new))), after, misfits)


def test_a_latecomer_inside_the_last_seats_turn_still_moves_next():
    game = play("pig", "A: 5; B: joins; A: hold; B: =9", players=1)
    check(correct(game, replacing(game.state.turns[0], entries("A: =7"))), "B: joins; A: =7; B: =9")


@pytest.mark.parametrize(
    ("setup", "script", "new", "totals", "winners"),
    [
        ("pig", "A: =60; B: =5; A: =30", "A: =70", (100, 5), (0,)),
        ("pig", "A: =70; B: =5; A: =30", "A: =60", (90, 5), ()),
        ("pig equal-turns=yes", "A: =90; B: =100", "A: =100", (100, 100), (0, 1)),
        ("two-dice-pig", "A: =20; B: =5; A: 11", "A: =50", (0, 5), ()),
        ("poker", "A: ones=-1 twos=0 threes=0 fours=0 fives=0 sixes=0", "A: ones=1", (41, 0), ()),
    ],
)
def test_what_follows_is_worked_out_again(setup, script, new, totals, winners):
    game = play(setup, script)
    state = correct(game, replacing(game.state.turns[0], entries(new))).game.state
    assert (state.totals, state.winners, state.finished) == (totals, winners, bool(winners))


@pytest.mark.parametrize(
    ("code", "setup", "script", "new"),
    [
        ("bad-face", "pig", "A: =5 =5", "A: 7 hold"),
        ("impossible-points", "pig", "A: =5 =5", "A: =1"),
        ("not-one-turn", "pig", "A: =5 =5 5 hold", "A: 5 4"),
        ("not-one-turn", "pig", "A: =5 =5", "A: 5 1 5 hold"),
        ("not-one-turn", "poker", "A: pair=2 sum=20", "A: 66544 sum"),
        ("other-round", "skunk", "A: =5 =5", "A: 34 hold 34 hold"),
        ("row-taken", "poker", "A: pair=2 sum=20", "A: 66134 pair"),
    ],
)
def test_a_new_turn_that_is_itself_wrong_is_refused(code, setup, script, new):
    game = play(setup, script, players=1)
    with refused(code):
        correct(game, replacing(game.state.turns[1], entries(new)))


@pytest.mark.parametrize(
    ("options", "script", "cell", "after"),
    [
        ("", "A: 66134 pair", "sixes", "A: 66134 sixes hold"),
        ("", "A: 66134 sixes hold", "pair", "A: 66134 pair"),
        ("", "A: 66134 pair", "pair", "A: 66134 pair"),
        ("", "A: ?66134 pair hold", "sum-2", "A: ?66134 sum hold"),
        ("", "A: 12346 pair [6] 6123 [66] 555", "full-house", "A: 12346 full-house [6] 6123 [66] 555"),
        ("", "A: 66134 pair; B: pair=2; A: 55443 sum hold", "sum-1", "A: 66134 sum hold; B: pair=2; A: 55443 pair"),
        ("", "A: ?66134 pair hold sum=20 ?11123 sum hold", "sum-2", "A: ?66134 sum hold sum=20 ?11123 pair hold"),
        ("", "A: 12346; C: joins; A: pair hold", "sixes", "A: 12346; C: joins; A: sixes hold"),
        ("announce=no", "A: 66134 [66] 123 sixes", "pair", "A: 66134 [66] 123 pair"),
    ],
)
def test_moving_and_swapping_rows(options, script, cell, after):
    game = play(f"poker {options}", script)
    check(moved(game, 0, cell).outcome, after)


@pytest.mark.parametrize(
    ("code", "options", "script", "cell"),
    [
        ("moved-ended-at-once", "", "A: 66134 sixes [66] 123 hold", "pair"),
        ("school-first", "school-first=yes", "A: 66134 sixes hold", "pair"),
    ],
)
def test_a_move_that_the_rules_forbid(code, options, script, cell):
    game = play(f"poker {options}", script)
    with refused(code):
        moved(game, 0, cell)


@pytest.mark.parametrize(
    ("script", "new", "after", "misfits"),
    [
        ("*: 34; A: hold; *: 12 55", "66", "*: 66; A: hold; *: 12 55", ""),
        (
            "*: 34; A: hold; *: 12 55",
            "15",
            "*: 15 55",
            "A: hold because other-round; *: 12 because other-round",
        ),
        ("*: 15 55", "34", "*: 34; A: hold; B: hold; *: 55", ""),
        ("*: 15 55", "34; A: hold; *: 12", "*: 34; A: hold; *: 12 55", ""),
        (
            "*: 34; C: joins; B: leaves; *: 12 55; C: hold",
            "15",
            "*: 15; C: joins; B: leaves; *: 55; C: hold",
            "*: 12 because other-round",
        ),
        ("*: 34; *: ends", "15", "*: 15; *: ends", ""),
    ],
)
def test_changing_a_shared_throw(script, new, after, misfits):
    check(correct(play(SHARED, script), {0: entries(f"*: {new}")}), after, misfits)


@pytest.mark.parametrize(
    ("script", "throws", "after", "misfits"),
    [
        ("*: 34; A: hold; *: 55 12", 0, "A: hold; *: 34 55 12", ""),
        ("*: 34; A: hold; *: 55 12", 1, "*: 34; A: hold; *: 55 12", ""),
        ("*: 34; A: hold; *: 55 12", 2, "*: 34 55; A: hold; *: 12", ""),
        ("*: 34; A: hold; *: 55 12", 3, "*: 34 55 12", ""),
        ("*: 34 55 12 66", 1, "*: 34; A: hold; *: 55 12 66", ""),
        ("*: 34; A: hold; *: 55; B: hold; *: 66", 2, "*: 34 55; A: hold; B: hold; *: 66", ""),
        ("*: 34; A: hold; *: 55; A: leaves", 2, "*: 34 55; A: hold leaves", ""),
        ("*: 34; B: hold; *: 11 66", 1, "*: 34; A: hold; B: hold; *: 66", "*: 11 because other-round"),
        ("B: hold; *: 11 66", 0, "B: hold; A: hold; *: 66", "*: 11 because other-round"),
        ("A: hold; C: joins; *: 34; B: hold; *: 66", 1, "*: 34; A: hold; C: joins; B: hold; *: 66", ""),
        ("A: hold; B: hold", 1, "A: hold; B: hold", ""),
    ],
)
def test_moving_a_hold(script, throws, after, misfits):
    game = play(SHARED, script)
    check(correct(game, moving_hold(game, game.state.turns_of(0)[0], throws)), after, misfits)


def random_games(setup):
    for seed in range(12):
        chance = Random(seed)
        yield random_game(setup, chance), chance


def some_turns(game, chance):
    return chance.sample(game.state.turns, min(4, len(game.state.turns)))


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.thorough
def test_replacing_a_turn_by_itself_changes_nothing(setup):
    for game, chance in random_games(setup):
        for turn in some_turns(game, chance):
            own = tuple(game.entries[position] for position in turn.indexes)
            edits = moving_hold(game, turn, len(turn.throws)) if SHARED in setup else replacing(turn, own)
            correction = correct(game, edits)
            assert (correction.game, correction.misfits) == (game, ())


@pytest.mark.parametrize("setup", OWN_DICE)
@pytest.mark.thorough
def test_any_legal_turn_can_replace_another_and_nothing_is_lost_unreported(setup):
    for game, chance in random_games(setup):
        for turn in some_turns(game, chance):
            trial = start = game.before(turn.indexes[0])
            while len(trial.state.turns) == len(start.state.turns):
                trial = trial.play(random_move(trial, turn.seat, chance))
            new = trial.entries[len(start.entries) :]
            correction = correct(game, replacing(turn, new))
            dropped = sum(len(misfit.turn.indexes) if misfit.turn else 1 for misfit in correction.misfits)
            dropped -= sum(misfit.lost for misfit in correction.misfits)  # each leaves a 0 in its place
            assert correction.game == game.replay(correction.game.entries)
            assert len(correction.game.entries) == len(game.entries) - len(turn.indexes) + len(new) - dropped
            codes = [misfit.reason.code for misfit in correction.misfits if not isinstance(misfit.entry, Winner)]
            kept = game.state.named_winners if correction.game.state.finished else set()
            assert correction.game.state.named_winners == (kept if kept <= set(correction.game.state.seats) else set())
            if not setup.startswith("poker"):
                assert set(codes) <= {
                    "game-over",
                    *(LATER_TROUBLE.get(setup) or LATER_TROUBLE.get(game.rules.name, ())),
                }


def test_a_corrected_game_with_shared_dice_replays_and_keeps_its_throws_in_their_rounds():
    for game, chance in random_games(SHARED):
        for turn in some_turns(game, chance):
            thrown = shared_throws(game, turn.round)
            all_edits = [{position: (Throw(TABLE, (chance.randint(1, 3), 4)),)} for position in list(thrown)[:2]]
            all_edits += [moving_hold(game, turn, throws) for throws in range(len(thrown) + 1)]
            for edits in all_edits:
                try:
                    corrected = correct(game, edits).game
                except Refusal as refusal:
                    assert refusal.code in ("has-left", "not-standing")  # held after leaving
                    continue
                assert corrected == game.replay(corrected.entries)
                now, before = (Counter(shared_throws(one, turn.round + 1).values()) for one in (corrected, game))
                assert now <= before


def test_a_yahtzee_struck_out_after_all_takes_the_later_extra_with_it():
    game = play("yahtzee", "A: ?44444 yahtzee ?44444 fours")
    corrected = correct(game, replacing(game.state.turns[0], entries("A: ?44441 yahtzee")))
    assert (game.state.totals[0], corrected.game.state.totals[0], corrected.misfits) == (170, 20, ())


def test_a_joker_moves_only_to_a_row_that_it_may_fill():
    game = play("yahtzee", "A: yahtzee=50 fours=8 ?44444 chance")
    assert moved(game, 2, "large-straight").outcome.game.state.totals[0] == 50 + 8 + 40 + 100
    with refused("joker-lower-row"):
        moved(game, 2, "ones")


def test_five_alike_that_become_a_joker_may_no_longer_fit():
    game = play("yahtzee", "A: ones=3 ?44444 chance")
    correction = correct(game, replacing(game.state.turns[0], entries("A: yahtzee=0")))
    check(correction, "A: yahtzee=0", "A: chance because joker-own-row")


def test_a_zonk_in_place_of_the_opening_turn_leaves_a_later_hold_too_small():
    game = play("zonk min-first=500", "A: =500; B: =0; A: =300")
    correction = correct(game, replacing(game.state.turns[0], entries("A: =0")))
    check(correction, "A: =0; B: =0; A: =0", "A: =300 because too-little")
