"""Several backups in one file restore as they would one after another."""

import pytest

from scorekeeper.store.people.groups import Group, add_group, load_groups
from tests.features.backup.helpers import names, play, rename
from tests.store.phones import backup, send


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("target", [0, 1])
@pytest.mark.parametrize("partner", ["Boris", "Ann"])
def test_a_rename_between_two_joined_backups_leaves_one_person(phones, order, target, partner):
    a, store = phones[0], phones[target]
    play(a, "one", "Ann, Boris")
    add_group(a, "Club", ["Ann"])
    old = backup(a)
    rename(a, "Ann", "Anna")
    play(a, "two", f"Anna, {partner}")
    joined = "".join([old, backup(a)][::order])
    for _ in range(2):
        send(joined, store)
        assert names(store) == sorted({"Anna", "Boris", partner})
        assert (names(store, "one"), names(store, "two")) == (["Anna", "Boris"], ["Anna", partner])
        assert load_groups(store) == [Group("Club", ("Anna",))]


@pytest.mark.parametrize("order", [1, -1])
def test_two_families_in_one_file_keep_their_own_mums(phones, order):
    a, b, c = phones
    play(a, "ours", "Mum")
    rename(a, "Mum", "Olga")
    play(b, "theirs", "Mum")
    send("".join([backup(a), backup(b)][::order]), c)
    assert (names(c, "ours"), names(c, "theirs")) == (["Olga"], ["Mum"])
