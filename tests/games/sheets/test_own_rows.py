"""A table's own sheet: its `row:` lines, its rows' names, and turns in its rows and columns."""

import random
from dataclasses import replace

import pytest

from scorekeeper.api import read
from scorekeeper.core.names import own_row_id
from scorekeeper.family.rulebook import rulebook
from scorekeeper.games.sheets.generala import Generala
from scorekeeper.games.sheets.poker import Poker
from scorekeeper.games.sheets.rules.own_rows import own_rows_for
from scorekeeper.games.sheets.rules.rows import Pay
from scorekeeper.games.sheets.text.row_text import read_row, write_row
from scorekeeper.games.sheets.text.wording import describe_row
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.games.sheets.yatzy import MaxiYatzy
from scorekeeper.language.words import ENGLISH, LANGUAGES, words_for
from scorekeeper.notation.lines import in_quotes
from scorekeeper.notation.writer import write_game
from scorekeeper.store.games.codec import decode, encode
from tests.games.playing import refused
from tests.notation.helpers import record, refusal


def text(game, *lines):
    """Lines with no colon are Ines's turns."""
    return "\n".join(
        [f"game: {game}", "players: Ines, Otto", *(one if ": " in one else f"Ines: {one}" for one in lines)]
    )


def played(game, *lines):
    """The game, which must come back the same from its text and from the log."""
    found = record(text(game, *lines))
    assert record(write_game(found)).game == found.game
    assert decode(encode(found.game.entries, len), str) == found.game.entries
    return found.game


def lower(rules):
    return rules.definition.sections[-1].rows


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("Full-House=2+3 PAYS 30", "full house = 3+2 pays 30"),
        ("Фулл-хаус = 3 + 2 or 5 pays dice+10 first +5", "full house = 3+2 or 5 pays dice + 10, first +5"),
        ("3 of a kind = 3 pays all, first double", "three of a kind = 3 pays all, first double"),
        ("Low = total ۵–۸ pays 20", '"Low" = total 5-8 pays 20'),
        ("”4+1” = 4+1 , pays 5 , first + 5", '"4+1" = 4+1 pays 5, first +5'),
        ("Run = has 1-2-3-4, or 2345 pays 9 ; first double", '"Run" = has 1234 or 2345 pays 9, first double'),
        ("“4+1” = 4+1 pays 0;", '"4+1" = 4+1 pays 0'),
        ("Ends of it = has 4321 or 3456 pays dice", '"Ends of it" = has 1234 or 3456 pays dice'),
        ("Mixed = run 4 or 3+2 or only 642 pays 9", '"Mixed" = 3+2 or run 4 or only 246 pays 9'),
        ('"Chance" = none', "chance = none"),
        ('"Шанс" = free', '"Шанс" = free'),
        ("Order = any pays 1", '"Order" = any pays 1'),
        ("order = Chance; Yahtzee", "order = chance, yahtzee"),
    ],
)
def test_a_line_is_stored_in_one_form(typed, written):
    assert played("yahtzee", f"row: {typed}").rules.own_rows == (written,)
    assert Yahtzee({"rows": typed}) == Yahtzee({"rows": written})


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("bad-row", [""]),
        ("bad-row", ["Low"]),
        ("bad-row", ["Low = total 5-8"]),
        *(
            ("bad-need", [f"Low = {need} pays 5"])
            for need in ("", "0", "run 0", "only 27", "has 1-4", "3+", "pair", "3 or")
        ),
        *(("bad-pay", [f"Low = any pays {pay}"]) for pay in ("", "-5", "dice - 5", "1.5", "much")),
        ("bad-first", ["Low = any pays 5, first triple"]),
        *(("unmeetable-need", [f"Low = {need} pays 5"]) for need in ("6", "3+3", "run 6", "total 1-4", "total 9-6")),
        *(("row-number", [f"Low = any pays {pay}"]) for pay in ("1001", "all + 1001", "5, first +1001", "9" * 5000)),
        ("row-number", ["Low = total 5-1001 pays 5"]),
        ("same-row", ["Low = any pays 5", '"LOW" = any pays 6']),
        ("same-row", ["chance = any pays 5", "Шанс = any pays 6"]),
        *(("reserved-row-name", [f"{name} = free"]) for name in ("hold", '"Joins"', "Yahtzee bonus", "loses", "None")),
        *(("bad-row-name", [f"{name} = free"]) for name in ("", '""', "x" * 25, "a\x07")),
        ("row-needs-quotes", ["4+1 = 4+1 pays 5"]),
        ("open-quote", ['"4+1 = 4+1 pays 5']),
        *(("upper-row-fixed", [line]) for line in ("sixes = none", "Aces = any pays 1", "order = ones")),
        ("unknown-row", ["chnace = none"]),
        ("unknown-row", ["chance = none", "order = chance"]),
        ("repeated-in-order", ["order = chance, chance"]),
        ("too-many-rows", [f'"{number}" = free' for number in range(28)]),
    ],
)
def test_a_bad_line_is_refused_where_it_stands(code, lines):
    found = refusal(text("yahtzee", *(f"row: {line}" for line in lines), "22555 full house"))
    assert (found.code, found.line) == (code, 2 + len(lines))
    for language in LANGUAGES:
        assert words_for(language).refusal(found)
    if lines[0]:
        with refused(code):
            Yahtzee({"rows": "\n".join(lines)})


