"""Builds the input panel of a score-sheet game: a prompt line and two lines of keys, whose height never changes."""

from functools import partial

from scorekeeper.core.dice import FACES
from scorekeeper.family.narration import last_event
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import Dock, Prompt, Scene
from scorekeeper.family.screen.tile import BARE, ENTER, TARGET, Line, Rect, Role, Skin, Tile, dice_run, glyphs
from scorekeeper.games.sheets.input.correcting import CellCorrection
from scorekeeper.games.sheets.input.first_throw import is_first_throw
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.input.turn_so_far import Phase
from scorekeeper.games.sheets.rules.sums import column_head, column_of, has_columns
from scorekeeper.games.sheets.screen.answer_keys import question_dock
from scorekeeper.games.sheets.screen.correction_keys import cancel_key, correction_dock
from scorekeeper.games.sheets.screen.key_parts import (
    bottom_line,
    points_label,
    short_row,
    smaller,
    switch_key,
    top_line,
)
from scorekeeper.games.sheets.screen.row_keys import (
    all_rows_lines,
    best_rows_line,
    columns_line,
    is_listing,
    list_key,
    row_key,
)

MOST_FREE_ROWS = 4
LEAST_DIE = 32


def sheet_dock(scene: Scene[SheetPad]) -> Dock:
    pad, mode = scene.pad, scene.view.mode
    if isinstance(mode, CellCorrection) and not mode.is_asking:
        return correction_dock(scene, mode, _dice_line(scene))
    side = smaller(cancel_key(scene)) if isinstance(mode, CellCorrection) else _switch(scene)
    if pad.question:
        return question_dock(scene, pad.question, side)
    if pad.phase is Phase.RETHROW and not pad.undecided:
        side = _stop_key(scene)
    if has_begun := pad.dice or pad.target or pad.undecided:
        lower = _dice_line(scene)
    else:
        lower = bottom_line(
            scene, [list_key(scene, "pick-row", scene.words("key.pick-row"))], *widgets.read_keys(scene)
        )
    # Another phone may have moved the turn on under an open list.
    wants_row = not has_begun or (pad.phase in (Phase.PICK, Phase.ANNOUNCE) and not pad.undecided)
    panel = all_rows_lines(scene) if is_listing(scene) and wants_row else []
    return Dock(panel, [_upper_line(scene), lower], Prompt(pad.seat, _hint(scene), side))


def _upper_line(scene: Scene[SheetPad]) -> Line:
    pad, room = scene.pad, scene.room
    if pad.undecided:
        return columns_line(scene, pad.undecided)
    if pad.phase in (Phase.PICK, Phase.ANNOUNCE):
        return best_rows_line(scene)
    if pad.rows_without_dice:
        return top_line(scene, [row_key(scene, row) for row in pad.rows_without_dice[:MOST_FREE_ROWS]])
    size, is_due = min((room.width - 5 * room.gap) / 6, room.key_height), len(pad.kept) < pad.dice_count
    return top_line(scene, [widgets.face_key(scene, face, size, enabled=is_due) for face in FACES])


def _switch(scene: Scene[SheetPad]) -> Tile | None:
    pad, tap = scene.pad, scene.entering(SheetPad.first_throw)
    if (gain := pad.gain) is None:
        return None
    if turn := pad.switched_score:
        return switch_key(scene, gain, is_first_throw(turn), tap, turn.seat)
    return switch_key(scene, gain, pad.draft.first_throw, tap)


def _stop_key(scene: Scene[SheetPad]) -> Tile:
    pad, words = scene.pad, scene.words
    label = words("key.stop-result", points=points_label(scene, pad.choices()[0])) if pad.row else words("key.stop")
    is_all_kept, allowed = len(pad.kept) == pad.dice_count, scene.refusal(SheetPad.stop) is None
    tap = scene.entering(SheetPad.stop)
    return widgets.key(scene, "stop", label, tap, strong=is_all_kept, enabled=allowed, shortcuts=ENTER)


