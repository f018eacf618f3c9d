"""The score pad as text: a turn's line, a turn in words, and the printed sheet."""

from itertools import zip_longest
from typing import Any

from scorekeeper.core.entries import Entries, Points
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.grammar import Grammar, Play
from scorekeeper.family.narration import Narrator
from scorekeeper.family.printout import Body, Cell, Isolate, PrintedRow, PrintedTable, Tone, Weight, places_table
from scorekeeper.family.tokens import Score, Token, Tokenizer
from scorekeeper.games.points.rules import PointsState, PointsTurn, ScorePad
from scorekeeper.language.words import Words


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


class PointsNarrator(Narrator):
    def result(self, words: Words, game: AnyGame, turn: PointsTurn) -> str:
        return words.signed(turn.points)

    def is_loss(self, turn: PointsTurn) -> bool:
        return False  # where the lowest total wins, a minus is good news

    def title(self, words: Words, game: AnyGame, turn: Any) -> str:
        return words("turn.title-round", name=game.state.names[turn.seat], round=turn.number)


def rounds_body(words: Words, rules: ScorePad, state: PointsState, isolate: Isolate) -> Body:
    def row(label: Cell, texts: list[str], weight: Weight = Weight.PLAIN, opens_section: bool = False) -> PrintedRow:
        return PrintedRow((label, *map(Cell, texts)), weight, opens_section, continues=weight is not Weight.PLAIN)

    rows = [
        row(Cell(words.number(number), Tone.QUIET), [words.number(turn.points) if turn else "" for turn in turns])
        for number, turns in enumerate(zip_longest(*state.columns), 1)
    ]
    if state.adjustments:
        adjusted = [words.cell(state.adjusted(seat), signed=True) for seat in state.seats]
        rows.append(row(Cell(words("points.adjusted")), adjusted, Weight.SUBTOTAL))
    places = places_table(words, state, isolate)
    if not rows:
        return Body((places,))
    rows.append(row(Cell(words("cli.total")), list(map(words.number, state.totals)), Weight.TOTAL, opens_section=True))
    head = (Cell(words("cli.round")), *(Cell(isolate(name)) for name in state.names))
    return Body((PrintedTable(head, tuple(rows), "<" + ">" * len(state.names), is_list=True), places))
