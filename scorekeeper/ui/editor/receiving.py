"""The preview of a game that a friend has sent as text."""

from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.ruleset import Ruleset
from scorekeeper.family.editor import editor_of
from scorekeeper.family.rulebook import option_value
from scorekeeper.ui.context import Ui
from scorekeeper.ui.editor.row_views import row_view
from scorekeeper.ui.editor.saving import ask_to_save
from scorekeeper.ui.widgets.controls import card, column, heading, main_button, text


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
