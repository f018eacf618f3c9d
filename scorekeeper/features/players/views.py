"""The screens that list everyone on this device, and show and edit one player."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import flet as ft

from scorekeeper.core.names import fold
from scorekeeper.features.setup.offers import Offer
from scorekeeper.features.setup.views.groups import show_group_menu
from scorekeeper.features.statistics.player_results import tallies
from scorekeeper.language.queries import with_query
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.summaries import Sample, faces_thrown
from scorekeeper.store.people.edits import (
    check_merge,
    merge_players,
    rename_player,
    set_hidden,
    set_short_name,
)
from scorekeeper.store.people.groups import Group, load_groups
from scorekeeper.store.people.players import (
    Player,
    all_players,
    game_counts,
    load_player,
    player_count,
    players_by_folded_name,
)
from scorekeeper.ui.context import Action, Screen, Ui
from scorekeeper.ui.widgets.avatars import ask_look, avatar, changeable_avatar
from scorekeeper.ui.widgets.controls import (
    card,
    chip,
    column,
    heading,
    icon_button,
    main_button,
    pressable,
    text,
    text_field,
    wrapped,
)
from scorekeeper.ui.widgets.dialogs import Item, ask, confirm, show_long_menu
from scorekeeper.ui.widgets.figures import link_row
from scorekeeper.ui.widgets.frame import framed, tabs, title_bar
from scorekeeper.ui.widgets.long_lists import paged, searched

T = TypeVar("T")
FIRST_ROWS, FIRST_GROUPS, FIRST_CHIPS = 20, 4, 5
MOST_IN_FULL = 40
"""The most players that the screen lists in full. With more, each section is shortened until it is opened."""


class PlayersScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        self.ui, self.games = ui, game_counts(ui.store)
        everyone, groups = players_by_folded_name(ui.store), load_groups(ui.store)
        self.visible = {name: player for name, player in everyone.items() if not player.hidden}
        self.crowded = len(everyone) > MOST_IN_FULL
        grouped = {fold(name) for group in groups for name in group.members}
        ungrouped = [player for name, player in self.visible.items() if name not in grouped]
        parts: list[ft.Control] = []
        if active := [player for player in ungrouped if player.id in self.games]:
            parts.append(self._part("active", active, self._rows, FIRST_ROWS))
        if groups:
            parts += [heading(ui, ui.words("players.groups")), self._part("groups", groups, self._groups, FIRST_GROUPS)]
        idle = [player for player in ungrouped if player.id not in self.games]
        hidden = [player for player in everyone.values() if player.hidden]
        for key, players in {"players.idle": idle, "players.hidden": hidden}.items():
            if players:
                parts += [heading(ui, ui.words(key)), self._part(key, players, self._chips, FIRST_CHIPS)]
        if parts:
            body = [searched(ui, column(parts), list(everyone.values()), lambda player: player.name, self._rows)]
        else:
            onward = main_button(ui, ui.words("players.empty-action"), partial(ui.navigation.go, "/"))
            body = [card(ui, text(ui.words("players.empty"))), onward]
        if self.games:
            body.insert(0, card(ui, link_row(ui, ui.words("fairness.title"), ui.words("fairness.help"), "/dice"), 0))
        self.root = framed(ui, title_bar(ui, ui.words("players.title")), body, tabs(ui, "/players"))

    def _part(self, key: str, things: Sequence[T], draw: Callable[[Sequence[T]], ft.Control], first: int) -> ft.Control:
        return paged(self.ui, key, things, draw, first) if self.crowded else draw(things)

    def _rows(self, players: Sequence[Player]) -> ft.Control:
        return card(self.ui, column([self._row(player) for player in players], 0), 0)

    def _opening(self, player: Player) -> Action:
        return partial(self.ui.navigation.go, f"/players/{player.id}")

    def _row(self, player: Player) -> ft.Control:
        ui = self.ui
        lines = [
            text(ui.words.name(player.name), 17, bold=True),
            text(ui.words("players.games", count=self.games[player.id]), 14, ui.palette.muted),
        ]
        row = ft.Row([avatar(ui, player.name, player.look, 44), ft.Container(column(lines, 0), expand=True)])
        box = ft.Container(row, padding=ft.Padding.symmetric(horizontal=12, vertical=9), border_radius=16)
        name = ui.words.dotted([ui.words.name(player.name), ui.words("players.games", count=self.games[player.id])])
        return pressable(ui, box, self._opening(player), name)

    def _chips(self, players: Sequence[Player]) -> ft.Control:
        ui = self.ui
        return wrapped(
            [
                chip(ui, ui.words.name(one.name), self._opening(one), before=avatar(ui, one.name, one.look))
                for one in players
            ]
        )

    def _groups(self, groups: Sequence[Group]) -> ft.Control:
        return column([self._group(group) for group in groups])

    def _group(self, group: Group) -> ft.Control:
        ui = self.ui
        members = [self.visible[name] for name in sorted(self.visible.keys() & set(map(fold, group.members)))]
        title = ui.words.dotted([ui.words.name(group.name), ui.words("summary.players", count=len(members))])
        label = ui.words("group.edit", name=group.name)
        edit = icon_button(ui, ft.Icons.EDIT_ROUNDED, label, partial(show_group_menu, ui, group))
        top = ft.Row([text(title, 17, bold=True, expand=True), edit])
        if not self.crowded:
            return card(ui, column([top, self._chips(members)], 4), 12)
        box = ft.Container(text(title, 17, ui.palette.accent, bold=True), padding=ui.sides(0, 0, 10, 10), expand=True)
        top.controls[0] = pressable(ui, box, partial(_offer, ui, title, members, self.games, self._opening))
        return card(ui, top, 12)


def _offer(
    ui: Ui,
    title: str,
    players: Sequence[Player],
    games: Counter[int],
    action_for: Callable[[Player], Action],
    note: str = "",
) -> None:
    def item(player: Player) -> Item:
        played = ui.words("players.games", count=games[player.id])
        return Item(ui.words.name(player.name), action_for(player), detail=played)

    show_long_menu(ui, title, players, lambda player: player.name, item, note)


class PlayerScreen(Screen):
    def __init__(self, ui: Ui, player_id: int) -> None:
        self.ui, self.player = ui, load_player(ui.store, player_id)
        self.games = game_counts(ui.store)
        self.who = card(ui, self._who())
        body = [self.who, *self._statistics(), self._actions()]
        self.root = framed(ui, title_bar(ui, ui.words("player.title"), "/players"), body)

    def _who(self) -> ft.Control:
        ui, words, player = self.ui, self.ui.words, self.player
        groups = [group.name for group in load_groups(ui.store) if fold(player.name) in map(fold, group.members)]
        facts = [words("players.games", count=self.games[player.id]), *map(words.name, groups)]
        if player.short_name:
            facts.insert(0, words.name(player.short_name))
        if player.hidden:
            facts.append(words("player.is-hidden"))
        lines = [text(words.name(player.name), 21, bold=True), text(words.dotted(facts), 15, ui.palette.muted)]
        picture = changeable_avatar(ui, player.name, player.look, [player.name], self._look_changed, 64)
        return ft.Row([picture, ft.Container(column(lines, 2), expand=True)])

    def _look_changed(self) -> None:
        self.player = load_player(self.ui.store, self.player.id)
        self.who.content = self._who()
        self.who.update()

    def _statistics(self) -> list[ft.Control]:
        ui, words, number = self.ui, self.ui.words, self.player.id
        rows = [
            link_row(
                ui,
                words.game(game),
                words.dotted([words("players.games", count=played), words("statistics.wins", count=won)]),
                f"/players/{number}/{game.name}{Offer(game.name, game.title).query}",
            )
            for game, (played, won) in tallies(ui.store, number).items()
        ]
        if faces_thrown(ui.store, Sample(player_id=number)):
            rows.append(link_row(ui, words("fairness.title"), words("fairness.help"), f"/dice?player={number}"))
        if not rows:
            return []
        return [heading(ui, words("statistics.title")), card(ui, column(rows, 0), 0)]

    def _actions(self) -> ft.Control:
        ui, player = self.ui, self.player

        def row(key: str, action: Action) -> ft.Control:
            lines = [text(ui.words(key), 17, bold=True), text(ui.words(f"{key}.help"), 14, ui.palette.muted)]
            return pressable(ui, ft.Container(column(lines, 2), padding=12, border_radius=16), action)

        history = partial(ui.navigation.go, with_query("/history", {"player": player.name}))
        rows = [row("player.history", history)] if self.games[player.id] else []
        rows.append(row("player.look", partial(ask_look, ui, player.name, [player.name], self._look_changed)))
        for key, label, name, change in (
            ("player.rename", "player.name", player.name, rename_player),
            ("player.short-name", "player.short-name", player.short_name, set_short_name),
        ):
            rows.append(row(key, partial(self._ask_for_name, key, label, name, change)))
        if player_count(ui.store) > 1:
            rows.append(row("player.merge", self._ask_whom))
        rows.append(row("player.unhide" if player.hidden else "player.hide", self._toggle_hidden))
        return card(ui, column(rows, 0), 0)

    async def _saved(self, redraw: bool = True) -> None:
        await self.ui.store.durable()
        self.ui.tables.reload()
        if redraw:
            self.ui.navigation.redraw()

    async def _toggle_hidden(self) -> None:
        set_hidden(self.ui.store, self.player.id, not self.player.hidden)
        await self._saved()

    def _ask_for_name(self, title: str, label: str, name: str, change: Callable[[Store, int, str], object]) -> None:
        """Asks for the player's name or short name, which `change` stores. `title` and `label` are message keys."""
        ui = self.ui

        async def save(typed: str) -> None:
            change(ui.store, self.player.id, typed)
            await self._saved()

        field = text_field(ui, ui.words(label), name)
        field.autofocus, field.capitalization = True, ft.TextCapitalization.WORDS
        ask(ui, ui.words(title), field, ui.words("app.save"), save)

    def _ask_whom(self) -> None:
        ui, words = self.ui, self.ui.words
        others = [other for other in all_players(ui.store) if other.id != self.player.id]
        title, note = words("player.merge.whom", name=self.player.name), words("player.merge.note")
        _offer(ui, title, others, self.games, lambda other: partial(self._ask_to_merge, other), note)

    def _ask_to_merge(self, kept: Player) -> None:
        ui, gone = self.ui, self.player
        check_merge(ui.store, gone.id, kept.id)

        async def merge() -> None:
            merge_players(ui.store, gone.id, kept.id)
            await self._saved(redraw=False)
            await ui.navigation.replace(f"/players/{kept.id}")

        warning = ui.words("player.merge.warning", name=ui.words.name(gone.name), other=ui.words.name(kept.name))
        confirm(ui, ui.words("player.merge.title"), warning, ui.words("player.merge.action", name=kept.name), merge)
