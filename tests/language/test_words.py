"""Numbers, names and plurals in each language."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.core.refusal import Refusal
from scorekeeper.language.lettering import lacking
from scorekeeper.language.words import ENGLISH, LANGUAGES, Words, best_language, words_for

EN, RU, FA = map(words_for, ("en", "ru", "fa"))
MARKS = str.maketrans("\u2066\u2067\u2068\u2069", "><|.")


def marked(text):
    """With the isolates made visible: > left to right, < right to left, | its own direction, and . the end."""
    return text.translate(MARKS)


@pytest.mark.parametrize(
    ("locales", "code"),
    [
        (["fa-IR"], "fa"),
        (["ja", "ru_RU.UTF-8", "en"], "ru"),
        (["en-GB", "fa"], "en"),
        (["FA"], "fa"),
        (["de-AT", "en"], "de"),
        (["", "C"], "en"),
    ],
)
def test_the_language_follows_the_device(locales, code):
    assert best_language(locales) == code


def test_an_unknown_language_is_english():
    assert words_for("../de") is EN


def test_russian_has_three_plural_forms():
    nouns = [RU("summary.players", count=count).split()[1] for count in (1, 21, 2, 24, 0, 5, 11, 12)]
    assert nouns == ["игрок"] * 2 + ["игрока"] * 2 + ["игроков"] * 4


def test_persian_numbers_keep_their_sign_on_the_left():
    shown = [FA.number(120), FA.number(-5), FA.signed(5), FA.signed(0), FA.cell(-12), FA.cell(0)]
    assert list(map(marked, shown)) == ["۱۲۰", ">−۵.", ">+۵.", "۰", ">−۱۲.", "—"]
    assert marked(FA("turn.row", row="fives", points=FA.signed(-5))) == "پنج‌ها >−۵."


def test_dice_are_in_persian_digits():
    assert FA("play.dice", dice=(3, 4)).endswith("۳، ۴")
    assert FA.refusal(Refusal("keep-not-thrown", kept="22", thrown="13456")).startswith("۲ ۲ را نمی‌شود از ۱ ۳ ۴ ۵ ۶")


def test_typed_text_and_addresses_keep_their_digits():
    assert marked(FA("summary.score", name="R2D2", total=12)) == "|R2D2.\xa0۱۲"
    assert "|/data/2026.db." in marked(FA.refusal(Refusal("storage-foreign", path="/data/2026.db")))
    assert "|8550." in marked(FA.refusal(Refusal("port-busy", port=8550)))


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (EN, "Anna 12 · |سارا. 63 · Оля −5"),
        (RU, "Anna 12 · |سارا. 63 · Оля −5"),
        (FA, "|Anna. ۱۲؛ سارا ۶۳؛ |Оля. >−۵."),
    ],
)
def test_each_score_stays_by_its_name(words, line):
    scores = (
        words("summary.score", name=name, total=total) for name, total in (("Anna", 12), ("سارا", 63), ("Оля", -5))
    )
    assert marked(words.dotted(scores)).replace("\xa0", " ") == line


def test_names_are_isolated_one_by_one():
    assert marked(EN("event.share-win", names=["سارا", "علی", "Bo"])) == "|سارا., |علی. and Bo share the win"
    assert marked(EN.dotted(["سارا", "12"])) == ">سارا. · 12"


def test_the_terminal_and_paper_keep_the_real_name():
    assert ENGLISH("event.share-win", names=["李明", "سارا"]) == "李明 and سارا share the win"
    assert marked(FA.on_paper.name("李明")) == "|李明."


@pytest.mark.parametrize(
    ("name", "start", "initial"),
    [
        ("Νίκος", "Nikos #", "N"),
        ("李明", "LiMing #", "L"),
        ("สมชาย", "smchay #", "S"),
        ("さくら", "sakura #", "S"),
        ("Bo🐱", "Bo(cat face) #", "B"),
        ("éva", "éva", "É"),
    ],
)
def test_what_the_fonts_lack_is_spelt_out(name, start, initial):
    assert EN.name(name).startswith(start)
    assert EN.initial(name) == initial


def test_names_that_would_be_boxes_are_told_apart():
    names = ["李明", "王伟", "张伟", "דוד", "דור", "👍", "👍🏽", "👨‍👩‍👧", "👨👩👧"]
    assert len(set(map(EN.name, names))) == len(names)
    assert len(set(map(EN.initial, names[:3]))) == 3


@given(st.text(min_size=1, max_size=40), st.sampled_from([EN, RU, FA]))
def test_nothing_on_screen_needs_another_font(text, words):
    name = words.name(text)
    assert not lacking(name + words.initial(text) + words.dotted([text]) + words("summary.note", note=text))
    assert words.name(name) == name or set(text) & set("\u2066\u2067\u2068\u2069")


@pytest.mark.parametrize("language", LANGUAGES)
def test_undo_has_a_word_of_its_own(language):
    words = Words(language)
    assert words("key.undo") not in (words("app.cancel"), words("app.back"))
    assert words("key.undo") in words("refusal.too-many-points", most=1000)