NAMES = [
    "4+1",
    "a; 0 hold",
    "x@2",
    "sum-2",
    "{row} %20",
    'say "hi", = 5',
    "«Да»",
    "جفت ۲",
    "Chance-",
    "-",
    "Шанс",
    "x" * 24,
]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_as_it_was_typed(name):
    quoted = in_quotes(name)
    lines = ["option: columns = 2", f"row: {quoted} = any pays all", f"row: order = {quoted}"]
    lines += [f"12346 {quoted} @2", f"{quoted} = 9", "chance = 5"]
    game = played("yahtzee", *lines)
    assert ENGLISH.row(lower(game.rules)[0].name) == name
    cells = read(text("yahtzee", *lines))[0].to_dict()["players"][0]["cells"]
    assert cells == {f"{name}@1": 9, f"{name}@2": 16, "chance@1": 5}
    assert name in ENGLISH.refusal(refusal(text("yahtzee", *lines, f"{quoted} = 9")))


@pytest.mark.parametrize(
    ("game", "lines", "total"),
    [
        ("poker", ["row: pair = 2 pays dice", "66123 pair"], 12),
        ("poker", ["option: poker-bonus = 50", "row: poker = 5 pays all", "66666 poker"], 30),
        ("poker", ["row: Low = total 5-8 pays 20, first +1", "11126 low [1112] 1"], 20),
        ("poker", ["row: sum = any pays all", "11126 sum [6] 6666", "11126 sum"], 41),
        ("poker", ["row: sum-2 = any pays all + 100", "11111 sum", "11112 sum [] 11111"], 115),
        ("poker", ["row: sum-2 = any pays all + 100", "11111 sum-2", '"sum-1" = 7'], 112),
        ("poker", ["row: sum-1 = none", "11111 sum"], 10),
        ("poker", ["11111 sum-1", "sum-2 = 7"], 17),
        ("poker", ["6666 sum-1"], 50),
        ("poker", ["row: even = none", "6666 sum-2"], 52),
        (
            "poker",
            ["option: columns = 2, multiply = yes", "12346 pair @2 ...", "Emil: joins", "Ines: ... [6] 6123 pair"],
            24,
        ),
        ("poker", ["option: columns = 2, multiply = yes", "12356 pair @2 [6] 6123", "fives @2 = +5"], 34),
        ("poker", ["option: max-throws = 1", "12346 pair"], 0),
        ("yahtzee", ["row: full house = 3+2 pays 31", "44444 yahtzee", "fours = 4", "44444 full house"], 185),
        ("yahtzee", ["row: Low = total 5-8 pays 20", "44444 yahtzee", "fours = 4", "44444 low"], 154),
        ("yahtzee", ["row: yahtzee = none", "44444 chance", "44444 full house"], 20),
        ("yahtzee", ["row: two pairs = 2+2 pays dice", "22551 2 pairs"], 14),
        ("yahtzee", ["option: upper-goal = 24, upper-bonus = 7", "sixes = 24"], 31),
        ("triple-yahtzee", ["chance @3 = 22", "@2 22555 full house", "chance = 5", "chance = 6"], 133),
        ("generala", ["option: columns = 2", "generala = 50", "? 33333 double generala @2"], 50),
        ("generala", ["option: columns = 2", "generala @2 = 50", "? 33333 double generala @2"], 150),
    ],
)
def test_what_turns_score(game, lines, total):
    assert played(game, *lines).state.totals[0] == total


