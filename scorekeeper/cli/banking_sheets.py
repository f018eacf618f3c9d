"""The Pig family's tables: turn by turn, or Skunk's five columns."""

from collections import Counter

from scorekeeper.cli.columns import RULE, Row, isolated, table
from scorekeeper.core.dice import digits
from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import Outcome, Turn
from scorekeeper.rules.skunk import Skunk, SkunkState
from scorekeeper.text.words import Words

# A longer turn goes on in the next row.
DICE_WIDTH = 40


def turns_table(game: AnyGame, words: Words) -> list[str]:
    state = game.state
    open_turns = [turn for seat in state.seats if (turn := game.rules.open_turn(state, seat))]
    totals: Counter[int] = Counter()
    rows: list[Row] = []
    lap, last_seat = 0, len(state.names)
    for index, turn in enumerate([*state.turns, *open_turns]):
        is_new_lap, last_seat = turn.seat <= last_seat, turn.seat
        lap += is_new_lap
        totals[turn.seat] += turn.points
        is_open = index >= len(state.turns)
        *earlier, last = _dice_rows(turn)
        points = "" if is_open and not turn.points else words.cell(turn.points, signed=True)
        who = [words.number(lap) if is_new_lap else "", isolated(state.names[turn.seat])]
        for dice in earlier:
            rows.append([*who, dice, "", "", ""])
            who = ["", ""]
        rows.append([*who, last, points, words.number(totals[turn.seat]), _remark(turn, is_open, words)])
    head = ["", words("cli.player"), words("cli.dice"), words("cli.points"), words("cli.total"), ""]
    turns = [*table([head, RULE, *rows], "><<>><"), ""] if rows else []
    return [*turns, *_places(game, words)]


def skunk_table(rules: Skunk, state: SkunkState, words: Words) -> list[str]:
    letters = [f"{letter:>3}" for letter in words("sheet.skunk-letters")]
    rows: list[Row] = [["", *letters, words("cli.total"), words("cli.place"), ""], RULE]
    for seat, place in enumerate(state.places):
        columns = ["" if points is None else words.cell(points) for points in rules.columns(state, seat)]
        turn = rules.open_turn(state, seat)
        remark = _remark(turn, True, words) if turn else ""
        rows.append([isolated(state.names[seat]), *columns, *map(words.number, (state.totals[seat], place)), remark])
    return table(rows, "<" + ">" * (len(letters) + 2) + "<")


def _places(game: AnyGame, words: Words) -> list[str]:
    state = game.state
    rows: list[Row] = [[words("cli.place"), words("cli.player"), words("cli.total")], RULE]
    for seat, place in sorted(enumerate(state.places), key=lambda pair: pair[1]):
        rows.append([words.number(place), isolated(state.names[seat]), words.number(state.totals[seat])])
    return table(rows, "><>")


def _dice_rows(turn: Turn) -> list[str]:
    throws = [digits(dice) for dice in turn.throws] or [""]
    if len(throws) == 1 and len(throws[0]) > 2:
        throws = list(throws[0])  # a handful reads better die by die
    fitting = DICE_WIDTH // (len(throws[0]) + 1)
    return [" ".join(throws[start : start + fitting]) for start in range(0, len(throws), fitting)]


def _remark(turn: Turn, is_open: bool, words: Words) -> str:
    if is_open:
        return words("cli.at-stake", points=turn.stake)
    if turn.outcome is Outcome.WIPED:
        return words("cli.wiped")
    return words("cli.lost", points=turn.stake) if turn.outcome is Outcome.BUST and turn.stake else ""
