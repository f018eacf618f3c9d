"""Home: the games in progress, a card for each game that can be started, and the device's notices."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from scorekeeper.family.screen.tile import DICE_FONT, glyphs
from scorekeeper.features.setup.offers import Offer, all_offers, first_offers, matches, pad_offers
from scorekeeper.language.searching import searchable
from scorekeeper.store.games.history import Filter, Summary, games_in_progress, list_games
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import button, card, column, heading, pressable, text, text_field
from scorekeeper.ui.widgets.device_notices import device_notices
from scorekeeper.ui.widgets.frame import framed, tabs, title_bar
from scorekeeper.ui.widgets.summaries import progress_line, scores_line

GROUPS = ("own", "sheets", "pig", "zonk", "other")
SHOWN_FIRST = 3
MOST_IN_PROGRESS = 30


class GameCards:
    """Home's cards of the games that can be started, with a field to search them."""

    def __init__(self, ui: Ui) -> None:
        self.ui, self.offers = ui, all_offers(ui.store)
        self.first = first_offers(ui.store, self.offers)
        self.search = text_field(ui, ui.words("home.search"))
        self.search.prefix_icon, self.search.dense, self.search.width = ft.Icons.SEARCH_ROUNDED, True, float("inf")
        self.search.on_change = ui.handler(self._searched)
        self.rest = column(self._by_family())
        self.top = column(self._rows(self.first, self._card))
        parts = [heading(ui, ui.words("home.new-game")), self.top, self.search, self.rest]
        receive = button(ui, ui.words("home.receive"), partial(ui.navigation.go, "/backup?for=rules"))
        self.root = column([*parts, receive])

    def _searched(self) -> None:
        typed = self.search.value.strip()
        self.rest.controls = self._found(typed) if typed else self._by_family()
        self.top.visible = not typed  # or the keyboard would cover what is found
        self.ui.page.update(self.top, self.rest)

    def _found(self, typed: str) -> list[ft.Control]:
        if found := [offer for offer in self.offers if matches(offer, typed)]:
            found.sort(key=lambda offer: searchable(typed) not in searchable(self.ui.words.game(offer)))
            return self._rows(found, self._small_card)
        return [text(self.ui.words("home.no-match"), 15), *self._rows(pad_offers(typed), self._small_card)]

    def _by_family(self) -> list[ft.Control]:
        groups: dict[str, list[Offer]] = {group: [] for group in GROUPS}
        for offer in self.offers:
            if offer not in self.first:
                groups.setdefault("own" if offer.title else offer.ruleset.family.group, []).append(offer)
        return [
            control
            for group, offers in groups.items()
            if offers
            for control in (
                heading(self.ui, self.ui.words(f"home.group.{group}")),
                *self._rows(offers, self._small_card),
            )
        ]

    def _rows(self, offers: Sequence[Offer], draw: Callable[[Offer], ft.Control]) -> list[ft.Control]:
        across = 1 if self.ui.large_text else 2
        cards = [*map(draw, offers), *(ft.Container(expand=True) for _ in range(-len(offers) % across))]
        stretch = ft.CrossAxisAlignment.STRETCH
        return [
            ft.Row(cards[start : start + across], spacing=10, intrinsic_height=True, vertical_alignment=stretch)
            for start in range(0, len(cards), across)
        ]

    def _card(self, offer: Offer) -> ft.Control:
        ui, emblem = self.ui, offer.ruleset.emblem
        size = min(26, (ui.size[0] / 2 - 48) / len(emblem)) / ui.text_scale
        dice = ft.Text(glyphs(emblem), font_family=DICE_FONT, size=size, color=ui.palette.accent, no_wrap=True)
        return self._small_card(offer, [ft.Container(dice, height=32)])

    def _small_card(self, offer: Offer, above: Sequence[ft.Control] = ()) -> ft.Control:
        ui = self.ui
        title = ui.words.game(offer)
        tagline = ui.words(f"game.{offer.name}" if offer.title else f"tagline.{offer.name}")
        box = card(ui, column([*above, text(title, 17, bold=True), text(tagline, 14, ui.palette.muted)], spacing=3), 12)
        box.expand = True
        return pressable(ui, box, partial(ui.navigation.go, offer.route()), f"{title}\n{tagline}")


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
