"""The Android app's entry point, which build/android.py copies in as main.py."""

import os
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

import flet as ft

from scorekeeper.app.session import session_starter
from scorekeeper.core.refusal import Refusal
from scorekeeper.language.words import ENGLISH
from scorekeeper.paths import ASSETS
from scorekeeper.store.database.connection import Store


@cache
def starter() -> Callable[[ft.Page], Awaitable[None]]:
    # Flet names the app's own storage here. Unlike the app's folder, it outlasts an update.
    return session_starter(Store(Path(os.environ["FLET_APP_STORAGE_DATA"], "games.db")))


async def main(page: ft.Page) -> None:
    page.fonts = {font.stem: f"fonts/{font.name}" for font in ASSETS.glob("fonts/*.ttf")}
    try:
        start = starter()
    except Refusal as refusal:
        page.add(ft.SafeArea(ft.Text(ENGLISH.refusal(refusal), size=18)))
    else:
        await start(page)


if __name__ == "__main__":
    ft.run(main)
