"""Every ruleset that the app knows. `scorekeeper/games/__init__.py` registers the built-in ones."""

from typing import Any

from scorekeeper.core.options import Options
from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.core.ruleset import Ruleset

RULESETS: dict[str, type[Ruleset[Any]]] = {}
"""In the order that Home shows them."""


def register(*rulesets: type[Ruleset[Any]]) -> None:
    RULESETS.update((ruleset.name, ruleset) for ruleset in rulesets)


def find_ruleset(name: str) -> type[Ruleset[Any]]:
    if name not in RULESETS:
        raise Refusal("unknown-game", word=name, games=tuple(RULESETS), hint=nearest(name, RULESETS))
    return RULESETS[name]


def game_called(name: str) -> tuple[type[Ruleset[Any]], Options]:
    """A ruleset by its name, or a named preset by its own, with the options that it starts from."""
    for ruleset in RULESETS.values():
        if name in ruleset.named_presets:
            return ruleset, ruleset.presets[name]
    return find_ruleset(name), {}


def game_names() -> tuple[str, ...]:
    return tuple(name for ruleset in RULESETS.values() for name in (ruleset.name, *ruleset.named_presets))
