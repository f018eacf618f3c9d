"""Asking which game was played, and by which rules, for results that come from paper or from a file."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from scorekeeper.core.names import new_title
from scorekeeper.core.options import Option, Value
from scorekeeper.core.registry import RULESETS
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.lineup.offers import Offer, all_offers, first_offers
from scorekeeper.ui.context import Ui
from scorekeeper.ui.setup.option_rows import OptionRows
from scorekeeper.ui.widgets.controls import column, main_button, text_field
from scorekeeper.ui.widgets.dialogs import Item, ask, show_sheet

NARROW = 380
Choose = Callable[[Offer], object]


def game_items(ui: Ui, current: Offer | None, choose: Choose, choose_typed: Choose) -> list[Item]:
    """A game whose name is typed comes as a score pad with that title."""

    def ask_for_title() -> None:
        pad = next(name for name, ruleset in RULESETS.items() if ruleset.needs_title)
        field = text_field(ui, words("setup.title-field"))
        field.autofocus = True
        ask(
            ui,
            words("setup.title"),
            field,
            words("app.save"),
            lambda typed: choose_typed(Offer(pad, new_title(typed))),
        )

    words, offers = ui.words, all_offers(ui.store)
    items = [
        Item(words.game(offer), partial(choose, offer), offer == current)
        for offer in dict.fromkeys([*first_offers(ui.store, offers), *offers])
    ]
    return [Item(words("past.other-game"), ask_for_title), *items]


def show_rules(ui: Ui, rules: Ruleset[Any], choose: Callable[[Option, Value], Awaitable[None]]) -> None:
    drawing, is_narrow = OptionRows(ui, choose), ui.size[0] < NARROW
    rows = [drawing.row(option, rules.options[option.name], stacked=is_narrow) for option in rules.known_options]
    done = main_button(ui, ui.words("delete.leave"), ui.close_dialog)
    show_sheet(ui, ui.words("setup.house-rules"), [column(rows, 0), done])
