"""Draws the standings as a podium over a table, in which tapping two players compares them."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import flet as ft

from scorekeeper.family.screen.fitting import BOLD_WIDTH
from scorekeeper.features.statistics.standings import League, Ranked, figure_heads, figures
from scorekeeper.language.short_names import short_names
from scorekeeper.language.widths import ems
from scorekeeper.store.people.players import Player, looks_together
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.avatars import avatar
from scorekeeper.ui.widgets.charts import chart_width
from scorekeeper.ui.widgets.controls import card, column, pressable, text, whole_words
from scorekeeper.ui.widgets.long_lists import long_list

FIRST_ROWS = 12
STEP_HEIGHTS = {1: 92, 2: 66, 3: 46}
WIDEST_STEP = 104
PICTURE, GAP = 32, 8
MOST_COLUMNS = 3
LEAST_NAME = 72
"""The least width in pixels for a name. Figures that would leave it less go under it."""
HEAD_SIZE, FIGURE_SIZE = 13, 16
SMALLEST_NAME = 13
"""The least size of a name. One that would need less to fit is shortened."""


def fitting_names(ui: Ui, players: Sequence[Player], width: float, size: float) -> tuple[str, ...]:
    """Returns the players' names, shortened where they are wider than `width` in bold text of this size."""
    names, own = tuple(one.name for one in players), tuple(one.short_name for one in players)
    return short_names(ui.words, names, width / (size * BOLD_WIDTH), own)


