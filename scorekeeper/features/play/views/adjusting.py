"""The dialogs that add points to a total or take them from it by hand, and that correct such an adjustment."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from scorekeeper.core.correction import correct
from scorekeeper.core.entries import Adjust
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.position import Position
from scorekeeper.language.typed_numbers import figure, read_number
from scorekeeper.live.table import Table
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import button, icon_button, text, text_field
from scorekeeper.ui.widgets.dialogs import show_sheet

LONGEST_NUMBER = 6


def ask_to_adjust(ui: Ui, table: Table) -> None:
    """Opens the dialog that adjusts a total: the user types a number, and taps the minus or the plus beside a name."""
    field = _number_field(ui)

    async def adjust(seat: int, sign: int) -> None:
        entry = Adjust(seat, _number(field, sign))
        await table.submit(lambda position: position.entering_with_draft(entry), by=ui)

    names = table.position.game.state.names
    rows = [_signs(ui, field, name, partial(adjust, seat)) for seat, name in enumerate(names)]
    show_sheet(ui, ui.words("adjust.title"), [text(ui.words("adjust.about"), 15, ui.palette.muted), field, *rows])


def ask_to_correct_adjustment(ui: Ui, table: Table, index: int, old: Adjust) -> None:
    field = _number_field(ui, str(abs(old.points)))

    async def put(*entries: Adjust) -> None:
        def corrected(position: Position) -> Position:
            if position.game.entries[index : index + 1] != (old,):
                raise Refusal("outdated")
            correction = correct(position.game, {index: entries})
            if correction.misfits:
                raise Refusal("adjustment-needed", count=len(correction.misfits))
            return position.corrected(correction.game)

        await table.submit(corrected, by=ui)

    name = table.position.game.state.names[old.seat]
    signs = _signs(ui, field, name, lambda sign: put(Adjust(old.seat, _number(field, sign))))
    remove = button(ui, ui.words("adjust.remove"), partial(_answering, ui, field, put))
    show_sheet(ui, ui.words("adjust.correct"), [field, signs, remove])


def _number_field(ui: Ui, value: str = "") -> ft.TextField:
    field = text_field(ui, ui.words("adjust.points"), value)
    field.keyboard_type, field.autofocus = ft.KeyboardType.NUMBER, True
    field.margin = ft.Margin(top=6)
    return field


def _number(field: ft.TextField, sign: int) -> int:
    """The typed points with the sign of the key that was tapped, since a phone's number pad may have no minus.

    A typed sign must agree.
    """
    points = read_number(field.value)
    if not points or abs(points) >= 10**LONGEST_NUMBER:
        raise Refusal("adjust-number")
    if figure(field.value).startswith("+" if sign < 0 else "-"):
        raise Refusal("adjust-sign")
    return sign * abs(points)


def _signs(ui: Ui, field: ft.TextField, name: str, adjust: Callable[[int], Awaitable[None]]) -> ft.Control:
    def key(icon: ft.IconData, word: str, sign: int) -> ft.Control:
        box = icon_button(ui, icon, ui.words(word, name=name), partial(_answering, ui, field, partial(adjust, sign)))
        box.width, box.border_radius, box.bgcolor = 64, 12, ui.palette.tint if sign > 0 else ui.palette.red_tint
        return box

    keys = [key(ft.Icons.REMOVE_ROUNDED, "adjust.take", -1), key(ft.Icons.ADD_ROUNDED, "adjust.give", 1)]
    return ft.Row([text(ui.words.name(name), 17, bold=True, expand=True), *keys], spacing=8)


async def _answering(ui: Ui, field: ft.TextField, answer: Callable[[], Awaitable[None]]) -> None:
    """Runs `answer` and closes the dialog, or shows its refusal under the field.

    The field is off meanwhile, so that a second tap during a slow save adds nothing.
    """
    if (sheet := ui.dialog) is None or field.disabled:
        return
    field.disabled = True
    try:
        await answer()
    except Refusal as refusal:
        field.disabled, field.error = False, ui.explain(refusal)
        field.update()
    else:
        if ui.dialog is sheet:
            ui.close_dialog()
