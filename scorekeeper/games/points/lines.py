"""A line of the score pad: `Ines: = -5`."""

from typing import Any

from scorekeeper.core.entries import Entries, Points
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.grammar import Grammar, Play
from scorekeeper.family.tokens import Score, Token, Tokenizer


class PointsTokenizer(Tokenizer):
    def _unknown(self, phrase: str, before: Token | None, alone: bool) -> Refusal:
        return Refusal("points-line", hint=super()._unknown(phrase, before, alone).facts["hint"])


class PointsGrammar(Grammar):
    def tokenizer(self, rules: Any) -> Tokenizer:
        return PointsTokenizer()

    def read(self, rules: Any, play: Play[Any], seat: int, tokens: list[Token]) -> None:
        match tokens:
            case [Score(points)]:
                play.enter(Points(seat, points))
            case _:
                raise Refusal("points-line")

    def write(self, rules: Any, entries: Entries, ended: Any, resumed: bool) -> list[str]:
        return [f"= {ended.points}"]
