"""Finds stored games by the name or title of what was played, such as Farkle."""

import json
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal, nearest, quoted
from scorekeeper.core.registry import RULESETS, GameName, find_ruleset, game_names
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.language.vocabulary import as_written, key
from scorekeeper.notation.headers import game_named
from scorekeeper.store.database.connection import Store

HAS_RULES = "ruleset || options IN (SELECT value FROM json_each(?))"
"""An SQL condition that selects games by their rules. Its parameter comes from `keys_where` or `keys_of`."""


@lru_cache(maxsize=256)
def stored_rules(ruleset: str, options: str) -> Ruleset[Any] | None:
    """Returns the rules that a stored game's `ruleset` and `options` describe, or None if they can't be read."""
    try:
        return find_ruleset(ruleset)(json.loads(options))
    except (ValueError, TypeError, AttributeError):
        return None


def stored_game(ruleset: str, options: str) -> GameName | None:
    """Returns the name of the game that a stored `ruleset` and `options` describe, or None for an unknown ruleset.

    If only the options can't be read, it is the ruleset's name.
    """
    if rules := stored_rules(ruleset, options):
        return GameName.of(rules)
    return GameName(ruleset) if ruleset in RULESETS else None


def rules_played(store: Store) -> dict[str, Ruleset[Any]]:
    """Returns every set of rules that a stored game has, the last played first, keyed by `ruleset || options`."""
    sql = """
        SELECT ruleset, options FROM games GROUP BY ruleset, options
        ORDER BY max(coalesce(played, began)) DESC, max(id) DESC
    """
    found = ((row, stored_rules(row["ruleset"], row["options"])) for row in store.rows(sql))
    return {row["ruleset"] + row["options"]: rules for row, rules in found if rules}


def keys_where(store: Store, wanted: Callable[[Ruleset[Any]], bool]) -> str:
    """Returns the parameter for the SQL condition `HAS_RULES` that selects the games whose rules pass `wanted`."""
    return json.dumps([stored for stored, rules in rules_played(store).items() if wanted(rules)])


def keys_of(store: Store, *games: GameName) -> str:
    """Returns the parameter for the SQL condition `HAS_RULES` that selects the games with one of these names."""
    rows = store.rows("SELECT DISTINCT ruleset, options FROM games")
    return json.dumps([row["ruleset"] + row["options"] for row in rows if stored_game(**row) in games])


def games_called(typed: str, among: Iterable[Ruleset[Any]]) -> set[GameName]:
    """Returns the kinds of game in `among` that the user means by a typed name.

    An unknown name is refused. It may be a name in any language, a title or `RULESET: TITLE`. If all of a ruleset's
    games have titles, its name takes them all.
    """
    known = {rules: GameName.of(rules) for rules in among}
    games = set(known.values())
    if spelt_out := {game for game in games if fold(str(game)) == fold(typed)}:
        return spelt_out
    titled = {game for game in games if game.title and key(game.title) == key(typed)}
    try:
        name = game_named(typed)
    except Refusal:
        if titled:
            return titled
        titles = {key(game.title): game.title for game in known.values() if game.title}
        spelt = as_written("game", game_names()) | titles
        hint = spelt.get(nearest(key(typed), spelt) or "")
        raise Refusal("unknown-game", word=quoted(typed), games=(*game_names(), *titles.values()), hint=hint) from None
    return titled or games & {GameName(name)} or {game for rules, game in known.items() if rules.called == name}
