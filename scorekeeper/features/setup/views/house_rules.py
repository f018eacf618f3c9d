"""The part of the set-up screen that chooses house rules and presets.

It is drawn from the ruleset's list of options.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import flet as ft

from scorekeeper.core.options import Option, Options, Value
from scorekeeper.core.ruleset import TITLE
from scorekeeper.family.rulebook import option_value
from scorekeeper.family.screen.display import display_of
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.store.settings import forget_preset, forget_title, preset_named, save_preset, saved_presets
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import card, chip, column, link_row, text_field, wrapped
from scorekeeper.ui.widgets.dialogs import ask, confirm
from scorekeeper.ui.widgets.option_rows import OptionRows, switch_row

UNFOLDED = "house-rules"
"""The key in `Ui.memory` that says whether the house rules are unfolded."""
MOST_SUMMED_UP = 3
EditLineup = Callable[[Callable[[Lineup], Lineup]], Awaitable[None]]


class HouseRules:
    """The set-up screen's collapsible section for house rules: a summary line, then options, presets and input mode."""

    def __init__(self, ui: Ui, change: EditLineup, redraw: Callable[[], None]) -> None:
        self.ui, self.change, self._redraw = ui, change, redraw
        self.rows = OptionRows(ui, self._choose)

    def controls(self, lineup: Lineup) -> list[ft.Control]:
        ui, is_unfolded = self.ui, bool(self.ui.memory.get(UNFOLDED))
        icon = ft.Icons.EXPAND_LESS_ROUNDED if is_unfolded else ft.Icons.EXPAND_MORE_ROUNDED
        line = card(ui, link_row(ui, ui.words("setup.house-rules"), self._summary(lineup), self._fold, icon=icon), 0)
        if not is_unfolded:
            return [line]
        rows = [self.rows.row(option, lineup.rules.options[option.name]) for option in lineup.ruleset.known_options]
        if lineup.ruleset.family.editor:
            edit = partial(ui.navigation.replace, lineup.offer.route("/sheet"))
            rows.insert(0, link_row(ui, ui.words("editor.open"), "", edit))
        return [line, *self._way_in(lineup), *self._presets(lineup), card(ui, column(rows, 0), 0)]

    def _summary(self, lineup: Lineup) -> str:
        """Returns a line summarising the rules: the chosen preset and the game's first option, or else non-default
        options.
        """
        words, rules = self.ui.words, lineup.rules
        usual = lineup.ruleset(lineup.ruleset.presets.get(lineup.name)).options
        changed = [option for option in rules.known_options if rules.options[option.name] != usual[option.name]]
        preset = [label for label, options in self._labelled_presets(lineup) if _in_force(lineup, options)][:1]
        shown = rules.known_options[:1] if preset or not changed else changed
        parts = [
            words(
                "setup.option-name",
                option=words(f"option.{option.name}"),
                value=option_value(words, option, rules.options[option.name]),
            )
            for option in shown[:MOST_SUMMED_UP]
        ]
        more = words("fix.more", count=len(shown) - len(parts)) if len(shown) > len(parts) else ""
        return words.dotted([*preset, *parts, more])

    def _fold(self) -> None:
        self.ui.memory[UNFOLDED] = not self.ui.memory.get(UNFOLDED)
        self._redraw()

    async def _choose(self, option: Option, value: Value) -> None:
        await self.change(lambda lineup: lineup.choosing(option.name, value))

    def _way_in(self, lineup: Lineup) -> list[ft.Control]:
        """Returns the switch for how turns are entered on this device (as points, or throw by throw), if the game has
        one.
        """
        ui, words, display = self.ui, self.ui.words, display_of(lineup.ruleset)
        if display.offers_points:
            label, about, is_on = "way.points", "way.points.help", lineup.by_points
            switch = partial(self.change, lambda old: replace(old, by_points=not old.by_points))
        elif display.every_throw_help:
            label, about, is_on = "way.every", display.every_throw_help(lineup.rules), lineup.every_throw
            switch = partial(self.change, lambda old: replace(old, every_throw=not old.every_throw))
        else:
            return []
        detail = words.dotted([words(about), words("setup.this-device")])
        return [card(ui, switch_row(ui, words(label), detail, is_on, switch), 0)]

    def _saved(self, lineup: Lineup) -> dict[str, Options]:
        return {name: one for name, one in saved_presets(self.ui.store, lineup.ruleset).items() if TITLE not in one}

    def _labelled_presets(self, lineup: Lineup) -> list[tuple[str, Options]]:
        words = self.ui.words
        built_in: dict[str, Options] = {"standard": {}, **lineup.ruleset.presets}
        if lineup.name in built_in:  # a game of its own, which the others would turn into a different game
            built_in = {"standard": built_in[lineup.name]}
        presets = [(words(f"preset.{name}"), options) for name, options in built_in.items()]
        taken = {label for label, _ in presets}
        return presets + [
            (words("summary.note", note=name) if name in taken else words.typed(name), options)
            for name, options in self._saved(lineup).items()
        ]

    def _presets(self, lineup: Lineup) -> list[ft.Control]:
        ui, words, in_force = self.ui, self.ui.words, partial(_in_force, lineup)
        if title := lineup.offer.title:  # a game of its own, whose rules are saved as they change
            forget = chip(ui, words("preset.forget", title=title), partial(self._ask_to_forget, lineup, title))
            return [wrapped([chip(ui, words("editor.send"), partial(self._send, lineup)), forget])]
        presets, saved = self._labelled_presets(lineup), self._saved(lineup)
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


def _in_force(lineup: Lineup, options: Options) -> bool:
    return replace(lineup, chosen=options).rules == lineup.rules
