"""Hears from the page whether the device can speak the app's language. Flet has no way for a script to call Python."""

from collections.abc import Callable

import flet as ft
from flet.controls.context import _context_page


def hear_of_voice(page: ft.Page, heard: Callable[[bool], None]) -> None:
    """Calls `heard` whenever the browser gains or loses a text-to-speech voice for the app's language.

    assets/web/shell.js reports that as an event named `voice`.
    """
    session, dispatch = page.session, page.session.dispatch_event

    async def dispatch_event(control_id: int, event_name: str, event_data: object) -> None:
        if event_name == "voice":
            _context_page.set(page)  # type: ignore[arg-type]
            heard(event_data is True)
        else:
            await dispatch(control_id, event_name, event_data)

    vars(session)["dispatch_event"] = dispatch_event
