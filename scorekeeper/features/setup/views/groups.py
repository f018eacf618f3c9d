"""The dialogs for saved groups of players: ticking who is present, and editing a group."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.tile import TARGET
from scorekeeper.features.setup.name_lists import names_in
from scorekeeper.language.widths import ems
from scorekeeper.store.people.groups import Group, change_members, delete_group, rename_group
from scorekeeper.ui.context import Ui, perform
from scorekeeper.ui.widgets.controls import main_button, text, text_field
from scorekeeper.ui.widgets.dialogs import WIDEST, Item, ask, confirm, show_menu, show_sheet
from scorekeeper.ui.widgets.name_field import list_field

GAP = 3
SIZE = 14
LOWEST = 35
TICK = 14
# What the sheet takes for itself: its edges, and its title and button.
SIDES, ENDS = 44, 178


class RollCall:
    """A dialog that lists names, all ticked at first, so that the user can untick those who are absent."""

    def __init__(self, ui: Ui, names: Sequence[str], action_key: str, done: Callable[[list[str]], object]) -> None:
        """Prepares the dialog. `action_key` is its button's message, and `done` is called with the ticked names."""
        self.ui, self.names, self._action_key, self._done = ui, names, action_key, done
        self._unticked: set[str] = set()
        self._boxes: dict[str, ft.Container] = {}
        self._foot = ft.Container(self._button())
        self._problem = ft.Semantics(content=text(""), live_region=True, visible=False)

    def show(self, title: str) -> None:
        ui = self.ui
        width, room = min(ui.size[0] - SIDES, WIDEST), max(ui.size[1] - ENDS - 60 * (ui.text_scale - 1), 2 * TARGET)
        # A name takes two lines if it must, so its longest word decides; one very long name is cut.
        words = sorted(max(map(ems, name.split())) for name in self.names)
        needed = words[len(words) * 9 // 10] * SIZE * ui.text_scale + TICK + 12
        columns = max(min(int(width / needed), 3), 1)
        count = -(-len(self.names) // columns)
        height = max(min(room / count - GAP, TARGET), LOWEST * ui.text_scale)
        cells = [self._box(name, height) for name in self.names]
        cells += [ft.Container(expand=True) for _ in range(-len(cells) % columns)]
        rows: list[ft.Control] = [
            ft.Row(list(cells[start : start + columns]), spacing=GAP) for start in range(0, len(cells), columns)
        ]
        tall = count * (height + GAP) - GAP
        grid = ft.Column(
            rows, spacing=GAP, height=min(tall, room), scroll=ft.ScrollMode.ALWAYS if tall > room else None
        )
        show_sheet(ui, title, [self._problem, grid, self._foot])

    def _box(self, name: str, height: float) -> ft.Container:
        box = self._boxes[name] = ft.Container(
            expand=True,
            height=height,
            border_radius=10,
            padding=ft.Padding.symmetric(horizontal=4),
            on_click=self.ui.handler(partial(self._toggle, name)),
        )
        self._paint(name)
        return box

    def _paint(self, name: str) -> None:
        palette, box, ticked = self.ui.palette, self._boxes[name], name not in self._unticked
        shown, ink = self.ui.words.name(name), palette.ink if ticked else palette.muted
        style = None if ticked else ft.TextStyle(decoration=ft.TextDecoration.LINE_THROUGH)
        label = ft.Text(
            shown, size=SIZE, color=ink, style=style, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS, expand=True
        )
        tick = ft.Icon(ft.Icons.CHECK_ROUNDED if ticked else ft.Icons.CLOSE_ROUNDED, size=TICK, color=ink)
        row = ft.Row([tick, label], spacing=2)
        box.content = ft.Semantics(content=row, label=shown, checked=ticked, exclude_semantics=True)
        box.bgcolor = palette.tint if ticked else None
        box.border = ft.Border.all(1, palette.accent if ticked else palette.edge)

    def _button(self) -> ft.Control:
        label = self.ui.words(self._action_key, count=len(self.names) - len(self._unticked))
        return main_button(self.ui, label, self._finish)

    def _toggle(self, name: str) -> None:
        self._unticked ^= {name}
        self._paint(name)
        self._foot.content = self._button()
        had_problem, self._problem.visible = self._problem.visible, False
        self.ui.page.update(self._boxes[name], self._foot, *([self._problem] if had_problem else []))

    async def _finish(self) -> None:
        ui = self.ui
        if not (sheet := ui.dialog):
            return  # the second half of a double tap
        try:
            await perform(lambda: self._done([name for name in self.names if name not in self._unticked]))
        except Refusal as refusal:
            self._problem.content, self._problem.visible = text(ui.explain(refusal), 15, ui.palette.red), True
            sheet.update()
        else:
            ui.close_dialog()


def show_group_menu(ui: Ui, group: Group) -> None:
    actions = {"add": _ask_who_joins, "remove": _ask_who_stays, "rename": _ask_name, "delete": _ask_to_delete}
    items = [Item(ui.words(f"group.{key}"), partial(action, ui, group)) for key, action in actions.items()]
    show_menu(ui, ui.words.name(group.name), items)


async def _saved(ui: Ui) -> None:
    await ui.store.durable()
    ui.navigation.redraw()


def _ask_who_joins(ui: Ui, group: Group) -> None:
    async def add(typed: str) -> None:
        change_members(ui.store, group.name, add=names_in(ui.store, typed))
        await _saved(ui)

    field = list_field(ui, ui.words("group.names"))
    field.autofocus = True
    ask(ui, ui.words("group.add"), field, ui.words("app.save"), add)


def _ask_who_stays(ui: Ui, group: Group) -> None:
    async def keep(staying: list[str]) -> None:
        change_members(ui.store, group.name, remove=[name for name in group.members if name not in staying])
        await _saved(ui)

    RollCall(ui, group.members, "group.keep-ticked", keep).show(ui.words("group.who-stays", name=group.name))


def _ask_name(ui: Ui, group: Group) -> None:
    async def rename(typed: str) -> None:
        rename_group(ui.store, group.name, typed)
        await _saved(ui)

    field = text_field(ui, ui.words("group.name"), group.name)
    field.autofocus = True
    ask(ui, ui.words("group.rename"), field, ui.words("app.save"), rename)


def _ask_to_delete(ui: Ui, group: Group) -> None:
    async def delete() -> None:
        delete_group(ui.store, group.name)
        await _saved(ui)

    title = ui.words("group.delete.title", name=group.name)
    confirm(ui, title, ui.words("group.delete.warning"), ui.words("group.delete"), delete)
