"""Home: the games in progress, a card for each game that can be started, and the device's notices."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

import flet as ft

from scorekeeper.family.screen.tile import DICE_FONT, glyphs
from scorekeeper.features.setup.offers import Offer, all_offers, first_offers, matches, pad_offers
from scorekeeper.language.dates import day_heading
from scorekeeper.language.searching import searchable
from scorekeeper.store.games.history import Filter, Summary, games_in_progress, list_games
from scorekeeper.store.settings import setting
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import button, card, chip, column, heading, pressable, text, text_field
from scorekeeper.ui.widgets.dialogs import show_sheet
from scorekeeper.ui.widgets.frame import framed, tabs, title_bar
from scorekeeper.ui.widgets.summaries import progress_line, scores_line

GROUPS = ("own", "sheets", "pig", "zonk", "other")
LAST_BACKUP = "device.last-backup"
SAFARI = ("ios", "mac")
"""The values of `way_to_install` that mean Safari, which clears a tab's storage after seven days without a visit."""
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


def last_backup_line(ui: Ui) -> str:
    if day := setting(ui.store, LAST_BACKUP):
        return ui.words("notice.last-backup", day=day_heading(ui.words, date.fromisoformat(day), date.today()))
    return ui.words("notice.no-backup")


def device_notices(ui: Ui) -> list[ft.Control]:
    words, device, notices = ui.words, ui.device, []
    if device.apply_update:
        notices.append(_notice(ui, words("notice.update"), [chip(ui, words("notice.update-now"), device.apply_update)]))
    in_safari = device.way_to_install in SAFARI
    if in_safari or device.may_clear_games:
        warning = words("notice.seven-days" if in_safari else "notice.may-clear")
        if list_games(ui.store, Filter(), limit=1):
            back_up = chip(ui, words("notice.back-up"), partial(ui.navigation.go, "/backup"))
            notices.append(_notice(ui, f"{warning} {last_backup_line(ui)}", [*_install_chip(ui), back_up]))
        elif in_safari:  # Now is the time to install, with no games to move.
            notices.append(_notice(ui, warning, _install_chip(ui)))
    return notices


def _install_chip(ui: Ui) -> list[ft.Control]:
    if ui.device.way_to_install == "prompt":
        return [chip(ui, ui.words("notice.install"), ui.device.install)]
    return [chip(ui, ui.words("notice.install-how"), partial(_show_steps, ui))] if ui.device.way_to_install else []


def _show_steps(ui: Ui) -> None:
    steps = [ui.words(f"install.{ui.device.way_to_install}")]
    if ui.device.way_to_install in SAFARI and list_games(ui.store, Filter(), limit=1):
        steps.append(ui.words("install.own-storage"))
    show_sheet(ui, ui.words("notice.install-how"), [text(step) for step in steps])


def _notice(ui: Ui, message: str, chips: list[ft.Control]) -> ft.Control:
    box = card(ui, column([text(message, 14), ft.Row(chips, wrap=True)], 8), 12)
    box.bgcolor = ui.palette.gold_tint
    return box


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
