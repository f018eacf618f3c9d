"""Which games' totals may be compared: those of one game under the same house rules."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from scorekeeper.core.registry import GameName, game_called
from scorekeeper.core.ruleset import TITLE, Ruleset
from scorekeeper.family.counting import counting_of
from scorekeeper.store.games.naming import stored_rules


class Variant(NamedTuple):
    rules: Ruleset[Any]
    """Without the title."""
    stored_as: tuple[str, ...]
    """The values of `games.options` that mean these rules."""

    @property
    def test(self) -> str:
        """An SQL condition on `games`, whose parameters are `values`."""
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
