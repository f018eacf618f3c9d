import pytest

from scorekeeper.core.registry import RULESETS
from scorekeeper.text.rulebook import option_value, rulebook
from scorekeeper.text.words import ENGLISH

OPTIONS = [(ruleset, option) for ruleset in RULESETS.values() for option in ruleset.known_options]


@pytest.mark.parametrize(("ruleset", "option"), OPTIONS, ids=lambda one: one.name)
def test_every_value_of_an_option_has_words_and_its_own_rules_page(ruleset, option):
    values = option.common or option.values
    assert ENGLISH.has(f"option.{option.name}")
    assert len({option_value(ENGLISH, option, value) for value in values}) == len(values)
    beside = {"upper-bonus": 35} if option.name == "upper-goal" else {}
    assert len({str(rulebook(ENGLISH, ruleset({**beside, option.name: value}))) for value in values}) == len(values)


@pytest.mark.parametrize("ruleset", RULESETS.values())
def test_every_paragraph_of_an_outline_exists(ruleset):
    names = [name for line in ENGLISH(f"rules.{ruleset.name}").splitlines() for name in line.split()[1:]]
    options = {prefix + option.name for option in ruleset.known_options for prefix in ("", f"{ruleset.name}.")}
    assert [name for name in names if name not in options and not ENGLISH.has(f"rules.text.{name}")] == []
