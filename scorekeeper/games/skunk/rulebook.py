"""Skunk's rules page, which reads differently with one die or another number of rounds."""

from scorekeeper.family.rulebook import Rulebook
from scorekeeper.games.skunk.rules import Skunk
from scorekeeper.language.words import Words


class SkunkRulebook(Rulebook):
    def paragraphs(self, words: Words, rules: Skunk, name: str) -> list[str]:
        if name == "skunk-end" and not rules.spells_skunk:
            name = "skunk-rounds"
        elif rules.dice_per_throw == 1:
            instead = {"throws": f"skunk-one-die.{rules.options['throws']}", "skunk-lose": "skunk-lose-one-die"}
            name = instead.get(name, name)
        return super().paragraphs(words, rules, name)
