"""Zonk's rules page, without the paragraphs that another option makes void."""

from scorekeeper.family.rulebook import Rulebook
from scorekeeper.games.zonk.rules import SIXES, Zonk
from scorekeeper.language.words import Words


class ZonkRulebook(Rulebook):
    def paragraphs(self, words: Words, rules: Zonk, name: str) -> list[str]:
        options = rules.options
        applies = {
            **dict.fromkeys(SIXES.values(), rules.dice == 6),
            "zonk-sixth": rules.dice == 6 and (options["short-straight"] or options["full-house"]),
            "min-first": rules.number("min-first") > rules.number("min-hold"),
            "target.on": not rules.rounds,
            "exact-target": not rules.rounds,
            "equal-turns": not rules.rounds and options["equal-turns"],
            "last-round": not rules.rounds and not options["equal-turns"],
        }
        if rules.dice == 5 and name in ("zonk", "zonk-hot"):
            name += "-five"
        return super().paragraphs(words, rules, name) if applies.get(name, True) else []
