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
    def __init__(self, ui: Ui, add: Callable[[str], Awaitable[None]]) -> None:
        self.ui, self._add = ui, add
        self._before = ""
        self.field = list_field(ui, ui.words("setup.new-player"))
        self.field.expand, self.field.shift_enter = True, True
        self.field.helper, self.field.helper_max_lines = ui.words("setup.paste-hint"), 3
        self.field.on_submit = ui.handler(self._submit_and_go_on)
        self.field.on_change = ui.handler(self._changed)
        key = icon_button(ui, ft.Icons.ADD_ROUNDED, ui.words("setup.add"), self._submit_and_go_on)
        key.bgcolor, key.margin = ui.palette.tint, ft.Margin(top=4)
        self.root = ft.Row([self.field, key], vertical_alignment=ft.CrossAxisAlignment.START)

    async def submit(self) -> bool:
        """Adds the typed names, and returns whether that worked.

        If not, they stay in the field, with the reason below.
        """
        field = self.field
        try:
            await self._add(field.value)
        except Refusal as refusal:
            field.value, field.error = field.value.strip(), self.ui.explain(refusal)
        else:
            field.value, field.error = "", None
        self._before = field.value
        field.update()
        return field.error is None

    async def _submit_and_go_on(self) -> None:
        await self.submit()
        await self.field.focus()

    async def _changed(self) -> None:
        """Submits the field at its first line break, which comes from a paste or a phone's Enter key."""
        before, self._before = self._before, self.field.value
        if self.field.value != before:
            clear_error(self.field)
        if "\n" in self.field.value and "\n" not in before:
            if self.field.value.replace("\n", "", 1) == before:
                self.field.value = before  # Enter in the middle of a name doesn't make two
            await self.submit()
