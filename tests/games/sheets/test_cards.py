"""What a paper card holds, typed as it is printed."""

import pytest

import scorekeeper
from scorekeeper.games.sheets.rules.state import Extras
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.notation.writer import write_game
from tests.games.playing import entries
from tests.notation.helpers import PIG, POKER, record, refusal

YAHTZEE = "game: yahtzee\nplayers: Anna, Boris\n"
YATZY = "game: yatzy\nplayers: Anna, Boris\n"
FIFTY = YAHTZEE + "Anna: yahtzee = 50\n"
FINISHED = (
    FIFTY
    + "Anna: chance = 5\nBoris: yahtzee = 50\nBoris: chance = 20\n"
    + "".join(f"Anna: {row} = 0\nBoris: {row} = 0\n" for row in Yahtzee().rows[:-2])
)


@pytest.mark.parametrize(
    ("head", "line", "script"),
    [
        (YAHTZEE, "Aces = 3", "ones=3"),
        (YAHTZEE, "1s = 3", "ones=3"),
        (YAHTZEE, "6's = 18", "sixes=18"),
        (YAHTZEE, "= 8 4s", "fours=8"),
        (YAHTZEE, "44421 4s", "44421 fours"),
        (YAHTZEE, "3 of a Kind = 20", "three-of-a-kind=20"),
        (YAHTZEE, "4 4 4 4 2 4-of-a-kind", "44442 four-of-a-kind"),
        (YAHTZEE, "SM Straight = 30", "small-straight=30"),
        (YAHTZEE, "Sm. Straight = 30", "small-straight=30"),
        (YAHTZEE, "LG Straight = 40", "large-straight=40"),
        (YAHTZEE, "Lrg. Straight 12345", "12345 large-straight"),
        (YAHTZEE, "1 2 3 4 6small straight", "12346 small-straight"),
        (YATZY, "1 pair = 12", "pair=12"),
        (YATZY, "2 pairs = 22", "two-pairs=22"),
        (YATZY, "6 6 3 4 2 1 pair", "66342 pair"),
        (YATZY, "1 pair 66342", "66342 pair"),
        (YATZY, "6 6 3 4 1 pair", "66341 pair"),
        (YATZY, "1 pair 6634", "16634 pair"),
        (YATZY, "66342 [6634] 1 pair", "66342 [6634] 1 pair"),
        (YATZY, "66342 [6634] 5 1 pair", "66342 [6634] 5 pair"),
        (POKER, "66342 1 pair = 24", "66342 pair"),
        (YAHTZEE, "⚃⚃⚃⚀⚁ fours", "44412 fours"),
        (YAHTZEE, "⚃\ufe0f⚃4⚀⚁ [⚃⚃⚃] ⚄⚅fours", "44412 [444] 56 fours"),
        (PIG, "⚄ ⚅ hold", "5 6 hold"),
    ],
)
def test_printed_labels_and_die_signs_are_read(head, line, script):
    assert record(f"{head}Anna: {line}").game.entries == entries(f"A: {script}")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (YAHTZEE + "Anna: 2 pairs = 22", "unknown-row"),
        (YATZY + "Anna: 1 pair = 13", "impossible-score"),
        (YATZY + "Anna: pair = 12\nAnna: 6 6 3 4 1 pair", "row-taken"),
        (PIG + "Anna: = ⚄", "bad-points"),
        (PIG + "Anna: = 2⚄", "bad-points"),
        (YATZY + "Anna: yahtzee bonus = 100", "unknown-row"),
        (YAHTZEE + "Anna: yahtzee bonus = 100", "extras-need-yahtzee"),
        (YAHTZEE + "Anna: yahtzee = 0\nAnna: yahtzee bonus = 100", "extras-need-yahtzee"),
        (FIFTY + "Anna: yahtzee bonus = 150", "extras-step"),
        (FIFTY + "Anna: yahtzee bonus = -100", "extras-step"),
        (FIFTY + "Anna: yahtzee bonus = 1300", "too-many-extras"),
        (FIFTY + "Anna: yahtzee bonus 100", "extras-line"),
        (FIFTY + "Anna: 66666 yahtzee bonus = 100", "extras-line"),
        (FIFTY + "*: yahtzee bonus = 100", "needs-player"),
        (YAHTZEE + "option: extra-yahtzee = 0\nAnna: yahtzee = 50\nAnna: yahtzee bonus = 100", "extras-off"),
    ],
)
def test_what_no_card_holds_is_refused(text, code):
    assert refusal(text).code == code


