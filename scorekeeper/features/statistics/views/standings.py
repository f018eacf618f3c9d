"""The Standings screen: who has won most, on any days, in one game or in all."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import partial

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import GameName
from scorekeeper.family.screen.palette import LIGHT
from scorekeeper.features.statistics.standings import (
    Days,
    League,
    Ranked,
    days_in_words,
    figure_heads,
    figures,
    footnotes,
)
from scorekeeper.language.dates import day_figures, week_span, year_span
from scorekeeper.language.queries import with_query
from scorekeeper.language.words import Words
from scorekeeper.store.games.stored import read_date as stored_date
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.charts import Series, chart_width, line_chart
from scorekeeper.ui.widgets.controls import (
    card,
    clear_error,
    column,
    heading,
    main_button,
    text,
    wrapped,
)
from scorekeeper.ui.widgets.date_field import DateField
from scorekeeper.ui.widgets.dialogs import Item, show_menu, show_sheet
from scorekeeper.ui.widgets.figures import figure_list, figure_table, menu_chip, note, picker, table_fits
from scorekeeper.ui.widgets.frame import bar_action, framed, tabs, title_bar
from scorekeeper.ui.widgets.long_lists import long_list

ROUTE = "/standings"
PERIODS = ("today", "week", "year", "all")
FIRST_ROWS = 12
MOST_LINES = 6


class StandingsScreen(Screen):
    def __init__(self, ui: Ui, query: Mapping[str, str]) -> None:
        self.ui, self.query, self.width = ui, query, chart_width(ui)
        self.period, self.days = self._when()
        self.game = query.get("game")
        try:
            self.league = League(ui.store, self.game, self.days)
        except Refusal as refusal:
            if refusal.code != "unknown-game":
                raise
            # The last game with that title may have been deleted.
            self.game, self.league = None, League(ui.store, None, self.days)
        self.race = self.league.race(ui.store, MOST_LINES) if self.league.games > 1 else []
        words, actions = ui.words, []
        if self.league.games:
            body = [self._filters(), self._table(), *self._chart()]
            actions.append(bar_action(ui, words("key.share"), self._share))
        elif self.game or self.period != "all":
            everything = main_button(ui, words("standings.no-match-action"), partial(ui.navigation.replace, ROUTE))
            body = [self._filters(), card(ui, text(words("standings.no-match"))), everything]
        else:
            play = main_button(ui, words("statistics.empty-action"), partial(ui.navigation.go, "/"))
            body = [card(ui, text(words("standings.empty"))), play]
        self.root = framed(ui, title_bar(ui, words("tab.standings"), None, actions), body, tabs(ui, ROUTE))

    def resized(self) -> bool:
        return chart_width(self.ui) != self.width

    def result_changed(self, game_id: int | None) -> None:
        if not self.ui.in_dialog:
            self.ui.navigation.redraw()

    def _when(self) -> tuple[str, Days]:
        period, today = self.query.get("period"), date.today()
        if period == "today":
            return period, Days(today, today)
        if period in ("week", "year"):
            first, after = (week_span if period == "week" else year_span)(self.ui.words, today)
            return period, Days(first, after - timedelta(1))
        moments = (stored_date(self.query.get(end)) for end in ("from", "to"))
        days = Days(*(moment.date() if moment else None for moment in moments))
        return "all" if days == Days() else "dates", days

    async def _choose(self, changes: Mapping[str, object]) -> None:
        await self.ui.navigation.replace(with_query(ROUTE, {**self.query, **changes}))

    async def _choose_game(self, game: str) -> None:
        await self._choose({"game": game})

    def _filters(self) -> ft.Control:
        ui, words = self.ui, self.ui.words
        when = days_in_words(words, self.days) if self.period == "dates" else words(f"standings.period.{self.period}")
        games = {"": words("history.any-ruleset")}
        games |= {str(game): words.game(game) for game in dict.fromkeys(map(GameName.of, self.league.stored))}
        if self.game:
            games.setdefault(self.game, words.typed(self.game))
        return wrapped(
            [
                menu_chip(ui, when, self._offer_periods, selected=self.period != "all"),
                picker(ui, words("history.by-ruleset"), games, self.game or "", self._choose_game),
            ]
        )

    def _offer_periods(self) -> None:
        words, items = self.ui.words, []
        for period in PERIODS:
            choose = partial(self._choose, {"period": "" if period == "all" else period, "from": "", "to": ""})
            items.append(Item(words(f"standings.period.{period}"), choose, period == self.period))
        items.append(Item(words("standings.period.dates"), self._ask_for_dates, self.period == "dates"))
        show_menu(self.ui, words("standings.period"), items)

    def _ask_for_dates(self) -> None:
        ui, words, today = self.ui, self.ui.words, date.today()
        ends = [
            DateField(
                ui, day_figures(words, min(day, today)) if day else "", f"standings.{end}-day", "standings.no-limit"
            )
            for end, day in (("first", self.days.first), ("last", self.days.last))
        ]

        async def answered() -> None:
            typed = []
            try:
                for end in ends:
                    clear_error(end.field)
                    typed.append(end.read_day())
                days = Days(*typed)
            except Refusal as refusal:
                end.refuse(refusal)
            else:
                ui.close_dialog()
                await self._choose({"period": "", "from": days.first, "to": days.last})

        for end in ends:
            end.field.on_submit = answered
        help_, show = note(ui, words("standings.dates.help")), main_button(ui, words("standings.show"), answered)
        show_sheet(ui, words("standings.dates"), [column([help_, *(end.root for end in ends), show], 14)])

    def _table(self) -> ft.Control:
        ui, words, league = self.ui, self.ui.words, self.league

        def draw(shown: Sequence[Ranked]) -> ft.Control:
            rows = [
                (f"{words('ending.place', place=one.place)}\xa0{words.name(one.player)}", *figures(words, league, one))
                for one in shown
            ]
            heads = figure_heads(words, league)
            return (figure_table if table_fits(ui, heads, rows) else figure_list)(ui, heads, rows)

        parts = [long_list(ui, "ranked", league.ranked, lambda one: one.player, draw, FIRST_ROWS)]
        parts += [note(ui, line) for line in (self._counted(words), *footnotes(words, league))]
        return card(ui, column(parts))

    def _counted(self, words: Words) -> str:
        league, name = self.league, words("history.any-ruleset")
        if league.is_one_game:
            name = words.game(league.rules[0])
        elif self.game:
            name = words(f"game.{league.rules[0].called}")  # under several titles
        return words.dotted([name, words("players.games", count=league.games), days_in_words(words, self.days)])

    def _chart(self) -> list[ft.Control]:
        ui, words = self.ui, self.ui.words
        if not self.race:
            return []
        series = [
            Series(f"{one.look.animal} {words.name(one.name)}".strip(), ui.palette.player(one.look.colour), one.wins)
            for one in self.race
        ]
        notes = [words("standings.race.help")]
        if len(series) < len(self.league.ranked):
            notes.append(words("standings.race.leaders"))
        chart = line_chart(ui, series, words("standings.race"), low=0, height=190)
        return [heading(ui, words("standings.race")), card(ui, column([chart, note(ui, " ".join(notes))]))]

    async def _share(self) -> None:
        # Imported late: only sharing needs the printed layout.
        from scorekeeper.features.sharing.pictures import Poster, Racer, standings_svg

        words, league = self.ui.words.on_paper, self.league
        poster = Poster(
            details=[self._counted(words)],
            heads=figure_heads(words, league),
            rows=[(one.place, one.player, figures(words, league, one)) for one in league.ranked],
            footnotes=footnotes(words, league),
            race=[Racer(one.name, LIGHT.player(one.look.colour), one.wins) for one in self.race],
        )
        await self.ui.shell.share_picture("standings", standings_svg(words, poster))
