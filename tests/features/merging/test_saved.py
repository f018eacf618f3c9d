"""Groups, seasons and saved sheets follow the phone that changed them."""

from datetime import date

import pytest

from scorekeeper.features.merging.questions import Answer
from scorekeeper.games.pig.rules import Pig
from scorekeeper.store.people.groups import Group, add_group, change_members, delete_group, load_groups, rename_group
from scorekeeper.store.seasons import Season, delete_season, load_seasons, save_season
from scorekeeper.store.settings import forget_preset, save_preset, saved_presets
from tests.features.backup.helpers import play, rename
from tests.store.phones import backup, command, questions, send

FIRST, LAST = date(2026, 12, 1), date(2027, 2, 28)


def saved(store):
    return load_groups(store), load_seasons(store), saved_presets(store, Pig)


@pytest.fixture
def synced(phones):
    a, b, _ = phones
    play(b, "theirs", "Omid")
    add_group(a, "5B", ["Ada", "Aly"])
    save_season(a, "Winter", FIRST, LAST)
    save_preset(a, "Short", Pig({"target": 30}))
    send(a, b)
    assert saved(b) == saved(a)
    return a, b


def test_every_change_follows_and_an_older_backup_undoes_none(synced):
    a, b = synced
    old = backup(a)
    rename_group(a, "5B", "6B")
    change_members(a, "6B", add=["Eva"], remove=["Ada"])
    rename(a, "Aly", "Ali")
    save_season(a, "Cup", FIRST, FIRST, replacing="Winter")
    save_preset(a, "Short", Pig({"target": 40}))
    for source, target in [(b, a), (a, b), (old, a), (old, b)]:
        assert questions(source, target) == []
        send(source, target)
    expected = [Group("6B", ("Ali", "Eva"))], [Season("Cup", FIRST, FIRST)], {"Short": Pig({"target": 40}).settings}
    assert saved(a) == saved(b) == expected


def test_members_added_and_removed_on_two_phones_all_count(synced):
    a, b = synced
    change_members(a, "5B", add=["Eva"], remove=["Aly"])
    rename(b, "Aly", "Ali")
    change_members(b, "5B", add=["Omid"])
    send(a, b)
    send(b, a)
    assert load_groups(a) == load_groups(b) == [Group("5B", ("Ada", "Omid", "Eva"))]


def test_two_whose_names_fold_alike_are_one(phones):
    a, b, _ = phones
    add_group(a, "5B", ["Ada", "Aly"])
    add_group(b, "5b", ["Omid", "ADA"])
    send(a, b)
    assert load_groups(b) == [Group("5b", ("Omid", "ADA", "Aly"))]


@pytest.mark.parametrize(("answer", "target"), [(Answer.MINE, 50), (Answer.THEIRS, 40)])
def test_a_sheet_changed_on_both_is_asked_about_once_and_the_command_says_so(synced, answer, target):
    a, b = synced
    save_preset(a, "Short", Pig({"target": 40}))
    save_preset(b, "Short", Pig({"target": 50}))
    said = command(b, "import", "-", text=backup(a)).stdout
    assert "The saved rules “Short”: the two sides differ" in said and said.index("50") < said.index("40")
    send(a, b, answer)
    assert questions(a, b) == questions(b, a) == []
    send(b, a)
    assert saved(a) == saved(b) and saved_presets(a, Pig)["Short"]["target"] == target


@pytest.mark.parametrize("answer", [Answer.MINE, Answer.THEIRS])
def test_a_deletion_is_asked_about_and_the_command_neither_follows_nor_undoes_it(synced, answer):
    a, b = synced
    before, nothing = saved(a), ([], [], {})
    delete_group(a, "5B")
    delete_season(a, "Winter")
    forget_preset(a, Pig, "Short")
    send(a, b)
    send(b, a)
    assert (saved(a), saved(b), questions(a, b), questions(b, a)) == (
        nothing,
        before,
        ["delete"] * 3,
        ["bring-back"] * 3,
    )
    send(a, b, answer)
    assert questions(a, b) == questions(b, a) == []
    send(b, a)
    assert saved(a) == saved(b) == (before if answer is Answer.MINE else nothing)


def test_a_group_made_anew_under_a_deleted_ones_name_replaces_its_members(synced):
    a, b = synced
    delete_group(a, "5B")
    add_group(a, "5B", ["Eva"])
    send(b, a)
    send(a, b)
    assert load_groups(a) == load_groups(b) == [Group("5B", ("Eva",))]
