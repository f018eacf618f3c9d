"""The score pad on paper: a row for each round, and then the places."""

from itertools import zip_longest

from scorekeeper.family.printout import Body, Cell, Isolate, PrintedRow, PrintedTable, Tone, Weight, places_table
from scorekeeper.games.points.rules import PointsState, ScorePad
from scorekeeper.language.words import Words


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
