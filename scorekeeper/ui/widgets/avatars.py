"""A player's animal on a disc of their colour, and the dialog that changes both."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from scorekeeper.family.screen.palette import ANIMALS, COLOURS, Look
from scorekeeper.family.screen.tile import TARGET
from scorekeeper.store.people.edits import set_look
from scorekeeper.store.people.players import looks_of, player_named
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import column, heading, main_button, pressable
from scorekeeper.ui.widgets.dialogs import show_sheet


def avatar(ui: Ui, name: str, look: Look, size: float = 28) -> ft.Container:
    """Returns a player's picture, which screen readers skip. It keeps its size whatever the size of text."""
    colour = ui.palette.player(look.colour)
    sign = ft.Text(
        look.animal or ui.words.initial(name),
        size=size * 0.54 / ui.text_scale,
        color=ui.palette.on_player,
        weight=None if look.animal else ft.FontWeight.BOLD,
        no_wrap=True,
    )
    return ft.Container(
        ft.Semantics(content=sign, exclude_semantics=True),
        width=size,
        height=size,
        border_radius=size,
        border=ft.Border.all(2 if size > 30 else 1.5, colour),
        bgcolor=ui.palette.player_tint(look.colour) if look.animal else colour,
        alignment=ft.Alignment.CENTER,
    )


def changeable_avatar(
    ui: Ui, name: str, look: Look, table: Sequence[str], changed: Callable[[], object], size: float = TARGET
) -> ft.Container:
    """Returns a player's avatar as a button that opens the dialog for changing their animal and colour."""
    side = max(size, TARGET)
    box = ft.Container(avatar(ui, name, look, size), width=side, height=side, border_radius=side)
    box.alignment = ft.Alignment.CENTER
    return pressable(ui, box, partial(ask_look, ui, name, table, changed), ui.words("look.change", name=name))


def ask_look(ui: Ui, name: str, table: Sequence[str], changed: Callable[[], object]) -> None:
    """Opens a dialog in which a tap stores another animal or colour for a player, and then calls `changed`.

    `table` names everyone whom the player sits with, and the player. What the others have is not offered.
    `changed` must update the screen in place, since drawing it anew would close the dialog.
    """
    body = column([], 8)

    async def choose(look: Look) -> None:
        with ui.store.writing():
            # New players get their looks in the order of storing, so the others would otherwise change too.
            players = {one: player_named(ui.store, one) for one in table}
            set_look(ui.store, players[name].id, look)
        await ui.store.durable()
        ui.tables.reload()
        if ui.dialog is dialog:
            draw()
            body.update()
        changed()

    def with_animal(look: Look) -> ft.Control:
        return avatar(ui, name, look, TARGET)

    def plain(look: Look) -> ft.Control:
        return ft.Container(width=TARGET, height=TARGET, border_radius=TARGET, bgcolor=ui.palette.player(look.colour))

    def draw() -> None:
        looks = dict(zip(table, looks_of(ui.store, table), strict=True))
        own = looks.pop(name)
        others = looks.values() if len(looks) < COLOURS else ()
        animals = [one for one in ANIMALS if all(one != other.animal for other in others)]
        colours = [one for one in range(COLOURS) if all(one != other.colour for other in others)]

        def choices(labels: dict[Look, str], picture: Callable[[Look], ft.Control]) -> ft.Control:
            boxes: list[ft.Control] = []
            for look, label in labels.items():
                box = ft.Container(picture(look), padding=2, border_radius=TARGET)
                box.border = ft.Border.all(3, ui.palette.ink if look == own else ft.Colors.TRANSPARENT)
                boxes.append(pressable(ui, box, partial(choose, look), ui.words(label), look == own))
            return ft.Row(boxes, wrap=True, spacing=0, run_spacing=0)

        initial = {Look(own.colour, ""): "look.initial"}
        body.controls = [
            heading(ui, ui.words("look.animal")),
            choices({Look(own.colour, one): f"animal.{ANIMALS[one]}" for one in animals} | initial, with_animal),
            heading(ui, ui.words("player.colour")),
            choices({Look(one, own.animal): f"colour.{one}" for one in colours}, plain),
        ]

    draw()
    show_sheet(ui, ui.words.name(name), [body, main_button(ui, ui.words("look.done"), ui.close_dialog)])
    dialog = ui.dialog
