"""Both sheets against a second scorer, the upper bonus, and Yahtzee's jokers."""

from itertools import combinations_with_replacement

import pytest

from scorekeeper.core.dice import digits
from scorekeeper.games.sheets.rules import sums
from tests.games.playing import assert_last_refused, entries, play, rules

HANDS = list(combinations_with_replacement(range(1, 7), 5))
UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = ("three-of-a-kind", "four-of-a-kind", "full-house", "small-straight", "large-straight", "chance")


def upper_scores(hand):
    return {row: sum(die for die in hand if die == face) for face, row in enumerate(UPPER, 1)}


def yahtzee_scores(hand):
    a, b, c, d, e = hand
    faces = digits(sorted(set(hand)))
    return {
        **upper_scores(hand),
        "three-of-a-kind": sum(hand) if a == c or b == d or c == e else 0,
        "four-of-a-kind": sum(hand) if a == d or b == e else 0,
        "full-house": 25 if a == c != d == e or a == b != c == e else 0,
        "small-straight": 30 if "1234" in faces or "2345" in faces or "3456" in faces else 0,
        "large-straight": 40 if faces in ("12345", "23456") else 0,
        "yahtzee": 50 if a == e else 0,
        "chance": sum(hand),
    }


def yatzy_scores(hand):
    a, b, c, d, e = hand
    pairs = {low for low, high in ((a, b), (b, c), (c, d), (d, e)) if low == high}
    return {
        **upper_scores(hand),
        "pair": 2 * max(pairs, default=0),
        "two-pairs": 2 * sum(pairs) if len(pairs) == 2 else 0,
        "three-of-a-kind": 3 * c if a == c or b == d or c == e else 0,
        "four-of-a-kind": 4 * c if a == d or b == e else 0,
        "small-straight": 15 if hand == (1, 2, 3, 4, 5) else 0,
        "large-straight": 20 if hand == (2, 3, 4, 5, 6) else 0,
        "full-house": sum(hand) if a == c != d == e or a == b != c == e else 0,
        "chance": sum(hand),
        "yatzy": 50 if a == e else 0,
    }


SCORERS = {"yahtzee": yahtzee_scores, "yatzy": yatzy_scores}
ROWS = [(name, row) for name, scores in SCORERS.items() for row in scores(HANDS[0])]


def facts(game):
    return game.rules.facts(game.state, 0)


@pytest.mark.parametrize(("name", "count"), [("yahtzee", 13), ("yatzy", 15)])
def test_a_full_sheet_ends_the_game(name, count):
    rows = tuple(SCORERS[name](HANDS[0]))
    assert (rules(name).rows, len(rows)) == (rows, count)
    game = play(name, ";".join(f"A: ?12346 {row}" for row in rows), players=1)
    assert (game.state.finished, game.state.totals) == (True, (sum(SCORERS[name]((1, 2, 3, 4, 6)).values()),))


@pytest.mark.parametrize(("name", "row"), ROWS)
@pytest.mark.many_cases
def test_every_row_on_every_hand(name, row):
    start = play(name)
    assert len(HANDS) == 252
    for hand in HANDS:
        for thrown in (digits(hand), f"?{digits(hand[2:] + hand[1::-1])}"):
            assert start.play(*entries(f"A: {thrown} {row}")).state.totals[0] == SCORERS[name](hand)[row], thrown


@pytest.mark.parametrize(("name", "row"), ROWS)
def test_points_are_only_those_that_some_hand_scores(name, row):
    start, possible = play(name), sorted({SCORERS[name](hand)[row] for hand in HANDS})
    taken = [
        points for points in range(-1, 151) if not start.rules.refusal(start.state, *entries(f"A: {row}={points}"))
    ]
    assert taken == possible == list(start.rules.possible_points(row))


@pytest.mark.parametrize("name", SCORERS)
@pytest.mark.parametrize(
    ("code", "script"),
    [
        ("impossible-score", "A: chance=3"),
        ("impossible-score", "A: ones=77"),
        ("row-taken", "A: chance=5 ?12345 chance"),
        ("too-many-throws", "A: 12345 12345 12345 12345"),
        ("unknown-row", "A: 12345 sum"),
    ],
)
def test_refusals(name, code, script):
    assert_last_refused(code, name, script)


