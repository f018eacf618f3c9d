"""The list of seated players on the set-up screen, and the chips that add players to it."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from scorekeeper.core.names import fold
from scorekeeper.family.screen.palette import Look
from scorekeeper.family.screen.tile import TARGET
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.features.setup.views.groups import RollCall
from scorekeeper.features.setup.views.house_rules import EditLineup
from scorekeeper.store.people.groups import add_group, load_groups
from scorekeeper.store.people.players import find_player, hidden_names, known_names, looks_of
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.avatars import avatar, changeable_avatar
from scorekeeper.ui.widgets.controls import (
    chip,
    column,
    icon_button,
    pressable,
    text,
    text_field,
    whole_words,
    wrapped,
)
from scorekeeper.ui.widgets.dialogs import Item, ask, show_long_menu, show_menu
from scorekeeper.ui.widgets.frame import MARGIN, WIDEST

MOST_CHIPS = 8
MOST_GROUPS = 6
MOST_ROWS = 8
"""The most players that are listed a row each. More are shown as one card, until the user asks to see their order."""


class PlayerList:
    """The set-up screen's list of who plays, with the chips that add players and groups."""

    def __init__(self, ui: Ui, change: EditLineup, redraw: Callable[[], None]) -> None:
        self.ui, self.change, self._redraw = ui, change, redraw
        self.all_shown = False
        self._load()

    def _load(self) -> None:
        store = self.ui.store
        self.hidden = hidden_names(store)
        groups = {
            group.name: {folded: name for name in group.members if (folded := fold(name)) not in self.hidden}
            for group in load_groups(store)
        }
        self.groups = {group: members for group, members in groups.items() if members}
        """Each saved group's members, by the group's name.

        Members' names are keyed by their form as normalised by `fold`.
        """
        grouped = {folded: name for members in groups.values() for folded, name in members.items()}
        known = known_names(store)
        self.ungrouped = [name for name in known if name not in grouped]
        self.everyone = grouped | known
        """The names of all players who can be suggested for the game, keyed by their form as normalised by `fold`."""

    def seats(self, names: Sequence[str]) -> list[ft.Control]:
        """Returns a row for each seated player, or one for them all if they are many."""
        if not names:
            return []
        if len(names) > MOST_ROWS and not self.all_shown:
            rows = [self._crowd(names)]
        else:
            looks = looks_of(self.ui.store, names)
            rows = [self._seat(name, look, names) for name, look in zip(names, looks, strict=True)]
        return [*rows, ft.Divider(height=5, leading_indent=4, trailing_indent=8, color=self.ui.palette.line)]

    def chips(self, names: Sequence[str]) -> list[ft.Control]:
        """Returns the small buttons that add a known player or group to the game, and those that act on all its
        players.
        """
        if self.hidden & set(map(fold, names)):  # typing a hidden player's name has just unhidden them
            self._load()
        chips = [*self._group_chips(), *self._player_chips(names), *self._table_chips(names)]
        return [wrapped(chips)] if chips else []

    def _crowd(self, names: Sequence[str]) -> ft.Control:
        ui, words = self.ui, self.ui.words

        async def keep(present: list[str]) -> None:
            await self.change(lambda lineup: lineup.removing(*set(names).difference(present)))

        listed = words("word.comma").join(map(words.name, names))
        lines = [
            text(words("summary.players", count=len(names)), 17, bold=True),
            ft.Text(listed, size=15, max_lines=3, overflow=ft.TextOverflow.ELLIPSIS),
            text(words("setup.call-roll"), 15, ui.palette.accent, bold=True),
        ]
        box = ft.Container(column(lines, spacing=4), padding=8, border_radius=12)
        return pressable(
            ui, box, lambda: RollCall(ui, names, "setup.seat-ticked", keep).show(words("setup.who-is-here"))
        )

    def _seat(self, name: str, look: Look, names: Sequence[str]) -> ft.Control:
        ui, shown = self.ui, self.ui.words.name(name)

        def key(icon: ft.IconData, word: str, change: Callable[[Lineup], Lineup]) -> ft.Control:
            return icon_button(ui, icon, ui.words(word, name=name), partial(self.change, change), ui.palette.muted)

        first = name == names[0]
        icon, word = (
            (ft.Icons.VERTICAL_ALIGN_BOTTOM, "setup.last") if first else (ft.Icons.ARROW_UPWARD, "setup.earlier")
        )
        keys = [key(ft.Icons.CLOSE_ROUNDED, "setup.remove", lambda lineup: lineup.removing(name))]
        if len(names) > 1:
            keys.append(key(icon, word, lambda lineup: lineup.moving_up(name)))
        room = min(ui.size[0], WIDEST) - 2 * MARGIN - 3 * TARGET - 32
        label = ft.Container(whole_words(ui, shown, 18, room), expand=True, padding=ft.Padding.all(8))
        row = ft.Row([changeable_avatar(ui, name, look, names, self._redraw), label, *keys], spacing=0)
        return ft.Container(row, padding=ft.Padding.symmetric(vertical=5))

    def _group_chips(self) -> list[ft.Control]:
        ui = self.ui

        async def seat(present: list[str]) -> None:
            await self.change(lambda lineup: lineup.with_players(ui.store, present))

        def call(group: str) -> None:
            names = list(self.groups[group].values())
            RollCall(ui, names, "setup.seat-ticked", seat).show(ui.words("setup.who-of", name=group))

        def item(group: str) -> Item:
            return Item(ui.words.name(group), partial(call, group))

        groups = list(self.groups)
        chips: list[ft.Control] = [
            chip(
                ui,
                ui.words.name(group),
                partial(call, group),
                before=ft.Icon(ft.Icons.GROUPS_ROUNDED, size=24, color=ui.palette.accent),
                name=ui.words("setup.group", name=group),
            )
            for group in groups[:MOST_GROUPS]
        ]
        if len(groups) > MOST_GROUPS:
            title = ui.words("players.groups")
            chips.append(chip(ui, title, partial(show_long_menu, ui, title, groups, str, item)))
        return chips

    def _player_chips(self, names: Sequence[str]) -> list[ft.Control]:
        ui, words, seated = self.ui, self.ui.words, set(map(fold, names))
        recent = [name for name in self.ungrouped if name not in seated][:MOST_CHIPS]
        quick = [player for name in recent if (player := find_player(ui.store, name))]
        chips: list[ft.Control] = [
            chip(
                ui,
                words.name(player.name),
                partial(self._add, player.name),
                before=avatar(ui, player.name, player.look),
                name=words("setup.seat", name=player.name),
            )
            for player in quick
        ]
        others = self.everyone.keys() - seated - {fold(player.name) for player in quick}

        def item(name: str) -> Item:
            return Item(words.name(name), partial(self._add, name))

        def offer() -> None:
            show_long_menu(ui, words("setup.who"), [self.everyone[name] for name in sorted(others)], str, item)

        if others:
            chips.append(chip(ui, words("setup.others"), offer))
        return chips

    def _table_chips(self, names: Sequence[str]) -> list[ft.Control]:
        ui, words, seated = self.ui, self.ui.words, set(map(fold, names))
        if len(names) < 2:
            return []
        chips: list[ft.Control] = [chip(ui, words("setup.shuffle"), partial(self.change, _shuffled))]
        if len(names) > MOST_ROWS:
            chips.append(
                chip(ui, words("setup.hide-order" if self.all_shown else "setup.show-order"), self._toggle_order)
            )
        items = [Item(words("setup.clear"), partial(self.change, lambda old: replace(old, names=())))]
        if all(seated != members.keys() for members in self.groups.values()):
            items.insert(0, Item(words("setup.save-group"), partial(self._ask_group_name, names)))
        return [*chips, chip(ui, words("setup.more"), partial(show_menu, ui, words("setup.who"), items))]

    async def _add(self, name: str) -> None:
        await self.change(lambda lineup: lineup.adding(self.ui.store, name))

    def _toggle_order(self) -> None:
        self.all_shown = not self.all_shown
        self._redraw()

    def _ask_group_name(self, names: Sequence[str]) -> None:
        ui = self.ui

        async def save(typed: str) -> None:
            add_group(ui.store, typed, names)
            self._load()
            await ui.store.durable()
            self._redraw()

        field = text_field(ui, ui.words("group.name"))
        field.autofocus = True
        about = text(ui.words("group.about"), 15, ui.palette.muted)
        ask(ui, ui.words("group.new", count=len(names)), field, ui.words("app.save"), save, [about])


def _shuffled(lineup: Lineup) -> Lineup:
    return replace(lineup, names=tuple(random.sample(lineup.names, len(lineup.names))))
