"""Every language says all that English says, in characters that the app can show."""

import re
import string
import sys
from collections import Counter
from functools import cache

import polib
import pytest

from scorekeeper.core.registry import RULESETS
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.language import catalogues
from scorekeeper.language.calendars import CALENDARS
from scorekeeper.language.catalogues import LOCALES
from scorekeeper.language.direction import END, ISOLATES, runs_against
from scorekeeper.language.lettering import lacking
from scorekeeper.language.words import LANGUAGES, Words, words_for
from tests.notation.helpers import record

OUTLINE = re.compile(r"rules\.(?!title$)[^.]+")
translated = pytest.mark.parametrize("language", LANGUAGES[1:])
every = pytest.mark.parametrize("language", LANGUAGES)


def entries(language):
    """Of `LANGUAGE.po` and any `LANGUAGE.PART.po`."""
    return [entry for file in LOCALES.glob(f"{language}.*po") for entry in polib.pofile(str(file))]


@cache
def messages(language):
    """Each key's text, or its plural forms."""
    return {one.msgid: list(one.msgstr_plural.values()) or one.msgstr for one in entries(language) if one.translated()}


def texts(language):
    for key, message in messages(language).items():
        yield from ((key, text) for text in ([message] if isinstance(message, str) else message))


def fields(language):
    found = {key: set() for key in messages(language)}
    for key, text in texts(language):
        found[key] |= {(name, kind) for _, name, kind, _ in string.Formatter().parse(text) if name is not None}
    return found


@translated
def test_no_entry_is_missing(language):
    assert sorted(messages("en").keys() - messages(language).keys()) == []


@translated
def test_no_entry_is_stale(language):
    game_labels = {
        f"row.{name}.{row}" for name, rules in RULESETS.items() if issubclass(rules, Sheet) for row in rules().rows
    }
    assert sorted(messages(language).keys() - messages("en").keys() - game_labels) == []


@every
def test_no_entry_is_there_twice(language):
    assert [key for key, count in Counter(entry.msgid for entry in entries(language)).items() if count > 1] == []


@every
def test_plurals_have_every_form(language):
    rule = polib.pofile(str(LOCALES / f"{language}.po")).metadata["Plural-Forms"]
    forms = int(re.search(r"nplurals=(\d+)", rule)[1])
    wanted = {key: forms for key, message in messages("en").items() if isinstance(message, list)}
    assert {key: len(message) for key, message in messages(language).items() if isinstance(message, list)} == wanted


@translated
def test_the_fields_are_those_of_english(language):
    english = fields("en")
    assert {key: names for key, names in fields(language).items() if names != english.get(key, names)} == {}


@every
def test_the_fonts_have_every_character(language):
    assert {key: lacking(text) for key, text in texts(language) if lacking(text)} == {}


@translated
def test_the_rules_pages_have_the_english_outline(language):
    outlines = {key: text for key, text in texts("en") if OUTLINE.fullmatch(key)}
    assert outlines
    assert {key: messages(language).get(key) for key in outlines} == outlines


@pytest.mark.parametrize("language", [code for code in LANGUAGES if words_for(code).rtl])
def test_latin_text_and_signs_are_isolated_in_a_right_to_left_language(language):
    for key, text in texts(language):
        assert sum(map(text.count, ISOLATES)) == 2 * text.count(END), key
        if not OUTLINE.fullmatch(key) and not key.startswith("language."):
            figures = re.sub(r"[+−](?=[\d{])", "sign", text)
            assert not runs_against(re.sub(r"{[\w:]+}", "", figures), rtl=True), key


@every
def test_a_language_describes_itself(language):
    words = words_for(language)
    assert words("language.direction") in ("ltr", "rtl")
    assert words("language.calendar") in CALENDARS
    assert [int(digit) for digit in words("language.digits")] == list(range(10))
    lengths = len(words("notation.months").split()), len(words("notation.weekdays").split())
    assert (*lengths, len(words("sheet.skunk-letters"))) == (12, 7, 5)
    assert record(words("backup.example")).game.state.totals == (13, 0)


def test_a_compiled_catalogue_needs_no_polib_and_falls_back_to_english(tmp_path, monkeypatch):
    partial = polib.POFile()
    partial.append(polib.POEntry(msgid="app.back", msgstr="Terug"))
    partial.save_as_mofile(str(tmp_path / "nl.mo"))
    catalogues.catalogue("en")  # loaded while polib is there
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    monkeypatch.setitem(sys.modules, "polib", None)
    words = Words("nl")
    assert (words("app.back"), words("app.close"), words("summary.players", count=2)) == ("Terug", "Close", "2 players")
