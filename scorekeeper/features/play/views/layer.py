"""Draws tiles, the plain descriptions of the play screen's buttons, cells and labels, as Flet controls.

A tile keeps its controls for as long as its id is there, and only what changed is sent.
"""

import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from functools import lru_cache, partial

import flet as ft

from scorekeeper.family.screen.fitting import fitted_scale
from scorekeeper.family.screen.palette import Palette
from scorekeeper.family.screen.tile import CENTRE, END, LINE_HEIGHT, START, Role, Run, Tile
from scorekeeper.ui.flet_private.mounting import blank
from scorekeeper.ui.flet_private.patching import Path, has_unsent_changes, is_on_page, send_values, set_children
from scorekeeper.ui.theme import FONT

_ALIGN = {START: ft.TextAlign.START, CENTRE: ft.TextAlign.CENTER, END: ft.TextAlign.END}
_STRIKE = ft.TextDecoration.LINE_THROUGH
_fitted_scale = lru_cache(maxsize=2048)(fitted_scale)  # the phones at a table show much the same
_shared = lru_cache(maxsize=128)  # these values are slow to build, and never changed
_border, _alignment, _padding = _shared(ft.Border.all), _shared(ft.Alignment), _shared(ft.Padding)


OnTap = Callable[["Layer", str, ft.Event[ft.Container]], Awaitable[None]]
FLUTTER_LINE_HEIGHT = 1.43
REMEMBERED = 8
"""How many earlier versions of an on-screen element are kept, so that a delayed tap acts on what the user saw."""


class Layer:
    """One area of the play screen, such as the score board or the keypad, which shows tiles as Flet controls."""

    def __init__(self, width: float, text_scale: float, on_tap: OnTap | None, rtl: bool, mirrors: bool = True) -> None:
        """Makes an empty layer. In a right-to-left language it mirrors its tiles, unless `mirrors` is False."""
        self.stack = ft.Stack(width=width, height=0, clip_behavior=ft.ClipBehavior.NONE)
        self.cursor: tuple[str, str] | None = None
        """The tile that the keyboard is on, and the colour to ring it in."""
        self.advised: dict[str, Palette] = {}
        """The ids of the buttons and cells that the coach recommends, each with the palette to highlight it in."""
        self._width, self._text_scale, self._on_tap = width, text_scale, on_tap
        self._rtl, self._mirrors = rtl, mirrors
        self._boxes: dict[str, _Box] = {}

    @property
    def tiles(self) -> list[Tile]:
        return [box.tile for box in self._boxes.values()]

    def tile(self, tile_id: str) -> Tile | None:
        return self._boxes[tile_id].tile if tile_id in self._boxes else None

    def with_role(self, *roles: Role) -> Tile | None:
        """The first tile that has one of these roles."""
        return next((tile for tile in self.tiles if tile.role in roles), None)

    def tile_at(self, tile_id: str, moment: float) -> Tile | None:
        """The tile with this id as it was shown at this time of the monotonic clock."""
        if (box := self._boxes.get(tile_id)) is None:
            return None
        return next((tile for until, tile in box.earlier or () if moment < until), box.tile)

    def show(self, tiles: Iterable[Tile], height: float) -> list[ft.Control]:
        """Shows these tiles in place of the last, and returns the controls that the caller must update.

        Those are the few whose inner controls changed. All else is sent at once.
        """
        changed: list[ft.Control] = []
        boxes: dict[str, _Box] = {}
        repainted: set[_Box] = set()
        for drawn in tiles:
            box, is_marked = self._boxes.get(drawn.id), self.cursor or drawn.id in self.advised
            if box and box.drawn is drawn and not is_marked:
                boxes[drawn.id] = box
                continue
            tile = self._as_shown(drawn)
            if box is None or bool(box.tile.tap) != bool(tile.tap) or box.tile.strokes != tile.strokes:
                on_tap = partial(self._on_tap, self, tile.id) if tile.tap and self._on_tap else None
                box = _Box(tile, self._text_scale, on_tap, self._rtl)
            elif box.show(tile):
                if box.rebuilt:
                    changed.append(box.container)
                else:
                    repainted.add(box)
            boxes[tile.id], box.drawn = box, None if is_marked else drawn
        before, self._boxes, self.stack.height = list(self._boxes.values()), boxes, height
        parts = [part for at, box in enumerate(before) if box in repainted for part in box.parts(("controls", at))]
        parts += [((), self.stack)] if has_unsent_changes(self.stack) else []
        if parts and is_on_page(self.stack):
            send_values(self.stack, parts)
        if list(boxes.values()) != before:
            set_children(self.stack, [box.container for box in boxes.values()])
        return changed

    def _as_shown(self, tile: Tile) -> Tile:
        if self._rtl and self._mirrors:
            tile = tile._replace(rect=tile.rect.mirrored(self._width))
        if tile.id in self.advised and tile.enabled:
            tile = _pointed_at(tile, self.advised[tile.id], self._rtl)
        if self.cursor and self.cursor[0] == tile.id:
            tile = tile._replace(skin=tile.skin._replace(edge=self.cursor[1], edge_width=3))
        return tile


def _pointed_at(tile: Tile, palette: Palette, rtl: bool) -> Tile:
    """The tile as highlighted for the coach's advice: ringed and, unless it is a die, amber with an icon or an arrow.

    Its spoken name stays as it was.
    """
    ring = tile.skin._replace(edge=palette.accent, edge_width=3)
    if all(run.font for run in tile.runs):
        return tile._replace(skin=ring)
    first, *rest = (run._replace(colour=palette.on_amber) for run in tile.runs)
    arrow = "←" if rtl else "→"
    if first.font and rest and not rest[0].text.startswith("\n"):  # the arrow takes the place of an icon beside a label
        first, *rest = rest
    runs = (first if first.font else first._replace(text=f"{arrow}\xa0{first.text}"), *rest)
    return tile._replace(skin=ring._replace(fill=palette.amber), runs=runs, name=tile.spoken)