class Leaders:
    """The podium and the table of some standings."""

    def __init__(self, ui: Ui, league: League, compare: Callable[[Player, Player], Awaitable[None]]) -> None:
        self.ui, self.league, self._compare = ui, league, compare
        self._heads = figure_heads(ui.words, league)
        # Text grows less than the phone asks, or no two columns would fit.
        self._scale = min(ui.text_scale, 1.2)
        first = [league.players[one.player] for one in league.ranked[:FIRST_ROWS]]
        self._looks = dict(zip(first, looks_together(first), strict=True))
        self._picked: Player | None = None
        self._boxes: dict[Player, list[ft.Container]] = defaultdict(list)
        self._hint = text(ui.words("standings.compare"), 14, ui.palette.muted)
        table = card(ui, long_list(ui, "ranked", league.ranked, lambda one: one.player, self._table, FIRST_ROWS), 6)
        hint = ft.Container(ft.Semantics(content=self._hint, live_region=True), padding=ft.Padding(top=10))
        self.root = column([*self._podium(), table, hint], 0)

    async def _pick(self, player: Player) -> None:
        first, ui = self._picked, self.ui
        if first and first != player:
            await self._compare(first, player)
            return
        self._picked = None if first else player
        for box in self._boxes[player]:
            box.bgcolor = ui.palette.tint if self._picked else None
        self._hint.value = ui.words("standings.compare" if first else "standings.compare.next", name=player.name)
        self.root.update()

    def _box(self, player: Player, content: ft.Control, padding: ft.PaddingValue) -> ft.Container:
        """Returns a box that is tinted while this player is the first of two to compare."""
        box = ft.Container(content, padding=padding, border_radius=12)
        box.bgcolor = self.ui.palette.tint if player == self._picked else None
        self._boxes[player].append(box)
        return box

    def _podium(self) -> list[ft.Control]:
        ui, lines = self.ui, self.league.podium
        if not lines:
            return []
        players = [self.league.players[one.player] for one in lines]
        width = min(WIDEST_STEP, (chart_width(ui) - 2 * GAP) / 3)
        names = fitting_names(ui, players, width - 4, FIGURE_SIZE * self._scale)
        steps = [self._step(one, name, width) for one, name in zip(lines, names, strict=True)]
        if len(steps) == 3:
            steps[:2] = steps[1::-1]
        row = ft.Row(steps, spacing=GAP, alignment=ft.MainAxisAlignment.CENTER)
        row.vertical_alignment = ft.CrossAxisAlignment.END
        return [ft.Semantics(content=row, exclude_semantics=True)]  # the table says the same

    def _step(self, one: Ranked, name: str, width: float) -> ft.Control:
        ui, player = self.ui, self.league.players[one.player]
        look, figure = self._looks[player], figures(ui.words, self.league, one)[0]
        size = min(24, (width - 10) / (ems(figure) * BOLD_WIDTH))
        block = ft.Container(
            text(figure, size / ui.text_scale, ui.palette.on_player, bold=True),
            height=STEP_HEIGHTS[one.place],
            bgcolor=ui.palette.player(look.colour),
            border_radius=ft.BorderRadius.only(top_left=12, top_right=12),
            alignment=ft.Alignment.CENTER,
        )
        parts: list[ft.Control] = [avatar(ui, player.name, look, 52), self._text(name, FIGURE_SIZE, bold=True), block]
        box = self._box(player, ft.Column(parts, spacing=2, horizontal_alignment=ft.CrossAxisAlignment.CENTER), 0)
        box.border_radius = block.border_radius
        box.width, box.on_click = width, ui.handler(partial(self._pick, player))
        return box

    def _table(self, lines: Sequence[Ranked]) -> ft.Control:
        ui, words = self.ui, self.ui.words
        rows = [figures(words, self.league, one) for one in lines]
        place_width = self._width([words.number(one.place) for one in lines], HEAD_SIZE + 1)
        room, widths = chart_width(ui) - place_width - PICTURE - 2 * GAP, list[float]()
        for at, head in enumerate(self._heads[:MOST_COLUMNS]):
            # Figures stand further apart than heads, or 15 and 109 would read as one number.
            width = max(self._width([head], HEAD_SIZE), self._width([row[at] for row in rows], FIGURE_SIZE) + GAP) + GAP
            if widths and room - width < LEAST_NAME * self._scale:
                break
            widths.append(width)
            room -= width

        def cells(texts: Sequence[str], size: float, colour: str | None = None) -> list[ft.Control]:
            found: list[ft.Control] = []
            for at, (value, width) in enumerate(zip(texts, widths, strict=False)):
                cell = self._text(value, size, colour, bold=not at)
                cell.width, cell.text_align = width, ft.TextAlign.END
                found.append(cell)
            return found

        heads = ft.Row(cells(self._heads, HEAD_SIZE, ui.palette.muted), spacing=0, alignment=ft.MainAxisAlignment.END)
        parts: list[ft.Control] = [
            ft.Container(ft.Semantics(content=heads, exclude_semantics=True), padding=ui.sides(8, 8, 4))
        ]
        players = [self.league.players[one.player] for one in lines]
        names = fitting_names(ui, players, room, SMALLEST_NAME)
        for one, row, player, short in zip(lines, rows, players, names, strict=True):
            named = [f"{head} {figure}" for head, figure in zip(self._heads, row, strict=True)]
            name = whole_words(ui, short, FIGURE_SIZE * self._scale / ui.text_scale, room)
            place = self._text(words.number(one.place), HEAD_SIZE + 1, ui.palette.muted)
            place.width = place_width
            picture = avatar(ui, player.name, self._looks.get(player, player.look), PICTURE)
            who = ft.Row([place, picture, ft.Container(name, expand=True)], spacing=GAP, expand=True)
            content: ft.Control = ft.Row([who, *cells(row, FIGURE_SIZE)], spacing=0)
            if below := named[len(widths) : MOST_COLUMNS]:
                rest = self._text(
                    words.dotted(part.replace(" ", "\xa0") for part in below), HEAD_SIZE, ui.palette.muted
                )
                rest.no_wrap = False
                content = column([content, ft.Container(rest, padding=ui.sides(place_width + PICTURE + 2 * GAP, 0))], 0)
            said = words.dotted([f"{words('ending.place', place=one.place)}\xa0{words.name(player.name)}", *named])
            parts.append(pressable(ui, self._box(player, content, 8), partial(self._pick, player), said))
            parts.append(ft.Divider(height=1, thickness=1, color=ui.palette.line, leading_indent=8, trailing_indent=8))
        return column(parts[:-1], 0)

    def _text(self, value: str, size: float, colour: str | None = None, bold: bool = False) -> ft.Text:
        line = text(value, size * self._scale / self.ui.text_scale, colour, bold)
        line.no_wrap = True
        return line

    def _width(self, texts: Sequence[str], size: float) -> float:
        return max(map(ems, texts)) * size * self._scale * BOLD_WIDTH