@pytest.mark.parametrize(("name", "bonus"), [("yahtzee", 35), ("yatzy", 50)])
def test_the_bonus_at_62_and_63(name, bonus):
    five_rows = play(name, "A: twos=6 threes=9 fours=12 fives=15 sixes=18")
    short, enough = (five_rows.play(*entries(f"A: ones={points}")) for points in (2, 3))
    found = [(game.state.totals[0], facts(game)["bonus"]) for game in (five_rows, short, enough)]
    assert found == [(60, None), (62, 0), (63 + bonus, bonus)]


@pytest.mark.parametrize(("name", "bonus"), [("yahtzee", 35), ("yatzy", 50)])
def test_the_bonus_does_not_wait_for_the_other_upper_rows(name, bonus):
    assert facts(play(name, "A: sixes=30 fives=20 threes=12"))["bonus"] is None
    assert play(name, "A: sixes=30 fives=25 fours=8").state.totals[0] == 63 + bonus


@pytest.mark.parametrize(
    ("script", "to_go", "pace"),
    [("A: chance=30", 63, 0), ("A: sixes=24", 39, 6), ("A: sixes=24 fives=5", 34, -4), ("A: ones=3", 60, 0)],
)
def test_the_way_to_the_bonus(script, to_go, pace):
    game = play("yatzy", script)
    upper, cells = game.rules.definition.upper(), game.state.cells[0]
    assert (sums.to_go(upper, cells), sums.pace(upper, cells)) == (to_go, pace)


PLAIN = {**dict.fromkeys((*UPPER, *LOWER), 0), "three-of-a-kind": 20, "four-of-a-kind": 20, "chance": 20}
MADE = {**PLAIN, "full-house": 25, "small-straight": 30, "large-straight": 40}
NO_LOWER_ROW = "fours=8 chance=5 " + " ".join(f"{row}=0" for row in LOWER[:-1])


def without(scores, *rows):
    return {row: points for row, points in scores.items() if row not in rows}


@pytest.mark.parametrize(("held", "extra"), [(50, 100), (0, 0)])
@pytest.mark.parametrize(
    ("joker", "filled", "scores"),
    [
        ("forced", "", {"fours": 20}),
        ("forced", "fours=8", without(MADE, *UPPER)),
        ("forced", NO_LOWER_ROW, without(PLAIN, "fours", *LOWER)),
        ("free", "", {**PLAIN, "fours": 20}),
        ("free", "fours=8", without(MADE, "fours")),
        ("none", "", {**PLAIN, "fours": 20}),
        ("none", "fours=8", without(PLAIN, "fours")),
    ],
)
def test_where_five_more_fours_may_go(joker, filled, scores, held, extra):
    game, found = play(f"yahtzee joker={joker}", f"A: yahtzee={held} {filled} ?44444"), {}
    for row in game.rules.rows:
        if not game.rules.refusal(game.state, *entries(f"A: {row}")):
            after = game.play(*entries(f"A: {row}"))
            found[row] = facts(after)["cells"][row]
            assert (facts(after)["extra"], after.state.totals[0] - game.state.totals[0]) == (extra, found[row] + extra)
    assert found == scores


def test_a_forced_joker_says_where_it_belongs():
    assert_last_refused("joker-own-row", "yahtzee", "A: yahtzee=50 ?44444 chance")
    assert_last_refused("joker-lower-row", "yahtzee", "A: yahtzee=50 fours=8 ?44444 ones")


@pytest.mark.parametrize(
    ("setup", "script", "total"),
    [
        ("yahtzee", "A: fours=8 ?44444 large-straight", 8),
        ("yahtzee", "B: yahtzee=50; A: ?44444 chance", 20),
        ("yahtzee", "A: yahtzee=50 ones=5", 55),
        ("yahtzee", "A: yahtzee=50 44444 [4444] 1 chance", 67),
        ("yatzy", "A: yatzy=50 fours=8 ?44444 full-house", 58),
    ],
)
def test_what_is_no_joker(setup, script, total):
    assert play(setup, script).state.totals[0] == total


@pytest.mark.parametrize("extra", [0, 100, 1000])
def test_each_extra_yahtzee_pays_and_none_counts_towards_the_upper_bonus(extra):
    game = play(f"yahtzee extra-yahtzee={extra}", "A: ?11111 yahtzee ?66666 sixes 55512 [555] 55 fives")
    assert (game.state.totals[0], facts(game)["extra"], facts(game)["bonus"]) == (105 + 2 * extra, 2 * extra, None)
