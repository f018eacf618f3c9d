"""Home: the games in progress, and a card for each game that can be started."""

from functools import partial

import flet as ft

from scorekeeper.store.games.history import Filter, Summary, games_in_progress, list_games
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.setup.game_cards import GameCards
from scorekeeper.ui.widgets.controls import card, column, heading, pressable, text
from scorekeeper.ui.widgets.frame import framed, tabs, title_bar
from scorekeeper.ui.widgets.notices import device_notices
from scorekeeper.ui.widgets.summaries import progress_line, scores_line

SHOWN_FIRST = 3
MOST_IN_PROGRESS = 30


class HomeScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        unfinished = [summary for summary in games_in_progress(ui.store, MOST_IN_PROGRESS) if summary.rules]
        body = [self._latest(summary) for summary in unfinished[:1]]
        body += [self._earlier(summary) for summary in unfinished[1:SHOWN_FIRST]]
        if not list_games(ui.store, Filter(), limit=1):
            body.append(text(ui.words("home.welcome"), 16, ui.palette.muted))
        body += [*device_notices(ui), GameCards(ui).root]
        if rest := unfinished[SHOWN_FIRST:]:
            body += [heading(ui, ui.words("home.also-unfinished")), *map(self._earlier, rest)]
        self.root = framed(ui, title_bar(ui, ui.words("app.name")), body, tabs(ui, "/"))

    def device_changed(self) -> None:
        self.ui.navigation.redraw()

    def _latest(self, summary: Summary) -> ft.Control:
        ui, palette = self.ui, self.ui.palette
        lines = column(
            [
                text(progress_line(ui.words, summary), 14, palette.on_felt_muted),
                text(self._name(summary), 21, palette.on_felt, bold=True),
                text(scores_line(ui.words, summary), 14, palette.on_felt_muted),
            ],
            spacing=3,
        )
        label = text(ui.words("home.continue"), 16, palette.on_amber, bold=True)
        key = ft.Container(label, bgcolor=palette.amber, border_radius=12, padding=13)
        content = self._beside(lines, key)
        return self._continuing(summary, ft.Container(content, bgcolor=palette.felt, border_radius=16, padding=14))

    def _earlier(self, summary: Summary) -> ft.Control:
        ui = self.ui
        title = text(self._name(summary), 16, bold=True)
        lines = column([title, text(scores_line(ui.words, summary), 14, ui.palette.muted)], spacing=2)
        key = text(ui.words("home.continue"), 15, ui.palette.accent, bold=True)
        return self._continuing(summary, card(ui, self._beside(lines, key), 12))

    def _name(self, summary: Summary) -> str:
        return self.ui.words.game(summary.rules) if summary.rules else summary.ruleset

    def _beside(self, lines: ft.Control, key: ft.Control) -> ft.Control:
        return column([lines, key]) if self.ui.large_text else ft.Row([ft.Container(lines, expand=True), key])

    def _continuing(self, summary: Summary, box: ft.Container) -> ft.Control:
        words = self.ui.words
        facts = {"progress": progress_line(words, summary), "scores": scores_line(words, summary)}
        name = words("home.continue-name", game=summary.rules, **facts)
        return pressable(self.ui, box, partial(self.ui.navigation.go, f"/game/{summary.id}"), name)
