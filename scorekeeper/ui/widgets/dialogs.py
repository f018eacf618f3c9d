"""Dialogs that rise from the foot of the screen: a menu, a question with a typed answer, a warning."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.ui.context import Action, Ui, perform
from scorekeeper.ui.widgets.controls import button, clear_error, column, icon_button, main_button, pressable, text
from scorekeeper.ui.widgets.long_lists import long_list

T = TypeVar("T")
WIDEST = 480


class Item(NamedTuple):
    label: str
    action: Action
    selected: bool = False
    detail: str = ""
    icon: ft.IconData | None = None
    destroys: bool = False


def show_sheet(ui: Ui, title: str, body: Sequence[ft.Control]) -> None:
    close = icon_button(ui, ft.Icons.CLOSE_ROUNDED, ui.words("app.close"), ui.close_dialog)
    content = column([ft.Row([text(title, 19, bold=True, expand=True), close]), *body], spacing=8)
    # Unlike a bottom sheet, a dialog is as tall as its content, and is gone before the next tap.
    ui.open_dialog(
        ft.AlertDialog(
            content=ft.Container(content, width=WIDEST, rtl=ui.words.rtl),  # it lies outside the page's direction
            content_padding=ft.Padding(left=16, right=12, top=8, bottom=16),
            inset_padding=ft.Padding(*(max(edge, 8) for edge in ui.device.edges)),
            alignment=ft.Alignment.BOTTOM_CENTER,
            bgcolor=ui.palette.paper,
            shape=ft.RoundedRectangleBorder(radius=20, side=ft.BorderSide(1, ui.palette.edge)),
            elevation=0,
            scrollable=True,
            semantics_label=title,
        )
    )


def closing(ui: Ui, action: Action) -> Action:
    """Returns an action that closes the open dialog, then runs `action`.

    A double tap finds it closed, and does nothing.
    """

    def close_and_act() -> object:
        if ui.dialog is None:
            return None
        ui.close_dialog()
        return action()

    return close_and_act


def menu_row(ui: Ui, item: Item) -> ft.Container:
    lines = [text(item.label, 17, ui.palette.red if item.destroys else None, bold=item.selected)]
    lines += [text(item.detail, 14, ui.palette.muted)] if item.detail else []
    content: ft.Control = column(lines, spacing=2)
    if item.icon:
        icon = ft.Icon(item.icon, size=22, color=ui.palette.red if item.destroys else ui.palette.accent)
        content = ft.Row([icon, ft.Container(content, expand=True)], spacing=12)
    box = ft.Container(
        content,
        bgcolor=ui.palette.tint if item.selected else None,
        border_radius=12,
        padding=ft.Padding.symmetric(horizontal=10, vertical=13),
    )
    return pressable(ui, box, item.action, selected=item.selected)


def show_menu(ui: Ui, title: str, items: Sequence[Item], note: str = "") -> None:
    _show_rows(ui, title, note, _rows(ui, items))


def show_long_menu(
    ui: Ui,
    title: str,
    things: Sequence[T],
    name_of: Callable[[T], str],
    item_for: Callable[[T], Item],
    note: str = "",
    first: Sequence[Item] = (),
) -> None:
    """Opens a searchable menu that may list hundreds of players.

    The `first` items stay on top, whatever is searched for.
    """
    listed = long_list(ui, "", things, name_of, lambda shown: _rows(ui, list(map(item_for, shown))))
    _show_rows(ui, title, note, column([_rows(ui, first), listed], spacing=0))


def _rows(ui: Ui, items: Sequence[Item]) -> ft.Control:
    return column([menu_row(ui, item._replace(action=closing(ui, item.action))) for item in items], spacing=0)


def _show_rows(ui: Ui, title: str, note: str, rows: ft.Control) -> None:
    notes = [text(note, 15, ui.palette.muted)] if note else []
    show_sheet(ui, title, [*notes, rows])


def ask(
    ui: Ui,
    title: str,
    field: ft.TextField,
    submit_label: str,
    submit: Callable[[str], object],
    above: Sequence[ft.Control] = (),
) -> None:
    """Opens a dialog that asks for a typed answer.

    A refused one stays in the field, with the reason under it until edited.
    """

    refused: str | None = None

    async def answered() -> None:
        nonlocal refused
        sheet, answer = ui.dialog, field.value
        try:
            if sheet:
                await perform(lambda: submit(answer))
        except Refusal as refusal:
            refused, field.error = answer, ui.explain(refusal)
            field.update()
        else:
            if ui.dialog is sheet:  # the answer may have led to another question
                ui.close_dialog()

    async def changed() -> None:
        if field.value != refused:
            clear_error(field)

    field.on_submit, field.on_change = ui.handler(answered), changed
    show_sheet(ui, title, [*above, ft.Container(height=2), field, main_button(ui, submit_label, answered)])


def confirm(ui: Ui, title: str, warning: str, label: str, action: Action) -> None:
    agree = button(ui, label, closing(ui, action), ui.palette.red, ui.palette.paper)
    show_sheet(ui, title, [text(warning), agree, button(ui, ui.words("app.cancel"), ui.close_dialog)])
