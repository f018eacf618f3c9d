import pytest

from scorekeeper.core.registry import RULESETS
from scorekeeper.family.rulebook import option_value, rulebook
from scorekeeper.language.words import ENGLISH, LANGUAGES, Words
from tests.games.playing import rules

OPTIONS = [(ruleset, option) for ruleset in RULESETS.values() for option in ruleset.known_options]


@pytest.mark.parametrize(("ruleset", "option"), OPTIONS, ids=lambda one: one.name)
def test_every_value_of_an_option_has_words_and_its_own_rules_page(ruleset, option):
    values = option.common or option.values
    assert ENGLISH.has(f"option.{option.name}")
    assert len({option_value(ENGLISH, option, value) for value in values}) == len(values)
    beside = {"upper-goal": {"upper-bonus": 35}, "multiply": {"columns": 2}}.get(option.name, {})
    assert len({str(rulebook(ENGLISH, ruleset({**beside, option.name: value}))) for value in values}) == len(values)


@pytest.mark.parametrize("ruleset", RULESETS.values())
def test_every_paragraph_of_an_outline_exists(ruleset):
    names = [name for line in ENGLISH(f"rules.{ruleset.name}").splitlines() for name in line.split()[1:]]
    options = {prefix + option.name for option in ruleset.known_options for prefix in ("", f"{ruleset.name}.")}
    assert [name for name in names if name not in options and not ENGLISH.has(f"rules.text.{name}")] == []


def page(setup, words=ENGLISH):
    return " ".join(text for _, paragraphs in rulebook(words, rules(setup)) for text in paragraphs)


@pytest.mark.parametrize("language", LANGUAGES)
def test_yahtzees_page_says_that_points_can_earn_the_extra(language):
    words = Words(language)
    about_extras = words("rules.text.joker-dice")
    assert about_extras in page("yahtzee", words)
    assert words("sheet.extra") in about_extras and words("key.five-alike") in about_extras


@pytest.mark.parametrize(
    ("setup", "untrue"),
    [
        ("two-dice-pig", "After any safe throw you may hold"),
        ("poker max-throws=1", "may still be thrown"),
        ("poker max-throws=1", "may be thrown on"),
        ("poker max-throws=1 announce=no", "throw on"),
        ("poker columns=2 school-first=yes", "before any main row."),
        ("yatzy multiply=yes", "second column"),
        ("zonk min-hold=1000 min-first=500", "at least 500"),
    ],
)
def test_a_page_says_nothing_that_its_options_make_untrue(setup, untrue):
    assert untrue not in page(setup)


def test_zonks_page_says_why_four_ones_may_pay_more_than_four_alike():
    assert rules("zonk more-alike=flat").worth((1, 1, 1, 1)) == 1100
    assert "the way that pays most" in page("zonk more-alike=flat")
