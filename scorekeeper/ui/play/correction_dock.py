"""The dock while an earlier turn is looked at or corrected."""

from functools import partial
from typing import Any

from scorekeeper.core.correction import Correction, Misfit
from scorekeeper.core.entries import TABLE
from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import Turn
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.edits import moving
from scorekeeper.games.skunk.rules import may_stand_up, moving_hold, shared_throws, standing_up
from scorekeeper.taps.reentry import Reentry
from scorekeeper.text.narration import misfit_line, turn_result, turn_title, winners_line
from scorekeeper.tiles.dice import glyphs
from scorekeeper.tiles.tile import START, TARGET, Line, Run, Skin, Tile, dice_run, grid
from scorekeeper.tiles.scene import RADIUS, Dock, Looking, Scene
from scorekeeper.tiles.turn_list import shared_throw, turn_dice

MOST_LISTED = 6


def looking_panel(scene: Scene[Any], looking: Looking) -> list[Line]:
    game, words, turn = scene.game, scene.words, looking.turn
    result = "" if turn.seat == TABLE else turn_result(words, game, turn)
    title = words.dotted([turn_title(words, game, turn), result])
    lines = [scene.paragraph("looking", title, scene.palette.ink, scene.palette.gold_tint, bold=True)]
    close = scene.key("close", words("app.close"), partial(scene.actions.look, mode=None))
    if looking.moving:
        return [*lines, scene.paragraph("how", words("fix.move-how"), scene.palette.muted), *_rows(scene, turn, close)]
    if may_stand_up(game, turn) and not scene.is_guest:
        standing = partial(scene.actions.propose, partial(standing_up, turn=turn))
        stand = scene.key("stand-up", words("fix.stand-up"), standing, strong=True)
        return [*lines, Line(TARGET, [(stand, 2), (close, 1)]), *_shared_round(scene, turn)]
    if game.rules.table_throws and turn.seat != TABLE and not scene.is_guest:
        return [*lines, *_shared_round(scene, turn), Line(TARGET, [(close, 1)])]
    dice, height = turn_dice(scene, turn, 28, scene.width)
    keys = [scene.key("reenter", words("fix.redo"), partial(scene.actions.reenter, turn), strong=True)]
    if isinstance(game.rules, Sheet):
        keys.append(scene.key("move", words("fix.move"), partial(scene.actions.look, mode=Looking(turn, moving=True))))
    keys = [] if scene.is_guest else keys
    return [*lines, Line(height, [(dice._replace(id="its-dice"), 1)]), *grid([*keys, close], len(keys) + 1, TARGET)]


def _rows(scene: Scene[Any], turn: Turn, close: Tile) -> list[Line]:
    game, words = scene.game, scene.words
    assert isinstance(game.rules, Sheet)
    keys = []
    for cell, row in game.rules.cell_rows.items():
        if row != turn.row:
            filled = game.state.cells[turn.seat].get(cell)
            tap = partial(scene.actions.propose, partial(moving, turn=turn, cell=cell))
            key = scene.key(f"move-{cell}", words(f"row.{row}"), tap)
            swap = (Run("\n" + words("fix.swap", points=filled.points), 12, scene.palette.muted),) if filled else ()
            name = words("fix.swap-name" if filled else "fix.move-name", row=row)
            keys.append(key._replace(runs=(key.runs[0]._replace(size=14), *swap), name=name))
    return grid([*keys, close], 3, TARGET)


def _shared_round(scene: Scene[Any], turn: Turn) -> list[Line]:
    """The round's throws, each to be corrected, and the moments at which the player could have sat down."""
    words, throws = scene.words, shared_throws(scene.game, turn.round)
    holds = []
    for count in range(len(throws) + 1):
        tap = partial(scene.actions.propose, partial(moving_hold, turn=turn, throws=count))
        key = scene.key(f"sat-{count}", words.number(count), tap, strong=count == len(turn.throws))
        holds.append(key._replace(name=words("fix.stood-name", count=count)))
    dice = []
    for index, thrown in throws.items():
        key = scene.key(f"throw-{index}", "", partial(scene.actions.reenter, shared_throw(index, thrown, turn.round)))
        runs = (dice_run(glyphs(thrown), 26, scene.palette.ink),)
        dice.append(key._replace(runs=runs, name=words("fix.throw-name", dice=thrown), lines=1))
    lines = [scene.paragraph("stood", words("fix.stood"), scene.palette.muted), *grid(holds, 6, TARGET)]
    if dice:
        lines += [scene.paragraph("throws", words("fix.throws"), scene.palette.muted), *grid(dice, 4, TARGET)]
    return lines


