"""A turn of Thousand, and where a player stands, in words."""

from typing import cast

from scorekeeper.core.game import AnyGame
from scorekeeper.games.banking.narration import BankingNarrator
from scorekeeper.games.banking.rules import BankingTurn
from scorekeeper.games.thousand.rules import Thousand
from scorekeeper.language.words import Words


class ThousandNarrator(BankingNarrator):
    def standing(self, words: Words, game: AnyGame, seat: int) -> str:
        rules, state = cast(Thousand, game.rules), game.state
        least, lost = rules.least_hold(state, seat), rules.lost_turns(state, seat)
        if rules.on_barrel(state, seat):
            where = words("thousand.barrel", least=least)
        elif rules.out_of_pit(state, seat):
            where = words("thousand.pit", least=least)
        else:
            where = words("thousand.to-open", least=least) if least else ""
        return words.dotted([where, words("thousand.lost-turns", count=lost) if lost else ""])

    def _loss(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        return words("turn.zonk" if turn.stake else "turn.zonk-at-once", lost=turn.stake)
