"""Where a game was until a moment ago. It can be brought back as long as this screen is up."""

from functools import partial

from scorekeeper.store.games.stored import Deleted
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import button, card, main_button, text
from scorekeeper.ui.widgets.frame import framed, title_bar


class DeletedScreen(Screen):
    def __init__(self, ui: Ui, deleted: Deleted) -> None:
        async def bring_back() -> None:
            if ui.memory.get("deleted"):
                await ui.tables.undelete(deleted)
                if ui.memory.pop("deleted", None):  # not after a second tap, nor once the screen is left
                    ui.navigation.redraw()

        leave = partial(ui.navigation.back, "/history", past=f"/game/{deleted.id}")
        body = [
            card(ui, text(ui.words("delete.done"))),
            button(ui, ui.words("delete.undo"), bring_back),
            main_button(ui, ui.words("delete.leave"), leave),
        ]
        self.root = framed(ui, title_bar(ui, ui.words("delete.done-title")), body)
