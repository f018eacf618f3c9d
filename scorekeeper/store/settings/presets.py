"""House rules that a table has saved under a name."""

import json
from contextlib import suppress
from typing import Any

from scorekeeper.core.names import clean_name, fold, new_name
from scorekeeper.core.options import Options
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.store.database.connection import Store
from scorekeeper.store.settings.values import remember, setting

_FORGOTTEN = "device.forgotten-titles"


def saved_presets(store: Store, ruleset: type[Ruleset[Any]]) -> dict[str, Options]:
    """Each is its own setting, so that restoring a backup adds to them. Invalid ones are skipped."""
    presets = {}
    for row in store.rows("SELECT value FROM settings WHERE instr(name, ?) = 1 ORDER BY name", [_setting(ruleset, "")]):
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            saved = json.loads(row["value"])
            presets[clean_name(saved["name"])] = ruleset(saved["options"]).settings
    return presets


def preset_named(store: Store, ruleset: type[Ruleset[Any]], typed: str) -> str | None:
    """The saved rules that saving under this name would replace."""
    wanted = fold(clean_name(typed))
    return next((name for name in saved_presets(store, ruleset) if fold(name) == wanted), None)


def save_preset(store: Store, typed: str, rules: Ruleset[Any]) -> None:
    """Replaces any saved rules of the same name."""
    name = new_name(typed)
    remember(store, _setting(type(rules), name), {"name": name, "options": dict(rules.settings)})


def forget_preset(store: Store, ruleset: type[Ruleset[Any]], name: str) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM settings WHERE name = ?", [_setting(ruleset, name)])


def _setting(ruleset: type[Ruleset[Any]], name: str) -> str:
    return f"preset.{ruleset.name}.{fold(name)}"


def forget_title(store: Store, ruleset: type[Ruleset[Any]], title: str) -> None:
    """Takes a titled game off Home, although stored games have its title. Saving it again brings it back."""
    with store.writing():
        forget_preset(store, ruleset, title)
        remember(store, _FORGOTTEN, sorted(forgotten_titles(store) | {(ruleset.name, fold(title))}))


def forgotten_titles(store: Store) -> set[tuple[str, str]]:
    return {(ruleset, title) for ruleset, title in setting(store, _FORGOTTEN, [])}
