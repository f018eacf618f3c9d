"""History: every game, newest first, a page at a time."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import groupby
from urllib.parse import urlencode

import flet as ft

from scorekeeper.rules.registry import RULESETS
from scorekeeper.store.history import Filter, Summary, list_games, months_played
from scorekeeper.store.players import known_players
from scorekeeper.text.dates import clock_time, day_heading, month_name
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.parts.controls import (
    avatar,
    button,
    card,
    chip,
    column,
    heading,
    main_button,
    pressable,
    text,
    text_field,
    wrapped,
)
from scorekeeper.ui.parts.dialogs import Item, show_menu
from scorekeeper.ui.parts.frame import bar_action, framed, tabs, title_bar
from scorekeeper.ui.parts.summaries import scores_line

PAGE = 20


class HistoryScreen(Screen):
    def __init__(self, ui: Ui, query: Mapping[str, str]) -> None:
        self.ui = ui
        self.wanted = Filter(query.get("game"), query.get("player"), query.get("month"), query.get("search", ""))
        page = query.get("page", "")
        self.page = max(int(page), 1) if page.isdecimal() and len(page) < 9 else 1
        self.search = text_field(ui, ui.words("history.search"), self.wanted.search)
        self.search.prefix_icon, self.search.dense = ft.Icons.SEARCH_ROUNDED, True
        self.search.on_change = ui.handler(self._searched)
        self.games = column(self._games())
        body = [ft.Container(self.search, padding=ft.Padding(top=4)), self._filters(), self.games]
        backup = bar_action(ui, ui.words("backup.short"), partial(ui.navigation.go, "/backup"))
        self.search.width = float("inf")
        self.root = framed(ui, title_bar(ui, ui.words("tab.history"), None, [backup]), body, tabs(ui, "/history"))

    def _route(self, wanted: Filter, page: int = 1) -> str:
        query = {"game": wanted.ruleset, "player": wanted.player, "month": wanted.month, "search": wanted.search}
        given = {name: value for name, value in {**query, "page": page if page > 1 else None}.items() if value}
        return f"/history?{urlencode(given)}" if given else "/history"

    async def _searched(self) -> None:
        self.wanted, self.page = replace(self.wanted, search=self.search.value), 1
        self.games.controls = self._games()
        self.games.update()
        await self.ui.navigation.replace(self._route(self.wanted), redraw=False)

    def _filters(self) -> ft.Control:
        ui, words = self.ui, self.ui.words
        return wrapped(
            [
                self._filter("ruleset", {name: words(f"game.{name}") for name in RULESETS}),
                self._filter("player", {player.name: player.name for player in known_players(ui.store)}),
                self._filter("month", {month: month_name(words, month) for month in months_played(ui.store)}),
            ]
        )

    def _filter(self, field: str, labels: Mapping[str, str]) -> ft.Control:
        ui, chosen = self.ui, getattr(self.wanted, field)
        choices: dict[str | None, str] = {None: ui.words(f"history.any-{field}")}
        choices.update(labels.items())

        async def choose(value: str | None) -> None:
            await ui.navigation.replace(self._route(replace(self.wanted, **{field: value})))  # type: ignore[arg-type]

        def offer() -> None:
            items = [Item(label, partial(choose, value), value == chosen) for value, label in choices.items()]
            show_menu(ui, ui.words(f"history.by-{field}"), items)

        arrow = ft.Icon(ft.Icons.ARROW_DROP_DOWN_ROUNDED, color=ui.palette.ink, size=20)
        return chip(ui, choices.get(chosen, chosen), offer, after=arrow, selected=chosen is not None)

    def _games(self) -> list[ft.Control]:
        ui = self.ui
        found = list_games(ui.store, self.wanted, PAGE + 1, (self.page - 1) * PAGE)
        if not found:
            return self._nothing()
        controls: list[ft.Control] = []
        for day, games in groupby(found[:PAGE], lambda summary: summary.date and summary.date.date()):
            controls += [heading(ui, day_heading(ui.words, day, date.today())), *map(self._game, games)]
        turns = {"history.newer": self.page - 1, "history.older": self.page + 1 if len(found) > PAGE else 0}
        keys = [
            ft.Container(
                button(ui, ui.words(key), partial(ui.navigation.go, self._route(self.wanted, page))), expand=True
            )
            for key, page in turns.items()
            if page
        ]
        return [*controls, ft.Row(list(keys))]

    def _nothing(self) -> list[ft.Control]:
        ui = self.ui
        key, route = ("empty", "/") if self.wanted == Filter() and self.page == 1 else ("no-match", "/history")
        onward = main_button(ui, ui.words(f"history.{key}-action"), partial(ui.navigation.replace, route))
        return [card(ui, text(ui.words(f"history.{key}"))), onward]

    def _game(self, summary: Summary) -> ft.Control:
        ui, words, muted = self.ui, self.ui.words, self.ui.palette.muted
        status = [words("summary.in-progress")] if not summary.finished else []
        status += [words("summary.ended-early")] if summary.ended_early else []
        title = words(f"game.{summary.ruleset}") if summary.ruleset in RULESETS else summary.ruleset
        lines = [text(title, 17, bold=True), text(words.dotted([*status, scores_line(words, summary)]), 14, muted)]
        if summary.note:
            note = words("summary.note", note=" ".join(summary.note[:200].split()))
            lines.append(ft.Text(note, size=14, color=muted, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS))
        leaders = [standing.player for standing in summary.standings if standing.place == 1]
        parts = [avatar(ui, leader.name, leader.colour) for leader in leaders[:1]]
        parts.append(ft.Container(column(lines, spacing=2), expand=True))
        if summary.date:
            parts.append(text(clock_time(words, summary.date), 14 / ui.text_scale, muted))
        return pressable(ui, card(ui, ft.Row(parts), 12), partial(ui.navigation.go, f"/game/{summary.id}"))
