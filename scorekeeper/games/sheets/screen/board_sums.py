"""The shaded lines of the score sheet, which sum up each column or each player."""

from functools import partial

from scorekeeper.family.screen.tile import START, TARGET, Rect, Run, Skin, Tile
from scorekeeper.games.sheets.input.edits import unticking
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.state import Cells, Extras, SheetState
from scorekeeper.games.sheets.rules.sums import block_bonus, block_sum, column_total, in_column, pace, to_go
from scorekeeper.games.sheets.screen.board_plan import Lane, Plan, Sum
from scorekeeper.language.widths import ems

UNTICK_SHARE = 0.36
WIDE_CELL = 100
LEAST_WITH_PACE = 60
"""The least width of a cell that says how far its sum is ahead of the bonus, or behind."""


def sum_title(plan: Plan, kind: str, line: Rect) -> list[Tile]:
    """The drawn background and title of one of the sheet's shaded summary lines, such as the upper section's sum."""
    scene, palette, size = plan.scene, plan.scene.palette, min(plan.size, 16)
    title = _title(plan, kind)
    room = (plan.names_width - 12 - ems(title) * size) / (size * 0.75)
    terms = next((one for one in _terms(plan, kind) if ems(one) <= room), "")
    label = (Run(title, size, palette.ink, True), Run(f" {terms}", size * 0.85, palette.muted))
    tap = scene.entering(SheetPad.tick) if kind == "extra" and not scene.is_guest else None
    return [
        Tile(f"{kind}-band", line, skin=Skin(palette.dock)),
        Tile(kind, line._replace(width=plan.names_width), label, tap=tap, align=START, padding=6),
    ]


def sum_cells(plan: Plan, state: SheetState, seat: int) -> list[Tile]:
    """The drawn cells that show one player's numbers in all the sheet's shaded summary lines."""
    words, cells, tiles = plan.scene.words, state.cells[seat], []
    for index, content in enumerate(plan.lines):
        if not isinstance(content, Sum):
            continue
        kind, line = content.kind, plan.line(index)
        title, tile_id = _title(plan, kind), f"{kind}-{seat - plan.seats.start}"
        if kind in ("extra", "adjusted"):
            points = plan.scene.pad.rules.extras(state, seat) if kind == "extra" else state.adjusted(seat)
            figure = _figure(plan, words.cell(points, signed=kind == "adjusted"), points)
            name = plan.spoken(seat, title, figure.text)
            tile = Tile(tile_id, plan.span(seat, line), (figure,), name=name, padding=1)
            tiles += _tickable(plan, state, tile, seat) if kind == "extra" and not plan.scene.is_guest else [tile]
            continue
        for column in plan.definition.columns:
            runs, score = (_upper if kind == "upper" else _column_total)(plan, cells, column)
            name = in_column(words, plan.definition, plan.spoken(seat, title, score), column)
            tiles.append(Tile(f"{tile_id}-{column}", plan.place(Lane(seat, column), line), runs, name=name, padding=1))
    return tiles


def _title(plan: Plan, kind: str) -> str:
    return plan.scene.words(f"sheet.upper.{plan.scene.pad.rules.name}" if kind == "upper" else f"sheet.{kind}")


def _terms(plan: Plan, kind: str) -> list[str]:
    """The notes that may follow a shaded line's title, the fullest first, such as a bonus and its goal."""
    words, bonus = plan.scene.words, plan.definition.upper().bonus
    if kind == "extra" and len(plan.scene.pad.state.names) == 1:  # alone, a tap on the title adds one too
        return [words.signed(each)] if (each := plan.scene.pad.rules.number("extra-yahtzee")) else []
    if kind != "upper" or bonus is None or not (bonus.reward or bonus.penalty):
        return []
    stakes = "/".join(words.signed(points) for points in (bonus.reward, -bonus.penalty) if points)
    when = "sheet.at-goal" if bonus.reward else "sheet.under-goal"
    return [words(when, stakes=stakes, goal=bonus.goal), stakes]


def _tickable(plan: Plan, state: SheetState, cell: Tile, seat: int) -> list[Tile]:
    """A player's Extra Yahtzee cell, changed so that a tap adds one.

    Once one has been added that way, a × button that removes it is returned too.
    """
    scene, rect = plan.scene, cell.rect
    cell = cell._replace(tap=scene.entering(partial(SheetPad.tick, seat=seat)))
    each = scene.pad.rules.number("extra-yahtzee")
    if each and not scene.pad.rules.refusal(state, Extras(seat, each)):
        cell = _offering(plan, cell, each, has_some=scene.pad.rules.extras(state, seat) > 0)
    if not scene.pad.rules.ticked(state, seat):
        return [cell]
    width = min(rect.width * UNTICK_SHARE, TARGET)
    untick = Tile(
        f"un{cell.id}",
        rect._replace(left=rect.left + rect.width - width, width=width),
        (Run("×", plan.size, scene.palette.muted, True),),
        name=scene.words("play.untick", name=state.names[seat]),
        tap=partial(scene.actions.propose, partial(unticking, seat=seat)),
        padding=0,
    )
    return [cell._replace(rect=rect._replace(width=rect.width - width)), untick]


def _offering(plan: Plan, cell: Tile, each: int, has_some: bool) -> Tile:
    """The Extra Yahtzee cell, labelled with the points that a tap would add.

    A narrow one with a score shows only a plus.
    """
    words, is_wide = plan.scene.words, cell.rect.width >= WIDE_CELL * plan.scene.room.text_scale
    label = words("key.add", extra=each) if is_wide or not has_some else "+"
    offer = Run(f"  {label}" if has_some else label, min(plan.size, 12), plan.scene.palette.accent)
    name = words("word.comma").join((cell.name or "", words("key.adds", extra=each)))
    return cell._replace(runs=(*cell.runs, offer) if has_some else (offer,), name=name)


def _figure(plan: Plan, text: str, points: int) -> Run:
    return Run(text, plan.size, plan.scene.palette.red if points < 0 else plan.scene.palette.ink, True)


def _upper(plan: Plan, cells: Cells, column: int) -> tuple[tuple[Run, ...], str]:
    """The upper section's sum in one column, as styled text to show and as text for a screen reader.

    Its bonus or penalty follows once decided, and until then how far it is ahead of or behind the bonus's pace.
    """
    words, palette, block = plan.scene.words, plan.scene.palette, plan.definition.upper(column)
    points, bonus, small = block_sum(block, cells), block_bonus(block, cells), plan.size * 0.75
    figure, comma = (
        _figure(plan, words.signed(points) if block.is_signed else words.number(points), points),
        words("word.comma"),
    )
    if bonus:
        note = Run(f" {words.signed(bonus)}", small, palette.accent if bonus > 0 else palette.red, True)
        return (figure, note), f"{figure.text}{comma}{words('cli.bonus' if bonus > 0 else 'sheet.penalty')}{note.text}"
    if bonus is not None or block.is_signed or not (block.bonus and block.bonus.reward):
        return (figure,), figure.text
    spoken = comma.join((figure.text, words("sheet.lacks", points=to_go(block, cells))))
    if plan.lane_width >= LEAST_WITH_PACE and (ahead := pace(block, cells)):
        return (figure, Run(f" ({words.signed(ahead)})", small, palette.muted)), spoken
    return (figure,), spoken


def _column_total(plan: Plan, cells: Cells, column: int) -> tuple[tuple[Run, ...], str]:
    total = column_total(plan.definition, cells, column)
    figure = _figure(plan, plan.scene.words.number(total), total)
    return (figure,), figure.text
