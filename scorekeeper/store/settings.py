"""Small things that the app remembers, as JSON under a name: among them saved house rules and open invitations."""

import json
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from scorekeeper.core.names import clean_name, fold, new_name
from scorekeeper.core.options import Options
from scorekeeper.core.registry import RULESETS
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.core.versions import marks_of
from scorekeeper.store.database.connection import Store
from scorekeeper.store.database.schema import INVITATIONS
from scorekeeper.store.pasts import Aspects, record_deletion, record_save, thing_named


def setting(store: Store, name: str, default: Any = None) -> Any:
    rows = store.rows("SELECT value FROM settings WHERE name = ?", [name])
    return json.loads(rows[0]["value"]) if rows else default


def remember(store: Store, name: str, value: object) -> None:
    with store.writing() as db:
        db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value, ensure_ascii=False)])


def forget(store: Store, name: str) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM settings WHERE name = ?", [name])


def save_named(store: Store, kind: str, name: str, content: dict[str, object], replacing: str | None = None) -> None:
    """Saves a season or a sheet as a setting, in place of the one of that name or else of the name `replacing`."""
    with store.writing():
        old, value = replacing or name, {"name": name, **content}
        was = _named_aspects(setting(store, thing_named(kind, old)))
        record_save(store, kind, name, _named_aspects(value), (old, was) if was else None)
        forget(store, thing_named(kind, old))
        remember(store, thing_named(kind, name), value)


def delete_named(store: Store, kind: str, name: str) -> None:
    """Deletes a season or a sheet, if there is one of that name."""
    with store.writing():
        if last := _named_aspects(setting(store, thing_named(kind, name))):
            record_deletion(store, kind, name, last)
        forget(store, thing_named(kind, name))


def shared_of(value: dict[str, Any]) -> dict[str, Any]:
    """The aspects of a saved season or sheet that other phones follow: its name, and all the rest as one."""
    return {"name": value.get("name"), "content": {key: one for key, one in value.items() if key != "name"}}


def _named_aspects(value: object) -> Aspects:
    return {aspect: marks_of(one) for aspect, one in shared_of(value).items()} if isinstance(value, dict) else {}


def enters_every_throw(store: Store) -> bool:
    """Returns whether new games on this device take every throw of a turn, instead of its final dice."""
    return setting(store, "every-throw") is True


def set_enters_every_throw(store: Store, chosen: bool) -> None:
    remember(store, "every-throw", chosen)


_FORGOTTEN = "device.forgotten-titles"


def saved_presets(store: Store, ruleset: type[Ruleset[Any]]) -> dict[str, Options]:
    """Returns the options of each set of house rules saved for this ruleset, by its name. Invalid ones are skipped."""
    presets = {}
    sql = "SELECT value FROM settings WHERE instr(name, ?) = 1 ORDER BY name"
    for row in store.rows(sql, [f"{preset_kind(ruleset)}."]):
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            saved = json.loads(row["value"])
            presets[clean_name(saved["name"])] = ruleset(saved["options"]).settings
    return presets


def saved_titled_rules(store: Store) -> list[Ruleset[Any]]:
    """Returns the saved rules that have a title, so that a title is known even before its first game."""
    saved = (kind(options) for kind in RULESETS.values() for options in saved_presets(store, kind).values())
    return [rules for rules in saved if rules.title]


def preset_named(store: Store, ruleset: type[Ruleset[Any]], typed: str) -> str | None:
    """Returns the name of the saved house rules that saving under the typed name would replace, if any."""
    wanted = fold(clean_name(typed))
    return next((name for name in saved_presets(store, ruleset) if fold(name) == wanted), None)


def save_preset(store: Store, typed: str, rules: Ruleset[Any]) -> None:
    """Saves house rules under a name, replacing any of the same name."""
    save_named(store, preset_kind(type(rules)), new_name(typed), {"options": dict(rules.settings)})


def forget_preset(store: Store, ruleset: type[Ruleset[Any]], name: str) -> None:
    delete_named(store, preset_kind(ruleset), name)


def preset_kind(ruleset: type[Ruleset[Any]]) -> str:
    """The start of the name of each setting that holds saved rules of this ruleset."""
    return f"preset.{ruleset.name}"


def forget_title(store: Store, ruleset: type[Ruleset[Any]], title: str) -> None:
    """Removes a user-defined game from the Home screen's list, even if stored games have its title.

    Saving it again brings it back.
    """
    with store.writing():
        forget_preset(store, ruleset, title)
        remember(store, _FORGOTTEN, sorted(forgotten_titles(store) | {(ruleset.name, fold(title))}))


def forgotten_titles(store: Store) -> set[tuple[str, str]]:
    return {(ruleset, title) for ruleset, title in setting(store, _FORGOTTEN, [])}


KEPT = "kept:"
"""The prefix of a key in `Invitation.holders` that reserves a player for the owner's phone, so no guest takes them.

Guests' keys never contain a colon.
"""


@dataclass(frozen=True, slots=True)
class Invitation:
    token: str = field(repr=False)
    game_id: int
    holders: dict[str, int] = field(repr=False)
    """The id of the player that each guest's phone plays as, by the phone's secret key.

    It is not a position in the turn order, since a rematch changes those.
    """

    @property
    def guests(self) -> dict[str, int]:
        return {key: held for key, held in self.holders.items() if not key.startswith(KEPT)}


def load_invitations(store: Store) -> list[Invitation]:
    return [Invitation(**one) for one in setting(store, INVITATIONS, [])]


def save_invitations(store: Store, invitations: Iterable[Invitation]) -> None:
    remember(store, INVITATIONS, [asdict(one) for one in invitations])


def follow_merge(store: Store, games: Collection[int], gone_id: int, kept_id: int) -> None:
    """Updates these games' invitations after two players were merged: the guest who held `gone_id` now holds `kept_id`.

    Any older claim on `kept_id` is dropped.
    """

    def followed(one: Invitation) -> Invitation:
        holders = {key: kept_id if held == gone_id else held for key, held in one.holders.items() if held != kept_id}
        return replace(one, holders=holders) if one.game_id in games else one

    if invitations := load_invitations(store):
        save_invitations(store, map(followed, invitations))
