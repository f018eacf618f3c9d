"""The choice of a period and a game above any standings, with the dialogs for other dates and for seasons."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from datetime import date
from functools import partial

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import GameName
from scorekeeper.features.statistics.contests import Contests, Days
from scorekeeper.features.statistics.periods import (
    Period,
    chosen_period,
    days_period,
    last_evening,
    recent_periods,
    season_period,
)
from scorekeeper.language.dates import day_figures
from scorekeeper.store.seasons import Season, delete_season, load_seasons, save_season
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.controls import (
    button,
    card,
    clear_error,
    column,
    main_button,
    pressable,
    text,
    text_field,
    whole_words,
)
from scorekeeper.ui.widgets.date_field import DateField
from scorekeeper.ui.widgets.dialogs import Item, confirm, show_menu, show_sheet
from scorekeeper.ui.widgets.figures import note
from scorekeeper.ui.widgets.frame import MARGIN, WIDEST


class Choosers:
    """The period and the game that a route's query asks for, the games that fit, and the buttons that change them."""

    def __init__(
        self,
        ui: Ui,
        query: Mapping[str, str],
        show: Callable[[Mapping[str, str]], Awaitable[None]],
        players: Collection[int] = (),
    ) -> None:
        """Reads the query. `show` is called with the query of another choice; all of `players` are in every game."""
        self.ui, self._show = ui, show
        self.period, self.game = chosen_period(ui.store, ui.words, query), query.get("game") or None
        try:
            self.contests = Contests(ui.store, self.game, self.period.when, players)
        except Refusal as refusal:
            if refusal.code != "unknown-game":
                raise
            # The last game with that title may have been deleted.
            self.game, self.contests = None, Contests(ui.store, None, self.period.when, players)

    @property
    def query(self) -> dict[str, str]:
        """The fields of a route's query that make this choice. There are none for all games of all time."""
        return {**({"game": self.game} if self.game else {}), **self.period.choice}

    def buttons(self) -> ft.Control:
        both = [
            self._button(self.period.name, self._offer_periods),
            self._button(self._games()[self.game or ""], self._offer_games),
        ]
        return ft.Row(both, spacing=8, intrinsic_height=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)

    def nothing_fits(self) -> list[ft.Control]:
        ui = self.ui
        everything = main_button(ui, ui.words("standings.no-match-action"), partial(self._show, {}))
        return [card(ui, text(ui.words("standings.no-match"))), everything]

    async def choose_game(self, game: str) -> None:
        await self._show({**self.query, "game": game})

    async def _choose_period(self, period: Period) -> None:
        await self._show({"game": self.game or "", **period.choice})

    def _button(self, label: str, action: Action) -> ft.Control:
        ui = self.ui
        size = 15 * min(ui.text_scale, 1.2) / ui.text_scale
        words = whole_words(ui, label, size, (min(ui.size[0], WIDEST) - 2 * MARGIN - 8) / 2 - 38)
        words.expand, words.expand_loose, words.text_align = True, True, ft.TextAlign.CENTER
        arrow = ft.Container(ft.Icon(ft.Icons.ARROW_DROP_DOWN_ROUNDED, color=ui.palette.ink, size=22), height=38)
        box = card(ui, ft.Row([words, arrow], spacing=0, alignment=ft.MainAxisAlignment.CENTER), ui.sides(10, 2, 3, 3))
        box.expand, box.border, box.border_radius = True, ft.Border.all(1, ui.palette.edge), 14
        return pressable(ui, box, action, label)

    def _games(self) -> dict[str, str]:
        words = self.ui.words
        games = {"": words("history.any-ruleset")}
        games |= {str(game): words.game(game) for game in dict.fromkeys(map(GameName.of, self.contests.stored))}
        if self.game:
            games.setdefault(self.game, words.typed(self.game))
        return games

    def _offer_games(self) -> None:
        items = [
            Item(label, partial(self.choose_game, game), game == (self.game or ""))
            for game, label in self._games().items()
        ]
        show_menu(self.ui, self.ui.words("history.by-ruleset"), items)

    def _offer_periods(self) -> None:
        ui, words, chosen = self.ui, self.ui.words, self.period.choice

        def item(period: Period, detail: str = "") -> Item:
            return Item(period.name, partial(self._choose_period, period), period.choice == chosen, detail)

        def key(name: str, icon: ft.IconData, action: Action) -> Item:
            return Item(words(name), action, icon=icon)

        items = [item(latest, latest.detail)] if (latest := last_evening(ui.store, words)) else []
        items += map(item, [*recent_periods(words), days_period(words, Days())])
        for season in load_seasons(ui.store):
            period = season_period(words, season)
            items.append(item(period, period.detail))
            if period.choice == chosen:
                items.append(key("season.change", ft.Icons.EDIT_ROUNDED, partial(self._ask_for_season, season)))
        items += [
            key("season.new", ft.Icons.ADD_ROUNDED, self._ask_for_season),
            key("standings.period.evening", ft.Icons.RECEIPT_LONG_OUTLINED, partial(ui.navigation.go, "/history")),
            key("standings.period.dates", ft.Icons.CALENDAR_MONTH_ROUNDED, self._ask_for_dates),
        ]
        show_menu(ui, words("standings.period"), items)

    def _day_fields(self, days: Days, hint: str) -> list[DateField]:
        ui = self.ui
        return [
            DateField(ui, day_figures(ui.words, day) if day else "", f"standings.{end}-day", hint, future=True)
            for end, day in (("first", days.first), ("last", days.last))
        ]

    def _ask_for_dates(self) -> None:
        ui, words, when = self.ui, self.ui.words, self.period.when
        ends = self._day_fields(when if isinstance(when, Days) else Days(), "standings.no-limit")

        async def answered() -> None:
            if days := _read_days(ends):
                ui.close_dialog()
                await self._choose_period(days_period(words, days))

        for end in ends:
            end.field.on_submit = ui.handler(answered)
        help_, show = note(ui, words("standings.dates.help")), main_button(ui, words("standings.show"), answered)
        show_sheet(ui, words("standings.dates"), [column([help_, *(end.root for end in ends), show], 14)])

    def _ask_for_season(self, old: Season | None = None) -> None:
        """Opens the dialog that makes a season, or changes or deletes an `old` one."""
        ui, words = self.ui, self.ui.words
        name = text_field(ui, words("season.name"), old.name if old else "")
        name.capitalization = ft.TextCapitalization.SENTENCES
        ends = self._day_fields(Days(old.first, old.last) if old else Days(date.today()), "standings.dates.help")

        async def save() -> None:
            clear_error(name)
            if not ui.in_dialog or not (days := _read_days(ends)):
                return
            if not (days.first and days.last):
                ends[bool(days.first)].refuse(Refusal("season-needs-days"))
                return
            try:
                season = save_season(ui.store, name.value, days.first, days.last, old.name if old else None)
            except Refusal as refusal:
                name.error = ui.explain(refusal)
                name.update()
                return
            ui.close_dialog()
            await ui.store.durable()
            await self._choose_period(season_period(words, season))

        for field in (name, *(end.field for end in ends)):
            field.on_submit = ui.handler(save)
        parts = [ft.Container(height=2), name, *(end.root for end in ends), main_button(ui, words("app.save"), save)]
        if old:
            parts.append(button(ui, words("season.delete"), partial(self._ask_to_delete, old), ink=ui.palette.red))
        show_sheet(ui, words("season.title"), [column(parts, 12)])

    def _ask_to_delete(self, season: Season) -> None:
        ui, words = self.ui, self.ui.words

        async def delete() -> None:
            delete_season(ui.store, season.name)
            await ui.store.durable()
            await self._choose_period(days_period(words, Days()))

        title = words("season.delete.title", name=season.name)
        confirm(ui, title, words("season.delete.warning"), words("season.delete"), delete)


def _read_days(ends: list[DateField]) -> Days | None:
    """Returns the days typed in two fields, or None after saying under one of them what is wrong."""
    typed = []
    try:
        for end in ends:
            clear_error(end.field)
            typed.append(end.read_day())
        return Days(*typed)
    except Refusal as refusal:
        end.refuse(refusal)
        return None


async def show_route(ui: Ui, route: str) -> None:
    """Shows a route in place of this one, even if it is the same: the season that it names may have changed."""
    if route == ui.navigation.route:
        ui.navigation.redraw()
    else:
        await ui.navigation.replace(route)
