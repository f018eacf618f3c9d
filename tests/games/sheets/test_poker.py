from itertools import combinations

import pytest

from scorekeeper.core.dice import all_throws, contains
from scorekeeper.core.entries import Points
from scorekeeper.games.sheets.input.choices import proposed_keep
from scorekeeper.games.sheets.poker import Poker
from tests.games.playing import assert_last_refused, entries, play, rules

SCHOOL = ("ones", "twos", "threes", "fours", "fives", "sixes")
ROWS = tuple(dict.fromkeys(Poker().rows))
LEVEL_SCHOOL = " ".join(f"{row}=0" for row in SCHOOL)
WHOLE_SHEET = """
    ?11134 ones hold  ?22216 twos hold  ?33456 threes hold  ?44444 fours hold  ?55136 fives hold  ?66662 sixes hold
    66134 pair  33551 two-pairs  44426 three-of-a-kind  12366 small-straight [123] 46 [1234] 5  23456 large-straight
    22135 even 22466 hold  ?33351 odd hold  22255 full-house  ?66664 four-of-a-kind hold
    66544 sum hold  65332 sum hold  22222 poker
"""


def plain_score(row, dice, first_throw, options):
    """Tries every choice of the sorted dice, and takes the best one that is the combination."""
    if row in SCHOOL:
        face = SCHOOL.index(row) + 1
        return (dice.count(face) - 3) * face
    size, fits = {
        "pair": (2, lambda a, b: a == b),
        "two-pairs": (4, lambda a, b, c, d: a == b and c == d and (b != c or options["four-as-two-pairs"])),
        "three-of-a-kind": (3, lambda a, b, c: a == c),
        "small-straight": (5, lambda *five: five == (1, 2, 3, 4, 5)),
        "large-straight": (5, lambda *five: five == (2, 3, 4, 5, 6)),
        "even": (5, lambda *five: all(face % 2 == 0 for face in five)),
        "odd": (5, lambda *five: all(face % 2 == 1 for face in five)),
        "full-house": (
            5,
            lambda a, b, c, d, e: a == b and d == e and c in (b, d) and (a != e or options["five-as-full-house"]),
        ),
        "four-of-a-kind": (4, lambda a, b, c, d: a == d),
        "sum": (5, lambda *five: True),
        "poker": (5, lambda a, b, c, d, e: a == e),
    }[row]
    best = max((sum(part) for part in combinations(sorted(dice), size) if fits(*part)), default=0)
    if row == "poker" and best:
        return best * (3 if first_throw else 2) + options["poker-bonus"]
    return best * 2 if first_throw else best


@pytest.mark.parametrize("options", ["", "four-as-two-pairs=yes poker-bonus=50", "five-as-full-house=yes"])
@pytest.mark.parametrize("row", ROWS)
def test_every_hand_and_the_points_it_allows(row, options):
    game = play(f"poker {options}")
    scores = set()
    assert len(list(all_throws(5))) == 252
    for dice in all_throws(5):
        for first_throw in (True, False):
            expected = plain_score(row, dice, first_throw, game.rules.options)
            assert game.rules.score(row, (*dice[2:], *dice[:2]), first_throw) == expected, dice
            scores.add(expected)
    assert {
        points for points in range(-20, 150) if not game.rules.refusal(game.state, Points(0, points, row))
    } == scores


def test_a_whole_sheet():
    game = play("poker", f"A: {WHOLE_SHEET}", players=1)
    facts = game.rules.facts(game.state, 0)
    assert list(facts["cells"].values()) == [0, 0, -3, 8, -5, 6, 24, 32, 24, 15, 40, 20, 15, 32, 24, 50, 38, 30]
    assert (facts["cells"]["sum-1"], facts["cells"]["sum-2"], facts["bonus"]) == (50, 38, 40)
    assert (game.state.totals, game.state.winners) == ((390,), (0,))


@pytest.mark.parametrize(
    ("options", "turn", "points"),
    [
        ("", "66134 pair", 24),
        ("", "?66134 pair hold", 12),
        ("", "?44426 pair hold", 8),
        ("", "?22255 two-pairs hold", 14),
        ("", "12346 pair hold", 0),
        ("", "12346 pair [6] 6123 hold", 12),
        ("", "12346 pair [6] 6123 [66] 555", 12),
        ("", "12346 pair [] 12356 12456", 0),
        ("", "?12346 pair [6] 6123", 12),
        ("", "22134 full-house [22] 556 [55] 533", 21),
        ("", "66661 sixes hold", 6),
        ("", "66661 sixes [6666] 6 hold", 12),
        ("", "66544 sum hold", 50),
        ("", "66544 sum [665] 66 hold", 29),
        ("", "22221 poker [2222] 2 hold", 20),
        ("poker-bonus=50", "22222 poker", 80),
        ("throw-on=none", "66544 sum", 50),
        ("throw-on=none", "66661 sixes [6666] 6 hold", 12),
        ("throw-on=all", "22134 pair hold", 8),
        ("throw-on=all", "22134 pair [] 66134 hold", 12),
        ("announce=no", "66134 pair", 24),
        ("announce=no", "66134 sixes", -6),
        ("announce=no", "66134 [66] 123 pair", 12),
        ("announce=no throw-on=none", "66134 66135 66554 sum", 26),
        ("rethrow-kept=no", "22134 full-house [22] 556 [2255] 5", 19),
    ],
)
def test_a_turn(options, turn, points):
    game = play(f"poker {options}", f"A: {turn}")
    assert (game.state.totals, game.state.open, game.to_move) == ((points, 0), None, (1,))


