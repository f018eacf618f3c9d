"""Loads what the first screen will need while Flutter is still starting, since Python is ready sooner."""

from contextlib import suppress
from importlib import import_module
from urllib.parse import urlsplit

import flet as ft

from scorekeeper.app.routes import game_at
from scorekeeper.app.session import game_to_resume
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import game_names
from scorekeeper.family.narration import narrator_of
from scorekeeper.family.screen.display import display_of
from scorekeeper.live.table import Table
from scorekeeper.live.tables import Tables

# Flet imports each of these when it is first named.
_FIRST_USED = (
    *(ft.Theme, ft.Component, ft.Icons.MORE_VERT_ROUNDED),
    *(ft.FilePicker, ft.HapticFeedback, ft.Share, ft.SharedPreferences, ft.Wakelock),
    *(ft.Column, ft.GestureDetector, ft.Icon, ft.Row, ft.SafeArea, ft.Semantics, ft.Stack, ft.Text),
)


def warm_up(tables: Tables, address: str) -> Table | None:
    """Loads the modules and the game that the page at this URL will show, and returns that game, if any.

    The game stays loaded for as long as the caller holds it.
    """
    route = urlsplit(address).fragment or "/"
    with suppress(Refusal):  # The screen will meet it again, and explain it.
        resumed = game_to_resume(tables.store) if route == "/" else None
        if game_id := resumed.id if resumed else game_at(route)[0]:
            table = tables.open(game_id)
            rules = table.position.game.rules
            display_of(rules)
            narrator_of(rules)
            return table
        import_module("scorekeeper.features.setup.views.home")
        game_names()
    return None