class _Box:
    """The Flet controls that show one tile."""

    def __init__(self, tile: Tile, text_scale: float, on_tap: Callable[..., Awaitable[None]] | None, rtl: bool) -> None:
        self.tile = tile
        self.drawn: Tile | None = None
        """The tile object that the game's drawing code last supplied, or None if it is shown highlighted.

        If the very same object comes again, it need not be compared.
        """
        self.earlier: deque[tuple[float, Tile]] | None = None
        """The tiles that this box showed before, each with the time when it was replaced."""
        self.rebuilt = False
        """Whether the last change added or removed a control."""
        self._text_scale, self._way = text_scale, -1 if rtl else 1
        self.container, self._text, self._semantics = blank(ft.Container), blank(ft.Text), None
        self.container.on_click, self._text.overflow = on_tap, ft.TextOverflow.ELLIPSIS
        if tile.tap or tile.announces:
            heard = self._semantics = blank(ft.Semantics)
            heard.content, heard.container = self._text, not tile.tap
            heard.button, heard.live_region = bool(tile.tap) or None, tile.announces or None
        self._paint(tile, None)

    def show(self, tile: Tile) -> bool:
        """Shows this tile, and returns whether anything that can be seen or heard has changed."""
        old, self.tile = self.tile, tile
        if old._replace(tap=tile.tap) == tile:
            return False
        if tile.tap:
            self.earlier = self.earlier or deque(maxlen=REMEMBERED)
            self.earlier.append((time.monotonic(), old))
        content, spans = self.container.content, self._text.spans
        self._paint(tile, old)
        self.rebuilt = content is not self.container.content or spans is not self._text.spans
        return True

    def parts(self, path: Path) -> list[tuple[Path, ft.Control]]:
        """The box's controls, each with its path in the page, given that the box lies at `path`."""
        inside = [self._semantics, self._text] if self._semantics else [self._text]
        controls = [self.container, *inside] if self.container.content is inside[0] else [self.container]
        return [((*path, *["content"] * depth), control) for depth, control in enumerate(controls)]

    def _paint(self, tile: Tile, old: Tile | None) -> None:
        box, skin = self.container, tile.skin
        if old is None or old.rect != tile.rect:
            box.left, box.top, box.width, box.height = (round(side) for side in tile.rect)
        if old is None or old.skin != skin:
            box.bgcolor, box.rotate = skin.fill, skin.tilt or None
            box.border = _border(skin.edge_width, skin.edge) if skin.edge else None
            if skin.fill or skin.edge:  # otherwise no corner shows, and the next highlight may use the same
                box.border_radius = skin.radius or None
            if skin.radius:  # Flutter would clip the text to the corners, which is slow, though it is sized to fit
                box.clip_behavior = ft.ClipBehavior.NONE
        if tile.strokes:
            from scorekeeper.ui.widgets.charts import drawing  # late, to keep Flet's canvas out of start-up

            box.content = box.content or drawing(tile)
            return
        if not (tile.runs or tile.name or box.content):
            return
        if box.content is None or old is None or (old.align, old.is_padded) != (tile.align, tile.is_padded):
            box.content = self._semantics or self._text
            box.alignment = _alignment(tile.align * self._way, 0)
            box.padding = _padding(left=tile.padding, right=tile.padding) if tile.is_padded else None
        if self._semantics:
            self._semantics.disabled = not tile.enabled
        self._text.semantics_label = tile.name
        if old is None or (old.runs, old.room, old.lines) != (tile.runs, tile.room, tile.lines):
            self._write(tile)

    def _write(self, tile: Tile) -> None:
        text = self._text
        if not tile.runs:
            text.value, text.spans = " ", None
            return
        room = tile.room
        # Flutter multiplies by the user's text scale, whether or not the box has room for that.
        scale = _fitted_scale(tile.runs, *room, tile.lines, self._text_scale) / self._text_scale
        first, *rest = tile.runs
        text.value, text.size, text.color = first.text, round(first.size * scale, 1), first.colour
        text.weight, text.font_family = ft.FontWeight.BOLD if first.bold else None, first.font
        text.max_lines, text.text_align = tile.lines, _ALIGN[tile.align if tile.lines > 1 else START]
        if len(rest) != len(text.spans or ()):
            text.spans = [ft.TextSpan(style=ft.TextStyle()) for _ in rest] or None
        for span, run in zip(text.spans or (), rest, strict=True):
            _write_span(span, run, scale)
        # The line height is sent only where Flutter's own would not fit, which keeps a redraw small.
        is_tight = max(run.size for run in tile.runs) * scale * self._text_scale * FLUTTER_LINE_HEIGHT > room[1]
        height = 1 if first.font else LINE_HEIGHT if tile.lines > 1 or is_tight else None
        line = _STRIKE if first.struck else None
        if (text.style.height, text.style.decoration) != (height, line) if text.style else height or line:
            text.style = ft.TextStyle(height=height, decoration=line, decoration_color=first.colour if line else None)


def _write_span(span: ft.TextSpan, run: Run, scale: float) -> None:
    style = span.style
    assert style
    span.text, style.size, style.color = run.text, round(run.size * scale, 1), run.colour
    style.weight, style.font_family = ft.FontWeight.BOLD if run.bold else ft.FontWeight.NORMAL, run.font or FONT
    style.decoration = _STRIKE if run.struck else None