def _hint(scene: Scene[SheetPad]) -> str:
    """The prompt's text: what the turn needs next or, before it has begun, the last score."""
    pad, words = scene.pad, scene.words
    if pad.undecided:
        return words.dotted([_aim(scene), words("ask.column")])
    if pad.phase is Phase.RETHROW:
        return _rethrow_hint(scene)
    if pad.phase is Phase.ANNOUNCE:
        return words("hint.announce")
    if pad.phase is Phase.PICK:
        return words("ask.where-joker" if pad.joker else "ask.where")
    if pad.rows_without_dice:
        return words("hint.points-only")
    if pad.dice or pad.target:
        return words.dotted([_aim(scene), words("hint.dice-due", count=pad.dice_count - len(pad.dice))])
    last = "" if pad.is_correcting else last_event(words, scene.game)
    return last or words("hint.first-throw" if pad.position.every_throw else "hint.final-dice")


def _rethrow_hint(scene: Scene[SheetPad]) -> str:
    pad, words = scene.pad, scene.words
    assert pad.turn is not None
    most, due = pad.rules.definition.most_throws, pad.dice_count - len(pad.kept) - len(pad.draft.faces)
    throw = words("play.throw-of" if most else "play.throw-number", throw=pad.turn.throws_made + 1, throws=most)
    if not due:
        return words.dotted([_aim(scene), words("hint.all-kept")])
    needs = words("hint.dice-due", count=due) if pad.kept or pad.draft.faces else words("play.keep-dice")
    return words.dotted([_aim(scene), throw, needs])


def _aim(scene: Scene[SheetPad]) -> str:
    """The label of the row that was tapped or announced, with its column."""
    pad, definition = scene.pad, scene.pad.rules.definition
    row = pad.row or pad.undecided
    label = short_row(scene, row, scene.room.width / 3) if row else ""
    if not (pad.target and has_columns(definition)):
        return label
    return scene.words.dotted([label, column_head(scene.words, definition, column_of(definition, pad.target))])


def _dice_line(scene: Scene[SheetPad]) -> Line:
    pad, room, read = scene.pad, scene.room, widgets.read_keys(scene)
    step = (room.width - widgets.SIDE_KEY - sum(width + room.gap for _, width in read)) / pad.dice_count
    size = min(max(step - room.gap, LEAST_DIE), TARGET)
    slots = _dice_to_keep(scene, size - 4) if pad.phase is Phase.RETHROW else _entered_dice(scene, size - 4)
    # They are smaller than the face keys, so that neither is taken for the other.
    return bottom_line(scene, [slot._replace(rect=Rect(width=size, height=size)) for slot in slots], *read)


def _entered_dice(scene: Scene[SheetPad], size: float) -> list[Tile]:
    slots = []
    for index, face in enumerate(scene.pad.tray):
        # An empty place stays a key, which is quicker to redraw than a new tile.
        tap = scene.entering(partial(SheetPad.take_out, index=index)) if face else widgets.do_nothing
        is_loose = bool(face) and not scene.pad.turn
        slots.append(widgets.slot(scene, index, face, size)._replace(tap=tap, enabled=is_loose, repeats=True))
    return slots


def _dice_to_keep(scene: Scene[SheetPad], size: float) -> list[Tile]:
    pad, palette, words = scene.pad, scene.palette, scene.words
    fresh, slots = list(pad.draft.faces), []
    for index, face in enumerate(pad.dice):
        if index in pad.kept:
            key, skin, ink = "play.die-kept", Skin(palette.gold_tint, palette.gold, 10, 2), palette.ink
        elif fresh:
            face, key, skin, ink = fresh.pop(0), "play.die", Skin(palette.card, palette.edge, 10), palette.ink
        else:
            key, skin, ink = "play.die-free", Skin(None, palette.edge, 10), palette.muted
        runs, keep = (dice_run(glyphs((face,), BARE), size, ink),), partial(SheetPad.keep, index=index)
        slot = Tile(f"slot-{index}", runs=runs, skin=skin, name=words(key, face=face), repeats=True, padding=0)
        role = Role.DIE_PLACE if key == "play.die-free" else Role.PLAIN
        slots.append(slot._replace(tap=scene.entering(keep), enabled=not scene.refusal(keep), role=role))
    return slots
