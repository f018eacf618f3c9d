"""Hears the events that the page's own scripts send. Flet has no way for a script to call Python."""

from collections.abc import Callable
from inspect import isawaitable

import flet as ft
from flet.controls.context import _context_page


def hear_from_script(page: ft.Page, name: str, heard: Callable[[object], object]) -> None:
    """Calls `heard` with the data of each event of this name, which `tellPython` in assets/web/shell.js sends.

    If it returns an awaitable, that is awaited.
    """
    session, dispatch = page.session, page.session.dispatch_event

    async def dispatch_event(control_id: int, event_name: str, event_data: object) -> None:
        if event_name != name:
            await dispatch(control_id, event_name, event_data)
            return
        _context_page.set(page)  # type: ignore[arg-type]
        if isawaitable(result := heard(event_data)):
            await result

    vars(session)["dispatch_event"] = dispatch_event
