"""Ready-made keys and lines of text for the input area (the dock) of the play screen.

Each takes its words, colours and sizes from a scene.
"""

import math
from functools import partial
from typing import Any

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import Question
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.undoing import can_undo
from scorekeeper.family.screen.fitting import largest_scale, lines_needed
from scorekeeper.family.screen.scene import Prompt, Scene
from scorekeeper.family.screen.tile import (
    BARE,
    ESCAPE,
    LINE_HEIGHT,
    ROUND,
    START,
    TARGET,
    Icon,
    Line,
    Pixels,
    Rect,
    Role,
    Run,
    Share,
    Skin,
    Tap,
    Tile,
    Width,
    are_glyphs,
    dice_run,
    glyphs,
)

RADIUS = 14
AVATAR = 36
SIDE_KEY = Pixels(62)
"""The width of Undo, and of the other small keys beside a dock's main key."""
NARROW = 340
"""The width of the dock below which its small keys give up what room they can."""


def do_nothing() -> None:
    """Does nothing. It is the handler of a key that only dismisses the message on screen, which any tap does anyway."""


def key(
    scene: Scene[Any],
    tile_id: str,
    label: str,
    tap: Tap,
    *,
    strong: bool = False,
    green: bool = False,
    enabled: bool = True,
    shortcuts: tuple[str, ...] = (),
    icon: Icon | None = None,
    above: Icon | str = "",
    note: str = "",
) -> Tile:
    """A key with a label of up to two lines. It is amber if `strong`, for the main action, and `green` for an answer.

    An `icon` stands before the label, and a small `note` after it. With an icon, a figure or dice `above`, the label
    is small. A screen reader says the label, and then a figure or a note.
    """
    palette = scene.palette
    fill, edge, ink = (palette.amber, None, palette.on_amber) if strong else (palette.card, palette.edge, palette.ink)
    if green:
        fill, edge, ink = palette.felt, None, palette.on_felt
    if not enabled:
        fill, edge, ink = palette.dock, palette.edge, palette.muted
    runs, name, lines = [Run(label, 17, ink, bold=True)], label, 2
    if isinstance(above, Icon):
        runs = [dice_run(above, 20, ink), Run(f"\n{label}", 13, ink)]
    elif above and are_glyphs(above):
        runs = [dice_run(above, 23, ink), Run(f"\n{label}", 18, ink, bold=True)]
    elif above:
        runs, name = [Run(above, 22, ink, bold=True), Run(f"\n{label}", 13, ink)], f"{label} {above}"
    elif icon:
        runs, lines = [dice_run(f"{icon} ", 19, palette.gold if icon is Icon.STAR and edge else ink), *runs], 1
    if note:
        runs, name = [*runs, Run(f"  {note}", 13, ink)], f"{name}{scene.words('word.comma')}{note}"
    return Tile(
        tile_id,
        runs=tuple(runs),
        skin=Skin(fill, edge, RADIUS),
        name=name if len(runs) > 1 else None,
        tap=tap,
        enabled=enabled,
        lines=lines,
        shortcuts=shortcuts,
    )


def undo_key(scene: Scene[Any], tap: Tap, enabled: bool) -> Tile:
    tile = key(scene, "undo", scene.words("key.undo"), tap, enabled=enabled, shortcuts=("Backspace",), above=Icon.UNDO)
    return tile._replace(repeats=True, role=Role.UNDO, padding=2)


def close_key(scene: Scene[Any]) -> Tile:
    """The key that closes a past turn's panel."""
    return key(scene, "close", scene.words("app.close"), partial(scene.actions.set_mode, None), shortcuts=ESCAPE)


def last_line(scene: Scene[Any], *keys: tuple[Tile, Width]) -> Line:
    """The bottom line of a dock: Undo, and then these keys. So Undo has the same place in every game."""
    return Line(scene.room.key_height, [(undo_key(scene, scene.actions.undo, can_undo(scene.pad)), SIDE_KEY), *keys])


