"""What people really type, and what is refused where."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.core.entries import Choose, Hold, Keep, Leave, Points, Throw
from scorekeeper.core.game import Record
from scorekeeper.language import catalogues, vocabulary
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation import decoding
from scorekeeper.notation.reader import read_games
from scorekeeper.notation.writer import write_game
from tests.notation.helpers import PIG, POKER, record, records, refusal

CLEAN = """game: poker
players: Zoë, Boris
option: school-bonus = 50, rethrow-kept = no
date: 2026-12-24T19:58:00+01:00
note: Two pairs
Zoë: 33551 two pairs
Boris: threes = -3
"""
FREE_POKER = POKER + "option: announce = no\n"
TWO_DICE = "game: two-dice-pig\nplayers: Anna, Boris\n"
HOG = "game: hog\nplayers: Anna\n"
SHARED = "game: skunk\nplayers: Anna, Boris\noption: throws = shared\n"


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.rstrip(),
        CLEAN.replace("\n", " \t\n\n\u200f  "),
        CLEAN.replace(": ", "\u200e\u00a0:\t"),
        CLEAN.replace("two pairs", "TWO_Pairs").replace("school-bonus", "School Bonus").replace("= no", "=NO"),
        CLEAN.replace("game: poker", "GAME: Dice Poker"),
        CLEAN.replace("33551", "۳۳ ٥٥-1").replace("50", "۵۰").replace("2026", "۲۰۲۶").replace(", ", "، "),
        CLEAN.replace("-3", "−3"),
        CLEAN.replace("-3", "– 3"),
        CLEAN.replace("Zoë:", unicodedata.normalize("NFD", "ZOË:")),
        CLEAN.replace("Zoë,", '"Zoë" ;'),
        "Dice night\nSaved: 2026-12-24\nTonight: poker\n# Anna: 5\n" + CLEAN,
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
    ],
)
def test_it_reads_as_the_clean_file(typed):
    assert record(typed) == record(CLEAN)


def test_another_encoding_must_be_named():
    data = CLEAN.encode("cp1252")
    refused = refusal(data)
    assert (refused.code, refused.line) == ("bad-encoding", 2)
    assert "--encoding" in ENGLISH.refusal(refused)
    assert list(read_games(data, "cp1252")) == [record(CLEAN)]
    assert [one.code for name in ("nothing", "hex") for one in read_games(data, name)] == ["unknown-encoding"] * 2


@pytest.fixture
def swedish(tmp_path, monkeypatch):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
    entries = 'msgid "row.large-straight"\nmsgstr "Stor stege"\nmsgid "notation.hold"\nmsgstr "stannar"\n'
    (tmp_path / "sv.po").write_text(header + entries, "utf-8")
    ENGLISH.has("word.yes")  # loaded before the folder changes
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    monkeypatch.setattr(vocabulary, "LANGUAGES", ("en", "sv"))
    caches = (vocabulary.languages, vocabulary.spellings)
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


def test_a_new_catalogue_brings_its_words(swedish):
    assert write_game(record(POKER + "Anna: 23456 STOR stege")).endswith("Anna: 23456 large straight\n")
    assert write_game(record(PIG + "Anna: 5 stannar")).endswith("Anna: 5 hold\n")


FIRST, ROW = Throw(0, (2, 2, 1, 3, 4)), Choose(0, "full-house")
KEEP, SECOND = Keep(0, (2, 2)), Throw(0, (5, 5, 6))


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (POKER + "Anna: 22134", [FIRST]),
        (POKER + "Anna: full house 22134", [FIRST, ROW, Hold(0)]),
        (POKER + "Anna: 22134 [22] 556 full house", [FIRST, ROW, KEEP, SECOND, Hold(0)]),
        (POKER + "Anna: 22134 full house [2 2] 5 5 6 …", [FIRST, ROW, KEEP, SECOND]),
        (POKER + "Anna: 22134 full house [22] ...", [FIRST, ROW, KEEP]),
        (POKER + "Anna: 22134 full house ... leaves", [FIRST, ROW, Leave(0)]),
        (POKER + "Anna: 22134 22555 full house = 19", [FIRST, ROW, Throw(0, (2, 2, 5, 5, 5)), Hold(0)]),
        (POKER + "Anna: ? 22134 full house = -", [Throw(0, FIRST.dice, late=True), ROW, Hold(0)]),
        (POKER + "Anna: = +6 sixes", [Points(0, 6, "sixes")]),
        (POKER + "Anna: 22134 ...\nBoris: leaves\nAnna: ... full house", [FIRST, Leave(1), ROW, Hold(0)]),
        (FREE_POKER + "Anna: 22134 full house [22] 556", [FIRST, KEEP, SECOND, ROW]),
        (FREE_POKER + "Anna: 22134 full house [22] 556 ...", [FIRST, KEEP, SECOND]),
        (PIG + "Anna: 5\nAnna: 4 leaves", [Throw(0, (5,)), Throw(0, (4,)), Leave(0)]),
        (TWO_DICE + "Anna: 3 4, 5-6/23", [Throw(0, (3, 4)), Throw(0, (5, 6)), Throw(0, (2, 3))]),
        (HOG + "Anna: 64 4-25", [Throw(0, (6, 4, 4, 2, 5))]),
    ],
)
def test_a_line_gives_its_entries(text, entries):
    assert list(record(text).game.entries) == entries


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no-game"),
        ("game: chess", "unknown-game"),
        ("game: pig", "players-missing"),
        ("game: pig\nAnna: 5", "players-missing"),
        ("game: pig\nplayers:", "no-players"),
        ("game: pig\nplayers: Anna,, Boris", "empty-name"),
        ("game: pig\nplayers: Anna, Note", "name-needs-quotes"),
        ("game: pig\nplayers: #1", "name-needs-quotes"),
        ('game: pig\nplayers: "Anna, Boris', "name-needs-quotes"),
        (PIG + "players: Dara", "repeated-header"),
        (PIG + "Anna: 1\nnote: late", "late-header"),
        (PIG + "option: target", "bad-option"),
        (PIG + "option: target = 5", "option-range"),
        (PIG + "option: target = " + "9" * 5000, "option-range"),
        (PIG + "option: equal-turns = 1", "option-value"),
        (PIG + "option: target = 50\noption: target = 60", "repeated-option"),
        (PIG + "id: two words", "bad-id"),
        (PIG + "id: " + "x" * 65, "bad-id"),
        (PIG + "note: \ud800", "bad-encoding"),
        (PIG + "Anna 5 hold", "no-colon"),
        (PIG + "\x1b[1mAnna\x1b[0m: 5", "colour-codes"),
        ("\x1b[1mgame\x1b[0m: pig", "colour-codes"),
        (PIG + "Anna:", "empty-turn"),
        (PIG + "Anna: 553", "run-spans-throws"),
        (PIG + "Anna: 20", "points-need-sign"),
        (HOG + "Anna: 20", "points-need-sign"),
        (TWO_DICE + "Anna: 20", "points-need-sign"),
        (TWO_DICE + "Anna: 34\nAnna: 20", "bad-face"),
        ("game: zonk\nplayers: Anna\nAnna: 350", "points-need-sign"),
        (POKER + "Anna: pair 24", "score-needs-sign"),
        (POKER + "Anna: threes -3", "score-needs-sign"),
        (POKER + "Anna: 444 three of a kind", "dice-count"),
        (PIG + "Anna: 5.5", "stray-sign"),
        (PIG + "Anna: 5 [5]", "not-in-this-game"),
        (PIG + "Anna: =", "bad-points"),
        (PIG + "Anna: = 2 2", "bad-points"),
        (PIG + "Anna: = " + "9" * 5000, "bad-points"),
        (PIG + "Anna: leaves 5", "own-line"),
        (PIG + "Emil: joins 5", "own-line"),
        (PIG + "Anna: joins", "already-playing"),
        (PIG + "Anna: ends", "table-ends"),
        (PIG + "*: joins", "needs-player"),
        (PIG + "*: ends\nAnna: 5", "game-over"),
        ("game: pig\nplayers: Anna\nAnna: 5 hold 5", "past-turn"),
        (TWO_DICE + "Anna: 3/4", "dice-count"),
        (TWO_DICE + "Anna: 3 45 6", "dice-count"),
        (TWO_DICE + "Anna: 3455", "run-spans-throws"),
        (HOG + "Anna: 64 / 4", "past-throw"),
        (SHARED + "*: 15 34", "past-round"),
        (POKER + "Anna: 33345 three", "ambiguous-row"),
        (POKER + "Anna: pair", "throw-first"),
        (POKER + "Anna: = 12", "no-row"),
        (POKER + "Anna: ? pair", "dice-count"),
        (POKER + "Anna: 661/34 pair", "dice-count"),
        (POKER + "Anna: 6 6 1 3 4 5 pair", "dice-count"),
        (POKER + "Anna: 66134 pair sum", "two-rows"),
        (POKER + "Anna: 66134 pair hold", "hold-on-sheet"),
        (POKER + "Anna: 66134 pair = 12", "points-disagree"),
        (POKER + "Anna: 66134 = 12", "points-unfinished"),
        (POKER + "Anna: 22134 [22 556 poker", "bad-bracket"),
        (POKER + "Anna: 22134 ? 22555 poker", "late-mark"),
        (POKER + "Anna: 22134 [22] 556", "announce-first"),
        (POKER + "Anna: 22134 poker [22]", "throw-after-keep"),
        (POKER + "Anna: 22134 22134 22134 22134 poker", "too-many-throws"),
        (POKER + "Anna: 22134\nAnna: 22555 poker", "unfinished-line"),
        (POKER + "Anna: 22134\nBoris: 22555 poker", "turn-open"),
        (POKER + "Anna: 22134 ...\nAnna: ... poker", "nothing-to-resume"),
        (POKER + "Anna: 22134 poker ...\nDara: joins\nAnna: ... sum", "already-announced"),
        (FREE_POKER + "Anna: 66134 pair\nAnna: 22134 pair ...", "row-taken"),
    ],
)
def test_refused_at_the_last_line(text, code):
    refused = refusal(text)
    assert (refused.code, refused.line) == (code, text.count("\n") + 1)


@pytest.mark.parametrize("line", ["players: Anna", "Anna: 5 hodl", "Dara: 66134 pair", "*: ends"])
def test_a_header_or_turn_above_the_first_game_refuses_the_file(line):
    refused = refusal(f"Title\n{line}\n{PIG}")
    assert (refused.code, refused.line) == ("before-game", 2)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("game: pokr", "poker"),
        ("game: pig\nplayer: Anna", "players"),
        (PIG + "option: targt = 50", "target"),
        (PIG + "ana: 5", "Anna"),
        (PIG + "Anna: 5 hodl", "hold"),
        (POKER + "Anna: 22255 ful house", "full house"),
        (POKER + "Anna: 22255 3 of kind", "three of a kind"),
        (POKER + "Anna: 22255 2, pairs", "two pairs"),
    ],
)
def test_a_misspelling_gets_a_hint(text, hint):
    assert ENGLISH.refusal(refusal(text)).endswith(f"Did you mean “{hint}”?")


def test_a_refused_game_leaves_the_others_alone():
    first, second, third = read_games(PIG + PIG + "Anna: 7\nAnna: 8\n" + PIG)
    assert (first, second.line) == (third, 5)


@pytest.mark.thorough
def test_the_limits_refuse_the_whole_file(monkeypatch):
    longest = "#" * 10_000 + "\n"
    fullest = "game: pig\nplayers: Anna\n" + "Anna: 1\n" * 9_998
    assert len(records(PIG + longest + fullest)) == 2
    too_wide, too_long = refusal(PIG + PIG + "#" + longest), refusal(PIG + fullest + "Anna: 1")
    assert (too_wide.code, too_wide.line) == ("line-too-long", 5)
    assert (too_long.code, too_long.line) == ("game-too-long", 10_003)
    monkeypatch.setattr(decoding, "MOST_BYTES", len(PIG) - 1)
    assert refusal(PIG.encode()).code == "file-too-large"


PIECES = [*'127 \n:=?/[]-*",#', "...", "22134", "66", "pair", "sum", "hold", "leaves", "joins", "ends"]
LABELS = ["\nAnna: ", "\nBoris: ", "\nEmil: ", "\n*: ", "\noption: ", "\ndate: ", "\nplayers: "]


@settings(max_examples=1000, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from([PIG, POKER, FREE_POKER, TWO_DICE, HOG, SHARED]),
    st.lists(st.tuples(st.sampled_from(LABELS), st.lists(st.sampled_from(PIECES), max_size=6)), max_size=3),
    st.just(b"") | st.binary(max_size=4),
)
@pytest.mark.thorough
def test_anything_is_read_or_explained(head, lines, tail):
    text = head + "".join(label + " ".join(pieces) for label, pieces in lines)
    for result in read_games(text.encode() + tail):
        if isinstance(result, Record):
            assert record(write_game(result)) == result
        else:
            assert ENGLISH.refusal(result)
