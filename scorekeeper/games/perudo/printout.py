"""Pirate poker on paper: how each round ended, and then the places."""

from typing import cast

from scorekeeper.family.printout import Body, Cell, Isolate, PrintedRow, PrintedTable, Tone, places_table
from scorekeeper.games.perudo.narration import outcome
from scorekeeper.games.perudo.rules import Perudo, PerudoState, PerudoTurn
from scorekeeper.language.words import Words


def rounds_body(words: Words, rules: Perudo, state: PerudoState, isolate: Isolate) -> Body:
    def row(turn: PerudoTurn) -> PrintedRow:
        number, name = Cell(words.number(turn.round + 1), Tone.QUIET), Cell(isolate(state.names[turn.seat]))
        what = Cell(outcome(words, turn), Tone.PLAIN if turn.dice_left else Tone.LOSS)
        return PrintedRow((number, name, what, Cell(words.number(turn.dice_left))))

    places = places_table(words, state, isolate)
    rows = tuple(map(row, cast(tuple[PerudoTurn, ...], state.turns)))
    head = tuple(map(Cell, (words("cli.round"), words("cli.player"), "", words("cli.dice"))))
    return Body((PrintedTable(head, rows, "><<>", is_list=True), places) if rows else (places,))
