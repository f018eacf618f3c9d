"""The History screen, which lists every game, newest first, and the screen that brings back a deleted one."""

from collections.abc import Mapping
from functools import partial

import flet as ft

from scorekeeper.core.registry import GameName, game_names
from scorekeeper.features.history.views.game_list import album
from scorekeeper.features.statistics.periods import evenings_by_game
from scorekeeper.language.dates import month_name, month_span
from scorekeeper.language.queries import with_query
from scorekeeper.store.games.history import Filter, days_played, list_games
from scorekeeper.store.games.naming import rules_played
from scorekeeper.store.games.stored import Deleted, read_date
from scorekeeper.store.people.players import Player
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.shell import best_effort
from scorekeeper.ui.widgets.controls import (
    button,
    card,
    chip,
    column,
    icon_button,
    main_button,
    text,
    text_field,
    wrapped,
)
from scorekeeper.ui.widgets.dialogs import Item, show_menu
from scorekeeper.ui.widgets.figures import player_picker
from scorekeeper.ui.widgets.frame import bar_action, framed, tabs, title_bar, title_size

PAGE = 20
SMALLEST_TITLE = 17
"""The least size of the title. If Receive beside it would make it smaller, Receive goes above the games."""
_WORDS = {"game": "ruleset"}


class HistoryScreen(Screen):
    def __init__(self, ui: Ui, query: Mapping[str, str]) -> None:
        self.ui = ui
        self.query = {name: value for name, value in query.items() if name != "page"}
        page = query.get("page", "")
        self.page = max(int(page), 1) if page.isdecimal() and len(page) < 9 else 1
        self.search = text_field(ui, ui.words("history.search"), self.query.get("search", ""))
        self.search.prefix_icon, self.search.dense = ft.Icons.SEARCH_ROUNDED, True
        self.search.on_change = ui.handler(self._searched)
        self.games = column(self._games(), 6)
        self.is_searching = self.wanted != Filter() or "searching" in ui.memory
        body: list[ft.Control] = [self.games]
        if self.is_searching:
            self.search.autofocus = ui.memory.get("searching", False)
            ui.memory["searching"] = False
            body[:0] = [ft.Container(self.search, padding=ft.Padding(top=6)), self._filters()]
        # Receive is a word, not an icon: the sending phone tells its reader to look for it.
        title, keys = ui.words("tab.history"), self._bar_keys()
        label, receive = ui.words("receive.open"), partial(ui.navigation.go, "/receive")
        with_receive = [bar_action(ui, label, receive), *keys]
        if title_size(ui, title, with_receive, 0, has_back=False) >= SMALLEST_TITLE:
            keys = with_receive
        elif not self.is_searching:
            body.insert(0, button(ui, label, receive))
        scroller = ft.Ref[ft.Column]()
        self.root = framed(ui, title_bar(ui, title, None, keys), body, tabs(ui, "/history"), scroller)
        assert scroller.current
        self.scroller = scroller.current
        self.scroller.on_scroll, self.scroller.scroll_interval = self._scrolled, 100

    def _bar_keys(self) -> list[ft.Control]:
        ui, words = self.ui, self.ui.words
        if self.is_searching:
            search = icon_button(ui, ft.Icons.CLOSE_ROUNDED, words("history.close-search"), self._close_search)
        else:
            search = icon_button(ui, ft.Icons.SEARCH_ROUNDED, words("history.open-search"), self._open_search)
        add = icon_button(ui, ft.Icons.ADD_ROUNDED, words("past.title"), partial(ui.navigation.go, "/history/add"))
        backup = icon_button(ui, ft.Icons.SAVE_ALT_ROUNDED, words("backup.short"), partial(ui.navigation.go, "/backup"))
        return [search, add, backup]

    def _open_search(self) -> None:
        self.ui.memory["searching"] = True  # and once the field has had the focus, False
        self.ui.navigation.scrolled.pop(self._here, None)
        self.ui.navigation.redraw()

    async def _close_search(self) -> None:
        self.ui.memory.pop("searching", None)
        await self.ui.navigation.replace("/history", redraw=False)
        self.ui.navigation.redraw()

    def shown(self) -> None:
        async def scroll(offset: float) -> None:
            await best_effort(self.scroller.scroll_to(offset))

        if offset := self.ui.navigation.scrolled.get(self._here):
            self.ui.page.run_task(scroll, offset)

    def result_changed(self, game_id: int | None) -> None:
        """Redraws the list of games, and nothing else, so that a search being typed keeps its focus."""
        if game_id is None:
            self._list_again()

    def _list_again(self) -> None:
        self.games.controls = self._games()
        self.games.update()

    def _scrolled(self, event: ft.OnScrollEvent) -> None:
        self.ui.navigation.scrolled[self._here] = event.pixels

    @property
    def _here(self) -> str:
        """This page's route as the app itself writes it.

        After the browser's Back button, the URL may be written otherwise.
        """
        return self._page_route(self.page)

    def _page_route(self, page: int) -> str:
        return self._route(page=page if page > 1 else None)

    @property
    def wanted(self) -> Filter:
        """The filter that the route's query asks for. A month is given by any of its days, since calendars differ."""
        query, day = self.query, read_date(self.query.get("month"))
        days = month_span(self.ui.words, day.date()) if day and 1600 <= day.year < 9999 else None
        return Filter(game=query.get("game"), player=query.get("player"), days=days, search=query.get("search", ""))

    def _route(self, **changes: object) -> str:
        return with_query("/history", {**self.query, **changes})

    async def _searched(self) -> None:
        self.query["search"], self.page = self.search.value, 1
        self._list_again()
        await self.ui.navigation.replace(self._route(), redraw=False)

    def _filters(self) -> ft.Control:
        ui, words = self.ui, self.ui.words
        months = dict.fromkeys(month_span(words, day)[0] for day in days_played(ui.store))
        return wrapped(
            [
                self._filter("game", game_labels(ui)),
                player_picker(ui, words("history.by-player"), self.query.get("player", ""), self._choose_player),
                self._filter("month", {first.isoformat(): month_name(words, first) for first in months}),
            ]
        )

    async def _choose_player(self, player: Player | None) -> None:
        await self.ui.navigation.replace(self._route(player=player and player.name))

    def _filter(self, field: str, labels: Mapping[str, str]) -> ft.Control:
        ui, chosen = self.ui, self.query.get(field)
        choices: dict[str | None, str] = {None: ui.words(f"history.any-{_WORDS.get(field, field)}")}
        choices.update(labels.items())

        async def choose(value: str | None) -> None:
            await ui.navigation.replace(self._route(**{field: value}))

        def offer() -> None:
            items = [Item(label, partial(choose, value), value == chosen) for value, label in choices.items()]
            show_menu(ui, ui.words(f"history.by-{_WORDS.get(field, field)}"), items)

        arrow = ft.Icon(ft.Icons.ARROW_DROP_DOWN_ROUNDED, color=ui.palette.ink, size=20)
        return chip(
            ui, choices.get(chosen) or ui.words.typed(chosen or ""), offer, after=arrow, selected=chosen is not None
        )

    def _games(self) -> list[ft.Control]:
        ui = self.ui
        found = list_games(ui.store, self.wanted, PAGE + 1, (self.page - 1) * PAGE)
        if not found:
            return self._nothing()
        turns = {"history.newer": self.page - 1, "history.older": self.page + 1 if len(found) > PAGE else 0}
        keys = [
            ft.Container(button(ui, ui.words(key), partial(ui.navigation.go, self._page_route(page))), expand=True)
            for key, page in turns.items()
            if page
        ]
        return [
            *album(ui, found[:PAGE], evenings_by_game(ui.store)),
            ft.Container(ft.Row(list(keys)), padding=ft.Padding(top=6)),
        ]

    def _nothing(self) -> list[ft.Control]:
        ui = self.ui
        key, route = ("empty", "/") if self.wanted == Filter() and self.page == 1 else ("no-match", "/history")
        onward = main_button(ui, ui.words(f"history.{key}-action"), partial(ui.navigation.replace, route))
        receive = (
            [button(ui, ui.words("history.receive"), partial(ui.navigation.go, "/receive"))] if key == "empty" else []
        )
        return [card(ui, text(ui.words(f"history.{key}"))), onward, *receive]


def game_labels(ui: Ui) -> dict[str, str]:
    """The labels of History's game filter, by value: the titles of stored games, and every game that the app has."""
    titled = [GameName.of(rules) for rules in rules_played(ui.store).values() if rules.title]
    return {str(game): ui.words.game(game) for game in dict.fromkeys([*titled, *map(GameName, game_names())])}


class DeletedScreen(Screen):
    """The screen shown in place of a game just deleted. The game can be brought back until the screen is left."""

    def __init__(self, ui: Ui, deleted: Deleted) -> None:
        async def bring_back() -> None:
            if ui.memory.get("deleted"):
                await ui.tables.undelete(deleted)
                if ui.memory.pop("deleted", None):  # not after a second tap, nor once the screen is left
                    ui.navigation.redraw()

        leave = partial(ui.navigation.back, "/history", past=f"/game/{deleted.id}")
        body = [
            card(ui, text(ui.words("delete.done"))),
            button(ui, ui.words("delete.undo"), bring_back),
            main_button(ui, ui.words("delete.leave"), leave),
        ]
        self.root = framed(ui, title_bar(ui, ui.words("delete.done-title")), body)
