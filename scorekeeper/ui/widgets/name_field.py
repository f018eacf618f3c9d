"""The field for a player's name, which also takes a pasted list."""

from collections.abc import Awaitable, Callable

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import clear_error, icon_button, text_field


def list_field(ui: Ui, label: str) -> ft.TextField:
    """A text field for one name or a pasted list. It starts one line tall, and keeps a list's line breaks."""
    field = text_field(ui, label)
    field.multiline, field.min_lines, field.max_lines = True, 1, 5
    field.capitalization = ft.TextCapitalization.WORDS
    return field


class NameField:
    """The text field that adds players by name: on Enter, on a pasted list, or on a tap of its button.

    In a browser, assets/web/shell.js empties it at each new line break. An answer from Python would come too late for a
    quick typist, whose next letters would join the last name, or be wiped with it.
    """

    def __init__(self, ui: Ui, add: Callable[[str], Awaitable[None]]) -> None:
        self.ui, self._add = ui, add
        self._before = ""
        self.field = list_field(ui, ui.words("setup.new-player"))
        self.field.expand = True
        self.field.autofill_hints = ft.AutofillHint.NICKNAME  # the page knows the field by this
        self.field.on_submit = ui.handler(self._submit_and_go_on)
        self.field.on_change = self._changed
        self._key = icon_button(ui, ft.Icons.ADD_ROUNDED, ui.words("setup.add"), self._submit_and_go_on)
        self._key.margin = ft.Margin(top=4)
        self.root = ft.Row([self._key, self.field], spacing=0, vertical_alignment=ft.CrossAxisAlignment.START)

    def without_outline(self) -> ft.Control:
        """Returns the text field and its add button, without an outline to be the last row of a list's card."""
        self.field.border = ft.NoInputBorder()
        self.field.content_padding = ft.Padding.symmetric(horizontal=8, vertical=6)
        self._key.margin = None
        return self.root

    async def submit(self) -> bool:
        """Adds the typed names, and returns whether that worked.

        If not, they return to the field, with the reason below.
        """
        typed = self.field.value
        self._write("")
        return await self._take(typed)

    async def _submit_and_go_on(self) -> None:
        await self.submit()
        await self.field.focus()

    async def _changed(self, event: ft.Event[ft.TextField]) -> None:
        """Adds the names at a new line break, which comes from Enter or a paste."""
        typed = str(event.data)  # the field's value may already be a later one
        before, self._before = self._before, typed
        if typed.count("\n") <= before.count("\n"):
            if typed and typed != before:
                clear_error(self.field)
            return
        if not self.ui.shell.in_browser:
            self._write("")
        # Enter in the middle of a name doesn't make two.
        is_enter = any(typed[:at] + typed[at + 1 :] == before for at, letter in enumerate(typed) if letter == "\n")
        if (names := before if is_enter else typed).strip():
            await self._take(names)

    async def _take(self, typed: str) -> bool:
        try:
            await self._add(typed)
        except Refusal as refusal:
            reason = self.ui.explain(refusal)
            if self.ui.shell.in_browser:
                await self.ui.shell.echo()  # to learn whether the next name has been begun
            self.field.error = reason
            if not self.field.value.strip():
                # Selected, so that a name typed next replaces this one and can't join it.
                self.field.selection = ft.TextSelection(0, len(typed.strip().encode("utf-16-le")) // 2)
                self._write(typed.strip())
            self.field.update()
            return False
        clear_error(self.field)
        return True

    def _write(self, value: str) -> None:
        self.field.value = self._before = value
        self.field.update()
