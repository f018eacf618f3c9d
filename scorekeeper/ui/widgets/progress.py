"""Runs long work in steps and shows its progress, letting other phones play between the steps."""

import asyncio
import time
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

import flet as ft

from scorekeeper.notation.steps import Steps
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import card, column, text

# A tap needs several turns of the event loop, so sleep(0) won't do.
WORK_SECONDS, REST_SECONDS = 0.03, 0.002
REDRAW_SECONDS = 0.2
T = TypeVar("T")


async def run_steps(steps: Steps[T], show: Callable[[float], None]) -> T:
    rested = drawn = time.monotonic()
    try:
        with closing(steps):
            while True:
                share = next(steps)
                if time.monotonic() - drawn >= REDRAW_SECONDS:
                    show(share)
                    drawn = time.monotonic()
                if time.monotonic() - rested >= WORK_SECONDS:
                    await asyncio.sleep(REST_SECONDS)
                    rested = time.monotonic()
    except StopIteration as end:
        result: T = end.value
        return result


def progress_card(ui: Ui, message: str, share: float) -> ft.Control:
    return card(ui, column([text(ui.words(message, percent=int(share * 100))), ft.ProgressBar(value=share)]))
