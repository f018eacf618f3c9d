"""The shaded lines of the score sheet, which sum up each column or each player."""

from functools import partial

from scorekeeper.family.screen.tile import START, TARGET, Rect, Run, Skin, Tile
from scorekeeper.games.sheets.input.edits import unticking
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.state import Extras
from scorekeeper.games.sheets.rules.sums import block_bonus, block_sum, column_total, in_column, pace, to_go
from scorekeeper.games.sheets.screen.board_plan import LEAST_COLUMN, Lane, Plan

UNTICK_SHARE = 0.36
WIDE_CELL = 100
Runs = tuple[Run, ...]


def sum_tiles(plan: Plan, kind: str, line: Rect) -> list[Tile]:
    scene, words, palette, size = plan.scene, plan.scene.words, plan.scene.palette, min(plan.size, 16)
    title = words({"upper": f"sheet.upper.{scene.pad.rules.name}", "bonus": "cli.bonus"}.get(kind, f"sheet.{kind}"))
    label = (Run(title, size, palette.ink, True), Run(f" {_terms(plan, kind)}", size - 3, palette.muted))
    takes_ticks = kind == "extra" and not scene.is_guest
    tap = scene.entering(SheetPad.tick) if takes_ticks else None
    tiles = [
        Tile(f"{kind}-band", line, skin=Skin(palette.dock)),
        Tile(kind, line._replace(width=plan.names_width), label, tap=tap, align=START, padding=6),
    ]
    by_player = kind in ("extra", "adjusted")
    for index, lane in enumerate([Lane(seat, 1) for seat in plan.seats] if by_player else plan.lanes):
        runs = _SUMS[kind](plan, lane)
        score = "".join(run.text for run in runs)
        name = plan.spoken(lane.seat, title, score or words("fix.empty"))
        if not by_player:
            name = in_column(words, plan.definition, name, lane.column)
        place = plan.span(lane.seat, line) if by_player else plan.place(lane, line)
        tile = Tile(f"{kind}-{index}", place, runs, name=name, padding=1)
        tiles += _tickable(plan, tile, lane.seat) if takes_ticks else [tile]
    return tiles


def _terms(plan: Plan, kind: str) -> str:
    """The note after a shaded line's title, such as a bonus's points and, if there is room, the sum that earns it."""
    words, block = plan.scene.words, plan.definition.upper()
    if kind == "extra" and len(plan.scene.pad.state.names) == 1:  # alone, a tap on the title adds one too
        return words.signed(each) if (each := plan.scene.pad.rules.number("extra-yahtzee")) else ""
    if block.bonus is None or kind not in ("upper", "bonus", "penalty"):
        return ""
    goal, reward, penalty = block.bonus
    if kind == "upper":
        return words("sheet.of-goal", goal=goal) if (reward or penalty) and not block.is_signed else ""
    stake = words.signed(reward if kind == "bonus" else -penalty)
    when = words("sheet.from-goal" if kind == "bonus" else "sheet.below-goal", goal=goal)
    return f"{stake} {when}" if plan.names_width > 150 * plan.scene.room.text_scale else stake


def _tickable(plan: Plan, cell: Tile, seat: int) -> list[Tile]:
    """The cell made to add an extra Yahtzee when tapped, and once there is one, a × beside it that takes one back."""
    scene, rect, state = plan.scene, cell.rect, plan.scene.pad.state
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
    """The cell with the points that a tap would add. A narrow one that has a score shows only a plus."""
    words, is_wide = plan.scene.words, cell.rect.width >= WIDE_CELL * plan.scene.room.text_scale
    label = words("key.add", extra=each) if is_wide or not has_some else "+"
    offer = Run(f"  {label}" if has_some else label, min(plan.size, 12), plan.scene.palette.accent)
    name = words("word.comma").join((cell.name or "", words("key.adds", extra=each)))
    return cell._replace(runs=(*cell.runs, offer) if has_some else (offer,), name=name)


def _figure(plan: Plan, text: str, points: int = 0) -> Run:
    return Run(text, plan.size, plan.scene.palette.red if points < 0 else plan.scene.palette.ink, True)


def _upper(plan: Plan, lane: Lane) -> Runs:
    words, palette = plan.scene.words, plan.scene.palette
    block, cells = plan.definition.upper(lane.column), plan.scene.pad.state.cells[lane.seat]
    points, bonus = block_sum(block, cells), block_bonus(block, cells)
    shown = words.signed(points) if block.is_signed else words.number(points)
    figure = _figure(plan, shown, points)
    is_chased = block.bonus and block.bonus.reward and bonus is None and not block.is_signed
    if is_chased and plan.lane_width >= LEAST_COLUMN and (ahead := pace(block, cells)):
        return figure, Run(f" {words.signed(ahead)}", plan.size - 4, palette.red if ahead < 0 else palette.accent, True)
    return (figure,)


def _bonus(plan: Plan, lane: Lane) -> Runs:
    """The text of a bonus cell: its points once earned, a dash once missed, and until then the points lacking."""
    words, block = plan.scene.words, plan.definition.upper(lane.column)
    cells = plan.scene.pad.state.cells[lane.seat]
    if (bonus := block_bonus(block, cells)) is not None:
        return (_figure(plan, words.cell(max(bonus, 0), signed=True)),)
    if block.is_signed or plan.lane_width < LEAST_COLUMN:
        return ()
    return (Run(words("sheet.lacks", points=to_go(block, cells)), min(plan.size, 13), plan.scene.palette.muted),)


def _penalty(plan: Plan, lane: Lane) -> Runs:
    bonus = block_bonus(plan.definition.upper(lane.column), plan.scene.pad.state.cells[lane.seat])
    return () if bonus is None else (_figure(plan, plan.scene.words.cell(min(bonus, 0)), bonus),)


def _column_total(plan: Plan, lane: Lane) -> Runs:
    total = column_total(plan.definition, plan.scene.pad.state.cells[lane.seat], lane.column)
    return (_figure(plan, plan.scene.words.number(total), total),)


def _extra(plan: Plan, lane: Lane) -> Runs:
    pad = plan.scene.pad
    return (_figure(plan, plan.scene.words.cell(pad.rules.extras(pad.state, lane.seat))),)


def _adjusted(plan: Plan, lane: Lane) -> Runs:
    points = plan.scene.pad.state.adjusted(lane.seat)
    return (_figure(plan, plan.scene.words.cell(points, signed=True), points),)


_SUMS = {
    "upper": _upper,
    "bonus": _bonus,
    "penalty": _penalty,
    "column-total": _column_total,
    "extra": _extra,
    "adjusted": _adjusted,
}
