"""The page for two players: their score against each other, their figures, and whether the lead could be luck."""

from collections.abc import Mapping
from functools import partial

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.fitting import BOLD_WIDTH
from scorekeeper.features.sharing.views import send_games
from scorekeeper.features.statistics.contests import contests_in_words
from scorekeeper.features.statistics.rivalry import Rivalry, luck_in_words
from scorekeeper.features.statistics.views.choosers import Choosers, show_route
from scorekeeper.features.statistics.views.leaders import SMALLEST_NAME, fitting_names
from scorekeeper.language.queries import with_query
from scorekeeper.language.widths import ems
from scorekeeper.language.words import DASH
from scorekeeper.store.people.players import Player, load_player, looks_together
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.avatars import avatar
from scorekeeper.ui.widgets.charts import chart_width
from scorekeeper.ui.widgets.controls import card, column, heading, main_button, text, whole_words
from scorekeeper.ui.widgets.figures import decimal, note
from scorekeeper.ui.widgets.frame import MARGIN, framed, title_bar

LAST_GAMES = 5
SMALLEST_IN_TITLE = 15


def rivalry_route(one: Player, other: Player, query: Mapping[str, str]) -> str:
    return with_query(f"/players/{one.id}/and/{other.id}", query)


class RivalryScreen(Screen):
    def __init__(self, ui: Ui, one_id: int, other_id: int, query: Mapping[str, str]) -> None:
        if one_id == other_id:
            raise Refusal("no-such-page")
        self.ui, self.width, words = ui, chart_width(ui), ui.words
        self.players = one, other = load_player(ui.store, one_id), load_player(ui.store, other_id)
        self.looks = looks_together(self.players)
        choosers = Choosers(ui, query, self._show, (one_id, other_id))
        contests, foot = choosers.contests, None
        if contests.ids:
            self.rivalry = Rivalry(ui.store, contests, self.players)
            body = [
                choosers.buttons(),
                self._score(),
                self._last_games(),
                self._figures(),
                self._luck(),
                *self._notes(),
            ]
            send = main_button(ui, words("rivals.send", name=other.name), partial(send_games, ui, contests.ids, ""))
            if ui.large_text:  # at the foot it would cover much of the page
                body.append(send)
            else:
                foot = ft.Container(send, padding=ft.Padding(left=MARGIN, right=MARGIN, top=6, bottom=10))
        elif choosers.query:
            body = [choosers.buttons(), *choosers.nothing_fits()]
        else:
            body = [card(ui, text(words("rivals.never", names=(one.name, other.name))))]
        counted = text(contests_in_words(words, contests), 14 / ui.text_scale, ui.palette.muted)
        counted.max_lines, counted.overflow = 1, ft.TextOverflow.ELLIPSIS
        title = words.filled_in(fitting_names(ui, self.players, self.width * 0.4, SMALLEST_IN_TITLE), "players")
        self.root = framed(ui, title_bar(ui, title, "/standings", subtitle=counted), body, foot)

    def resized(self) -> bool:
        return chart_width(self.ui) != self.width

    def result_changed(self, game_id: int | None) -> None:
        if not self.ui.in_dialog:
            self.ui.navigation.redraw()

    async def _show(self, query: Mapping[str, str]) -> None:
        await show_route(self.ui, rivalry_route(*self.players, query))

    def _said(self, content: ft.Control, label: str, figures: list[str]) -> ft.Control:
        """Returns a row with a figure for each player, which a screen reader says with their names."""
        words = self.ui.words
        each = [f"{words.name(player.name)} {figure}" for player, figure in zip(self.players, figures, strict=True)]
        return ft.Semantics(content=content, label=words.dotted([label, *each]), container=True, exclude_semantics=True)

    def _score(self) -> ft.Control:
        ui, words, rivalry = self.ui, self.ui.words, self.rivalry
        width, picture = self.width * 0.28, min(68, self.width * 0.22)
        names = fitting_names(ui, self.players, width, SMALLEST_NAME)

        def player(side: int) -> ft.Control:
            name = whole_words(ui, names[side], 16, width, ui.palette.on_felt)
            name.text_align = ft.TextAlign.CENTER
            parts: list[ft.Control] = [avatar(ui, self.players[side].name, self.looks[side], picture), name]
            return ft.Column(parts, width=width, spacing=2, horizontal_alignment=ft.CrossAxisAlignment.CENTER)

        wins = [words.number(side.wins) for side in rivalry.sides]
        size = min(46, (self.width - 2 * width - 16) / (ems(":".join(wins)) * BOLD_WIDTH)) / ui.text_scale
        # Three texts in a row, so that each number stays beside its player in either direction of writing.
        score = ft.Row([text(part, size, ui.palette.on_felt, bold=True) for part in (wins[0], ":", wins[1])], spacing=6)
        row = ft.Row([player(0), ft.Container(score, height=picture), player(1)], spacing=0)
        row.alignment, row.vertical_alignment = ft.MainAxisAlignment.SPACE_BETWEEN, ft.CrossAxisAlignment.START
        parts = [self._said(row, words("statistics.rivals"), wins)]
        if rivalry.draws:
            draws = text(words("rivals.draws", count=rivalry.draws), 14, ui.palette.on_felt_muted)
            draws.text_align = ft.TextAlign.CENTER
            parts.append(draws)
        return ft.Container(column(parts, 0), bgcolor=ui.palette.felt, border_radius=16, padding=14)

    def _last_games(self) -> ft.Control:
        """Returns who took each of the last games, the newest at the end."""
        ui, words, winners = self.ui, self.ui.words, self.rivalry.winners[-LAST_GAMES:]

        def picture(winner: int | None) -> ft.Control:
            if winner is not None:
                return avatar(ui, self.players[winner].name, self.looks[winner], 32)
            sign = text("=", 18 / ui.text_scale, bold=True)
            return ft.Container(
                sign, width=32, height=32, border_radius=32, bgcolor=ui.palette.dock, alignment=ft.Alignment.CENTER
            )

        label = words("rivals.last-five" if len(winners) == LAST_GAMES else "rivals.so-far")
        names = [words("rivals.draw") if one is None else words.name(self.players[one].name) for one in winners]
        pictures = ft.Row(list(map(picture, winners)), spacing=3, tight=True)
        row = ft.Row([text(label, bold=True), pictures], wrap=True, alignment=ft.MainAxisAlignment.SPACE_BETWEEN)
        row.vertical_alignment = ft.CrossAxisAlignment.CENTER
        said = words.dotted([label, words.filled_in(names)])
        return card(ui, ft.Semantics(content=column([row]), label=said, container=True, exclude_semantics=True))

    def _figures(self) -> ft.Control:
        ui, words, sides = self.ui, self.ui.words, self.rivalry.sides
        rows: dict[str, list[float | None]] = {
            "statistics.average": [side.average for side in sides],
            "statistics.best": [side.best for side in sides],
            "rivals.biggest-win": [side.biggest_win for side in sides],
            "rivals.longest-run": [side.longest_run for side in sides],
            "rivals.current-run": [side.current_run if side.current_run > 1 else None for side in sides],
        }
        lines = []
        for key, values in rows.items():
            if values != [None, None]:
                places = 1 if key == "statistics.average" else 0
                both = [DASH if value is None else decimal(words, value, places) for value in values]
                size = 19 * min(ui.text_scale, 1.2)
                width = max(map(ems, both)) * size * BOLD_WIDTH + 4
                own, theirs = (text(figure, size / ui.text_scale, bold=True) for figure in both)
                own.width, theirs.width, theirs.text_align = width, width, ft.TextAlign.END
                label = text(words(key), 14 * min(ui.text_scale, 1.2) / ui.text_scale, ui.palette.muted, expand=True)
                label.text_align = ft.TextAlign.CENTER
                lines.append(self._said(ft.Row([own, label, theirs]), words(key), both))
        return card(ui, column(lines, 14))

    def _luck(self) -> ft.Control:
        ui = self.ui
        answer = text(luck_in_words(ui.words, self.rivalry), 15, ui.palette.muted)
        title = heading(ui, ui.words("rivals.luck"))
        return card(ui, column([title, ft.Container(answer, padding=ui.sides(2, 0))], 2), ui.sides(12, 12, 8, 12))

    def _notes(self) -> list[ft.Control]:
        rivalry = self.rivalry
        has_totals = any(side.average is not None for side in rivalry.sides)
        notes = {
            "rivals.help": True,
            "standings.unscored": has_totals and rivalry.has_unscored,
            "standings.mixed-rules": has_totals and rivalry.contests.mixes_rules,
            "rivals.one-game": not rivalry.contests.is_one_game,
        }
        return [note(self.ui, self.ui.words(key)) for key, applies in notes.items() if applies]
