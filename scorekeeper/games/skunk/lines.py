"""A line of Skunk."""

from scorekeeper.core.entries import TABLE, Entry, Throw
from scorekeeper.games.banking.lines import FixedDiceGrammar
from scorekeeper.games.skunk.rules import Skunk


class SkunkGrammar(FixedDiceGrammar):
    def ends_line(self, rules: Skunk, entry: Entry) -> bool:
        """A shared throw belongs to nobody's turn, so no turn marks it as the end of the round."""
        return isinstance(entry, Throw) and entry.seat == TABLE and bool(rules.effect(entry.dice).ends)
