"""The printout of a race: turn by turn, and then the places."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, cast

from scorekeeper.core.state import State
from scorekeeper.games.banking.bad_face import BadFace
from scorekeeper.games.banking.rules import Banking, BankingTurn, Outcome
from scorekeeper.printout.model import (
    Body,
    Cell,
    Isolate,
    PrintedRow,
    PrintedTable,
    Tone,
    places_table,
    points_cell,
)
from scorekeeper.text.words import Words

DiceCells = Callable[[Any, Any], list[tuple[Cell, ...]]]
"""For a ruleset and a turn: the cells that show its dice, a tuple for each line."""


def _all_on_one_line(rules: BadFace[Any], turn: BankingTurn) -> list[tuple[Cell, ...]]:
    return [(Cell(throws=turn.throws, bad_face=None if turn.outcome is Outcome.SCORED else rules.bad_face),)]


def turns_body(
    words: Words,
    rules: Banking[Any],
    state: State,
    isolate: Isolate,
    dice_heads: tuple[str, ...] = ("cli.dice",),
    dice_cells: DiceCells = _all_on_one_line,
) -> Body:
    places = places_table(words, state, isolate)
    rows = tuple(_turn_rows(words, rules, state, isolate, dice_cells))
    head = ("", words("cli.player"), *map(words, dice_heads), words("cli.points"), words("cli.total"), "")
    turns = PrintedTable(tuple(map(Cell, head)), rows, "><" + "<" * len(dice_heads) + ">><", is_list=True)
    return Body((turns, places) if rows else (places,))


def _turn_rows(
    words: Words, rules: Banking[Any], state: State, isolate: Isolate, dice_cells: DiceCells
) -> Iterator[PrintedRow]:
    open_turns = [turn for seat in state.seats if (turn := rules.open_turn(state, seat))]
    totals: Counter[int] = Counter()
    lap, last_seat = 0, len(state.names)
    for turn in [*cast(tuple[BankingTurn, ...], state.shown_turns), *open_turns]:
        is_new_lap, last_seat = turn.seat <= last_seat, turn.seat
        lap += is_new_lap
        totals[turn.seat] += turn.points
        adjusted = sum(one.points for at, one in state.adjustments if one.seat == turn.seat and at < turn.indexes[-1])
        is_open = turn in open_turns
        whose = (Cell(words.number(lap) if is_new_lap else "", Tone.QUIET), Cell(isolate(state.names[turn.seat])))
        result = (
            Cell() if is_open and not turn.points else points_cell(words, turn.points, signed=True),
            Cell(words.number(totals[turn.seat] + adjusted)),
            Cell(words("cli.cut-short"), Tone.QUIET) if turn in state.cut_short else remark(words, turn, is_open),
        )
        lines = dice_cells(rules, turn)
        for number, dice in enumerate(lines, 1):
            before = whose if number == 1 else (Cell(),) * len(whose)
            after = result if number == len(lines) else (Cell(),) * len(result)
            yield PrintedRow((*before, *dice, *after), continues=number > 1)


def remark(words: Words, turn: BankingTurn, is_open: bool) -> Cell:
    if is_open:
        return Cell(words("cli.at-stake", points=turn.stake), Tone.QUIET)
    if not turn.lost:
        return Cell()
    return Cell(words("cli.wiped" if turn.outcome is Outcome.WIPED else "cli.lost", points=turn.lost), Tone.LOSS)
