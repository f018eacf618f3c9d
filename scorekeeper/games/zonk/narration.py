"""A turn of Zonk, in words."""

from typing import cast

from scorekeeper.core.game import AnyGame
from scorekeeper.games.banking.narration import BankingNarrator
from scorekeeper.games.banking.rules import BankingTurn, Outcome
from scorekeeper.games.zonk.rules import Zonk
from scorekeeper.language.words import Words


class ZonkNarrator(BankingNarrator):
    def result(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        if turn.outcome is Outcome.SCORED and not turn.points:
            return words("turn.past-target", points=turn.stake)
        return super().result(words, game, turn)

    def standing(self, words: Words, game: AnyGame, seat: int) -> str:
        rules = cast(Zonk, game.rules)
        to_go = rules.target - game.state.totals[seat]
        return words("zonk.exactly", points=to_go) if rules.exact_target and seat in game.to_move and to_go > 0 else ""

    def _loss(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        key = "turn.zonk-penalty" if turn.points else "turn.zonk" if turn.stake else "turn.zonk-at-once"
        return words(key, lost=turn.stake, points=turn.points)
