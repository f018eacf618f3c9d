"""The input controls of the form for adding a past game: the kind of game, players' totals and score card boxes."""

from collections.abc import Callable
from functools import partial

import flet as ft

from scorekeeper.core.options import Option, Value
from scorekeeper.features.history.past_game import Cell, PastGame
from scorekeeper.features.setup.offers import Offer
from scorekeeper.features.setup.views.game_menus import game_items, show_rules
from scorekeeper.language.words import Words
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.controls import chip, heading, icon_button, without_focus
from scorekeeper.ui.widgets.dialogs import show_menu
from scorekeeper.ui.widgets.points_field import PointsField, step_through


class GameChoice:
    """The chips that choose a past game's kind and house rules."""

    def __init__(self, ui: Ui, past: PastGame, changed: Callable[[], None]) -> None:
        self.ui, self.past, self._changed = ui, past, changed

    def chips(self) -> list[ft.Control]:
        ui, lineup = self.ui, self.past.lineup
        arrow = ft.Icon(ft.Icons.ARROW_DROP_DOWN_ROUNDED, color=ui.palette.ink, size=20)
        label = ui.words.game(lineup.offer)
        name = ui.words("setup.option-name", option=ui.words("history.by-ruleset"), value=label)
        chips: list[ft.Control] = [chip(ui, label, self._ask_for_game, after=arrow, selected=True, name=name)]
        if lineup.ruleset.known_options:
            chips.append(chip(ui, ui.words("setup.house-rules"), self._ask_for_rules))
        return chips

    def _ask_for_game(self) -> None:
        items = game_items(self.ui, self.past.lineup.offer, self._choose, self._choose_typed)
        show_menu(self.ui, self.ui.words("history.by-ruleset"), items)

    def _choose(self, offer: Offer) -> None:
        self.past.choose(self.ui.store, offer)
        self._changed()

    def _choose_typed(self, offer: Offer) -> None:
        self._choose(offer)
        self._ask_for_rules()  # a new game's lowest total may win

    def _ask_for_rules(self) -> None:
        async def choose(option: Option, value: Value) -> None:
            lineup = self.past.lineup.choosing(option.name, value)
            lineup.rules.check_names(())  # options that don't go together are refused before they are kept
            self.past.lineup = lineup
            self._changed()
            self._ask_for_rules()

        show_rules(self.ui, self.past.lineup.rules, choose)


class ScoreFields:
    """The past-game form's inputs for each player's total and score card boxes, or its buttons for marking who won."""

    def __init__(
        self, ui: Ui, past: PastGame, remove: Callable[[str], object], changed: Action, finish: Action
    ) -> None:
        self.ui, self.past, self._remove, self._changed, self._finish = ui, past, remove, changed, finish
        self.fields: dict[Cell, PointsField] = {}

    def controls(self) -> list[ft.Control]:
        ui, words, card = self.ui, self.ui.words, self.past.card if self.past.unfolded else None
        self.fields = {}
        controls: list[ft.Control] = []
        for name in self.past.lineup.names:
            if self.past.winner_only:
                controls.append(ft.Row([self._winner_key(name), self._remove_key(name)], spacing=6))
                continue
            if card:
                controls.append(heading(ui, words.name(name)))
                for box in card.boxes:
                    label = words("past.box", name=name, box=card.label(words, box))
                    controls.append(self._row(Cell(name, box.name), label, box.signed))
            row = self._row(Cell(name), words("totals.of", name=name), signed=True)
            row.controls.append(self._remove_key(name))
            controls.append(row)
            self._say_sum(name)
        step_through(ui, list(self.fields.values()), self._finish)
        return controls

    def read(self) -> None:
        """Copies every field's text into the form.

        Call it before acting, since a last change may arrive only with the tap.
        """
        self.past.typed.update({cell: one.field.value for cell, one in self.fields.items()})

    def show(self) -> None:
        """Writes the form's values into the existing fields, which keeps the keyboard open."""
        for cell, one in self.fields.items():
            one.field.value, one.field.error = self.past.typed.get(cell, ""), None
            if cell.box is None:
                self._say_sum(cell.name)

    async def focus_first(self) -> None:
        if first := next(iter(self.fields.values()), None):
            await first.focus()

    def _remove_key(self, name: str) -> ft.Control:
        ui, label = self.ui, self.ui.words("setup.remove", name=name)
        key = icon_button(ui, ft.Icons.CLOSE_ROUNDED, label, partial(self._remove, name), ui.palette.muted)
        key.margin = ft.Margin(top=2)
        return without_focus(key)

    def _winner_key(self, name: str) -> ft.Control:
        def toggle() -> None:
            self.past.winners ^= {name}
            self._changed()

        ui, won = self.ui, name in self.past.winners
        icon = ft.Icons.CHECK_CIRCLE_ROUNDED if won else ft.Icons.RADIO_BUTTON_UNCHECKED_ROUNDED
        mark = ft.Icon(icon, color=ui.palette.accent if won else ui.palette.muted)
        key = chip(ui, ui.words.name(name), toggle, before=mark, selected=won)
        key.expand = True
        return key

    def _row(self, cell: Cell, label: str, signed: bool) -> ft.Row:
        value = self.past.typed.get(cell, "")
        one = self.fields[cell] = PointsField(self.ui, label, value, partial(self._typed, cell.name), signed)
        return one.root

    def _typed(self, name: str) -> None:
        self.read()
        if self.past.unfolded and Cell(name) in self.fields:
            self._say_sum(name)
            self.fields[Cell(name)].field.update()

    def _say_sum(self, name: str) -> None:
        ui, field, total = self.ui, self.fields[Cell(name)].field, self.past.worked_out(name)
        differs = difference_line(ui.words, self.past, name)
        field.helper = None if total is None else differs or ui.words("past.sum", total=total)
        field.helper_style = ft.TextStyle(size=14, color=ui.palette.red if differs else ui.palette.ink)


def difference_line(words: Words, past: PastGame, name: str) -> str:
    totals = past.differing_total(name)
    return words("past.differs", name=name, total=totals[0], typed=totals[1]) if totals else ""