@pytest.mark.parametrize(
    ("code", "options", "script"),
    [
        ("dice-count", "", "A: 6613"),
        ("dice-count", "", "A: 12346 pair [6] 123"),
        ("bad-face", "", "A: 66137"),
        ("throw-first", "", "A: pair"),
        ("throw-first", "", "A: 22134 pair [22]"),
        ("announce-first", "", "A: 12346 [6]"),
        ("announce-first", "", "A: 12346 12346"),
        ("already-announced", "", "A: 12346 pair sum"),
        ("no-row", "", "A: 12346 hold"),
        ("no-row", "", "A: =12"),
        ("unknown-row", "", "A: 12346 chance"),
        ("row-taken", "", "A: 66134 pair 55134 pair"),
        ("row-taken", "", "A: sum=20 sum=20 sum=20"),
        ("keep-not-thrown", "", "A: 22134 full-house [222]"),
        ("keep-all", "", "A: 22134 full-house [22134]"),
        ("throw-after-keep", "", "A: 22134 full-house [22] hold"),
        ("late-mark", "", "A: 22134 full-house ?22134"),
        ("too-many-throws", "announce=no", "A: 12346 12346 12346 12346"),
        ("too-many-throws", "announce=no", "A: ?12346 12346 [1]"),
        ("stay-kept", "rethrow-kept=no", "A: 22134 full-house [22] 556 [55]"),
        ("stay-kept", "rethrow-kept=no", "A: 22134 full-house [22] 556 55533"),
        ("ended-at-once", "throw-on=none", "A: ?66544 sum"),
        ("impossible-score", "", "A: pair=14"),
        ("impossible-score", "throw-on=none", "A: sum=25"),
        ("turn-begun", "", "A: 66134 pair=24"),
        ("turn-open", "", "A: 66134; B: 66134"),
        ("school-first", "school-first=yes", "A: ones=0 66134 pair"),
        ("school-first", "school-first=yes", f"A: {LEVEL_SCHOOL} pair=12; B: pair=12"),
        ("sheet-full", "", f"A: {WHOLE_SHEET} 66134"),
    ],
)
def test_refusals(code, options, script):
    assert_last_refused(code, f"poker {options}", script)


@pytest.mark.parametrize(
    ("options", "ones", "bonus"),
    [("", 0, 40), ("", 2, 40), ("", -1, 0), ("school-bonus=7 school-penalty=9", 0, 7), ("school-penalty=9", -1, -9)],
)
def test_the_school_is_settled_by_its_sixth_row(options, ones, bonus):
    game = play(f"poker {options}", f"A: ones={ones} twos=0 threes=0 fours=0 fives=0")
    assert (game.state.totals[0], game.rules.facts(game.state, 0)["bonus"]) == (ones, None)
    game = game.play(*entries("A: sixes=0"))
    assert (game.state.totals[0], game.rules.facts(game.state, 0)["bonus"]) == (ones + bonus, bonus)


@pytest.mark.parametrize(
    ("script", "mover", "owing"),
    [
        ("A: pair=2", 1, set()),
        ("B: pair=2", 0, {0}),
        ("A: pair=2; C: pair=2", 1, {1}),
        ("A: pair=2 sum=20", 1, {1, 2}),
        ("C: 12346", 2, set()),
        ("A: pair=2; B: leaves", 2, set()),
        ("A: pair=2; B: pair=2; C: pair=2; D: joins", 3, set()),
    ],
)
def test_the_first_seat_with_the_fewest_rows_is_next(script, mover, owing):
    game = play("poker", script, players=3)
    assert (game.to_move, game.rules.owing(game.state)) == ((mover,), owing)


@pytest.mark.parametrize(
    ("rest", "winners"), [("", ()), (f"B: {WHOLE_SHEET}", (0, 1)), ("B: 12346 leaves", (0,)), ("A: leaves", ())]
)
def test_ends_when_everyone_playing_has_a_full_sheet(rest, winners):
    assert play("poker", f"A: {WHOLE_SHEET}; {rest}").state.winners == winners


def test_only_a_raised_score_is_marked_as_a_first_throw():
    game = play("poker", "A: 66134 pair 66661 sixes hold 12346 poker hold ?66544 sum hold")
    assert [turn.first_throw for turn in game.state.turns] == [True, False, False, False]


@pytest.mark.parametrize("row", ROWS)
def test_proposed_dice_are_on_the_table(row):
    poker = rules("poker")
    assert all(contains(dice, proposed_keep(poker.definition.row_at[row].need, dice)) for dice in all_throws(5))


@pytest.mark.parametrize(
    ("row", "dice", "kept"),
    [
        ("full-house", (2, 2, 1, 3, 4), (2, 2)),
        ("full-house", (2, 2, 5, 5, 6), (2, 2, 5, 5)),
        ("two-pairs", (2, 2, 1, 3, 4), (2, 2, 4)),
    ],
)
def test_a_lone_die_is_proposed_only_where_it_helps(row, dice, kept):
    assert tuple(sorted(proposed_keep(rules("poker").definition.row_at[row].need, dice))) == kept
