"""Set-up: who plays, in what order, and by which house rules."""

from collections.abc import Callable
from functools import partial

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.lineup.lineup import Lineup
from scorekeeper.lineup.name_lists import names_in
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.setup.house_rules import HouseRules
from scorekeeper.ui.setup.name_field import NameField
from scorekeeper.ui.setup.seating import Seating
from scorekeeper.ui.widgets.controls import clear_error, column, heading, main_button
from scorekeeper.ui.widgets.frame import MARGIN, bar_action, framed, title_bar


class SetupScreen(Screen):
    def __init__(self, ui: Ui, lineup: Lineup) -> None:
        self.ui, self.lineup = ui, lineup
        self.starting = False
        self.seating = Seating(ui, self._change)
        self.house_rules = HouseRules(ui, self._change)
        self.seats, self.options = column([]), column([])
        self.name = NameField(ui, self._add_typed)
        self._fill()
        game = lineup.ruleset.name
        rules = bar_action(ui, ui.words("menu.rules"), partial(ui.navigation.go, f"/new/{game}/rules"))
        start = ft.Container(main_button(ui, ui.words("setup.start"), self._start), padding=ft.Padding.all(MARGIN))
        body = [heading(ui, ui.words("setup.who")), self.seats, self.name.root, self.options]
        self.root = framed(ui, title_bar(ui, ui.words(f"game.{game}"), "/", [rules]), body, start)

    async def _change(self, change: Callable[[Lineup], Lineup]) -> None:
        before, self.lineup = self.lineup, change(self.lineup)
        try:
            await self.lineup.save(self.ui.store)
        except Refusal:
            self.lineup = before
            raise
        if len(self.lineup.names) < len(before.names):
            clear_error(self.name.field)  # the name may be free now
        self._fill()
        self.ui.page.update(self.seats, self.options)

    def _fill(self) -> None:
        self.seats.controls = self.seating.controls(self.lineup)
        self.options.controls = self.house_rules.controls(self.lineup)

    async def _add_typed(self, typed: str) -> None:
        store = self.ui.store
        await self._change(lambda lineup: lineup.adding(store, *names_in(store, typed)))

    async def _start(self) -> None:
        ui = self.ui
        if self.starting:
            return
        self.starting = True
        try:
            # A name typed but not yet added is surely meant to play.
            if self.name.field.value.strip() and not await self.name.submit():
                return
            game_id = await ui.tables.start(self.lineup.rules, self.lineup.names, self.lineup.every_throw)
            await ui.navigation.replace(f"/game/{game_id}")
        finally:
            self.starting = False
