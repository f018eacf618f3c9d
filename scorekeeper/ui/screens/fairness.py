"""Are these dice fair?"""

from collections.abc import Mapping

from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.parts.frame import framed, title_bar


class FairnessScreen(Screen):
    def __init__(self, ui: Ui, query: Mapping[str, str]) -> None:
        self.root = framed(ui, title_bar(ui, ui.words("players.title"), "/players"), [])