@pytest.mark.parametrize(
    ("code", "game", "lines"),
    [
        ("ended-at-once", "poker", ["row: Low = total 5-8 pays 20", "11122 low [111] 11"]),
        ("ended-at-once", "poker", ["option: throw-on = none", "row: sum-2 = any pays 9", "11122 sum-2 [111] 11"]),
        ("row-taken", "poker", ["row: sum-2 = none", "sum = 9", "sum = 9"]),
        ("already-announced", "poker", ["option: columns = 2", "12346 pair ...", "Emil: joins", "Ines: ... pair @2"]),
        ("impossible-score", "yahtzee", ["row: full house = 3+2 pays 30", "full house = 25"]),
        ("points-only", "yahtzee", ["row: Tip = free", "12345 tip"]),
        ("free-row-range", "yahtzee", ["row: Tip = free", "tip = 1001"]),
        ("unknown-row", "yahtzee", ["row: chance = none", "12345 chance"]),
        ("unknown-row", "yahtzee", ['12345 "Шанс"']),
        ("open-quote", "yahtzee", ['12345 "chance']),
        ("bad-points", "yahtzee", ['= 15 "chance" 12345']),
        ("one-column", "yahtzee", ["12345 chance @2"]),
        *(("bad-column", "triple-yahtzee", [f"12345 chance {at}"]) for at in ("@4", "@0", "@", "@1 @2", "@22")),
        ("column-needs-row", "triple-yahtzee", ["12345 @2"]),
        ("row-taken", "triple-yahtzee", ["12345 chance", "12345 chance @1"]),
        ("top-down", "yatzy", ["option: order = down, columns = 2", "ones = 1", "twos @2 = 2"]),
        ("too-many-throws", "maxi-yatzy", ["option: save-throws = no", "123456 " * 4 + "chance"]),
        ("too-many-throws", "yatzy", ["option: max-throws = 2", "12345 " * 3 + "chance"]),
        ("no-later-throw", "yatzy", ["option: max-throws = 1", "? 12345 chance"]),
        ("game-over", "generala", ["22222 generala", "ones = 1"]),
    ],
)
def test_a_bad_turn_is_refused(code, game, lines):
    found = refusal(text(game, *lines))
    assert (found.code, found.line) == (code, 2 + len(lines))


def test_a_dropped_row_is_not_taken_for_a_misspelt_one():
    found = refusal(text("yahtzee", "row: chance = none", "12345 chance"))
    assert ENGLISH.refusal(found) == "This sheet has no row “chance”. Name one of its rows."


@pytest.mark.parametrize(
    ("lines", "winners"),
    [
        (["22222 generala"], (0,)),
        (["? 22222 generala"], ()),
        (["22221 [2222] 2 generala"], ()),
        (["generala = 50"], ()),
        (["22222 twos"], ()),
        (["option: served-wins = no", "22222 generala"], ()),
    ],
)
def test_only_a_served_generala_wins_at_any_score(lines, winners):
    *headers, turn = lines
    assert played("generala", *headers, "Otto: adjust = 500", turn).state.winners == winners


def test_rows_come_back_from_their_lines_in_any_order():
    chance = random.Random(1)
    added = [read_row(line)[1] for line in ('"4+1" = 4+1 pays all', '"a, b" = free')]
    for ruleset in [Poker, Yahtzee, MaxiYatzy, Generala] * 10:
        rows = [*lower(ruleset()), *added]
        rows = chance.sample(rows, chance.randrange(len(rows)))
        changes = {row.name: {"pay": Pay(7), "first": None, "once": None} for row in rows[:2] if not row.is_free}
        rows = [replace(row, **changes.get(row.name, {})) for row in rows]
        assert list(lower(ruleset({"rows": "\n".join(own_rows_for(ruleset().define(), rows))}))) == rows


def test_the_lines_say_only_what_changed():
    *rows, _ = lower(Yahtzee())
    assert own_rows_for(Poker({"poker-bonus": 50}).define(), lower(Poker({"poker-bonus": 50}))) == ()
    assert own_rows_for(Yahtzee().define(), [*rows, replace(rows[0], name=own_row_id("Trips"))]) == (
        "chance = none",
        '"Trips" = 3 pays all',
    )
    assert own_rows_for(Poker().define(), [row for row in lower(Poker()) if row.name != "sum"]) == ("sum = none",)
    assert write_row(*read_row("chance = any pays all + 1")) == "chance = any pays all + 1"
    with refused("same-row"):
        own_rows_for(Yahtzee().define(), [*rows, replace(rows[0], name=own_row_id("YAHTZEE"))])


def test_the_rules_page_describes_the_changed_sheet():
    rules = Poker({"rows": "pair = none\nLow = total 5-8 pays dice + 3, first +5", "max-throws": 4, "columns": 2})
    page = " ".join(paragraph for _, paragraphs in rulebook(ENGLISH, rules) for paragraph in paragraphs)
    assert "Low. Takes a sum from 5 to 8. Pays the sum of those dice, plus 3. 5 more on the first throw." in page
    assert all(words in page for words in ("up to 4 times", "18 rows", "2 columns"))
    assert "Pair" not in page and "it counts double" not in page
    assert "Five alike again" not in dict(rulebook(ENGLISH, Yahtzee({"rows": "yahtzee = none"})))


@pytest.mark.parametrize("language", LANGUAGES)
def test_different_rows_are_described_differently(language):
    rows = {replace(row, name="") for ruleset in (Poker, Yahtzee, MaxiYatzy, Generala) for row in lower(ruleset())}
    assert len({describe_row(words_for(language), row) for row in rows}) == len(rows)