def read_keys(scene: Scene[Any]) -> list[tuple[Tile, Width]]:
    """The Read key with its width, for the end of a dock's last line, or nothing where the dice can't be read."""
    if scene.read_key is None:
        return []
    words, (tap, is_on) = scene.words, scene.read_key
    label, enabled = words("key.read"), is_on or scene.pad.throw_due is not None
    tile = key(scene, "read-dice", label, tap, strong=is_on, enabled=enabled, shortcuts=("C",), above=Icon.CAMERA)
    name = words("word.comma").join([label, words("camera.on" if is_on else "camera.off")])
    return [(tile._replace(name=name, padding=1), Pixels(TARGET if scene.room.width < NARROW else 54))]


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
        dashes = (dice_run(Icon.NO_DIE, size, palette.edge),)
        return Tile(f"slot-{index}", runs=dashes, name=scene.words("play.no-die"), padding=0, role=Role.DIE_PLACE)
    runs = (dice_run(glyphs((face,), BARE), size, palette.ink),)
    name = scene.words("play.die", face=face)
    return Tile(f"slot-{index}", runs=runs, skin=Skin(palette.card, palette.edge, 10), name=name, padding=0)


def avatar(scene: Scene[Any], tile_id: str, seat: int, size: float, left: float = 0, top: float = 0) -> Tile:
    """The player's animal in a ringed circle of this size. A screen reader skips it."""
    colour = scene.colour_of(seat)
    # The user's text size is taken out, since the circle doesn't grow with it.
    runs = (Run(scene.animal_of(seat), size * 0.58 / scene.room.text_scale, colour, bold=True),)
    skin = Skin(scene.tint_of(seat), colour, ROUND, 2)
    return Tile(tile_id, Rect(left, top, size, size), runs, skin, name=" ", padding=2)


def prompt_height(scene: Scene[Any]) -> float:
    return round(TARGET * min(max(scene.room.text_scale, 1), 1.2))


def prompt_tiles(scene: Scene[Any], prompt: Prompt, *more_keys: Tile, colour: str | None = None) -> list[Tile]:
    """Lays out the line above the keys that asks for the next tap, and returns its tiles, the text's tile first.

    Any further keys come before the prompt's own key. The text's tile is first.

    In a `colour`, the text is a message, which takes the name's place too.
    """
    room, height = scene.room, prompt_height(scene)
    keys, end = [], room.width
    for tile in filter(None, (prompt.key, *reversed(more_keys))):
        needed = room.width / largest_scale(tile.runs, room.width, math.inf, 1) * 0.88 * room.text_scale + 16
        width = round(max(min(needed, room.width * 0.43 if tile is prompt.key else SIDE_KEY), TARGET))
        keys.append(tile._replace(rect=Rect(end - width, 0, width, height)))
        end -= width + room.gap
    start = 0 if prompt.seat is None else AVATAR + 4
    said = Run(scene.briefly(prompt.text), 14, colour or scene.palette.muted, bold=bool(colour))
    text = Tile("prompt", Rect(start, 0, end - start, height), (said,), name=prompt.text, align=START, lines=2)
    ways, animal = [text, text._replace(lines=3)], []
    if prompt.seat is not None:
        animal = [avatar(scene, "mover", prompt.seat, AVATAR, 0, (height - AVATAR) / 2)]
    if prompt.seat is not None and not colour:
        name = scene.short_name(prompt.seat, 16 * min(room.text_scale, 1.2), end - start - 8)
        who = Run(f"{name}\n" if prompt.text else name, 16, scene.colour_of(prompt.seat), bold=True)
        spoken = scene.words.dotted([scene.name(prompt.seat), prompt.text])
        # A long text takes the name's line, and the animal alone says whose turn it is.
        ways = [way._replace(name=spoken) for way in (text._replace(runs=(who, said)), *ways)]
    return [next(filter(is_readable, ways), ways[-1]), *animal, *reversed(keys)]


def is_readable(tile: Tile) -> bool:
    """Whether the tile has room for all its text at nearly the usual size."""
    return largest_scale(tile.runs, *tile.room, tile.lines) >= 0.82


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
