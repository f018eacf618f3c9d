"""Set-up: who plays, in what order, and by which house rules."""

import random
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.store.players import known_players, next_colour
from scorekeeper.table.lineup import Lineup
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.parts.controls import (
    avatar,
    card,
    chip,
    column,
    heading,
    icon_button,
    main_button,
    text,
    text_field,
    wrapped,
)
from scorekeeper.ui.parts.dialogs import Item, show_menu
from scorekeeper.ui.parts.frame import MARGIN, bar_action, framed, title_bar
from scorekeeper.ui.parts.house_rules import HouseRules
from scorekeeper.ui.parts.tiles import Rect

MOST_CHIPS = 8
START_HEIGHT = 50


class SetupScreen(Screen):
    def __init__(self, ui: Ui, lineup: Lineup) -> None:
        self.ui, self.lineup = ui, lineup
        self.known = known_players(ui.store)
        self.starting = False
        self.house_rules = HouseRules(ui, self._change)
        self.seats, self.options = column([]), column([])
        self.name = text_field(ui, ui.words("setup.new-player"))
        self.name.expand, self.name.capitalization = True, ft.TextCapitalization.WORDS
        self.name.on_submit = ui.handler(self._add_and_go_on)
        add = icon_button(ui, ft.Icons.ADD_ROUNDED, ui.words("setup.add"), self._add_and_go_on)
        add.bgcolor, add.margin = ui.palette.tint, ft.Margin(top=4)
        adding = ft.Row([self.name, add], vertical_alignment=ft.CrossAxisAlignment.START)
        self._fill()
        game = lineup.ruleset.name
        rules = bar_action(ui, ui.words("menu.rules"), partial(ui.navigation.go, f"/new/{game}/rules"))
        start = ft.Container(main_button(ui, ui.words("setup.start"), self._start), padding=ft.Padding.all(MARGIN))
        body = [heading(ui, ui.words("setup.who")), self.seats, adding, self.options]
        self.root = framed(ui, title_bar(ui, ui.words(f"game.{game}"), "/", [rules]), body, start)

    async def _change(self, change: Callable[[Lineup], Lineup]) -> None:
        before, self.lineup = self.lineup, change(self.lineup)
        try:
            await self.lineup.save(self.ui.store)
        except Refusal:
            self.lineup = before
            raise
        self._fill()
        self.ui.page.update(self.seats, self.options)

    def _fill(self) -> None:
        self.seats.controls = [self._seated(), *self._chips()]
        self.options.controls = self.house_rules.controls(self.lineup)

    def _seated(self) -> ft.Control:
        ui = self.ui
        if not self.lineup.names:
            return card(ui, text(ui.words("setup.nobody"), 15, ui.palette.muted))
        colours = {fold(player.name): player.colour for player in self.known}
        fresh = next_colour(ui.store)
        rows = []
        for name in self.lineup.names:
            if fold(name) not in colours:
                colours[fold(name)], fresh = fresh, fresh + 1
            rows.append(self._seat(name, colours[fold(name)]))
        return card(ui, column(rows, spacing=2), ft.Padding(left=12, right=4, top=4, bottom=4))

    def _seat(self, name: str, colour: int) -> ft.Control:
        ui = self.ui

        def key(icon: ft.IconData, word: str, change: Callable[[Lineup], Lineup]) -> ft.Control:
            return icon_button(ui, icon, ui.words(word, name=name), partial(self._change, change), ui.palette.muted)

        first = name == self.lineup.names[0]
        icon, word = (
            (ft.Icons.VERTICAL_ALIGN_BOTTOM, "setup.last") if first else (ft.Icons.ARROW_UPWARD, "setup.earlier")
        )
        keys = [key(icon, word, lambda lineup: lineup.moving_up(name))] if len(self.lineup.names) > 1 else []
        keys.append(key(ft.Icons.CLOSE_ROUNDED, "setup.remove", lambda lineup: lineup.removing(name)))
        label = ft.Container(text(name, 17, bold=True), expand=True, padding=ft.Padding(left=10))
        return ft.Row([avatar(ui, name, colour), label, *keys], spacing=0)

    def _chips(self) -> list[ft.Control]:
        ui, words = self.ui, self.ui.words
        seated = set(map(fold, self.lineup.names))
        free = [player for player in self.known if fold(player.name) not in seated]
        chips = [
            chip(
                ui,
                player.name,
                partial(self._add, player.name),
                before=avatar(ui, player.name, player.colour),
                name=words("setup.seat", name=player.name),
            )
            for player in free[:MOST_CHIPS]
        ]
        if others := sorted((player.name for player in free[MOST_CHIPS:]), key=fold):
            items = [Item(name, partial(self._add, name)) for name in others]
            chips.append(chip(ui, words("setup.others"), partial(show_menu, ui, words("setup.who"), items)))
        if len(seated) > 1:
            chips.append(chip(ui, words("setup.shuffle"), partial(self._change, _shuffled)))
        if len(seated) > 2:
            chips.append(chip(ui, words("setup.clear"), partial(self._change, lambda old: replace(old, names=()))))
        return [wrapped(chips)] if chips else []

    async def _add(self, name: str) -> None:
        await self._change(lambda lineup: lineup.adding(self.ui.store, name))

    async def _add_typed(self) -> bool:
        try:
            await self._add(self.name.value)
        except Refusal as refusal:
            self.name.error = self.ui.words.refusal(refusal)
        else:
            self.name.value, self.name.error = "", None
        self.name.update()
        return self.name.error is None

    async def _add_and_go_on(self) -> None:
        await self._add_typed()
        await self.name.focus()

    async def _start(self) -> None:
        ui, tapped_at = self.ui, time.monotonic()
        if self.starting:
            return
        self.starting = True
        try:
            # A name typed but not yet added is surely meant to play.
            if self.name.value.strip() and not await self._add_typed():
                return
            game_id = await ui.tables.start(self.lineup.rules, self.lineup.names, self.lineup.every_throw)
            ui.guard.arm(Rect(0, ui.size[1] - MARGIN - START_HEIGHT, ui.size[0], START_HEIGHT), tapped_at)
            await ui.navigation.replace(f"/game/{game_id}")
        finally:
            self.starting = False


def _shuffled(lineup: Lineup) -> Lineup:
    return replace(lineup, names=tuple(random.sample(lineup.names, len(lineup.names))))
