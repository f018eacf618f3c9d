"""Which stored games count as won or lost, and which were played by rules alike enough to compare totals.

A game played alone, or ended before any turn, was neither won nor lost.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import GameName, game_called
from scorekeeper.core.ruleset import TITLE, Ruleset
from scorekeeper.family.counting import counting_of
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.naming import stored_rules
from scorekeeper.store.games.stored import load_game

HAS_RIVAL = "EXISTS (SELECT 1 FROM seats rival WHERE rival.game_id = games.id AND rival.seat = 1)"
"""An SQL condition on `games`: the game has more than one player."""


def had_turn(store: Store, among: str = "1", values: Sequence[object] = ()) -> str:
    """Returns an SQL condition on finished `games` that excludes those ended before anyone had a turn.

    The summary of a game ended in its first round, or at 0 all round, doesn't show whether anyone had a turn,
    so those few are replayed.

    It is valid only for games that pass `among` with `values`.
    """
    sql = f"""
        SELECT id FROM games
        WHERE {among} AND ended_early AND (turn = 1 OR NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND total))
    """
    unplayed = {row["id"] for row in store.rows(sql, values)}
    for game_id in sorted(unplayed):
        with suppress(Refusal):  # a game that can't be read shows no turn
            if load_game(store, game_id).record.game.state.contested:
                unplayed.remove(game_id)
    return f"games.id NOT IN ({', '.join(map(str, unplayed))})"


class Variant(NamedTuple):
    """One set of house rules under which totals can be compared."""

    rules: Ruleset[Any]
    """The rules, stripped of their title and of the options that make no difference when totals are compared."""
    stored_as: tuple[str, ...]
    """The values of `games.options` that mean these rules."""

    @property
    def test(self) -> str:
        """An SQL condition on `games`: the game was played by these rules. Its parameters are `values`."""
        return f"ruleset = ? AND options IN ({', '.join('?' * len(self.stored_as))})"

    @property
    def values(self) -> list[str]:
        return [self.rules.name, *self.stored_as]


def variants_among(ruleset: str, stored_options: Iterable[str]) -> list[Variant]:
    """Groups the stored options by the rules that they mean, in the order given. Unreadable ones are skipped."""
    found: dict[tuple[GameName, Ruleset[Any]], list[str]] = {}
    for text in stored_options:
        if rules := stored_rules(ruleset, text):
            game, same = GameName.of(rules), (TITLE, *counting_of(rules).same_totals)
            options = {name: value for name, value in rules.settings.items() if name not in same}
            found.setdefault((game, type(rules)({**game_called(game.name)[1], **options})), []).append(text)
    return [Variant(rules, tuple(texts)) for (_, rules), texts in found.items()]
