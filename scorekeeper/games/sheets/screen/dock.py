"""The dock of a sheet game. The tray and the keys stay put; what the turn needs next appears above them."""

from functools import partial

from scorekeeper.core.dice import FACES
from scorekeeper.family.narration import last_event
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import Dock, Scene
from scorekeeper.family.screen.tile import (
    BARE,
    ENTER,
    START,
    TARGET,
    Line,
    Pixels,
    Run,
    Share,
    Skin,
    Tile,
    dice_run,
    glyphs,
    grid,
)
from scorekeeper.family.screen.widgets import RADIUS, SIDE_KEY
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.input.turn_so_far import Phase
from scorekeeper.games.sheets.rules.sums import column_head, column_of, has_columns
from scorekeeper.games.sheets.screen.key_parts import points_label, short_row
from scorekeeper.games.sheets.screen.row_keys import announcement_lines, column_lines, free_row_lines, row_lines
from scorekeeper.games.sheets.screen.score_keys import score_lines


def sheet_dock(scene: Scene[SheetPad]) -> Dock:
    pad, count = scene.pad, scene.pad.dice_count
    size = min((scene.room.width - 20) / 6, 64)
    takes_faces = pad.phase is Phase.FACES or (pad.phase is Phase.RETHROW and len(pad.kept) < count)
    keys = grid(
        [widgets.face_key(scene, face, size, enabled=takes_faces and not pad.rows_without_dice) for face in FACES],
        6,
        size,
    )
    if count <= 5 or round((scene.room.width - SIDE_KEY) / count - scene.room.gap) >= TARGET:
        slots = _tray(scene, min((scene.room.width - SIDE_KEY - 22) / count, 48))
        return Dock(
            _panel(scene), [_status(scene), *keys, widgets.last_line(scene, *((slot, Share(1)) for slot in slots))]
        )
    # Beside Undo the dice would be too narrow to tap, so they change places with the status.
    tray = Line(
        TARGET, [(None, Share(1)), *((slot, Pixels(TARGET)) for slot in _tray(scene, TARGET - 6)), (None, Share(1))]
    )
    status = [(tile._replace(lines=2), Share(1)) for tile, _ in _status(scene).tiles if tile]
    return Dock(_panel(scene), [*keys, tray, widgets.last_line(scene, *status)])


def _status(scene: Scene[SheetPad]) -> Line:
    pad, words = scene.pad, scene.words
    whose = scene.name(pad.seat)
    if pad.phase is Phase.FACES and not (pad.row or pad.undecided):
        whose = scene.whose_keys
    elif pad.phase is not Phase.RETHROW:
        whose = words.dotted([whose, _aim(scene, scene.room.width / 3)])
    return widgets.status(
        scene,
        Run(whose, 17, scene.colour_of(pad.seat), bold=True),
        Run(words("word.dot") + _hint(scene), 14, scene.palette.muted),
    )


def _aim(scene: Scene[SheetPad], room: float) -> str:
    """The label of the row that was tapped or announced, with its column."""
    pad, definition = scene.pad, scene.pad.rules.definition
    row = pad.row or pad.undecided
    label = short_row(scene, row, room) if row else ""
    if not (pad.target and has_columns(definition)):
        return label
    column = column_of(definition, pad.target)
    return scene.words.dotted([label, column_head(scene.words, definition, column)])


def _hint(scene: Scene[SheetPad]) -> str:
    pad, words = scene.pad, scene.words
    if pad.undecided:
        return words("hint.which-column")
    if pad.phase is Phase.RETHROW:
        due = pad.dice_count - len(pad.kept) - len(pad.draft.faces)
        return words("hint.rethrow", count=due) if due else words("hint.all-kept")
    if pad.phase is Phase.ANNOUNCE:
        return words("hint.announce")
    if _picks_on_sheet(scene):
        definition = pad.rules.definition
        asks = has_columns(definition) and not pad.turn and any(definition.row_at[row].first for row in definition.rows)
        return words("hint.pick-later" if asks else "hint.pick-score")
    if pad.phase is Phase.PICK:
        pick = "hint.pick-cell" if has_columns(pad.rules.definition) else "hint.pick"
        return words("hint.which-throw" if pad.row and not pad.joker else pick)
    if pad.rows_without_dice:
        return words("hint.type-score" if pad.row else "hint.points-only")
    if pad.row:
        return words("hint.more-dice" if pad.draft.faces else "hint.points-or-dice")
    return last_event(words, scene.game) or words("hint.first-throw" if pad.position.every_throw else "hint.final-dice")


