"""A text field for points, and a way to step through several with Enter."""

from collections.abc import Sequence
from itertools import pairwise

import flet as ft

from scorekeeper.family.screen.tile import TARGET
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.shell import best_effort
from scorekeeper.ui.widgets.controls import clear_error, pressable, text, text_field, without_focus


class PointsField:
    def __init__(
        self, ui: Ui, label: str, value: str = "", changed: Action = lambda: None, signed: bool = True
    ) -> None:
        self._changed, self._refused = changed, ""
        self.field = field = text_field(ui, label, value)
        field.keyboard_type, field.expand, field.helper_max_lines = ft.KeyboardType.NUMBER, True, 4
        field.on_change = ui.handler(self._typed)
        self.root = ft.Row([field], spacing=6, vertical_alignment=ft.CrossAxisAlignment.START)
        if signed:  # a phone's number pad may have no minus
            sign = text("+/\u2212", 16 / ui.text_scale, bold=True)
            key = ft.Container(sign, width=TARGET, height=TARGET, border_radius=12, alignment=ft.Alignment.CENTER)
            key.bgcolor, key.margin, key.rtl = ui.palette.dock, ft.Margin(top=2), False
            self.root.controls.append(
                without_focus(pressable(ui, key, self._flip, ui.words("totals.sign", label=label)))
            )

    async def focus(self) -> None:
        await best_effort(self.field.focus())

    async def refuse(self, message: str) -> None:
        self._refused, self.field.error = self.field.value, message
        self.field.update()
        await self.focus()

    def _typed(self) -> None:
        if self.field.value != self._refused:
            clear_error(self.field)
        self._changed()

    async def _flip(self) -> None:
        typed = self.field.value.strip()
        self.field.selection = None
        self.field.value = typed[1:] if typed.startswith(("-", "\u2212")) else f"-{typed.removeprefix('+')}"
        self.field.update()
        self._typed()
        await self.focus()
        # A field that gains the focus may select its text, and the next digit would then replace the sign.
        self.field.selection = ft.TextSelection(len(self.field.value), len(self.field.value))
        self.field.update()


def step_through(ui: Ui, fields: Sequence[PointsField], finish: Action) -> None:
    """Makes Enter move from each field to the next, and run `finish` in the last."""
    for one, following in pairwise(fields):
        one.field.on_submit = ui.handler(following.focus)
    for last in fields[-1:]:
        last.field.on_submit = ui.handler(finish)
