"""Rows that each show a house rule's value, and ask for another when tapped."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from scorekeeper.core.options import Option, Value
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.rulebook import by_label, option_help, option_value
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.controls import chip, column, pressable, text, text_field, wrapped
from scorekeeper.ui.widgets.dialogs import Item, ask, closing, show_menu


def answer_row(ui: Ui, label: str, shown: str, action: Action, stacked: bool = False) -> ft.Control:
    answer = ft.Text(shown, size=16, weight=ft.FontWeight.BOLD, text_align=ft.TextAlign.END)
    content: ft.Control = ft.Row([text(label, expand=True), answer])
    if stacked or ui.large_text:
        content = column([text(label), answer], spacing=0)
    box = ft.Container(content, padding=14, border_radius=16)
    return pressable(ui, box, action, ui.words("setup.option-name", option=label, value=shown))


def switch_row(ui: Ui, label: str, detail: str, is_on: bool, action: Action) -> ft.Control:
    """Returns a line that a tap switches on or off."""
    palette, words = ui.palette, ui.words
    lines = column([text(label, bold=True), text(detail, 14, palette.muted)], spacing=2)
    icon = ft.Icons.TOGGLE_ON_ROUNDED if is_on else ft.Icons.TOGGLE_OFF_OUTLINED
    switch = ft.Icon(icon, size=44, color=palette.accent if is_on else palette.muted)
    box = ft.Container(ft.Row([ft.Container(lines, expand=True), switch]), padding=ui.sides(14, 14, 10, 10))
    state = words("setup.option-name", option=label, value=words("option.yes" if is_on else "option.no"))
    return pressable(ui, box, action, f"{state}\n{detail}")


class OptionRows:
    def __init__(self, ui: Ui, choose: Callable[[Option, Value], Awaitable[None]]) -> None:
        self.ui, self._choose = ui, choose

    def row(self, option: Option, value: Value, stacked: bool = False) -> ft.Control:
        words = self.ui.words
        action = (
            partial(self._choose, option, not value) if isinstance(value, bool) else partial(self._ask, option, value)
        )
        return answer_row(self.ui, words(f"option.{option.name}"), option_value(words, option, value), action, stacked)

    def items(self, option: Option, current: Value) -> list[Item]:
        words = self.ui.words
        return [
            Item(
                option_value(words, option, value),
                partial(self._choose, option, value),
                value == current,
                option_help(words, option, value),
            )
            for value in (option.common if isinstance(option.values, range) else option.values)
        ]

    def _ask(self, option: Option, current: Value) -> None:
        ui, title, items = self.ui, self.ui.words(f"option.{option.name}"), self.items(option, current)
        if not isinstance(option.values, range):
            show_menu(ui, title, items)
            return

        async def typed(answer: str) -> None:
            if not (digits := answer.strip()):
                raise Refusal("no-number")
            try:
                value = option.check(int(digits) if digits.isdecimal() and len(digits) < 9 else digits[:20])
            except Refusal as refusal:
                raise by_label(ui.words, option, refusal) from None
            await self._choose(option, value)

        field = text_field(ui, ui.words("setup.number", least=option.values[0], most=option.values[-1]))
        field.keyboard_type = ft.KeyboardType.NUMBER
        common = [chip(ui, item.label, closing(ui, item.action), selected=item.selected) for item in items]
        ask(ui, title, field, ui.words("app.save"), typed, [wrapped(common)])
