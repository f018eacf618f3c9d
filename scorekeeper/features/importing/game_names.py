"""Finding the rules that a file, or the user, means by a game's name."""

from collections.abc import Iterable
from typing import Any

from scorekeeper.core.options import Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import RULESETS, game_called
from scorekeeper.core.ruleset import OWN_ROWS, TITLE, Ruleset
from scorekeeper.language.vocabulary import key
from scorekeeper.notation.headers import game_named, read_option

_LOWEST_WINS = {"wins": "lowest"}


def known_game(typed: str) -> str | None:
    """The app's own name for the game typed, in any language, or None if it has no such game."""
    try:
        return game_named(typed)
    except Refusal:
        return None


def rules_named(names: Iterable[str], options: Options) -> dict[str, Ruleset[Any]]:
    """Maps each game name to its rules, with those of `options` that apply to it. An option that fits none is refused.

    An option that none has is refused.
    """
    games = {name: _ruleset_named(name) for name in names}
    unplaced = [name for name in options if not any(_has(ruleset, name) for ruleset, _ in games.values())]
    rules = {}
    for name, (ruleset, preset) in games.items():
        chosen = dict(preset)
        for option, value in options.items():
            if option in (TITLE, OWN_ROWS) and _has(ruleset, option):
                chosen[option] = value
            elif option in unplaced or _has(ruleset, option):
                chosen.update([read_option(ruleset, option, value) if isinstance(value, str) else (option, value)])
        rules[name] = ruleset(chosen)
    return rules


def with_lowest_winning(rules: Ruleset[Any]) -> Ruleset[Any]:
    """The rules changed so that the lowest total wins, or unchanged if the game has no such option."""
    return type(rules)({**rules.settings, **_LOWEST_WINS}) if _LOWEST_WINS.keys() <= rules.options.keys() else rules


def _ruleset_named(typed: str) -> tuple[type[Ruleset[Any]], Options]:
    if name := known_game(typed):
        return game_called(name)
    name, _, title = typed.partition(": ")
    if name in RULESETS and title:
        return RULESETS[name], {TITLE: title}
    return next(ruleset for ruleset in RULESETS.values() if ruleset.needs_title), {TITLE: typed}


def _has(ruleset: type[Ruleset[Any]], option: str) -> bool:
    if option == OWN_ROWS:
        return ruleset.family.editor is not None
    return option == TITLE or any(key(option) == key(known.name) for known in ruleset.known_options)
