"""The set-up screen: who plays, in what order, and by which house rules."""

from collections.abc import Callable

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.features.setup.name_lists import names_in
from scorekeeper.features.setup.offers import Offer
from scorekeeper.features.setup.views.game_menus import title_chips
from scorekeeper.features.setup.views.house_rules import HouseRules
from scorekeeper.features.setup.views.player_list import PlayerList
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import button, card, clear_error, column, heading, main_button, text
from scorekeeper.ui.widgets.frame import MARGIN, bar_action, framed, title_bar
from scorekeeper.ui.widgets.name_field import NameField


class SetupScreen(Screen):
    def __init__(self, ui: Ui, lineup: Lineup) -> None:
        self.ui, self.lineup = ui, lineup
        self.starting = False
        self.player_list = PlayerList(ui, self._change, self._redraw)
        self.house_rules = HouseRules(ui, self._change, self._redraw)
        self.seats, self.chips, self.crowd, self.options = column([], 0), column([]), column([]), column([])
        self.name = NameField(ui, self._add_typed)
        self.name.field.autofocus = not lineup.names
        self._fill()
        rules = bar_action(ui, ui.words("menu.rules"), lambda: ui.navigation.go(self.lineup.offer.route("/rules")))
        start = ft.Container(main_button(ui, ui.words("setup.start"), self._start), padding=ft.Padding.all(MARGIN))
        titles = [title_chips(ui, lineup, self._change)] if lineup.ruleset.needs_title else []
        table = card(ui, column([self.seats, self.name.without_outline()], 0), ui.sides(8, 4, 4, 4))
        body = [*titles, heading(ui, ui.words("setup.who")), table, self.chips, self.crowd, self.options]
        self.root = framed(ui, title_bar(ui, ui.words.game(lineup.offer), "/", [rules]), body, start)

    async def _change(self, change: Callable[[Lineup], Lineup]) -> None:
        try:
            before, self.lineup = self.lineup, change(self.lineup)
        except Refusal as refusal:
            if refusal.code == "too-many-players":
                self._offer_crowd_game(change)
                self.crowd.update()
            raise
        try:
            # Seating a player must not put back a sheet that another phone has changed since.
            await self.lineup.save(self.ui.store, with_rules=self.lineup.chosen != before.chosen)
        except Refusal:
            self.lineup = self._shown  # a change before this one may have failed with it
            raise
        if len(self.lineup.names) < len(before.names):
            clear_error(self.name.field)  # the name may be free now
        if self.lineup.offer != before.offer:
            await self.ui.navigation.replace(self.lineup.offer.route())
        else:
            self._redraw()

    def _redraw(self) -> None:
        self._fill()
        self.ui.page.update(self.seats, self.chips, self.crowd, self.options)

    def _offer_crowd_game(self, change: Callable[[Lineup], Lineup]) -> None:
        """When there are too many players for this game, suggests one that allows more.

        Accepting applies `change` there.
        """
        ui, name = self.ui, self.lineup.ruleset.for_a_crowd
        if name is None:
            return

        async def go() -> None:
            lineup = change(Lineup.last(ui.store, Offer(name)))
            await lineup.save(ui.store)
            await ui.navigation.replace(lineup.offer.route())

        about = text(ui.words("setup.crowd", most=self.lineup.ruleset.most_players, game=name), 15)
        self.crowd.controls = [card(ui, column([about, button(ui, ui.words(f"game.{name}"), go)]))]

    def _fill(self) -> None:
        self._shown = self.lineup
        self.seats.controls = self.player_list.seats(self.lineup.names)
        self.chips.controls = self.player_list.chips(self.lineup.names)
        self.options.controls = self.house_rules.controls(self.lineup)
        self.crowd.controls = []
        if len(self.lineup.names) > self.lineup.ruleset.most_players:
            self._offer_crowd_game(lambda lineup: lineup)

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
            game_id = await self.lineup.start(ui.tables)
            await ui.navigation.replace(f"/game/{game_id}")
        finally:
            self.starting = False
