"""How a turn of Hog is read and written as text: one throw, of any number of dice."""

from typing import Any

from scorekeeper.core.dice import digits
from scorekeeper.core.entries import Entry, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.banking.text import BankingGrammar


class HogGrammar(BankingGrammar):
    def _dice_due(self, rules: Any, turn: Any) -> None:
        return None

    def _past_the_end(self, rules: Any, seat: int) -> Refusal:
        return Refusal("past-throw")

    def _word(self, entry: Entry) -> str:
        return " ".join(digits(entry.dice)) if isinstance(entry, Throw) else super()._word(entry)
