"""The screen of a game of which only the totals or the winner are known. It has no turns to show, and no keys."""

from datetime import date
from functools import partial

import flet as ft

from scorekeeper.core.results_only import is_winner_in_doubt
from scorekeeper.family.narration import amendment_line, doubt_line, how_won, ranked_seats
from scorekeeper.family.screen.widgets import SIDE_KEY
from scorekeeper.features.play.ending import SCORES, evening_lines, is_tied
from scorekeeper.features.play.views.adjusting import ask_to_correct_adjustment
from scorekeeper.features.play.views.menu import show_game_menu
from scorekeeper.features.play.views.retyping import ask_for_totals
from scorekeeper.features.play.views.winners import answer, ask_for_roll_off, ask_who_won, winner_banner
from scorekeeper.features.sharing.views import show_share
from scorekeeper.features.statistics.evening import evening_up_to
from scorekeeper.language.dates import when_played
from scorekeeper.live.news import News
from scorekeeper.live.table import Table
from scorekeeper.store.games.history import neighbours
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.avatars import avatar
from scorekeeper.ui.widgets.controls import button, card, column, icon_button, pressable, text
from scorekeeper.ui.widgets.frame import framed, title_bar


class TotalsScreen(Screen):
    def __init__(self, ui: Ui, table: Table) -> None:
        self.ui, self.table = ui, table
        self.body = column(self._body())
        self._foot = ft.Container(self._arrows())
        menu = icon_button(
            ui, ft.Icons.MORE_VERT_ROUNDED, ui.words("menu.name"), partial(show_game_menu, ui, table, ())
        )
        bar = title_bar(ui, ui.words.game(table.position.game.rules), None if ui.ticket else "/history", [menu])
        self.root = framed(ui, bar, [self.body], self._foot)
        table.listeners.append(self._table_changed)

    def close(self) -> None:
        if self._table_changed in self.table.listeners:
            self.table.listeners.remove(self._table_changed)

    def result_changed(self, game_id: int | None) -> None:
        if game_id != self.table.id:
            self._table_changed(News())

    def _table_changed(self, _: News) -> None:
        if self.table.position.game.state.totalled:
            self.body.controls, self._foot.content = self._body(), self._arrows()
            self.ui.page.update(self.body, self._foot)
        else:  # an import has brought its turns, or its only result was taken back
            self.ui.navigation.redraw()

    def _body(self) -> list[ft.Control]:
        ui, words, table, game = self.ui, self.ui.words, self.table, self.table.position.game
        body: list[ft.Control] = [
            winner_banner(ui, table, [how_won(words, game)]),
            card(ui, column([self._place(seat) for seat in ranked_seats(game)], spacing=14)),
        ]
        if evening := evening_up_to(ui.store, table.id):
            tally = text(
                "\n".join(evening_lines(words, game, evening, ui.size[0], self.table.own_short_names)), 15, bold=True
            )
            body.insert(1, ft.Container(tally, bgcolor=ui.palette.tint, border_radius=16, padding=14))
        if not ui.ticket and is_winner_in_doubt(table.position.log):
            body[0] = self._doubt()
        elif not ui.ticket and is_tied(game):
            body.insert(1, button(ui, words("winner.roll-off"), partial(ask_for_roll_off, ui, table)))
        for index, adjust in game.state.adjustments:
            box = card(ui, text(amendment_line(words, game, adjust)))
            correct = partial(ask_to_correct_adjustment, ui, table, index, adjust)
            body.append(box if ui.ticket else pressable(ui, box, correct))
        if table.note and not ui.ticket:
            body.append(card(ui, text("\n".join(map(words.typed, table.note.splitlines())))))
        body.append(text(words("totals.none" if game.state.scoreless else "totals.only"), 14, ui.palette.muted))
        if not ui.ticket:
            if game.state.named_winners:
                body.append(button(ui, words("winner.change"), partial(ask_who_won, ui, table)))
            if game.state.names == game.starters:  # totals have no place for a latecomer
                label = words("totals.add" if game.state.scoreless else "totals.change")
                body.append(button(ui, label, partial(ask_for_totals, ui, table)))
            body.append(button(ui, words("menu.share"), partial(show_share, ui, table)))
        return body

    def _arrows(self) -> ft.Control:
        """The game's date, between arrows to the games before and after."""
        ui = self.ui

        def arrow(key: str, icon: ft.IconData, game_id: int | None) -> ft.Control:
            turning = partial(ui.navigation.replace, f"/game/{game_id}/{SCORES}")
            return ft.Container(icon_button(ui, icon, ui.words(key), turning) if game_id else None, width=SIDE_KEY)

        earlier, later = (None, None) if ui.ticket else neighbours(ui.store, self.table.id)
        when = text(when_played(ui.words, self.table.date, date.today()), 15, bold=True)
        parts = [
            arrow("ending.earlier", ft.Icons.CHEVRON_LEFT_ROUNDED, earlier),
            ft.Container(when, expand=True, alignment=ft.Alignment.CENTER),
            arrow("ending.later", ft.Icons.CHEVRON_RIGHT_ROUNDED, later),
        ]
        return ft.Container(ft.Row(parts), padding=12, bgcolor=ui.palette.dock)

    def _doubt(self) -> ft.Control:
        ui, words, table, game = self.ui, self.ui.words, self.table, self.table.position.game
        parts = [
            text(doubt_line(words, game), bold=True),
            button(ui, words("winner.holds"), answer(ui, table, game.state.named_winners)),
            button(ui, words("winner.lapses"), answer(ui, table, ())),
        ]
        return ft.Container(column(parts), bgcolor=ui.palette.gold_tint, border_radius=16, padding=14)

    def _place(self, seat: int) -> ft.Control:
        ui, words, state = self.ui, self.ui.words, self.table.position.game.state
        name, place, total = state.names[seat], state.places[seat], state.totals[seat]
        shown = words("play.name-left", name=name) if seat in state.left else words.name(name)
        parts: list[ft.Control] = [
            text(words("ending.place", place=place), 16, ui.palette.muted),
            avatar(ui, name, self.table.looks[seat]),
            text(shown, 18, bold=place == 1, expand=True),
        ]
        spoken = words("ending.place-only", place=place, name=name)
        if not state.scoreless:
            parts.append(text(words.number(total), 22 / max(ui.text_scale / 1.3, 1), bold=True))
            spoken = words("ending.place-name", place=place, name=name, total=total)
        return ft.Semantics(content=ft.Row(parts), label=spoken, exclude_semantics=True, container=True)
