"""A game's screen as plain boxes of text, which assets/offline/waking.js shows while the app starts."""

from typing import Any

from scorekeeper.family.screen.fitting import BOLD_WIDTH, fitted_scale
from scorekeeper.family.screen.palette import DARK
from scorekeeper.family.screen.tile import END, START, TARGET, Rect, Run, Tile
from scorekeeper.features.play.views.layer import Layer
from scorekeeper.features.play.views.screen import GameScreen
from scorekeeper.language.widths import ems
from scorekeeper.ui.widgets.frame import BAR

LEAST_NOTE = 88


def still_of(screen: GameScreen) -> dict[str, Any]:
    """Each part is a window on the screen, with tiles inside. `dim` marks the keys, which don't work yet."""
    ui, layout = screen.ui, screen.layout
    page, edges = ui.page, ui.edges
    left = (edges.left + layout.size[0] / 2) / layout.zoom - layout.width / 2

    def part(window: Rect, tiles: list[Tile], **more: object) -> dict[str, Any]:
        boxes = [_box(tile, ui.text_scale) for tile in tiles]
        return {"rect": window.moved(left, edges.top / layout.zoom), "tiles": boxes, **more}

    def layer_part(layer: Layer, **more: object) -> dict[str, Any]:
        return part(layout.window(layer), layer.tiles, **more)

    return {
        "size": (page.width, page.height),
        "zoom": layout.zoom,
        "dark": ui.palette is DARK,
        "language": ui.words.language,
        "rtl": ui.words.rtl,
        "notTaken": ui.words("waking.not-taken"),
        "parts": [
            layer_part(layout.head),
            part(layout.window(layout.body), layout.body.tiles + layout.offers.tiles, scrolled=layout.opening_scroll),
            part(layout.dock_rect, [], fill=ui.palette.dock, corners=layout.dock_corners),
            part(layout.bar_rect, _bar(screen)),
            layer_part(layout.latest),
            layer_part(layout.panel, dim=True),
            layer_part(layout.keys, dim=True),
        ],
    }


def _bar(screen: GameScreen) -> list[Tile]:
    """The title where the live one will be, and the note in place of the menu."""
    ui, width = screen.ui, screen.layout.bar_rect.width
    title = screen.title._replace(size=screen.title.size / ui.text_scale)
    note = Run(ui.words("waking.note"), 15, ui.palette.muted, bold=True)
    start = TARGET + 2
    end = min(start + ems(title.text) * screen.title.size * BOLD_WIDTH + 1, width - LEAST_NOTE)
    tiles = [
        Tile("title", Rect(start, 0, end - start, BAR), (title,), align=START, padding=0),
        Tile("note", Rect(end, 0, width - end - 8, BAR), (note,), align=END),
    ]
    return [tile._replace(rect=tile.rect.mirrored(width)) for tile in tiles] if ui.words.rtl else tiles


def _box(tile: Tile, text_scale: float) -> tuple[object, ...]:
    scale = fitted_scale(tile.runs, *tile.room, tile.lines, text_scale) if tile.runs else 1
    runs = [(run.text, round(run.size * scale, 1), *run[2:]) for run in tile.runs]
    return [round(side) for side in tile.rect], tile.skin, runs, tile.align, tile.lines, tile.padding
