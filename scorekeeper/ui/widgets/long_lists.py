"""Lists that may hold hundreds of players. Only the first few are drawn; a button and a search reach the rest."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import flet as ft

from scorekeeper.language.searching import searchable
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import button, column, text, text_field

T = TypeVar("T")
PAGE = 30


def paged(ui: Ui, key: str, things: Sequence[T], draw: Callable[[Sequence[T]], ft.Control], first: int) -> ft.Control:
    """Returns a list that draws its `first` items, with a button for more.

    How many are shown is kept in `Ui.memory` under `key`, unless that is empty.
    """

    def parts(count: int) -> list[ft.Control]:
        def show_more() -> None:
            if key:
                ui.memory[key] = count + PAGE
            root.controls = parts(count + PAGE)
            root.update()

        if (rest := len(things) - count) <= 0:
            return [draw(things)]
        label = ui.words("list.more", rest=rest) if rest > PAGE else ui.words("statistics.rivals.all")
        return [draw(things[:count]), button(ui, label, show_more)]

    root = column(parts(ui.memory.get(key, first)))
    return root


def searched(
    ui: Ui,
    whole: ft.Control,
    things: Sequence[T],
    name_of: Callable[[T], str],
    draw: Callable[[Sequence[T]], ft.Control],
) -> ft.Control:
    """Returns the list `whole`, under a search field if it is long.

    While the field has text, the matches take its place.
    """
    if len(things) <= PAGE:
        return whole

    async def typed() -> None:
        if not (wanted := searchable(field.value).split()):
            below.content = whole
        else:
            names = ((searchable(name_of(thing)), thing) for thing in things)
            found = [(name, thing) for name, thing in names if all(word in name for word in wanted)]
            found.sort(key=lambda match: not match[0].startswith(wanted[0]))
            below.content = (
                paged(ui, "", [thing for _, thing in found], draw, PAGE)
                if found
                else text(ui.words("list.no-match"), 15, ui.palette.muted)
            )
        below.update()

    field, below = text_field(ui, ui.words("list.search")), ft.Container(whole)
    field.on_change, field.autocorrect, field.margin = typed, False, ft.Margin(top=4)
    return column([field, below])


def long_list(
    ui: Ui,
    key: str,
    things: Sequence[T],
    name_of: Callable[[T], str],
    draw: Callable[[Sequence[T]], ft.Control],
    first: int = PAGE,
) -> ft.Control:
    return searched(ui, paged(ui, key, things, draw, first), things, name_of, draw)
