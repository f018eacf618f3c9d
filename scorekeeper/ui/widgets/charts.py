"""Line and bar charts, as wide as the inside of a card. In every language they run from left to right."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import flet as ft
import flet.canvas as cv

from scorekeeper.family.screen.fitting import shortened
from scorekeeper.family.screen.tile import Tile
from scorekeeper.language.widths import ems
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import column
from scorekeeper.ui.widgets.frame import MARGIN, WIDEST

CARD_EDGE = 15
LABEL = 12
INSET = 9
"""A chart's inner margin in pixels, which leaves room for half a label or a point's mark."""
MOST_MARKS = 8
# Three dashes and four marks tell twelve lines apart without their colours.
_DASHES: tuple[list[float] | None, ...] = (None, [8, 5], [2, 4])
_CORNERS = (0, 4, 3, 4)  # a disc, a square, a triangle and a diamond


class Series(NamedTuple):
    label: str
    colour: str
    values: Sequence[float]


class Bar(NamedTuple):
    label: str
    value: float
    expected: float
    caption: str = ""
    """The text above the bar."""


def chart_width(ui: Ui) -> float:
    """Returns the width of a chart in pixels. A screen that has one must be rebuilt when this changes."""
    return min(ui.size[0], WIDEST) - 2 * (MARGIN + CARD_EDGE)


def line_chart(
    ui: Ui,
    series: Sequence[Series],
    name: str,
    *,
    low: float | None = None,
    high: float | None = None,
    label: Callable[[float], str] | None = None,
    height: float = 150,
) -> ft.Control:
    """Returns a chart with a line for each series, whose values are evenly spaced.

    `label` formats a number on the axis, and `name` is what a screen reader says.
    """
    low, high = axis_ends([value for one in series for value in one.values], low, high)
    ticks = {tick: label(tick) if label else ui.words.number(round(tick)) for tick in (low, (low + high) / 2, high)}
    size, width = _label_size(ui), chart_width(ui)
    left = max(map(ems, ticks.values())) * size * 1.1 + INSET
    steps = max([len(one.values) - 1 for one in series], default=0)

    def x(step: int) -> float:
        return round(left + (width - left - INSET) * (step / steps if steps > 0 else 0.5), 1)

    def y(value: float) -> float:
        return round(INSET + (height - 2 * INSET) * (high - min(max(value, low), high)) / (high - low), 1)

    grid = _stroke(ui.palette.edge, 1, [3, 4])
    shapes: list[cv.Shape] = [cv.Line(left, y(tick), width, y(tick), paint=grid) for tick in ticks]
    for index, one in enumerate(series):
        points = [(x(step), y(value)) for step, value in enumerate(one.values)]
        marked = points[:: -max(len(points) // MOST_MARKS, 1)] if len(series) > 1 else points[-1:]
        shapes += _line(index, one.colour, points, marked)
    labels = [_label(ui, words, 0, y(tick) - size * 0.6, left - 4) for tick, words in ticks.items()]
    picture = _picture(name, shapes, labels, width, height)
    if len(series) < 2:
        return picture
    keys = [_key(ui, index, one) for index, one in enumerate(series)]
    return column([picture, ft.Row(keys, wrap=True, spacing=14, run_spacing=4)], 6)


def bar_chart(ui: Ui, bars: Sequence[Bar], name: str, *, font: str | None = None, height: float = 150) -> ft.Control:
    """Returns a chart of bars, each crossed by a line at its expected value. `font` is for labels that are dice."""
    palette, width = ui.palette, chart_width(ui)
    slot = width / len(bars)
    size = min(_label_size(ui), slot / max(ems(words) * 1.1 for bar in bars for words in (bar.caption, "00")))
    under = 26 if font else size
    top, base = size * 1.2 + 4, height - under * 1.2 - 4
    scale = (base - top) / (max(max(bar.value, bar.expected) for bar in bars) or 1)
    shapes: list[cv.Shape] = [cv.Line(0, base, width, base, paint=_stroke(palette.edge, 1))]
    labels = []
    for index, bar in enumerate(bars):
        start, tall, level = index * slot, bar.value * scale, base - bar.expected * scale
        box = start + slot * 0.18, base - tall, slot * 0.64, tall
        shapes.append(cv.Rect(*box, paint=ft.Paint(color=palette.tint)))
        shapes.append(cv.Rect(*box, paint=_stroke(palette.accent, 1.5)))
        shapes.append(cv.Line(start + 2, level, start + slot - 2, level, paint=_stroke(palette.gold, 2.5)))
        labels.append(_label(ui, bar.label, start, base + 4, slot, under, font))
        labels += [_label(ui, bar.caption, start, min(base - tall, level) - top, slot, size)] if bar.caption else []
    return _picture(name, shapes, labels, width, height)


def drawing(tile: Tile) -> ft.Control:
    """Returns a canvas with a tile's strokes."""
    shapes: list[cv.Shape] = [
        _path(stroke.points, _stroke(stroke.colour, stroke.width, [3, 4] if stroke.dashed else None))
        for stroke in tile.strokes
    ]
    return cv.Canvas(shapes, width=tile.rect.width, height=tile.rect.height)


