"""The ways to give games to someone: opening the Send screen, and one game's menu of text, picture and paper."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from scorekeeper.live.table import Table
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.dialogs import Item, show_menu


@dataclass
class GamesToSend:
    """The games that the Send screen shows. They are kept in the session, since a season's ids fit in no route."""

    ids: tuple[int, ...] = ()
    about: str = ""


async def send_games(ui: Ui, game_ids: Iterable[int], about: str = "") -> None:
    """Opens the Send screen on these games. `about` is a line that names them, such as a season's name."""
    chosen = ui.kept(GamesToSend)
    chosen.ids, chosen.about = tuple(game_ids), about
    await ui.navigation.go("/send")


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
    sending = partial(send_games, ui, [table.id], words.game(record.game.rules))
    show_menu(ui, words("key.share"), [Item(words("send.title"), sending, detail=words("send.title.help")), *items])
