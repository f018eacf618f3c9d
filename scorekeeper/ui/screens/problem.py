"""In place of a screen that can't be shown."""

from functools import partial

from scorekeeper.core.refusal import Refusal
from scorekeeper.features.play.views.menu import ask_to_delete
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import button, card, main_button, text
from scorekeeper.ui.widgets.frame import framed, title_bar


class ProblemScreen(Screen):
    def __init__(self, ui: Ui, refusal: Refusal) -> None:
        body = [
            card(ui, text(ui.words.refusal(refusal))),
            main_button(ui, ui.words("problem.history"), partial(ui.navigation.replace, "/history")),
        ]
        if ui.ticket is not None:
            back = main_button(ui, ui.words("guest.back"), partial(ui.navigation.replace, "/"))
            body[1:] = [] if refusal.code in ("invitation-ended", "game-deleted") else [back]
        elif refusal.code == "no-replay":
            game_id = int(ui.navigation.route.partition("?")[0].strip("/").split("/")[1])
            body.append(button(ui, ui.words("menu.delete"), partial(ask_to_delete, ui, game_id)))
        self.root = framed(ui, title_bar(ui, ui.words("problem.title"), None if ui.ticket else "/"), body)