def reentry_banner(scene: Scene[Any], reentry: Reentry) -> Line:
    words, palette = scene.words, scene.palette
    goes_on = reentry.turn.seat == TABLE and reentry.scratch.log.inverses
    text = words("fix.finish-round") if goes_on else words("fix.redoing", turn=turn_title(words, reentry.game, reentry.turn))
    runs, skin = (Run(text, 15, palette.ink, bold=True),), Skin(palette.gold_tint, None, RADIUS)
    banner = Tile("reentering", runs=runs, skin=skin, align=START, lines=2, padding=10, announces=True)
    cancel = scene.key("cancel", words("app.cancel"), partial(scene.actions.look, mode=None))
    return Line(TARGET, [(banner, 1), (cancel, 78)])


def preview_dock(scene: Scene[Any], before: AnyGame, correction: Correction) -> Dock:
    words, palette, misfits = scene.words, scene.palette, correction.misfits
    changes = "\n".join(_changes(scene, before, correction.game))
    panel = [scene.paragraph("changes", changes, palette.ink, palette.gold_tint, bold=True)]
    for fate in ("lost", "owed", "dropped"):
        if alike := [misfit for misfit in misfits if _fate(before, misfit) == fate]:
            lines = [words(f"misfit.{fate}", count=len(alike))]
            lines += [misfit_line(words, before, misfit) for misfit in alike[:MOST_LISTED]]
            if len(alike) > MOST_LISTED:
                lines.append(words("fix.more", count=len(alike) - MOST_LISTED))
            panel.append(scene.paragraph(f"misfits-{fate}", "\n".join(lines), palette.red, palette.red_tint))
    dropped = sum(not misfit.lost for misfit in misfits)
    label = words("fix.drop-and-apply", count=dropped) if dropped else words("fix.apply")
    cancel = scene.key("cancel-fix", words("app.cancel"), partial(scene.actions.look, mode=None))
    accept = scene.key("accept", label, scene.actions.accept, strong=True)
    return Dock(panel, [Line(scene.key_height + 4, [(cancel, 1), (accept, 2)])])


def _fate(game: AnyGame, misfit: Misfit) -> str:
    """A sheet has no lost turn: striking out a row is the player's choice, so the turn is theirs to enter again."""
    if misfit.lost:
        return "lost"
    return "owed" if misfit.turn and isinstance(game.rules, Sheet) else "dropped"


def _changes(scene: Scene[Any], before: AnyGame, after: AnyGame) -> list[str]:
    words, old, new = scene.words, before.state, after.state
    lines = []
    if isinstance(before.rules, Sheet):
        for seat, (was, now) in enumerate(zip(old.cells, new.cells, strict=False)):
            for cell, row in before.rules.cell_rows.items():
                points = [cells[cell].points if cell in cells else words("fix.empty") for cells in (was, now)]
                if points[0] != points[1]:
                    lines.append(words("fix.cell", name=old.names[seat], row=row, old=points[0], new=points[1]))
    totals = zip(old.names, old.totals, new.totals, strict=False)
    lines += [words("fix.total", name=name, old=was, new=now) for name, was, now in totals if was != now]
    if len(lines) > MOST_LISTED:
        lines[MOST_LISTED:] = [words("fix.more", count=len(lines) - MOST_LISTED)]
    if before.rules.table_throws and before.rules.round_of(old) == after.rules.round_of(new):
        for seat in sorted(set(after.to_move) - set(before.to_move)):
            turn = after.rules.open_turn(new, seat)
            lines.append(words("fix.stands", name=new.names[seat], points=turn.stake if turn else 0))
    if new.winners != old.winners:
        lines.append(winners_line(words, after) if new.finished else words("fix.reopens"))
    return lines or [words("fix.no-change")]
