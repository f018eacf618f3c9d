"""Home: the games in progress, and a card for each game that can be started."""

from functools import partial

import flet as ft

from scorekeeper.core.registry import RULESETS
from scorekeeper.store.games.history import Summary, games_in_progress
from scorekeeper.tiles.dice import DICE_FONT, glyphs
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import card, column, heading, pressable, text
from scorekeeper.ui.widgets.frame import framed, tabs, title_bar
from scorekeeper.ui.widgets.notices import device_notices
from scorekeeper.ui.widgets.summaries import progress_line, scores_line

SHOWN_FIRST = 3
MOST_IN_PROGRESS = 30


class HomeScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        unfinished = [
            summary for summary in games_in_progress(ui.store, MOST_IN_PROGRESS) if summary.ruleset in RULESETS
        ]
        body = [self._latest(summary) for summary in unfinished[:1]]
        body += [self._earlier(summary) for summary in unfinished[1:SHOWN_FIRST]]
        body += [*device_notices(ui), heading(ui, ui.words("home.new-game")), *self._game_cards()]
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
                text(ui.words(f"game.{summary.ruleset}"), 21, palette.on_felt, bold=True),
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
        title = text(ui.words(f"game.{summary.ruleset}"), 16, bold=True)
        lines = column([title, text(scores_line(ui.words, summary), 14, ui.palette.muted)], spacing=2)
        key = text(ui.words("home.continue"), 15, ui.palette.accent, bold=True)
        return self._continuing(summary, card(ui, self._beside(lines, key), 12))

    def _beside(self, lines: ft.Control, key: ft.Control) -> ft.Control:
        return column([lines, key]) if self.ui.large_text else ft.Row([ft.Container(lines, expand=True), key])

    def _continuing(self, summary: Summary, box: ft.Container) -> ft.Control:
        words = self.ui.words
        facts = {"progress": progress_line(words, summary), "scores": scores_line(words, summary)}
        name = words("home.continue-name", game=summary.ruleset, **facts)
        return pressable(self.ui, box, partial(self.ui.navigation.go, f"/game/{summary.id}"), name)

    def _game_cards(self) -> list[ft.Control]:
        cards = [self._game_card(name) for name in RULESETS]
        across = 1 if self.ui.large_text else 2
        stretch = ft.CrossAxisAlignment.STRETCH
        return [
            ft.Row(cards[start : start + across], spacing=10, intrinsic_height=True, vertical_alignment=stretch)
            for start in range(0, len(cards), across)
        ]

    def _game_card(self, name: str) -> ft.Control:
        ui = self.ui
        title, tagline = ui.words(f"game.{name}"), ui.words(f"tagline.{name}")
        emblem = RULESETS[name].emblem
        size = min(26, (ui.size[0] / 2 - 48) / len(emblem)) / ui.text_scale
        dice = ft.Text(glyphs(emblem), font_family=DICE_FONT, size=size, color=ui.palette.accent, no_wrap=True)
        lines = [ft.Container(dice, height=32), text(title, 17, bold=True), text(tagline, 14, ui.palette.muted)]
        box = card(ui, column(lines, spacing=3), 12)
        box.expand = True
        return pressable(ui, box, partial(ui.navigation.go, f"/new/{name}"), f"{title}\n{tagline}")
