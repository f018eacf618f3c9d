"""Merging what is saved under a name: groups, seasons and sheets."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any

from scorekeeper.core.names import clean_name, fold
from scorekeeper.core.registry import RULESETS
from scorekeeper.core.versions import Version, marks_of, newer
from scorekeeper.features.merging.named import Matches, Settled, Thing, settle_all
from scorekeeper.features.merging.players import People
from scorekeeper.features.merging.questions import Named, Referee
from scorekeeper.store.database.connection import Store
from scorekeeper.store.pasts import DELETED, PRESENCE, Past, load_pasts, save_past, thing_named, with_id
from scorekeeper.store.people import groups
from scorekeeper.store.people.groups import GROUP, MEMBER, MOST_MEMBERS, Group
from scorekeeper.store.seasons import SEASON, season_in
from scorekeeper.store.settings import forget, preset_kind, remember, shared_of


def saved_kinds() -> list[str]:
    return [GROUP, SEASON, *map(preset_kind, RULESETS.values())]


def is_saved(setting: str) -> bool:
    """Whether a setting holds groups, a season or a sheet, and not a choice of one phone's."""
    return setting == groups.SETTING or setting.startswith((f"{SEASON}.", "preset."))


def take_saved(
    store: Store, settings: Mapping[str, Any], pasts: Mapping[str, Past], people: People, referee: Referee
) -> int:
    """Merges a file's groups, seasons and sheets into the history, and returns how many changed."""
    rows = store.rows("SELECT name, value FROM settings WHERE instr(name, 'device.') != 1 AND json_valid(value)")
    mine = _by_kind({row["name"]: json.loads(row["value"]) for row in rows}, {})
    theirs, changed = _by_kind(settings, people.names), 0
    for kind in saved_kinds():
        their_pasts = {thing: past for thing, past in pasts.items() if thing.startswith((f"{kind}.", f"{kind}#"))}
        if theirs[kind] or their_pasts:
            their_pasts = {thing: groups.renaming_members(past, people.names) for thing, past in their_pasts.items()}
            my_pasts = load_pasts(store, kind)
            things = [*_things(kind, mine[kind], my_pasts, True), *_things(kind, theirs[kind], their_pasts, False)]
            new_pasts: dict[str, Past] = {}
            living = [_living(kind, some, new_pasts, referee) for some in Matches(things).lists()]
            settled = settle_all(kind, filter(None, living), referee)
            changed += _write(store, kind, mine[kind], settled)
            for one in settled:
                thing = thing_named(kind, one.values["name"])
                is_id_implied = one.past.ids == with_id(thing, Past()).ids
                new_pasts[thing] = replace(one.past, ids=frozenset()) if is_id_implied else one.past
            for thing, past in (dict.fromkeys(my_pasts, Past()) | new_pasts).items():
                save_past(store, thing, past)
    return changed


def _by_kind(settings: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, list[Any]]:
    """The valid groups, seasons and sheets in some settings. Members are renamed by `names`."""
    found: dict[str, list[Any]] = defaultdict(list)
    found[GROUP] = [group.renaming(names) for group in groups.groups_in(settings.get(groups.SETTING))]
    for name, value in settings.items():
        match name.split(".", 2):
            case [kind, _, *_] if kind == SEASON and (season := season_in(value)):
                found[SEASON].append({"name": season.name, "first": str(season.first), "last": str(season.last)})
            case ["preset", ruleset, _]:
                with suppress(ValueError, TypeError, KeyError, AttributeError):
                    RULESETS[ruleset](value["options"])
                    sheet = {"name": clean_name(value["name"]), "options": value["options"]}
                    found[preset_kind(RULESETS[ruleset])].append(sheet)
    return found


def _things(kind: str, saved: list[Any], pasts: Mapping[str, Past], is_mine: bool) -> Iterator[Thing[Any]]:
    for held in saved:
        values = held.shared if kind == GROUP else shared_of(held)
        thing = thing_named(kind, values["name"])
        yield Thing(held, values, with_id(thing, replace(pasts.get(thing, Past()), gone="")), is_mine)
    yield from (Thing(None, {}, past, is_mine) for past in pasts.values() if past.gone and past.ids)


def _living(kind: str, things: list[Thing[Any]], deleted: dict[str, Past], referee: Referee) -> list[Thing[Any]]:
    """Returns one thing's records that hold values, if it stays. If not, its past is added to `deleted`."""
    living, sides = [one for one in things if one.values], []
    for is_mine in (True, False):
        if side := [one for one in things if one.is_mine == is_mine]:
            presence = reduce(newer, (one.past.presence for one in side))
            # Something new, with the name of something deleted, is no less wanted for that.
            sides.append(presence.changed_to(()) if any(one.values for one in side) else presence)
    about = Named(kind, living[0].values["name"] if living else "")
    presence = referee.settle_presence(about, sides[0], sides[-1], living and living[0].values)
    past = reduce(Past.combined_with, (one.past for one in things)).with_versions({PRESENCE: presence})
    if presence.now:
        last = {aspect: marks_of(value) for one in living if one.is_mine for aspect, value in one.values.items()}
        deleted[f"{kind}#{min(past.ids)}"] = replace(past, gone=DELETED, last=last or past.last)
        return []
    for one in living:
        one.past = replace(one.past, ids=past.ids).with_versions({PRESENCE: Version((), presence.edits)})
    return living


def _write(store: Store, kind: str, old: list[Any], settled: list[Settled[Any]]) -> int:
    """Stores the settled things of one kind in place of the old ones, and returns how many changed."""
    new: list[Any] = [
        _group(one) if kind == GROUP else {"name": one.values["name"], **one.values["content"]} for one in settled
    ]
    gone, come = [one for one in old if one not in new], [one for one in new if one not in old]
    if kind != GROUP:
        for value in gone:
            forget(store, thing_named(kind, value["name"]))
        for value in come:
            remember(store, thing_named(kind, value["name"]), value)
    elif gone or come:
        groups.save_groups(store, new)
    return len(come) + len(old) - sum(one.things[0].is_mine for one in settled)


def _group(settled: Settled[Group]) -> Group:
    """The group with its settled members, in an order on which phones come to agree."""
    lists = [thing.held.members for thing in settled.things]
    everyone = groups.usable_names([name for members in lists for name in members])
    # If each phone removed all that the other kept, none is removed, since a group can't be empty.
    staying = [name for name in everyone if settled.values[MEMBER + fold(name)]] or everyone
    whole = [members for members in lists if sorted(members) == sorted(staying)]
    return Group(settled.values["name"], tuple(min(whole, default=staying))[:MOST_MEMBERS])
