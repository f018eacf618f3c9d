"""Games typed in Russian and Persian."""

import unicodedata

import pytest

from scorekeeper.core.names import clean_names
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import RULESETS
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.language.typed_dates import read_date
from scorekeeper.language.vocabulary import VERBS, key, languages
from scorekeeper.notation.writer import write_game
from tests.notation.helpers import PIG, POKER, SAMPLES, record, records, refusal

RUSSIAN, PERSIAN = ((SAMPLES / f"{name}.txt").read_text("utf-8") for name in ("russian", "persian"))


def outcome(text):
    return [(one.date.replace(tzinfo=None).isoformat(), one.game.state.totals) for one in records(text)]


def in_turns(text, old, new):
    """With the players' line left as it is."""
    table = str.maketrans(old, new)
    return "\n".join(line if line.startswith("players") else line.translate(table) for line in text.split("\n"))


@pytest.mark.parametrize(
    "typed",
    [
        RUSSIAN,
        RUSSIAN.upper(),
        in_turns(RUSSIAN, "ё", "е"),
        unicodedata.normalize("NFD", RUSSIAN),
        RUSSIAN.replace("Фулл-хаус", "фулл хаус").replace("−", "–"),
        RUSSIAN.encode("utf-16"),
        PERSIAN,
        in_turns(PERSIAN, "یک", "يك"),
        in_turns(PERSIAN, "ی", "ى"),
        in_turns(PERSIAN, "۰۱۲۳۴۵۶۷۸۹", "٠١٢٣٤٥٦٧٨٩"),
        PERSIAN.replace("\u200c", " "),
        PERSIAN.replace("\u200c", ""),
        PERSIAN.replace("،", "؛"),
        PERSIAN.replace("بس", "بَـس"),
        PERSIAN.replace("\n", "\u200f\n\u200f").replace("−", "\u200e−"),
    ],
    ids=lambda _: "",
)
def test_it_reads_as_the_clean_file(typed):
    assert outcome(typed) == [("2026-12-24T19:58:00", (39, 52)), ("2026-12-25T00:00:00", (13, 0, 22))]


@pytest.mark.parametrize(
    ("typed", "row"),
    [("Тройка", "three of a kind"), ("Тройки", "threes"), ("سه تایی", "three of a kind"), ("سه ها", "threes")],
)
def test_the_kind_is_not_the_face(typed, row):
    assert write_game(record(POKER + f"Anna: 33356 {typed}")).endswith(f"33356 {row}\n")


@pytest.mark.parametrize(
    ("typed", "face", "kind"), [("три", "тройки", "тройка"), ("четыре", "четвёрки", "каре"), ("سه", "سه‌ها", "سه‌تایی")]
)
def test_a_bare_number_is_refused_in_its_own_language(typed, face, kind):
    facts = refusal(POKER + f"Anna: 33356 {typed}").facts
    assert (facts["face"], facts["kind"]) == (face, kind)


@pytest.mark.parametrize(
    ("text", "hint"), [(POKER + "Anna: 22255 фулхаус", "фулл-хаус"), (PIG + "Anna: 5 стп", "стоп")]
)
def test_a_hint_is_in_the_language_typed(text, hint):
    assert refusal(text).facts["hint"] == hint


def test_a_minus_after_the_number_is_not_dropped():
    assert refusal(POKER + "Anna: سه‌ها = ۳-").code == "bad-points"


def test_no_word_has_two_meanings():
    rows = {f"row.{row}" for rules in RULESETS.values() if issubclass(rules, Sheet) for row in rules().rows}
    in_a_turn = {*filter(languages()[0].has, rows), *(f"notation.{word}" for word in (*VERBS, "three", "four"))}
    for messages in (in_a_turn, {f"game.{name}" for name in RULESETS}):
        meanings = {(key(words(message)), message) for words in languages() for message in messages}
        assert len(meanings) == len(dict(meanings))


@pytest.mark.parametrize("names", [("Алёна", "Алена"), ("علی", "علي"), ("کیان", "كيان")])
def test_two_spellings_are_one_name(names):
    with pytest.raises(Refusal, match="same-name"):
        clean_names(names)


@pytest.mark.parametrize(
    "typed",
    [
        "24 декабря 2026 года в 19:58",
        "чт, 24 дек. 2026 г., 19:58",
        "24.12.2026г. 19:58",
        "Четверг 24 Декабрь 2026 19:58",
        "۲۴ دسامبر ۲۰۲۶، ساعت ۱۹:۵۸",
        "پنج شنبه ۳ دی ماه ۱۴۰۵ ساعت ۱۹:۵۸",
        "1405-10-03 - 19:58",
    ],
)
def test_a_date(typed):
    assert read_date(typed).isoformat().startswith("2026-12-24T19:58")


@pytest.mark.parametrize("typed", ["۱۴۰۴/۱۲/۳۰", "۱۴۰۵/۰۷/۳۱", "۱۴۰۵/۱۳/۰۱", "۳ دی ۲۰۲۶", "24 Dec 1405"])
def test_a_day_that_its_calendar_lacks_is_refused(typed):
    with pytest.raises(Refusal, match="bad-date"):
        read_date(typed)
