"""The tables of the Pig family and Zonk: turn by turn, throw by throw, or Skunk's five columns."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from scorekeeper.core.dice import Dice
from scorekeeper.core.state import Outcome, State, Turn
from scorekeeper.games.banking.rules import Banking
from scorekeeper.games.skunk.rules import Skunk, SkunkState
from scorekeeper.games.zonk.rules import Zonk
from scorekeeper.printout.model import Body, Cell, Isolate, PrintedRow, PrintedTable, Tone, standing_tone
from scorekeeper.text.words import Words


def turns_body(words: Words, rules: Banking[Any], state: State, isolate: Isolate) -> Body:
    places = _places(words, state, isolate)
    rows = tuple(_turn_rows(words, rules, state, isolate))
    dice = [words("cli.dice"), *[words("sheet.set-aside")] * isinstance(rules, Zonk)]
    head = ("", words("cli.player"), *dice, words("cli.points"), words("cli.total"), "")
    turns = PrintedTable(tuple(map(Cell, head)), rows, "><" + "<" * len(dice) + ">><", is_list=True)
    return Body((turns, places) if rows else (places,))


def skunk_body(words: Words, rules: Skunk, state: SkunkState, isolate: Isolate) -> Body:
    letters = words("sheet.skunk-letters")
    winners, rows = state.counted_winners, []
    for seat, place in enumerate(state.places):
        tone, turn = standing_tone(seat, winners), rules.open_turn(state, seat)
        cells = (
            Cell(isolate(state.names[seat]), tone),
            *(Cell() if points is None else _points(words, points) for points in rules.columns(state, seat)),
            *(Cell(words.number(number), tone) for number in (state.totals[seat], place)),
            _remark(words, turn, is_open=True) if turn else Cell(),
        )
        rows.append(PrintedRow(cells))
    head = tuple(map(Cell, ("", *letters, words("cli.total"), words("cli.place"), "")))
    return Body((PrintedTable(head, tuple(rows), "<" + ">" * (len(letters) + 2) + "<", is_list=True),))


def _turn_rows(words: Words, rules: Banking[Any], state: State, isolate: Isolate) -> Iterator[PrintedRow]:
    open_turns = [turn for seat in state.seats if (turn := rules.open_turn(state, seat))]
    totals: Counter[int] = Counter()
    lap, last_seat = 0, len(state.names)
    for turn in [*state.shown_turns, *open_turns]:
        is_new_lap, last_seat = turn.seat <= last_seat, turn.seat
        lap += is_new_lap
        totals[turn.seat] += turn.points
        is_open = turn in open_turns
        whose = (Cell(words.number(lap) if is_new_lap else "", Tone.QUIET), Cell(isolate(state.names[turn.seat])))
        result = (
            Cell() if is_open and not turn.points else _points(words, turn.points, signed=True),
            Cell(words.number(totals[turn.seat])),
            Cell(words("cli.cut-short"), Tone.QUIET) if turn in state.cut_short else _remark(words, turn, is_open),
        )
        lines = _dice_cells(rules, turn)
        for number, dice in enumerate(lines, 1):
            before = whose if number == 1 else (Cell(),) * len(whose)
            after = result if number == len(lines) else (Cell(),) * len(result)
            yield PrintedRow((*before, *dice, *after), continues=number > 1)


def _dice_cells(rules: Banking[Any], turn: Turn) -> list[tuple[Cell, ...]]:
    """One line for a turn; in Zonk, one for each throw and the dice set aside from it."""
    if not isinstance(rules, Zonk):
        return [(Cell(throws=turn.throws, bad_face=None if turn.outcome is Outcome.SCORED else rules.bad_face),)]
    lines = zip_longest(turn.throws or [()], turn.kept)
    return [(_die_by_die(thrown), _die_by_die(kept)) for thrown, kept in lines]


def _die_by_die(dice: Dice | None) -> Cell:
    return Cell(throws=tuple((face,) for face in dice or ()))


def _places(words: Words, state: State, isolate: Isolate) -> PrintedTable:
    winners, rows = state.counted_winners, []
    for seat, place in sorted(enumerate(state.places), key=lambda pair: pair[1]):
        texts = (words.number(place), isolate(state.names[seat]), words.number(state.totals[seat]))
        rows.append(PrintedRow(tuple(Cell(text, standing_tone(seat, winners)) for text in texts)))
    head = (words("cli.place"), words("cli.player"), words("cli.total"))
    return PrintedTable(tuple(map(Cell, head)), tuple(rows), "><>", is_list=True)


def _points(words: Words, points: int, signed: bool = False) -> Cell:
    return Cell(words.cell(points, signed), Tone.LOSS if points < 0 else Tone.PLAIN if points else Tone.QUIET)


def _remark(words: Words, turn: Turn, is_open: bool) -> Cell:
    if is_open:
        return Cell(words("cli.at-stake", points=turn.stake), Tone.QUIET)
    if not turn.lost:
        return Cell()
    return Cell(words("cli.wiped" if turn.outcome is Outcome.WIPED else "cli.lost", points=turn.lost), Tone.LOSS)
