"""The screen that explains a game's rules, with the chosen house rules worked in."""

from typing import Any

import flet as ft

from scorekeeper.core.ruleset import Ruleset
from scorekeeper.family.rulebook import rulebook
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import card, column, heading, text
from scorekeeper.ui.widgets.frame import framed, title_bar


class RulesScreen(Screen):
    def __init__(self, ui: Ui, rules: Ruleset[Any], back_to: str) -> None:
        body: list[ft.Control] = []
        for title, paragraphs in rulebook(ui.words, rules):
            body += [heading(ui, title), card(ui, column([_paragraph(paragraph) for paragraph in paragraphs]))]
        self.root = framed(ui, title_bar(ui, ui.words("rules.title", game=rules), back_to), body)


def _paragraph(words: str) -> ft.Control:
    paragraph = text(words)
    paragraph.style = ft.TextStyle(height=1.35)
    return paragraph
