"""The Standings screen: who leads by wins, places or totals, in any period, in one game or in all."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import GameName
from scorekeeper.family.counting import counting_of
from scorekeeper.family.screen.fitting import BOLD_WIDTH, SMALLEST_TEXT
from scorekeeper.family.screen.palette import LIGHT
from scorekeeper.family.screen.tile import TARGET
from scorekeeper.features.sharing.views import send_games
from scorekeeper.features.statistics.contests import contests_in_words
from scorekeeper.features.statistics.periods import chosen_period
from scorekeeper.features.statistics.standings import League, RaceLine, Ranking, figure_heads, figures, footnotes
from scorekeeper.features.statistics.views.choosers import Choosers, show_route
from scorekeeper.features.statistics.views.leaders import Leaders
from scorekeeper.features.statistics.views.rivalry import rivalry_route
from scorekeeper.language.queries import read_query, with_query
from scorekeeper.language.widths import ems
from scorekeeper.store.people.players import Player
from scorekeeper.store.settings import remember, setting
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.charts import Series, chart_width, line_chart
from scorekeeper.ui.widgets.controls import button, card, column, heading, icon_button, main_button, pressable, text
from scorekeeper.ui.widgets.dialogs import Item, show_menu
from scorekeeper.ui.widgets.figures import note
from scorekeeper.ui.widgets.frame import MARGIN, WIDEST, framed, tabs, title_bar

ROUTE = "/standings"
MOST_LINES = 6
_CHOICE = "device.standings"
"""The setting that holds the query of the standings last chosen."""


class StandingsScreen(Screen):
    def __init__(self, ui: Ui, query: Mapping[str, str]) -> None:
        """Builds the screen. With an empty query it shows the last choice, and with no `by` the last ranking."""
        self.ui, self.width, words = ui, chart_width(ui), ui.words
        remembered = read_query(setting(ui.store, _CHOICE, ""))
        asked = query.get("by", remembered.get("by"))
        self.by = next((one for one in Ranking if one == asked), Ranking.WINS)
        self.choosers = choosers = Choosers(ui, query or remembered, self._show)
        self.race: list[RaceLine] = []
        actions = []
        if choosers.contests.ids:
            body = [choosers.buttons(), self._rankings()]
            try:
                league = League(ui.store, choosers.contests, self.by)
            except Refusal as refusal:
                body += self._without_totals(refusal)
            else:
                self.race = league.race(ui.store, MOST_LINES)
                body += [Leaders(ui, league, self._compare).root, self._notes(league), *self._chart(league)]
                share = partial(self._offer_sharing, league)
                actions.append(icon_button(ui, ft.Icons.IOS_SHARE_ROUNDED, words("key.share"), share))
        elif choosers.query:
            body = [choosers.buttons(), *choosers.nothing_fits()]
        else:
            play = main_button(ui, words("statistics.empty-action"), partial(ui.navigation.go, "/"))
            body = [choosers.buttons(), card(ui, text(words("standings.empty"))), play]
        self.root = framed(ui, title_bar(ui, words("tab.standings"), None, actions), body, tabs(ui, ROUTE))

    def resized(self) -> bool:
        return chart_width(self.ui) != self.width

    def result_changed(self, game_id: int | None) -> None:
        if not self.ui.in_dialog:
            self.ui.navigation.redraw()

    async def _show(self, query: Mapping[str, str]) -> None:
        """Shows another choice, and remembers it if the store has room."""
        route = with_query(ROUTE, {"by": self.by, **query})
        with suppress(Refusal):
            remember(self.ui.store, _CHOICE, route.partition("?")[2])
        await show_route(self.ui, route)
        with suppress(Refusal):
            await self.ui.store.durable()

    async def _compare(self, one: Player, other: Player) -> None:
        await self.ui.navigation.go(rivalry_route(one, other, self.choosers.query))

    def _rankings(self) -> ft.Control:
        """Returns the switch between the four rankings, whose words shrink until the longest fits."""
        ui = self.ui
        labels = {by: ui.words(f"standings.by.{by}") for by in Ranking}
        room = (min(ui.size[0], WIDEST) - 2 * MARGIN - 6) / len(labels) - 6
        size = max(min(15 * ui.text_scale, room / (max(map(ems, labels.values())) * BOLD_WIDTH)), SMALLEST_TEXT)
        keys: list[ft.Control] = []
        for by, label in labels.items():
            words = text(label, size / ui.text_scale, bold=by is self.by)
            words.no_wrap = True
            box = ft.Container(words, height=TARGET, expand=True, border_radius=11, alignment=ft.Alignment.CENTER)
            if by is self.by:
                box.bgcolor, box.border = ui.palette.card, ft.Border.all(1, ui.palette.edge)
            keys.append(
                pressable(ui, box, partial(self._show, {"by": by, **self.choosers.query}), label, by is self.by)
            )
        return ft.Container(ft.Row(keys, spacing=0), bgcolor=ui.palette.dock, border_radius=14, padding=3)

    def _without_totals(self, refusal: Refusal) -> list[ft.Control]:
        """Says why these games can't be ranked by totals. If they are of several kinds, it offers each that can."""
        ui, contests = self.ui, self.choosers.contests
        games = dict.fromkeys(GameName.of(rules) for rules in contests.rules if counting_of(rules).compares_totals)
        if contests.is_one_game or not games:
            return [card(ui, text(ui.words.refusal(refusal)))]
        keys = [button(ui, ui.words.game(game), partial(self.choosers.choose_game, str(game))) for game in games]
        return [card(ui, text(ui.words("standings.which-game"))), *keys]

    def _notes(self, league: League) -> ft.Control:
        ui, words, period = self.ui, self.ui.words, self.choosers.period
        lines = footnotes(words, league)
        if self.by is Ranking.WINS and len({one.wins for one in league.ranked}) < len(
            {one.place for one in league.ranked}
        ):
            lines.insert(0, words("standings.level-on-wins"))
        lines.append(words.dotted([contests_in_words(words, league.contests), period.detail]))
        return column([note(ui, line) for line in lines], 4)

    def _chart(self, league: League) -> list[ft.Control]:
        ui, words = self.ui, self.ui.words
        if not self.race:
            return []
        series = [
            Series(f"{one.look.animal} {words.name(one.name)}".strip(), ui.palette.player(one.look.colour), one.wins)
            for one in self.race
        ]
        notes = [words("standings.race.help")]
        if len(series) < len(league.ranked):
            notes.append(words("standings.race.leaders"))
        chart = line_chart(ui, series, words("standings.race"), low=0, height=190)
        return [heading(ui, words("standings.race")), card(ui, column([chart, note(ui, " ".join(notes))]))]

    def _offer_sharing(self, league: League) -> None:
        ui, words, choosers = self.ui, self.ui.words, self.choosers
        send = partial(send_games, ui, choosers.contests.ids, choosers.period.name)
        items = [
            Item(
                words("send.title"),
                send,
                detail=contests_in_words(words, league.contests),
                icon=ft.Icons.QR_CODE_ROUNDED,
            ),
            Item(words("share.picture"), partial(self._share_picture, league), icon=ft.Icons.IMAGE_OUTLINED),
        ]
        show_menu(ui, words("key.share"), items)

    async def _share_picture(self, league: League) -> None:
        # Imported late: only sharing needs the printed layout.
        from scorekeeper.features.sharing.pictures import Poster, Racer, standings_svg

        words = self.ui.words.on_paper
        period = chosen_period(self.ui.store, words, self.choosers.query)
        season = period.name if "season" in period.choice else ""
        poster = Poster(
            details=[words.dotted([season, contests_in_words(words, league.contests), period.detail])],
            heads=figure_heads(words, league),
            rows=[(one.place, one.player, figures(words, league, one)) for one in league.ranked],
            footnotes=footnotes(words, league),
            race=[Racer(one.name, LIGHT.player(one.look.colour), one.wins) for one in self.race],
        )
        await self.ui.shell.share_picture("standings", standings_svg(words, poster))
