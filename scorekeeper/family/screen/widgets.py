"""The ready-made keys and lines from which docks are built. Each takes its words, colours and sizes from a scene."""

from functools import partial
from typing import Any

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import Question
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.undoing import can_undo
from scorekeeper.family.screen.fitting import lines_needed
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import (
    BARE,
    ESCAPE,
    LINE_HEIGHT,
    START,
    TARGET,
    Line,
    Pixels,
    Role,
    Run,
    Share,
    Skin,
    Tap,
    Tile,
    Width,
    dice_run,
    glyphs,
)

RADIUS = 12
SIDE_KEY = Pixels(62)
"""The width of Undo, and of the other small keys beside a dock's main key."""


def do_nothing() -> None:
    """Does nothing. It is the tap of a key that only dismisses the dock's notice, as every tap does."""


def key(
    scene: Scene[Any],
    tile_id: str,
    label: str,
    tap: Tap,
    *,
    strong: bool = False,
    enabled: bool = True,
    shortcuts: tuple[str, ...] = (),
) -> Tile:
    """A key with a label of up to two lines. A `strong` one is amber, for the dock's main action."""
    palette = scene.palette
    fill, edge, ink = (palette.amber, None, palette.on_amber) if strong else (palette.card, palette.edge, palette.ink)
    if not enabled:
        fill, edge, ink = palette.dock, palette.edge, palette.muted
    runs = (Run(label, 17, ink, bold=True),)
    return Tile(
        tile_id, runs=runs, skin=Skin(fill, edge, RADIUS), tap=tap, enabled=enabled, lines=2, shortcuts=shortcuts
    )


def undo_key(scene: Scene[Any], tap: Tap, enabled: bool) -> Tile:
    tile = key(scene, "undo", scene.words("key.undo"), tap, enabled=enabled, shortcuts=("Backspace",))
    return tile._replace(repeats=True, role=Role.UNDO)


def close_key(scene: Scene[Any]) -> Tile:
    """The key that closes a past turn's panel."""
    return key(scene, "close", scene.words("app.close"), partial(scene.actions.set_mode, None), shortcuts=ESCAPE)


def last_line(scene: Scene[Any], *keys: tuple[Tile, Width]) -> Line:
    """The bottom line of a dock: Undo, and then these keys. So Undo has the same place in every game."""
    return Line(scene.room.key_height, [(undo_key(scene, scene.actions.undo, can_undo(scene.pad)), SIDE_KEY), *keys])


def face_key(scene: Scene[Any], face: int, size: float, *, bad: bool = False, enabled: bool = True) -> Tile:
    """The key that enters a die with this face. A `bad` face, which loses the turn, is red."""
    palette = scene.palette
    fill, edge, ink = (palette.red_tint, palette.red, palette.red) if bad else (palette.card, palette.edge, palette.ink)
    if not enabled:
        fill, ink = palette.dock, palette.edge
    return Tile(
        f"face-{face}",
        runs=(dice_run(glyphs((face,), BARE), size, ink),),
        skin=Skin(fill, edge, round(size / 4.5), 1.5),
        name=scene.words("key.face", face=face),
        tap=scene.entering(lambda pad: pad.face(face)),
        enabled=enabled,
        padding=0,
        role=Role.FACE,
        shortcuts=(str(face),),
    )


def digit_key(scene: Scene[Any], digit: int) -> Tile:
    """The key that types this digit. The pad must have a `digit` method."""

    def tap(pad: Any) -> Position:
        position: Position = pad.digit(digit)
        return position

    tile = key(scene, f"digit-{digit}", scene.words.number(digit), scene.entering(tap), enabled=not scene.refusal(tap))
    name = scene.words("key.digit", digit=digit)
    runs = (tile.runs[0]._replace(size=26),)
    return tile._replace(runs=runs, name=name, repeats=True, lines=1, role=Role.DIGIT, shortcuts=(str(digit),))


def digit_keys(scene: Scene[Any]) -> list[Tile]:
    """The ten keys for typing a number, from 1 to 0."""
    return [digit_key(scene, digit) for digit in (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)]


def slot(scene: Scene[Any], index: int, face: int | None, size: float) -> Tile:
    """A tile that shows a die that has been entered, or an empty place if `face` is None."""
    palette = scene.palette
    if face is None:
        return Tile(f"slot-{index}", skin=Skin(None, palette.edge, 10), name=scene.words("play.no-die"), padding=0)
    runs = (dice_run(glyphs((face,), BARE), size, palette.ink),)
    name = scene.words("play.die", face=face)
    return Tile(f"slot-{index}", runs=runs, skin=Skin(palette.card, palette.edge, 10), name=name, padding=0)


def paragraph(
    scene: Scene[Any], tile_id: str, text: str, colour: str, fill: str | None = None, bold: bool = False
) -> Line:
    """A line of wrapped text, as tall as it needs. With a `fill`, a screen reader announces it."""
    size, padding = 15, 10 if fill else 4
    lines = lines_needed(text, size * scene.room.text_scale * (1.06 if bold else 1), scene.room.width - 2 * padding)
    runs, skin = (Run(text, size, colour, bold),), Skin(fill, None, RADIUS)
    tile = Tile(tile_id, runs=runs, skin=skin, align=START, lines=lines, padding=padding, announces=bool(fill))
    return Line(lines * size * scene.room.text_scale * LINE_HEIGHT + (16 if fill else 2), [(tile, Share(1))])


def notice(scene: Scene[Any], refusal: Refusal) -> list[Line]:
    """The lines that say why a tap was refused. A `Question` gets keys to cancel and to confirm."""
    if isinstance(refusal, Question):
        cancel = key(scene, "cancel-question", scene.words("app.cancel"), do_nothing, shortcuts=ESCAPE)
        label = scene.words(f"confirm.{refusal.code}")
        confirm = key(scene, "confirm", label, scene.entering(refusal.confirmed), strong=True, shortcuts=("Y",))
        asked = paragraph(scene, "notice", scene.words.refusal(refusal), scene.palette.ink, scene.palette.gold_tint)
        return [asked, Line(TARGET, [(cancel, Share(1)), (confirm, Share(2))])]
    return [paragraph(scene, "notice", scene.words.refusal(refusal), scene.palette.red, scene.palette.red_tint)]


def status(scene: Scene[Any], *runs: Run) -> Line:
    """A line of small text above the keys, such as whose turn it is."""
    brief = tuple(run._replace(text=scene.briefly(run.text)) for run in runs)
    whole = "".join(run.text for run in runs) if brief != runs else None
    tile = Tile("status", runs=brief, name=whole, align=START)
    return Line((22 if scene.room.is_tall else 18) * min(scene.room.text_scale, 1.5), [(tile, Share(1))])
