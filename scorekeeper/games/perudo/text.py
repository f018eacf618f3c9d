"""Pirate poker as text: a round's line, a round in words, and the printed sheet."""

from typing import Any, cast

from scorekeeper.core.entries import Entries, Points
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.family.grammar import Grammar, Play
from scorekeeper.family.narration import Narrator
from scorekeeper.family.printout import Body, Cell, Isolate, PrintedRow, PrintedTable, Tone, places_table
from scorekeeper.family.tokens import Token, Tokenizer, Verb, nearest_verb
from scorekeeper.games.perudo.rules import GAIN, LOSS, Perudo, PerudoState, PerudoTurn
from scorekeeper.language.vocabulary import VERBS
from scorekeeper.language.words import Words

LOSES, GAINS = "loses", "gains"
"""The verbs of a round's line, as in `Otto: loses`. No other game reads them."""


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


def outcome(words: Words, turn: PerudoTurn) -> str:
    if turn.points == GAIN:
        return words("perudo.gained")
    if turn.starts_palifico:
        return words("perudo.lost-to-palifico")
    return words("perudo.lost" if turn.dice_left else "perudo.went-out")


class PerudoNarrator(Narrator):
    def result(self, words: Words, game: AnyGame, turn: PerudoTurn) -> str:
        return outcome(words, turn)

    def title(self, words: Words, game: AnyGame, turn: Turn) -> str:
        return words("turn.title-round", name=game.state.names[turn.seat], round=turn.round + 1)

    def whose_move(self, words: Words, game: AnyGame) -> str:
        state = game.state
        opens = words("perudo.opens", name=state.names[state.opener])
        palifico = words("option.palifico") if state.palifico else ""
        return words.dotted([opens, palifico, words("play.dice-count", count=state.dice_on_table)])

    def how_won(self, words: Words, game: AnyGame) -> str:
        return words("ending.dice-left", count=game.state.totals[game.state.winners[0]])


def rounds_body(words: Words, rules: Perudo, state: PerudoState, isolate: Isolate) -> Body:
    def row(turn: PerudoTurn) -> PrintedRow:
        number, name = Cell(words.number(turn.round + 1), Tone.QUIET), Cell(isolate(state.names[turn.seat]))
        what = Cell(outcome(words, turn), Tone.PLAIN if turn.dice_left else Tone.LOSS)
        return PrintedRow((number, name, what, Cell(words.number(turn.dice_left))))

    places = places_table(words, state, isolate)
    rows = tuple(map(row, cast(tuple[PerudoTurn, ...], state.turns)))
    head = tuple(map(Cell, (words("cli.round"), words("cli.player"), "", words("cli.dice"))))
    return Body((PrintedTable(head, rows, "><<>", is_list=True), places) if rows else (places,))
