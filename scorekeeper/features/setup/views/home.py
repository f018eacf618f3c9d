"""The home screen: the game in progress, the last game and its players, notices, and games to start."""

from datetime import date
from functools import partial

import flet as ft

from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.features.setup.offers import all_offers, featured_offers, table_offers
from scorekeeper.features.setup.views.game_cards import ALL_GAMES, game_row, poster_cards
from scorekeeper.language.dates import day_heading
from scorekeeper.store.games.history import Filter, Summary, games_in_progress, list_games
from scorekeeper.store.games.stored import is_abandoned
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.avatars import avatar
from scorekeeper.ui.widgets.controls import card, column, heading, icon_button, link_row, pressable, text
from scorekeeper.ui.widgets.device_notices import device_notices
from scorekeeper.ui.widgets.frame import framed, tabs, title_bar
from scorekeeper.ui.widgets.summaries import progress_line, scores_line

MOST_UNDER_WAY = 2
MOST_UNFINISHED = 30
MOST_AVATARS = 5
NARROW = 360
"""The width below which more than three avatars go under a game's name, instead of beside it."""


class HomeScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        self.ui, self._starting = ui, False
        unfinished = [summary for summary in games_in_progress(ui.store, MOST_UNFINISHED) if summary.rules]
        under_way = [summary for summary in unfinished if not is_abandoned(ui.store, summary.id)][:MOST_UNDER_WAY]
        recent = list_games(ui.store, Filter(), limit=len(unfinished) + 1)
        body = [self._under_way(summary, is_first=summary is under_way[0]) for summary in under_way]
        if last := next((summary for summary in recent if summary.finished and summary.rules), None):
            body.append(self._last_table(last, is_first=not under_way))
        if not recent:
            body.append(text(ui.words("home.welcome"), 16, ui.palette.muted))
        body += [*device_notices(ui), *self._new_game()]
        if rest := [self._unfinished(summary) for summary in unfinished if summary not in under_way]:
            body += [heading(ui, ui.words("home.also-unfinished")), card(ui, column(rest, 0), 0)]
        to_settings = partial(ui.navigation.go, "/settings")
        settings = icon_button(ui, ft.Icons.TUNE_ROUNDED, ui.words("tab.settings"), to_settings)
        self.root = framed(ui, title_bar(ui, ui.words("app.name"), None, [settings]), body, tabs(ui, "/"))

    def device_changed(self) -> None:
        self.ui.navigation.redraw()

    def _new_game(self) -> list[ft.Control]:
        ui, offers = self.ui, all_offers(self.ui.store)
        rows = [game_row(ui, offer) for offer in table_offers(ui.store, offers)]
        search = ft.Icon(ft.Icons.SEARCH_ROUNDED, size=24, color=ui.palette.ink)
        label = ui.words("home.all", count=len(offers))
        rows.append(link_row(ui, label, "", partial(ui.navigation.go, ALL_GAMES), search))
        posters = poster_cards(ui, featured_offers())
        return [heading(ui, ui.words("home.new-game")), posters, card(ui, column(rows, 0), 0)]

    def _under_way(self, summary: Summary, is_first: bool) -> ft.Control:
        ui, words = self.ui, self.ui.words
        box = self._table_card(summary, progress_line(words, summary), words("home.continue"), is_first)
        return pressable(ui, box, partial(ui.navigation.go, f"/game/{summary.id}"), self._continue_name(summary))

    def _unfinished(self, summary: Summary) -> ft.Control:
        ui, go_on = self.ui, partial(self.ui.navigation.go, f"/game/{summary.id}")
        scores = scores_line(ui.words, summary)
        return link_row(ui, self._game(summary), scores, go_on, name=self._continue_name(summary))

    def _last_table(self, summary: Summary, is_first: bool) -> ft.Control:
        ui, words = self.ui, self.ui.words
        names = [standing.player.name for standing in summary.standings if not standing.has_left]
        counted = f"home.again.{len(names)}"
        label = words(counted if words.has(counted) else "home.again")
        day = day_heading(words, summary.date.date(), date.today()) if summary.date else ""

        async def play_again() -> None:
            if self._starting or not summary.rules:
                return
            self._starting = True
            try:
                game_id = await Lineup.again(ui.store, summary.rules, names).start(ui.tables)
                await ui.navigation.go(f"/game/{game_id}")
            finally:
                self._starting = False

        name = words.dotted([label, self._game(summary), words("word.comma").join(map(words.name, names))])
        return pressable(ui, self._table_card(summary, day, label, is_first), play_again, name)

    def _table_card(self, summary: Summary, above: str, label: str, is_first: bool) -> ft.Container:
        """Returns a panel with a game's name and players above one wide button, which is amber if `is_first`."""
        ui, palette = self.ui, self.ui.palette
        lines = [text(above, 14, palette.muted)] if above else []
        title = column([*lines, text(self._game(summary), 20, bold=True)], spacing=0)
        players = self._avatars(summary)
        parts: list[ft.Control] = [ft.Row([ft.Container(title, expand=True), players])]
        if ui.large_text or (ui.size[0] < NARROW and len(summary.standings) > 3):
            parts = [title, players]
        if not summary.finished:
            parts.append(text(scores_line(ui.words, summary), 14, palette.muted))
        words = text(label, 18, palette.on_amber if is_first else palette.accent, bold=True)
        words.text_align = ft.TextAlign.CENTER
        fill = palette.amber if is_first else palette.tint
        return card(ui, column([*parts, ft.Container(words, bgcolor=fill, border_radius=14, padding=14)], 8), 12)

    def _avatars(self, summary: Summary) -> ft.Control:
        ui, present = self.ui, [standing for standing in summary.standings if not standing.has_left]
        shown = present if len(present) <= MOST_AVATARS else present[: MOST_AVATARS - 1]
        parts: list[ft.Control] = [avatar(ui, one.player.name, one.look, 32) for one in shown]
        if more := len(present) - len(shown):
            parts.append(text(ui.words.signed(more), 15, ui.palette.muted, bold=True))
        return ft.Row(parts, spacing=3, tight=True)

    def _game(self, summary: Summary) -> str:
        return self.ui.words.game(summary.rules) if summary.rules else summary.ruleset

    def _continue_name(self, summary: Summary) -> str:
        words = self.ui.words
        facts = {"progress": progress_line(words, summary), "scores": scores_line(words, summary)}
        return words("home.continue-name", game=summary.rules, **facts)
