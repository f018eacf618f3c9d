"""The dialog that saves rules under a title, and the preview of rules that a friend has sent."""

from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.names import fold, new_title
from scorekeeper.core.ruleset import TITLE, Ruleset
from scorekeeper.family.editor import editor_of
from scorekeeper.family.rulebook import option_value
from scorekeeper.features.setup.offers import Offer, own_game
from scorekeeper.features.setup.views.row_page import row_view
from scorekeeper.store.settings import preset_named, save_preset
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import card, column, heading, main_button, text, text_field
from scorekeeper.ui.widgets.dialogs import ask, confirm


def ask_to_save(ui: Ui, rules: Ruleset[Any], replaces: str = "") -> None:
    """Asks for a title, saves the rules under it, and opens their set-up.

    Replacing any title but `replaces` is confirmed.
    """

    async def save(titled: Ruleset[Any]) -> None:
        save_preset(ui.store, titled.title, titled)
        await ui.store.durable()
        await ui.navigation.replace(Offer.of(titled).route())

    async def save_unless_taken(typed: str) -> None:
        title = new_title(typed)
        titled = type(rules)({**rules.settings, TITLE: title})
        existing = own_game(ui.store, rules.name, title)
        is_taken = existing or preset_named(ui.store, type(rules), title)
        if is_taken and existing != titled.settings and fold(title) != fold(replaces):
            question, warning = words("preset.replace.title", title=title), words("preset.replace.warning")
            confirm(ui, question, warning, words("preset.replace"), partial(save, titled))
        else:
            await save(titled)

    words = ui.words
    field = text_field(ui, words("setup.title-field"), rules.title)
    field.autofocus = not rules.title
    note = text(words("editor.save.again" if replaces else "editor.save.about"), 15, ui.palette.muted)
    ask(ui, words("editor.save.title"), field, words("app.save"), save_unless_taken, [note])


def rules_preview(ui: Ui, rules: Ruleset[Any]) -> list[ft.Control]:
    words = ui.words
    lines = [text(words.game(rules), 21, bold=True), text(words("editor.based-on", game=rules.name), 15)]
    for option in rules.known_options:
        if (value := rules.options[option.name]) != option.default:
            label, shown = words(f"option.{option.name}"), option_value(words, option, value)
            lines.append(text(words("setup.option-name", option=label, value=shown), 15))
    add = main_button(ui, words("editor.receive.add"), partial(ask_to_save, ui, rules))
    controls: list[ft.Control] = [card(ui, column(lines, spacing=4)), add]
    if editor := editor_of(rules):
        rows = [row_view(ui, row) for row in editor.rows(words, rules)]
        controls += [heading(ui, words("editor.rows")), card(ui, column(rows, spacing=14))]
    return controls
