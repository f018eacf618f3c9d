"""Thousand's rules page, without the paragraphs about obstacles that are turned off."""

from scorekeeper.family.rulebook import Rulebook
from scorekeeper.games.thousand.rules import Thousand
from scorekeeper.language.words import Words


class ThousandRulebook(Rulebook):
    def paragraphs(self, words: Words, rules: Thousand, name: str) -> list[str]:
        obstacle = {"barrel-fall": "barrel", "thousand-zonks": "three-zonks"}.get(name)
        return [] if obstacle and not rules.options[obstacle] else super().paragraphs(words, rules, name)
