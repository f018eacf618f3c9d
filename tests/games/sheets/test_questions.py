"""A row's question gives the score that its dice would, and drafts of earlier releases keep their meaning."""

from dataclasses import replace

import pytest

from scorekeeper.core.dice import all_throws
from scorekeeper.core.draft import Draft
from scorekeeper.family.input.pad import pad_for
from scorekeeper.games.sheets.rules.rows import makes
from tests.family.tapping import pad, tapped
from tests.games.playing import entries

SHEETS = [
    "poker rows=own",
    "poker four-as-two-pairs=yes five-as-full-house=yes throw-on=none poker-bonus=50",
    "yahtzee",
    "yatzy",
    "maxi-yatzy",
    "generala",
]


def drafted(setup, draft):
    return pad_for(replace(pad(setup).position, draft=draft))


@pytest.mark.parametrize("first_throw", [False, True])
@pytest.mark.parametrize("setup", SHEETS)
def test_every_hand_that_scores_has_an_answer_that_scores_the_same(setup, first_throw):
    rules = pad(setup).rules
    for name in set(rules.rows) - rules.definition.free_rows:
        row, asking = rules.definition.row_at[name], drafted(setup, Draft(0, row=name, first_throw=first_throw))
        is_first, answered = first_throw or rules.always_ends_at_once(name), set()
        for answer, hands in asking.question.hands.items():
            (turn,) = asking.answered(answer).game.state.turns
            assert {rules.score_on({}, name, hand, is_first) for hand in hands} == {turn.points}, (name, answer)
            assert turn.throws == (hands if len(hands) == 1 else ())
            answered.update(hands)
        assert answered == {hand for hand in all_throws(rules.definition.dice) if row.face or makes(row, hand)}


def test_digits_that_an_earlier_release_saved_are_still_the_score_and_not_a_sum():
    row = pad("yatzy rows=own").rules.rows[-1]
    assert drafted("yatzy rows=own", Draft(0, row=row, typed="12")).digit(0).game.state.totals[0] == 120
    assert drafted("poker", Draft(0, row="sum", typed="4")).digit(4).game.state.totals[0] == 44


def test_a_row_and_dice_that_an_earlier_release_saved_go_on():
    begun = drafted("poker", Draft(0, (6, 6), "pair"))
    whole = drafted("poker", Draft(0, (6, 6, 1, 3, 4), "pair"))
    assert (
        tapped(begun.position, "134").game.entries == whole.take("pair").game.entries == entries("A: ?66134 pair hold")
    )


def test_a_half_typed_score_has_no_switch_since_it_is_written_as_typed():
    assert drafted("poker", Draft(0, row="sum")).gain is not None
    assert drafted("poker", Draft(0, row="sum", typed="1")).gain is None
