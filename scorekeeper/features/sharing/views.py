"""The menu that sends one game to someone: as text, as a picture, or on paper."""

from functools import partial

from scorekeeper.live.table import Table
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.dialogs import Item, show_menu


def show_share(ui: Ui, table: Table) -> None:
    # Imported late, to keep them out of start-up.
    from scorekeeper.features.sharing.describe import write_for_chat
    from scorekeeper.features.sharing.pictures import sheet_html, sheet_svg

    words, record = ui.words, table.record
    # Only the app's own words and digits go into a file's name.
    stem = "-".join([record.game.rules.called, *([f"{record.date:%Y-%m-%d}"] if record.date else [])])
    ways: dict[str, Action] = {
        "picture": lambda: ui.shell.share_picture(stem, sheet_svg(words.on_paper, record)),
        "text": partial(ui.shell.share_text, stem, write_for_chat(words.on_paper, record)),
        "print": lambda: ui.shell.print_page(stem, sheet_html(words.on_paper, record)),
    }
    items = [Item(words(f"share.{way}"), action, detail=words(f"share.{way}.help")) for way, action in ways.items()]
    show_menu(ui, words("key.share"), items)
