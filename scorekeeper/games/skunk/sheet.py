"""Skunk's sheet: a cell for each round, one for any adjustments, and the total."""

from math import ceil

from scorekeeper.family.screen.scene import Board, Scene
from scorekeeper.family.screen.tile import START, Rect, Run, Skin, Tile
from scorekeeper.games.banking.rules import Outcome
from scorekeeper.games.skunk.narration import round_titles
from scorekeeper.games.skunk.pad import SkunkPad

LEAST_NAME_WIDTH, LEAST_CELL = 80, 32
TOTAL_CELLS = 1.3


def skunk_sheet(scene: Scene[SkunkPad]) -> Board:
    """Where the cells would be too narrow to hit, each player has two lines of them."""
    words, palette, state, rules = scene.words, scene.palette, scene.pad.state, scene.pad.rules
    titles = round_titles(words, rules)
    if state.adjustments:
        titles.append(words("skunk.adjusted"))
    room, line = scene.width - LEAST_NAME_WIDTH, 36 * min(scene.text_scale, 1.5)
    lines = 1 if len(titles) <= max(room / LEAST_CELL - TOTAL_CELLS, 6) else 2
    across, row = ceil(len(titles) / lines), line * lines
    cell = min(max(scene.width / 9, 34), 72, room / (across + TOTAL_CELLS))
    names = scene.width - cell * (across + TOTAL_CELLS)

    def place(column: int, seat: int) -> Rect:
        return Rect(names + column % across * cell, seat * row + column // across * line, cell, line - 1)

    def last_place(seat: int) -> Rect:
        return Rect(names + across * cell, seat * row, cell * TOTAL_CELLS, row - 1)

    head = [
        Tile(f"column-{column}", place(column, 0), (Run(title, 19, palette.accent, True),))
        for column, title in enumerate(titles)
    ]
    head.append(Tile("column-total", last_place(0), (Run(words("play.total"), 14, palette.accent, True),)))
    tiles = []
    for seat in state.seats:
        name = words("play.name-left", name=state.names[seat]) if seat in state.left else scene.name(seat)
        colour = palette.muted if seat in state.left else scene.colour_of(seat)
        runs = (Run(scene.short_name(seat, 12, names - 20), 16, colour, bold=True),)
        whole = Rect(0, seat * row, scene.width, row - 1)
        tiles.append(Tile(f"line-{seat}", whole, skin=Skin(palette.card)))
        tiles.append(Tile(f"who-{seat}", whole._replace(width=names), runs, name=name, align=START, padding=10))
        columns = rules.columns(state, seat)
        for turn in state.turns_of(seat):
            points, tap = columns[turn.round] or 0, scene.looking_at(turn)
            runs = (Run(words.cell(points), 16, palette.ink if turn.outcome is Outcome.SCORED else palette.red),)
            spoken = words("skunk.cell", name=name, round=turn.round + 1, points=points)
            tiles.append(Tile(f"cell-{seat}-{turn.round}", place(turn.round, seat), runs, name=spoken, tap=tap))
        if adjusted := rules.standing_adjustments(state, seat):
            runs = (Run(words.signed(adjusted), 16, palette.ink),)
            spoken = words("event.adjusted", name=state.names[seat], points=words.signed(adjusted))
            tiles.append(Tile(f"adjusted-{seat}", place(rules.rounds, seat), runs, name=spoken, padding=0))
        runs = (Run(words.number(state.totals[seat]), 18, palette.ink, bold=True),)
        spoken = words("summary.score", name=name, total=state.totals[seat])
        tiles.append(Tile(f"sum-{seat}", last_place(seat), runs, name=spoken))
    return Board(head, row, tiles, row * len(state.names))
