"""A line of pirate poker: `Otto: loses` or `Otto: gains`. No other game reads these two words."""

from typing import Any

from scorekeeper.core.entries import Entries, Points
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.grammar import Grammar, Play
from scorekeeper.family.tokens import Token, Tokenizer, Verb, nearest_verb
from scorekeeper.games.perudo.rules import GAIN, LOSS
from scorekeeper.language.vocabulary import VERBS

LOSES, GAINS = "loses", "gains"


class PerudoTokenizer(Tokenizer):
    verbs = (*VERBS, LOSES, GAINS)

    def _unknown(self, phrase: str, before: Token | None, alone: bool) -> Refusal:
        return Refusal("perudo-line", hint=nearest_verb(phrase, self.verbs))


class PerudoGrammar(Grammar):
    def tokenizer(self, rules: Any) -> Tokenizer:
        return PerudoTokenizer()

    def read(self, rules: Any, play: Play[Any], seat: int, tokens: list[Token]) -> None:
        if tokens not in ([Verb(LOSES)], [Verb(GAINS)]):
            raise Refusal("perudo-line")
        play.enter(Points(seat, LOSS if tokens == [Verb(LOSES)] else GAIN))

    def write(self, rules: Any, entries: Entries, ended: Any, resumed: bool) -> list[str]:
        return [LOSES if ended.points == LOSS else GAINS]
