"""A game's rules in words, under the options chosen.

The catalogue's `rules.GAME` is the page's outline: a line a section, as `heading: paragraph paragraph…`. A paragraph
that is an option's name is worded by that option's value, and left out if the catalogue has no words for it.
"""

from typing import Any

from scorekeeper.core.options import Option, Value
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.text.words import Words


def rulebook(words: Words, rules: Ruleset[Any]) -> list[tuple[str, list[str]]]:
    """Headings, each with its paragraphs."""
    facts = {name.replace("-", "_"): value for name, value in rules.options.items()}
    sections = []
    for line in words(f"rules.{rules.name}").splitlines():
        title, _, names = line.partition(":")
        keys = [_paragraph_key(name, rules) for name in names.split()]
        sections.append((words(f"rules.heading.{title}"), [words(key, **facts) for key in keys if words.has(key)]))
    return sections


def option_value(words: Words, option: Option, value: Value) -> str:
    if isinstance(value, bool):
        return words("option.yes" if value else "option.no")
    return words.number(value) if isinstance(value, int) else words(f"option.{option.name}.{value}")


def option_help(words: Words, option: Option, value: Value) -> str:
    key = f"option.{option.name}.{value}.help"
    return words(key) if words.has(key) else ""


def by_label(words: Words, option: Option, refusal: Refusal) -> Refusal:
    """The refusal of a value, for someone who sees the option's label and never types its name."""
    label = words("option.quoted", label=words(f"option.{option.name}"))
    return Refusal(refusal.code, **{**refusal.facts, "option": label})


def _paragraph_key(name: str, rules: Ruleset[Any]) -> str:
    value = rules.options.get(name)
    if value is None:
        return f"rules.text.{name}"
    return f"rules.text.{name}.{value if isinstance(value, str) else 'on' if value else 'off'}"
