"""A game's rules in words, under the options chosen.

The catalogue's `rules.GAME` is the page's outline: a line a section, as `heading: paragraph paragraph…`. A paragraph
that is an option's name is worded by that option's value, and left out if the catalogue has no words for it. Where
games mean different things by an option, the outline names it as `GAME.OPTION`.
"""

from typing import Any

from scorekeeper.core.family import load
from scorekeeper.core.options import Option, Value
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import AnyRules, Ruleset
from scorekeeper.language.words import Words


class Rulebook:
    """The base class that supplies the paragraphs of the page explaining a game's rules.

    A family of games extends it if some paragraphs don't follow from a single option.
    """

    def paragraphs(self, words: Words, rules: Any, name: str) -> list[str]:
        """The paragraphs that a name in the page's outline stands for, under these rules."""
        facts = {option.replace("-", "_"): value for option, value in rules.options.items()}
        key = _paragraph_key(name, rules)
        return [words(key, **facts)] if words.has(key) else []


def rulebook(words: Words, rules: Ruleset[Any]) -> list[tuple[str, list[str]]]:
    """The rules page of a game: its headings, each with its paragraphs."""
    book, sections = rulebook_of(rules), []
    for line in words(f"rules.{rules.name}").splitlines():
        title, _, names = line.partition(":")
        if paragraphs := [
            text for name in names.split() for text in book.paragraphs(words.about(rules.name), rules, name)
        ]:
            sections.append((words(f"rules.heading.{title}"), paragraphs))
    return sections


def option_value(words: Words, option: Option, value: Value) -> str:
    if isinstance(value, bool):
        return words("option.yes" if value else "option.no")
    key = f"option.{option.name}.{value}"
    return words.number(value) if isinstance(value, int) and not words.has(key) else words(key)


def option_help(words: Words, option: Option, value: Value) -> str:
    key = f"option.{option.name}.{value}.help"
    return words(key) if words.has(key) else ""


def by_label(words: Words, option: Option, refusal: Refusal) -> Refusal:
    """The refusal of an option's value, reworded to name the option by its label on the screen."""
    label = words("option.quoted", label=words(f"option.{option.name}"))
    return Refusal(refusal.code, **{**refusal.facts, "option": label})


def _paragraph_key(name: str, rules: Ruleset[Any]) -> str:
    value = rules.options.get(name.removeprefix(f"{rules.name}."))
    if value is None:
        return f"rules.text.{name}"
    return f"rules.text.{name}.{value if isinstance(value, str) else 'on' if value else 'off'}"


def rulebook_of(rules: AnyRules) -> Rulebook:
    """The source of the rules page's paragraphs for these rules."""
    rulebook: Rulebook = load(rules.family.rulebook)() if rules.family.rulebook else Rulebook()
    return rulebook
