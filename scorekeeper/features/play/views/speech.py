"""Say the scores: has the phone speak each turn's result and who is next."""

from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import State
from scorekeeper.family.narration import last_events, whose_move
from scorekeeper.language.direction import ISOLATES
from scorekeeper.live.news import News
from scorekeeper.ui.context import Ui

_UNSPOKEN = dict.fromkeys(map(ord, ISOLATES))


class Announcer:
    """Speaks the scores aloud as a game goes on, if this phone's setting for that is on. No tap waits for it."""

    def __init__(self, ui: Ui, game: AnyGame) -> None:
        self._ui, self._game = ui, game

    def hear(self, game: AnyGame, news: News) -> None:
        """Speaks of a turn that has ended or a last score that has changed. Undo stops what is being said."""
        ui, before, now = self._ui, self._game.state, game.state
        self._game = game
        if not (ui.preferences.speaks and ui.shell.has_voice):
            return
        has_turn = bool(now.turns) and _last_turn(before) != _last_turn(now)
        if news.taken_back or len(now.turns) < len(before.turns):
            ui.page.run_task(ui.shell.say, "")
        elif has_turn or now.winners != before.winners:
            words = ui.words.about(game.rules.name)
            lines = [*(last_events(words, game) if has_turn else ()), whose_move(words, game)]
            ui.page.run_task(ui.shell.say, ". ".join(lines).translate(_UNSPOKEN))


def _last_turn(state: State) -> tuple[int, list[int]]:
    """How many turns there are, and the last one's points. A correction of an earlier turn leaves these alone."""
    return len(state.turns), [turn.points for turn in state.turns[-1:]]
