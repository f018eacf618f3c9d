"""The printout of a race: turn by turn, and then the places."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from scorekeeper.core.entries import Adjust
from scorekeeper.core.state import State
from scorekeeper.family.narration import cause_words
from scorekeeper.family.printout import (
    Body,
    Cell,
    Isolate,
    PrintedRow,
    PrintedTable,
    Tone,
    places_table,
    points_cell,
)
from scorekeeper.games.banking.bad_face import BadFace
from scorekeeper.games.banking.rules import Banking, BankingTurn, Outcome
from scorekeeper.language.words import Words

DiceCells = Callable[[Any, Any], list[tuple[Cell, ...]]]
"""For a ruleset and a turn: the cells that show its dice, a tuple for each line."""


def _all_on_one_line(rules: BadFace[Any], turn: BankingTurn) -> list[tuple[Cell, ...]]:
    shows_loss = turn.outcome is not Outcome.SCORED and rules.effect(turn.throws[-1]).ends
    return [(Cell(throws=turn.throws, bad_face=rules.bad_face if shows_loss else None),)]


def turns_body(
    words: Words,
    rules: Banking[Any],
    state: State,
    isolate: Isolate,
    dice_heads: tuple[str, ...] = ("cli.dice",),
    dice_cells: DiceCells = _all_on_one_line,
) -> Body:
    places = places_table(words, state, isolate)
    rows = tuple(_turn_rows(words, rules, state, isolate, dice_cells, len(dice_heads)))
    head = ("", words("cli.player"), *map(words, dice_heads), words("cli.points"), words("cli.total"), "")
    turns = PrintedTable(tuple(map(Cell, head)), rows, "><" + "<" * len(dice_heads) + ">><", is_list=True)
    return Body((turns, places) if rows else (places,))


def _turn_rows(
    words: Words, rules: Banking[Any], state: State, isolate: Isolate, dice_cells: DiceCells, dice_columns: int
) -> Iterator[PrintedRow]:
    def change(seat: int, points: int, why: str) -> PrintedRow:
        """To a total, by something other than a turn."""
        totals[seat] += points
        result = (points_cell(words, points, signed=True), Cell(words.number(totals[seat])))
        no_dice = (Cell() for _ in range(dice_columns))
        reason = Cell(why, Tone.LOSS if points < 0 else Tone.QUIET)
        return PrintedRow((Cell(), Cell(isolate(state.names[seat])), *no_dice, *result, reason))

    open_turns = [opened for seat in state.seats if (opened := rules.open_turn(state, seat))]
    events: dict[int, Any] = {turn.indexes[-1]: turn for turn in (*state.shown_turns, *open_turns)}
    totals: Counter[int] = Counter()
    lap, last_seat = 0, len(state.names)
    for _, turn in sorted((*events.items(), *state.adjustments)):
        if isinstance(turn, Adjust):
            yield change(turn.seat, turn.points, words("cli.adjusted"))
            continue
        is_new_lap, last_seat = turn.seat <= last_seat, turn.seat
        lap += is_new_lap
        totals[turn.seat] += turn.points
        is_open = turn in open_turns
        whose = (Cell(words.number(lap) if is_new_lap else "", Tone.QUIET), Cell(isolate(state.names[turn.seat])))
        result = (
            Cell() if is_open and not turn.points else points_cell(words, turn.points, signed=True),
            Cell(words.number(totals[turn.seat])),
            Cell(words("cli.cut-short"), Tone.QUIET) if turn in state.cut_short else remark(words, turn, is_open),
        )
        lines = dice_cells(rules, turn)
        for number, dice in enumerate(lines, 1):
            before = whose if number == 1 else (Cell(),) * len(whose)
            after = result if number == len(lines) else (Cell(),) * len(result)
            yield PrintedRow((*before, *dice, *after), continues=number > 1)
        for one in turn.consequences:
            yield change(one.seat, one.points, cause_words(words, one, isolate(state.names[turn.seat])))


def remark(words: Words, turn: BankingTurn, is_open: bool) -> Cell:
    if is_open:
        return Cell(words("cli.at-stake", points=turn.stake), Tone.QUIET)
    if not turn.lost:
        return Cell()
    return Cell(words("cli.wiped" if turn.outcome is Outcome.WIPED else "cli.lost", points=turn.lost), Tone.LOSS)
