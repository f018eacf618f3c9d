"""One player's statistics in one game."""

from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.parts.frame import framed, title_bar


class StatisticsScreen(Screen):
    def __init__(self, ui: Ui, player_id: int, ruleset_name: str) -> None:
        self.root = framed(ui, title_bar(ui, ui.words(f"game.{ruleset_name}"), f"/players/{player_id}"), [])
