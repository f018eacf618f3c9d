"""Lays out texts in a real browser, each as the app limits it and without a limit, and notes the heights.

It reads `texts.pickle` beside the database, and writes `heights.json` there. Takes the `scorekeeper` command's options.
"""

import asyncio
import json
import pickle
from functools import partial
from pathlib import Path

import click
import flet as ft

from scorekeeper.family.screen.palette import LIGHT
from scorekeeper.family.screen.tile import LINE_HEIGHT
from scorekeeper.hosts.server import limits
from scorekeeper.hosts.server.serve import serve
from scorekeeper.language.words import ENGLISH
from scorekeeper.ui.theme import flet_theme

ft.context.disable_auto_update()
limits.BURST = 1_000_000
PROBE_SIZE = 5000


async def until(condition):
    while not condition():
        await asyncio.sleep(0.1)


async def measure(folder, page):
    texts, heights = pickle.loads((folder / "texts.pickle").read_bytes()), {}

    def measured(key, event):
        heights[key] = event.height

    def drawn(index, text, limited):
        (value, size, bold, font), *rest = text.runs
        spans = [ft.TextSpan(one[0], ft.TextStyle(size=one[1], weight=one[2], font_family=one[3])) for one in rest]
        control = ft.Text(value, spans=spans, size=size, weight=bold, font_family=font)
        control.style = ft.TextStyle(height=text.line_height) if text.line_height else None
        if limited:
            control.max_lines, control.overflow = text.lines, ft.TextOverflow.ELLIPSIS
        control.on_size_change = partial(measured, (index, limited))
        return ft.Container(control, width=text.width, left=0, top=0)

    # Flutter fades from its own theme, whose letters are wider and whose lines are taller, to the app's.
    # Texts are added only once a huge probe has the app's line height.
    page.theme = flet_theme(LIGHT)
    probe = ft.Text("x", size=PROBE_SIZE, on_size_change=partial(measured, "probe"))
    stack = ft.Stack([ft.Container(probe, left=0, top=0)], width=1, height=1)
    page.add(stack)
    page.update()
    await until(lambda: heights.get("probe") == PROBE_SIZE * LINE_HEIGHT)

    stack.controls += [drawn(index, text, limited) for index, text in enumerate(texts) for limited in (True, False)]
    page.update()
    await until(lambda: len(heights) == len(stack.controls))
    pairs = [[heights[index, True], heights[index, False]] for index in range(len(texts))]
    (folder / "heights.json").write_text(json.dumps(pairs))
    page.title = "measured"
    page.update()


@click.command()
@click.option("--db", type=Path)
@click.option("--port", type=int)
@click.option("--browser/--no-browser")
def main(db, port, browser):
    main = partial(measure, db.parent)
    serve(main, data_dir=db.parent, port=port, lan=False, open_browser=browser, reset_secret=False, words=ENGLISH)


if __name__ == "__main__":
    main()
