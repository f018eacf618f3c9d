"""The part of the set-up screen that chooses house rules and presets.

It is drawn from the ruleset's list of options.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.options import Option, Options, Value
from scorekeeper.core.ruleset import TITLE
from scorekeeper.family.screen.display import display_of
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.store.settings import forget_preset, forget_title, preset_named, save_preset, saved_presets
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import card, chip, column, heading, pressable, text, text_field, wrapped
from scorekeeper.ui.widgets.dialogs import Item, ask, confirm
from scorekeeper.ui.widgets.option_rows import OptionRows

SHOWN_AT_FIRST = 3
EditLineup = Callable[[Callable[[Lineup], Lineup]], Awaitable[None]]


class HouseRules:
    """The set-up screen's controls for house rules, presets and the way of entering turns."""

    def __init__(self, ui: Ui, change: EditLineup) -> None:
        self.ui, self.change = ui, change
        self.all_shown = False
        self.rows = OptionRows(ui, self._choose)

    def controls(self, lineup: Lineup) -> list[ft.Control]:
        ui, ruleset, values = self.ui, lineup.ruleset, lineup.rules.options
        # An option whose best value depends on the size of the table is asked outright.
        asked = ruleset.proposed_options(ruleset.most_players)
        controls = self._ways_in(lineup)
        for option in ruleset.known_options:
            if option.name in asked:
                controls += self._cards(ui.words(f"option.{option.name}"), self.rows.items(option, values[option.name]))
        options = [option for option in ruleset.known_options if option.name not in asked]
        usual = options[:1] + [option for option in options[1:] if option.name not in ruleset.family.sheet_options]
        unfolded = usual if len(usual) <= SHOWN_AT_FIRST + 2 else usual[:SHOWN_AT_FIRST]
        shown = [one for one in options if self.all_shown or one in unfolded or values[one.name] != one.default]
        rows = [self.rows.row(option, values[option.name]) for option in shown]
        if len(shown) < len(options):
            more = ft.Container(text(ui.words("setup.more"), 15, ui.palette.muted), padding=14)
            rows.append(pressable(ui, more, self._show_all))
        if ruleset.family.editor:
            edit = ft.Container(text(ui.words("editor.open"), 16, ui.palette.accent, bold=True), padding=14)
            rows.insert(0, pressable(ui, edit, partial(ui.navigation.replace, lineup.offer.route("/sheet"))))
        if not rows:
            return controls
        return [
            *controls,
            heading(ui, ui.words("setup.house-rules")),
            *self._presets(lineup),
            card(ui, column(rows, 0), 0),
        ]

    async def _show_all(self) -> None:
        self.all_shown = True
        await self.change(lambda lineup: lineup)

    async def _choose(self, option: Option, value: Value) -> None:
        await self.change(lambda lineup: lineup.choosing(option.name, value))

    def _ways_in(self, lineup: Lineup) -> list[ft.Control]:
        def way(key: str, about: str, **chosen: Any) -> Item:
            choose = partial(self.change, lambda old: replace(old, **chosen))
            return Item(words(key), choose, replace(lineup, **chosen) == lineup, words(about))

        words, display = self.ui.words, display_of(lineup.ruleset)
        if display.offers_points:
            ways = [
                way("key.dice", "way.dice.help", by_points=False),
                way("key.points", "way.points.help", by_points=True),
            ]
            return self._cards(words("setup.what-to-enter"), ways)
        if display.every_throw_help is None:
            return []
        ways = [
            way("way.final", "way.final.help", every_throw=False),
            way("way.every", display.every_throw_help(lineup.rules), every_throw=True),
        ]
        return [
            *self._cards(words("setup.what-to-enter"), ways),
            text(words("way.quickest"), 14, self.ui.palette.muted),
        ]

    def _cards(self, title: str, items: Sequence[Item]) -> list[ft.Control]:
        ui = self.ui
        cards: list[ft.Control] = []
        for item in items:
            lines = [text(item.label, 16, bold=True), text(item.detail, 14, ui.palette.muted)]
            box = card(ui, column(lines, spacing=2), 11 if item.selected else 12)
            if item.selected:
                box.border, box.bgcolor = ft.Border.all(2, ui.palette.accent), ui.palette.tint
            box.expand = not ui.large_text
            cards.append(pressable(ui, box, item.action, selected=item.selected))
        side_by_side = ft.Row(cards, intrinsic_height=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
        return [heading(ui, title), column(cards) if ui.large_text else side_by_side]

    def _presets(self, lineup: Lineup) -> list[ft.Control]:
        def in_force(options: Options) -> bool:
            return replace(lineup, chosen=options).rules == lineup.rules

        ui, words = self.ui, self.ui.words
        if title := lineup.offer.title:  # a game of its own, whose rules are saved as they change
            forget = chip(ui, words("preset.forget", title=title), partial(self._ask_to_forget, lineup, title))
            return [wrapped([chip(ui, words("editor.send"), partial(self._send, lineup)), forget])]
        saved = {name: one for name, one in saved_presets(ui.store, lineup.ruleset).items() if TITLE not in one}
        built_in: dict[str, Options] = {"standard": {}, **lineup.ruleset.presets}
        if lineup.name in built_in:  # a game of its own, which the others would turn into a different game
            built_in = {"standard": built_in[lineup.name]}
        presets = [(words(f"preset.{name}"), options) for name, options in built_in.items()]
        taken = {label for label, _ in presets}
        presets += [
            (words("summary.note", note=name) if name in taken else words.typed(name), options)
            for name, options in saved.items()
        ]
        chips = [
            chip(ui, label, partial(self._adopt, options), selected=in_force(options)) for label, options in presets
        ]
        if not any(in_force(options) for _, options in presets):
            chips.append(chip(ui, words("preset.save"), partial(self._ask_for_name, lineup)))
        for name in [name for name, options in saved.items() if in_force(options)]:
            chips.append(chip(ui, words("preset.forget", title=name), partial(self._ask_to_forget, lineup, name)))
        return [wrapped(chips)] if len(chips) > 1 else []

    async def _send(self, lineup: Lineup) -> None:
        from scorekeeper.notation.writer import rules_lines  # imported late, to keep it out of start-up

        lines = [f"# {self.ui.words('editor.send.how')}", *rules_lines(lineup.rules)]
        await self.ui.shell.share_text(f"{lineup.ruleset.name}-rules", "\n".join(lines) + "\n")

    async def _adopt(self, options: Options) -> None:
        await self.change(lambda lineup: replace(lineup, chosen=options))

    def _ask_for_name(self, lineup: Lineup) -> None:
        async def save(typed: str) -> None:
            save_preset(ui.store, typed, lineup.rules)
            await self._adopt(lineup.chosen)

        async def save_unless_taken(typed: str) -> None:
            if taken := preset_named(ui.store, lineup.ruleset, typed):
                title, warning = words("preset.replace.title", title=taken), words("preset.replace.warning")
                confirm(ui, title, warning, words("preset.replace"), partial(save, typed))
            else:
                await save(typed)

        ui, words = self.ui, self.ui.words
        field = text_field(ui, words("preset.name"))
        field.autofocus = True
        ask(ui, words("preset.save-title"), field, words("app.save"), save_unless_taken)

    def _ask_to_forget(self, lineup: Lineup, name: str) -> None:
        async def forget() -> None:
            if lineup.offer.title:
                forget_title(ui.store, lineup.ruleset, name)
                await ui.store.durable()
                await ui.navigation.back()
            else:
                forget_preset(ui.store, lineup.ruleset, name)
                await self._adopt(lineup.chosen)

        ui, words = self.ui, self.ui.words
        title, warning = words("preset.forget.title", title=name), words("preset.forget.warning")
        confirm(ui, title, warning, words("preset.forget.confirm"), forget)