def _tray(scene: Scene[SheetPad], size: float) -> list[Tile]:
    pad, palette, words = scene.pad, scene.palette, scene.words
    if pad.phase is not Phase.RETHROW:
        return [
            widgets.slot(scene, index, pad.dice[index] if index < len(pad.dice) else None, size)
            for index in range(pad.dice_count)
        ]
    fresh, slots = list(pad.draft.faces), []
    for index, face in enumerate(pad.dice):
        if index in pad.kept:
            key, skin, ink = "play.die-kept", Skin(palette.gold_tint, palette.gold, 10, 2), palette.ink
        elif fresh:
            face, key, skin, ink = fresh.pop(0), "play.die", Skin(palette.card, palette.edge, 10), palette.ink
        else:
            key, skin, ink = "play.die-free", Skin(None, palette.edge, 10), palette.edge
        runs, tap = (dice_run(glyphs((face,), BARE), size, ink),), scene.entering(partial(SheetPad.keep, index=index))
        name = words(key, face=face)
        free = not scene.refusal(partial(SheetPad.keep, index=index))
        slots.append(
            Tile(f"slot-{index}", runs=runs, skin=skin, name=name, tap=tap, enabled=free, repeats=True, padding=0)
        )
    return slots


def _panel(scene: Scene[SheetPad]) -> list[Line]:
    pad = scene.pad
    if pad.undecided:
        return [*_joker_note(scene), *column_lines(scene, pad.undecided)]
    if pad.phase is Phase.RETHROW:
        return [*_joker_note(scene), _banner(scene)]
    if _picks_on_sheet(scene):
        return []
    if pad.phase is Phase.ANNOUNCE:
        return announcement_lines(scene)
    if pad.phase is Phase.PICK:
        return [*_joker_note(scene), *row_lines(scene)]
    if pad.target:
        return [] if pad.draft.faces else score_lines(scene, pad.target)
    return free_row_lines(scene, pad.rows_without_dice)


def _picks_on_sheet(scene: Scene[SheetPad]) -> bool:
    """Whether the row is picked on the sheet itself, so that the dock needs no keys for it.

    Not with a joker, whose note would cover some rows.
    """
    pad = scene.pad
    return scene.room.board_offers and pad.phase in (Phase.PICK, Phase.ANNOUNCE) and not (pad.row or pad.joker)


def _joker_note(scene: Scene[SheetPad]) -> list[Line]:
    words, joker = scene.words, scene.pad.joker
    if joker is None:
        return []
    notes = [words(f"joker.{joker.reason}", row=joker.own_row)]
    if joker.extra:
        notes.append(words("joker.extra", extra=joker.extra))
    return [
        widgets.paragraph(
            scene, "joker", " ".join(notes).strip(), scene.palette.ink, scene.palette.gold_tint, bold=True
        )
    ]


def _banner(scene: Scene[SheetPad]) -> Line:
    pad, words, palette = scene.pad, scene.words, scene.palette
    assert pad.turn is not None
    most = pad.rules.definition.most_throws
    throw = words("play.throw-of" if most else "play.throw-number", throw=pad.turn.throws_made + 1, throws=most)
    title = _aim(scene, scene.room.width - 130) if pad.row else words("play.keep-dice")
    above = words.dotted([words("play.announced") if pad.row else "", throw])
    runs = (Run(f"{above}\n", 13, palette.on_felt_muted), Run(title, 19, palette.on_felt, bold=True))
    banner = Tile("banner", runs=runs, skin=Skin(palette.felt, None, RADIUS), align=START, lines=2, padding=12)
    label = words("key.stop")
    if pad.row:
        label = words("key.stop-result", points=points_label(scene, pad.choices()[0]))
    allowed = scene.refusal(SheetPad.stop) is None
    stop = widgets.key(
        scene,
        "stop",
        label,
        scene.entering(SheetPad.stop),
        strong=len(pad.kept) == pad.dice_count,
        enabled=allowed,
        shortcuts=ENTER,
    )
    return Line(scene.room.key_height, [(banner, Share(1)), (stop, Pixels(92))])
