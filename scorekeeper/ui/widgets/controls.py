"""Small controls in the app's style."""

from collections.abc import Awaitable, Callable, Sequence

import flet as ft

from scorekeeper.family.screen.fitting import BOLD_WIDTH, SMALLEST_TEXT
from scorekeeper.family.screen.tile import TARGET
from scorekeeper.language.widths import ems
from scorekeeper.ui.context import Action, Ui


def text(value: str, size: float = 16, colour: str | None = None, bold: bool = False, expand: bool = False) -> ft.Text:
    return ft.Text(value, size=size, color=colour, weight=ft.FontWeight.BOLD if bold else None, expand=expand or None)


def whole_words(ui: Ui, value: str, size: float, room: float, colour: str | None = None) -> ft.Text:
    """Returns bold text of at most two lines, made smaller if its longest word would break at the width `room`."""
    longest = max(map(ems, value.replace("-", "- ").split()), default=0) * BOLD_WIDTH
    fitting = max(room / max(longest, 1), SMALLEST_TEXT) / ui.text_scale
    words = text(value, min(size, fitting), colour, bold=True)
    words.max_lines, words.overflow = 2, ft.TextOverflow.ELLIPSIS
    return words


def heading(ui: Ui, title: str) -> ft.Control:
    label = ft.Semantics(content=text(title, 17, bold=True), header=True, container=True)
    return ft.Container(label, padding=ui.sides(2, 0, top=4))


def card(ui: Ui, content: ft.Control, padding: ft.PaddingValue = 14) -> ft.Container:
    border = ft.Border.all(1, ui.palette.line)
    return ft.Container(content, bgcolor=ui.palette.card, border=border, border_radius=16, padding=padding)


def pressable(
    ui: Ui, box: ft.Container, action: Action, name: str | None = None, selected: bool = False
) -> ft.Container:
    """Makes the box one button, for a finger, the keyboard and a screen reader."""
    box.content = ft.Semantics(
        content=box.content, button=True, label=name, exclude_semantics=bool(name), selected=selected or None
    )
    box.on_click, box.ink = ui.handler(action), True
    return box


def without_focus(control: ft.Control) -> ft.Control:
    """Returns the control, changed so that no button in it takes the keyboard's focus."""
    if isinstance(control, ft.Container):
        control.ink = False
    for child in [getattr(control, "content", None), *getattr(control, "controls", [])]:
        if isinstance(child, ft.Control):
            without_focus(child)
    return control


def button(ui: Ui, label: str, action: Action, fill: str | None = None, ink: str | None = None) -> ft.Container:
    words = ft.Text(label, size=17, color=ink, weight=ft.FontWeight.BOLD, text_align=ft.TextAlign.CENTER)
    box = ft.Container(
        words,
        bgcolor=fill or ui.palette.card,
        border=None if fill else ft.Border.all(1, ui.palette.edge),
        border_radius=14,
        padding=ft.Padding.symmetric(horizontal=16, vertical=15),
    )
    return pressable(ui, box, action)


def main_button(ui: Ui, label: str, action: Action) -> ft.Container:
    return button(ui, label, action, ui.palette.felt, ui.palette.on_felt)


def file_button(ui: Ui, label: str, picked: Callable[[ft.FilePickerResultEvent], Awaitable[None]]) -> ft.Container:
    """A button that opens the device's file chooser. A screen can have only one, since they share that chooser."""
    ui.shell.files.on_result = picked
    pick = button(ui, label, lambda: None)
    # iOS opens the file chooser only straight from a tap, so this runs in the client, not in Python.
    pick.action = ft.PickFiles(ui.shell.files, with_data=True, cancel_upload_on_window_blur=False)
    return pick


def chip(
    ui: Ui,
    label: str,
    action: Action,
    *,
    before: ft.Control | None = None,
    after: ft.Control | None = None,
    selected: bool = False,
    name: str | None = None,
) -> ft.Container:
    palette = ui.palette
    words = ft.Text(label, size=15, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS, expand=True, expand_loose=True)
    box = ft.Container(
        ft.Row([part for part in (before, words, after) if part], tight=True, spacing=6),
        height=max(TARGET, 22 * ui.text_scale + 12),
        bgcolor=palette.tint if selected else palette.card,
        border=ft.Border.all(1, palette.accent if selected else palette.edge),
        border_radius=40,
        padding=ui.sides(8 if before else 14, 6 if after else 14),
    )
    return pressable(ui, box, action, name or label, selected)


def wrapped(controls: Sequence[ft.Control]) -> ft.Row:
    return ft.Row(list(controls), wrap=True, spacing=8, run_spacing=8)


def column(controls: Sequence[ft.Control], spacing: float = 10) -> ft.Column:
    return ft.Column(list(controls), spacing=spacing, tight=True, horizontal_alignment=ft.CrossAxisAlignment.STRETCH)


def icon_button(ui: Ui, icon: ft.IconData, name: str, action: Action, colour: str | None = None) -> ft.Container:
    picture = ft.Icon(icon, size=22, color=colour or ui.palette.ink)
    box = ft.Container(picture, width=TARGET, height=TARGET, border_radius=TARGET, alignment=ft.Alignment.CENTER)
    return pressable(ui, box, action, name)


def link_row(
    ui: Ui,
    title: str,
    detail: str,
    action: Action,
    before: ft.Control | None = None,
    *,
    name: str | None = None,
    icon: ft.IconData = ft.Icons.CHEVRON_RIGHT_ROUNDED,
) -> ft.Container:
    """Returns a tappable list row that opens something else: a title over any detail, with an arrow at its end."""
    lines = [text(title, bold=True), *([text(detail, 14, ui.palette.muted)] if detail else [])]
    parts = [before, ft.Container(column(lines, spacing=0), expand=True), ft.Icon(icon, size=24, color=ui.palette.ink)]
    above = 10 if detail else 15
    box = ft.Container(
        ft.Row([part for part in parts if part]), padding=ui.sides(14, 8, above, above), border_radius=16
    )
    return pressable(ui, box, action, name or f"{title}\n{detail}".strip())


def clear_error(field: ft.TextField) -> None:
    """Removes the error message under a text field, as when its text has been edited."""
    if field.error:
        field.error = None
        field.update()


def text_field(ui: Ui, label: str, value: str = "") -> ft.TextField:
    def outline(width: float, colour: str) -> ft.OutlineInputBorder:
        return ft.OutlineInputBorder(side=ft.BorderSide(width, colour), border_radius=14)

    return ft.TextField(
        value=value,
        label=label,
        text_size=16,
        label_style=ft.TextStyle(size=16 * min(ui.text_scale, 1.2) / ui.text_scale, color=ui.palette.muted),
        bgcolor=ui.palette.card,
        border={
            ft.ControlState.DEFAULT: outline(1, ui.palette.edge),
            ft.ControlState.FOCUSED: outline(2, ui.palette.accent),
        },
        error_max_lines=6,
    )
