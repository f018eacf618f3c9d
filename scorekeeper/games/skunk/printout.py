"""The printout of Skunk: a column for each round."""

from scorekeeper.family.printout import Body, Cell, Isolate, PrintedRow, PrintedTable, points_cell, standing_tone
from scorekeeper.games.banking.printout import remark
from scorekeeper.games.skunk.narration import round_titles
from scorekeeper.games.skunk.rules import Skunk, SkunkState
from scorekeeper.language.words import Words


def skunk_body(words: Words, rules: Skunk, state: SkunkState, isolate: Isolate) -> Body:
    titles = round_titles(words, rules)
    if state.adjustments:
        titles.append(words("skunk.adjusted"))
    winners, rows = state.counted_winners, []
    for seat, place in enumerate(state.places):
        tone, turn = standing_tone(seat, winners), rules.open_turn(state, seat)
        columns = rules.columns(state, seat)
        if state.adjustments:
            columns.append(rules.standing_adjustments(state, seat) or None)
        cells = (
            Cell(isolate(state.names[seat]), tone),
            *(Cell() if points is None else points_cell(words, points) for points in columns),
            *(Cell(words.number(number), tone) for number in (state.totals[seat], place)),
            remark(words, turn, is_open=True) if turn else Cell(),
        )
        rows.append(PrintedRow(cells))
    head = tuple(map(Cell, ("", *titles, words("cli.total"), words("cli.place"), "")))
    return Body((PrintedTable(head, tuple(rows), "<" + ">" * (len(titles) + 2) + "<", is_list=True),))