@pytest.mark.parametrize("sign", "²₂½②⑵⒉㎡")
@pytest.mark.parametrize("line", ["Anna: = 2{}", "Anna: {} hold", "option: target = 5{}", "date: 2026-12-2{}"])
def test_a_sign_that_only_folds_into_digits_is_no_number(line, sign):
    refused = refusal(PIG + line.format(sign))
    assert (refused.code, refused.facts) == ("not-a-digit", {"sign": sign})


@pytest.mark.parametrize("digits", ["２２", "۲۲", "𝟐𝟐"])
def test_digits_of_other_forms_are_still_numbers(digits):
    assert record(f"{PIG}Anna: = {digits}").game.state.totals == (22, 0)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (PIG + "Anna: Aces", None),
        (YAHTZEE + "Anna: Acs = 3", "aces"),
        (YAHTZEE + "Anna: leavs = 3", None),
        (YAHTZEE + "Anna: 12345 hodl", None),
        (YAHTZEE + "Anna: yatzee bonus = 100", "yahtzee bonus"),
        (YAHTZEE + "Anna: leavs", "leaves"),
    ],
)
def test_a_verb_is_never_offered_for_a_row(text, hint):
    assert refusal(text).facts["hint"] == hint


@pytest.mark.parametrize("title", ["Tonight: ⚀⚁⚂", "Best: aces = 5", "Wanted: 6s"])
def test_a_title_with_a_label_or_die_signs_is_still_skipped(title):
    assert record(f"{title}\n{FIFTY}").game.state.totals == (50, 0)


@pytest.mark.parametrize(
    ("lines", "total", "extra"),
    [
        (["fives = 25"], 75, 0),
        (["fives = 25", "Yahtzee Bonus = 200"], 275, 200),
        (["55555 fives", "yahtzee bonus = 100"], 275, 200),
        (["yahtzee bonus = 100", "ещё яхтзи = 100", "yahtzee bonus = -", "fives = 25"], 275, 200),
        (["leaves", "yahtzee bonus = 100"], 150, 100),
    ],
)
def test_the_bonus_line_adds_to_what_dice_have_earned(lines, total, extra):
    game = record(FIFTY + "".join(f"Anna: {line}\n" for line in lines)).game
    assert (game.state.totals, game.rules.facts(game.state, 0)["extra"]) == ((total, 0), extra)


def test_no_bonus_is_always_accepted_and_is_no_turn():
    game = record(YAHTZEE + "option: extra-yahtzee = 0\nAnna: yahtzee bonus = 0").game
    assert (game.entries, game.to_move, game.state.turns) == ((Extras(0, 0),), (0,), ())


def test_the_bonus_may_follow_the_last_turn_and_change_the_winner():
    assert record(FINISHED).game.state.winners == (1,)
    state = record(FINISHED + "Anna: yahtzee bonus = 100").game.state
    assert (state.finished, state.totals, state.winners) == (True, (155, 70), (0,))


@pytest.mark.parametrize(
    "text",
    [
        FINISHED + "Anna: yahtzee bonus = 100\nBoris: yahtzee bonus = 0",
        FIFTY + "*: ends\nAnna: yahtzee bonus = 100",
        FIFTY + "Anna: 55512 [555] ...\nAnna: yahtzee bonus = 100\nAnna: ... 56 fives",
        FIFTY + "Boris: 55512\nAnna: yahtzee bonus = 100\nBoris: ... fives",
    ],
)
def test_the_bonus_survives_writing_and_storing(text, tmp_path):
    read = record(text)
    assert record(write_game(read)).game == read.game
    scorekeeper.import_games(text, db=tmp_path / "games.db")
    assert record("".join(scorekeeper.export(db=tmp_path / "games.db"))).game == read.game
