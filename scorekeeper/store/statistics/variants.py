"""Which games' totals may be compared: those of one ruleset under the same house rules."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import find_ruleset
from scorekeeper.core.ruleset import Ruleset

TITLE = """CASE WHEN instr(options, '"title"') AND json_valid(options)
    THEN coalesce(json_extract(options, '$.title'), '') ELSE '' END"""
"""An SQL expression on `games`: the title, or else nothing. Games with different titles are different games."""


class Variant(NamedTuple):
    rules: Ruleset[Any]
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
    found: dict[Ruleset[Any], list[str]] = {}
    for text in stored_options:
        try:
            kind = find_ruleset(ruleset)
            same = kind.family.counting().same_totals
            options = {name: value for name, value in json.loads(text).items() if name not in same}
            found.setdefault(kind(options), []).append(text)
        except (Refusal, ValueError, AttributeError):
            continue
    return [Variant(rules, tuple(texts)) for rules, texts in found.items()]
