"""The cards and rows that open a game's set-up, and the screen that lists and searches all games."""

import re
from collections.abc import Sequence
from functools import partial
from math import cos, sin

import flet as ft

from scorekeeper.core.dice import Dice
from scorekeeper.core.ruleset import Poster
from scorekeeper.family.screen.palette import LIGHT
from scorekeeper.family.screen.tile import DICE_FONT, glyphs
from scorekeeper.features.setup.offers import Offer, all_offers, matches, pad_offers
from scorekeeper.language.searching import searchable
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import (
    button,
    card,
    column,
    heading,
    link_row,
    pressable,
    text,
    text_field,
    whole_words,
)
from scorekeeper.ui.widgets.frame import MARGIN, WIDEST, framed, title_bar

ALL_GAMES = "/new"
GROUPS = ("own", "sheets", "pig", "zonk", "other")
GAP, PADDING = 10, 12
WIDEST_PICTURE = 170
FAN_ANGLE = 0.24
"""The angle between neighbours in a fan of dice, in radians."""


def poster_cards(ui: Ui, posters: dict[Offer, Poster]) -> ft.Control:
    """Returns the large cards of the featured games: side by side, unless the text is too large for that."""
    across = 1 if ui.large_text else len(posters)
    room = (min(ui.size[0], WIDEST) - 2 * MARGIN + GAP) / max(len(posters), 1) - GAP - 2 * PADDING
    cards: list[ft.Control] = []
    for offer, poster in posters.items():
        title, about = ui.words.game(offer), _about(ui, offer)
        picture = _picture(ui, poster, offer.ruleset.emblem, min(room, WIDEST_PICTURE))
        lines = [
            whole_words(ui, title, 20, room * len(posters) / across, ui.palette.on_felt),
            text(_without_lone_number(about), 14, ui.palette.on_felt),
        ]
        content = column([ft.Container(picture, alignment=ft.Alignment.CENTER), *lines], spacing=0)
        box = ft.Container(content, bgcolor=poster.colour, border_radius=16, padding=PADDING, expand=across > 1)
        cards.append(pressable(ui, box, partial(ui.navigation.go, offer.route()), f"{title}\n{about}"))
    if across == 1:
        return column(cards, GAP)
    return ft.Row(cards, spacing=GAP, intrinsic_height=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)


def _without_lone_number(line: str) -> str:
    """Ties a closing number to the word before it, so that it never wraps onto a line of its own."""
    return re.sub(r" (?=\d+$)", "\xa0", line)


def _picture(ui: Ui, poster: Poster, dice: Dice, width: float) -> ft.Control:
    """Returns a featured game's illustration: its dice spread in a fan, after its mascot if it has one."""
    side, height = width * 0.26, width * 0.62
    parts: list[ft.Control] = []
    middle, tilt = width / 2, 0.0
    if poster.mascot:
        size = width * 0.48
        mascot = ft.Text(poster.mascot, size=size / ui.text_scale, style=ft.TextStyle(height=1.2), no_wrap=True)
        parts.append(ft.Container(mascot, left=width * 0.06, top=0))
        middle, tilt = width * 0.82, FAN_ANGLE
    radius = width * 0.75
    for place, face in enumerate(dice):
        angle = (place - (len(dice) - 1) / 2) * FAN_ANGLE
        pips = ft.Text(
            glyphs((face,)),
            font_family=DICE_FONT,
            size=side / ui.text_scale,
            color=LIGHT.ink,
            style=ft.TextStyle(height=1),
            no_wrap=True,
        )
        die = ft.Container(
            pips,
            width=side,
            height=side,
            left=middle + radius * sin(angle) - side / 2,
            top=height * 0.22 + radius * (1 - cos(angle)),
            rotate=angle + tilt,
            bgcolor=LIGHT.card,
            border_radius=side / 5,
            alignment=ft.Alignment.CENTER,
        )
        parts.append(die)
    return ft.Stack(parts, width=width, height=height, clip_behavior=ft.ClipBehavior.NONE)


def game_row(ui: Ui, offer: Offer) -> ft.Control:
    """Returns a line with a game's dice, name and tagline, which opens its set-up."""
    emblem = glyphs(offer.ruleset.emblem[:3])
    dice = ft.Text(emblem, font_family=DICE_FONT, size=20 / ui.text_scale, color=ui.palette.accent, no_wrap=True)
    before = None if ui.large_text else ft.Container(dice, width=68)
    return link_row(ui, ui.words.game(offer), _about(ui, offer), partial(ui.navigation.go, offer.route()), before)


def _about(ui: Ui, offer: Offer) -> str:
    return ui.words(f"game.{offer.name}" if offer.title else f"tagline.{offer.name}")


class AllGamesScreen(Screen):
    """Every game that can be started, by kind, with a field to search them."""

    def __init__(self, ui: Ui) -> None:
        self.ui, self.offers = ui, all_offers(ui.store)
        self.search = text_field(ui, ui.words("home.search"))
        self.search.prefix_icon, self.search.dense = ft.Icons.SEARCH_ROUNDED, True
        self.search.on_change, self.search.margin = ui.handler(self._searched), ft.Margin(top=4)
        self.listed = column(self._by_kind())
        receive = button(ui, ui.words("home.receive"), partial(ui.navigation.go, "/backup?for=rules"))
        self.root = framed(ui, title_bar(ui, ui.words("home.new-game"), "/"), [self.search, self.listed, receive])

    def _searched(self) -> None:
        typed = self.search.value.strip()
        self.listed.controls = self._found(typed) if typed else self._by_kind()
        self.listed.update()

    def _found(self, typed: str) -> list[ft.Control]:
        if found := [offer for offer in self.offers if matches(offer, typed)]:
            found.sort(key=lambda offer: searchable(typed) not in searchable(self.ui.words.game(offer)))
            return [self._card(found)]
        return [text(self.ui.words("home.no-match"), 15), self._card(pad_offers(typed))]

    def _by_kind(self) -> list[ft.Control]:
        groups: dict[str, list[Offer]] = {group: [] for group in GROUPS}
        for offer in self.offers:
            groups.setdefault("own" if offer.title else offer.ruleset.family.group, []).append(offer)
        return [
            control
            for group, offers in groups.items()
            if offers
            for control in (heading(self.ui, self.ui.words(f"home.group.{group}")), self._card(offers))
        ]

    def _card(self, offers: Sequence[Offer]) -> ft.Control:
        return card(self.ui, column([game_row(self.ui, offer) for offer in offers], 0), 0)