def axis_ends(values: Sequence[float], low: float | None, high: float | None) -> tuple[float, float]:
    """Returns the lowest and highest value of a chart's axis.

    An end that is not given is rounded outwards from the values.
    """
    least = min(values, default=0) if low is None else low
    most = max(max(values, default=0) if high is None else high, least)
    step = 2 * 10 ** max(math.floor(math.log10((most - least) / 4 or 1)), 0)
    start = math.floor(least / step) * step if low is None else low
    end = math.ceil(most / step) * step if high is None else high
    return start, end if end > start else start + step


def _line(
    index: int, colour: str, points: Sequence[tuple[float, float]], marked: Sequence[tuple[float, float]]
) -> list[cv.Shape]:
    corners = _CORNERS[index % len(_CORNERS)]
    turn = math.pi / 4 if index % len(_CORNERS) == 1 else 0
    angles = [turn + math.tau * corner / corners for corner in range(corners)]
    fill = ft.Paint(color=colour)
    shapes: list[cv.Shape] = [_path(points, _stroke(colour, 2.5, _DASHES[index % len(_DASHES)]))]
    for x, y in marked:
        outline = [(round(x + 5.5 * math.sin(angle), 1), round(y - 5.5 * math.cos(angle), 1)) for angle in angles]
        shapes.append(_path(outline, fill) if corners else cv.Circle(x, y, 4, paint=fill))
    return shapes


def _path(points: Sequence[tuple[float, float]], paint: ft.Paint) -> cv.Path:
    return cv.Path([(cv.Path.LineTo if step else cv.Path.MoveTo)(*point) for step, point in enumerate(points)], paint)


def _stroke(colour: str, width: float, dashes: list[float] | None = None) -> ft.Paint:
    return ft.Paint(
        color=colour,
        stroke_width=width,
        style=ft.PaintingStyle.STROKE,
        stroke_join=ft.StrokeJoin.ROUND,
        stroke_dash_pattern=dashes,
    )


def _key(ui: Ui, index: int, series: Series) -> ft.Control:
    sample = cv.Canvas(_line(index, series.colour, [(0, 7), (36, 7)], [(18, 7)]), width=36, height=14)
    words = ft.Text(shortened(series.label, 14 * ui.text_scale, chart_width(ui) - 60), size=14)
    return ft.Row([sample, words], tight=True, spacing=6)


def _label_size(ui: Ui) -> float:
    return LABEL * min(ui.text_scale, 1.25)


def _label(
    ui: Ui, words: str, left: float, top: float, width: float, size: float = 0, font: str | None = None
) -> ft.Control:
    return ft.Text(
        words,
        size=(size or _label_size(ui)) / ui.text_scale,
        color=ui.palette.ink if font else ui.palette.muted,
        font_family=font,
        text_align=ft.TextAlign.CENTER,
        no_wrap=True,
        left=left,
        top=top,
        width=width,
    )


def _picture(name: str, shapes: list[cv.Shape], labels: list[ft.Control], width: float, height: float) -> ft.Control:
    stack = ft.Stack([cv.Canvas(shapes, width=width, height=height), *labels], width=width, height=height)
    return ft.Semantics(content=stack, label=name, image=True, container=True, exclude_semantics=True)
