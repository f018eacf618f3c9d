"""Editing a saved group."""

from functools import partial

from scorekeeper.lineup.name_lists import names_in
from scorekeeper.store.people.groups import Group, change_members, delete_group, rename_group
from scorekeeper.ui.context import Ui
from scorekeeper.ui.setup.name_field import list_field
from scorekeeper.ui.setup.roll import Roll
from scorekeeper.ui.widgets.controls import text_field
from scorekeeper.ui.widgets.dialogs import Item, ask, confirm, show_menu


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

    Roll(ui, group.members, "group.keep-ticked", keep).show(ui.words("group.who-stays", name=group.name))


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
