"""A line of Zonk, in which each throw is of the dice that were not set aside."""

from typing import Any

from scorekeeper.core.refusal import Refusal
from scorekeeper.games.banking.lines import BankingGrammar
from scorekeeper.games.zonk.set_aside import SetAside, ZonkTurn


class ZonkGrammar(BankingGrammar):
    takes_scoring_dice = True

    def _dice_due(self, rules: SetAside, turn: ZonkTurn | None) -> int:
        return rules.dice_due(turn)

    def _past_the_end(self, rules: Any, seat: int) -> Refusal:
        return Refusal("past-zonk")
