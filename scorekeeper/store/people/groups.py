"""Named groups of players, such as a class. They are one setting: `{"5B": ["Ada", "Ali"]}`."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from scorekeeper.core.names import clean_name, fold, new_name
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.versions import marks_of
from scorekeeper.store.database.connection import Store
from scorekeeper.store.pasts import Aspects, Past, load_pasts, record_deletion, record_save, save_past
from scorekeeper.store.people.players import player_named
from scorekeeper.store.settings import remember, setting

SETTING, GROUP, MEMBER = "groups", "group", "member."
MOST_MEMBERS = 200


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    members: tuple[str, ...]

    @property
    def shared(self) -> dict[str, object]:
        """The group's aspects that other phones follow: its name, and each member apart."""
        return {"name": self.name} | {MEMBER + fold(member): True for member in self.members}

    def renaming(self, renames: Mapping[str, str]) -> "Group":
        """The group with its members' new names, which are keyed by their folded old ones."""
        return Group(self.name, usable_names([renames.get(fold(member), member) for member in self.members]))


def usable_names(value: object) -> tuple[str, ...]:
    """The valid names in a stored list, each once. The value may be any JSON, since backups can be edited."""
    names: dict[str, str] = {}
    for item in value if isinstance(value, list | tuple) else ():
        with suppress(Refusal):
            if isinstance(item, str):
                name = clean_name(item)
                names.setdefault(fold(name), name)
    return tuple(names.values())


def load_groups(store: Store) -> list[Group]:
    """Returns the stored groups of players, skipping any that is not valid."""
    try:
        stored = setting(store, SETTING)
    except (ValueError, RecursionError):
        return []
    return groups_in(stored)


def groups_in(stored: object) -> list[Group]:
    groups: dict[str, Group] = {}
    for title, members in stored.items() if isinstance(stored, dict) else ():
        if (name := usable_names([title])) and (names := usable_names(members)):
            groups.setdefault(fold(name[0]), Group(name[0], names[:MOST_MEMBERS]))
    return list(groups.values())


def save_groups(store: Store, groups: Iterable[Group]) -> None:
    remember(store, SETTING, {group.name: group.members for group in groups})


def follow_renames(store: Store, renames: Mapping[str, str]) -> None:
    """Gives the members of every group, past ones too, their new names, which are keyed by their folded old ones."""
    if groups := load_groups(store):
        save_groups(store, [group.renaming(renames) for group in groups])
    for thing, past in load_pasts(store, GROUP).items():
        save_past(store, thing, renaming_members(past, renames))


def renaming_members(past: Past, renames: Mapping[str, str]) -> Past:
    """A group's past with its members' new names, which are keyed by their folded old ones."""
    aspects = {MEMBER + old: MEMBER + fold(new) for old, new in renames.items()}
    renamed = replace(past, edits={}, last={aspects.get(one, one): marks for one, marks in past.last.items()})
    for aspect, edits in past.edits.items():
        renamed = renamed.combined_with(Past(edits={aspects.get(aspect, aspect): edits}))
    return renamed


def add_group(store: Store, typed: str, members: Sequence[str]) -> None:
    with store.writing():
        groups = load_groups(store)
        _put(store, groups, len(groups), Group(_free_name(typed, groups), _stored_members(store, members)))


def rename_group(store: Store, name: str, typed: str) -> None:
    with store.writing():
        groups, at = _find(store, name)
        _put(store, groups, at, Group(_free_name(typed, groups[:at] + groups[at + 1 :]), groups[at].members))


def change_members(store: Store, name: str, add: Sequence[str] = (), remove: Sequence[str] = ()) -> None:
    """Adds players to a group and removes others. Adding someone who is a member already changes nothing."""
    with store.writing():
        groups, at = _find(store, name)
        leaving = set(map(fold, remove))
        staying = [member for member in groups[at].members if fold(member) not in leaving]
        _put(store, groups, at, Group(groups[at].name, _stored_members(store, [*staying, *add])))


def delete_group(store: Store, name: str) -> None:
    """Deletes a group. Its players and their games stay."""
    with store.writing():
        groups, at = _find(store, name)
        record_deletion(store, GROUP, name, _aspects(groups.pop(at)))
        save_groups(store, groups)


def _put(store: Store, groups: list[Group], at: int, group: Group) -> None:
    """Saves the groups with this one at a position, in place of any that was there."""
    was = (groups[at].name, _aspects(groups[at])) if at < len(groups) else None
    record_save(store, GROUP, group.name, _aspects(group), was)
    save_groups(store, [*groups[:at], group, *groups[at + 1 :]])


def _aspects(group: Group) -> Aspects:
    return {aspect: marks_of(value) for aspect, value in group.shared.items()}


def _find(store: Store, name: str) -> tuple[list[Group], int]:
    groups = load_groups(store)
    for at, group in enumerate(groups):
        if fold(group.name) == fold(name):
            return groups, at
    raise Refusal("no-such-group", name=name)


def _free_name(typed: str, others: Iterable[Group]) -> str:
    name = new_name(typed)
    for other in others:
        if fold(other.name) == fold(name):
            raise Refusal("group-name-taken", name=other.name)
    return name


def _stored_members(store: Store, typed: Sequence[str]) -> tuple[str, ...]:
    """Returns the checked names of a group's members. New ones are stored as players, so that they can be renamed."""
    names = usable_names([clean_name(name) for name in typed])
    if not names:
        raise Refusal("empty-group")
    if len(names) > MOST_MEMBERS:
        raise Refusal("large-group", most=MOST_MEMBERS)
    return tuple(player_named(store, name).name for name in names)
