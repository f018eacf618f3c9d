"""Renames, merges and looks travel with a backup."""

import pytest

from scorekeeper.family.screen.palette import Look
from scorekeeper.features.backup.whole_history import backup_text, restore
from scorekeeper.features.merging.questions import Answer
from scorekeeper.store.games.stored import delete_game
from scorekeeper.store.people.edits import merge_players, set_look, set_short_name
from scorekeeper.store.people.groups import add_group
from scorekeeper.store.people.players import all_players, find_player
from tests.features.backup.helpers import names, play, rename
from tests.store.phones import answering, backup, questions, send, stored


def merge(store, gone, kept):
    merge_players(store, find_player(store, gone).id, find_player(store, kept).id)


@pytest.fixture
def synced(phones):
    play(phones[0], "one", "Ann, Boris")
    play(phones[0], "two", "Anna, Boris")
    for other in phones[1:]:
        send(phones[0], other)
    return phones


@pytest.mark.parametrize("new", ["Bob", "BORIS"])
def test_a_rename_travels_on_and_an_older_backup_follows_it(synced, new):
    a, b, c = synced
    rename(a, "Boris", new)
    play(b, "new", "Ann", "Boris: joins")
    old = backup(b)
    assert [restore(b, backup(a)).counts for _ in range(2)] == [{"renamed": 1}, {}]
    send(b, c)
    for store in synced:
        send(old, store)
        assert (names(store), names(store, "new")) == (["Ann", "Anna", new], ["Ann", new])


def test_a_name_taken_back_stays(synced):
    a, b, _ = synced
    rename(a, "Boris", "Bob")
    send(between := backup(a), b)
    rename(b, "Bob", "Boris")
    send(b, a)
    for store in (a, b):
        send(between, store)
        assert names(store) == ["Ann", "Anna", "Boris"]


def test_two_different_renames_leave_one_person_on_each_phone(synced):
    a, b, _ = synced
    rename(a, "Boris", "Bob")
    rename(b, "Boris", "Borya")
    play(a, "new", "Bob")
    send(a, b)
    send(b, a)
    assert (names(a), names(b), names(b, "new")) == (["Ann", "Anna", "Bob"], ["Ann", "Anna", "Borya"], ["Borya"])


def test_names_may_be_swapped_or_given_to_someone_new(synced):
    a, b, _ = synced
    for old, new in [("Ann", "x"), ("Anna", "Ann"), ("x", "Anna"), ("Boris", "Old Boris")]:
        rename(a, old, new)
    play(a, "new", "Boris, Ann")
    for source, target in [(b, a), (a, b), (a, b), (b, a)]:
        send(source, target)
    for store in (a, b):
        found = [names(store, uid) for uid in ("one", "two", "new")]
        assert found == [["Anna", "Old Boris"], ["Ann", "Old Boris"], ["Boris", "Ann"]]


def test_a_merge_travels_both_ways(synced):
    a, b, _ = synced
    merge(a, "Ann", "Anna")
    play(b, "new", "Ann, Boris")
    for source, target in [(b, a), (a, b)]:
        send(source, target)
        assert (names(target), names(target, "new")) == (["Anna", "Boris"], ["Anna", "Boris"])


def test_nobody_sits_twice_in_a_game(synced):
    a, b, _ = synced
    merge(a, "Ann", "Anna")
    play(b, "both", "Ann, Anna")
    for source, target in [(a, b), (b, a)] * 2:
        send(source, target)
        assert names(target, "both") == ["Ann", "Anna"]
    assert names(a, "one") == names(b, "one") == ["Anna", "Boris"]


def test_whoever_stays_for_a_shared_game_is_the_same_player_on_both_phones(synced):
    a, b, _ = synced
    merge(a, "Ann", "Anna")
    play(b, "both", "Ann, Anna")
    send(b, a)
    assert questions(a, b) == []
    send(a, b)
    assert names(a) == names(b) == ["Ann", "Anna", "Boris"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_rename_never_makes_one_of_two_who_have_played_each_other(synced, order):
    a, b, _ = synced
    rename(a, "Boris", "Bob")
    play(b, "both", "Bob, Boris")
    for source, target in [(a, b), (b, a)][::order]:
        send(source, target)
    for store in (a, b):
        assert (names(store, "both"), names(store, "one")) == (["Bob", "Bob 2"], ["Ann", "Bob 2"])


@pytest.mark.parametrize(("answer", "name"), [(Answer.MINE, "Annie"), (Answer.THEIRS, "Anna")])
def test_a_merge_on_one_phone_and_a_rename_on_the_other_are_asked_about_once(synced, answer, name):
    a, b, _ = synced
    merge(a, "Ann", "Anna")
    rename(b, "Ann", "Annie")
    assert questions(a, b) == questions(b, a) == ["name"]
    send(a, b, answer)
    assert questions(a, b) == questions(b, a) == []
    send(b, a)
    assert names(a) == names(b) == names(a, "one") == names(b, "two") == [name, "Boris"]


def test_names_that_fold_alike_are_one_player_whose_rename_then_travels_without_a_shared_game(phones):
    a, b, c = phones
    play(a, "ours", "Anna")
    play(b, "theirs", "ANNA")
    send(a, c)
    send(a, b)
    assert names(b) == ["ANNA"]
    send(a, b, Answer.THEIRS)
    rename(b, "Anna", "Anya")
    delete_game(b, 2)
    send(b, c)
    assert names(c) == names(c, "ours") == ["Anya"]


def test_a_chosen_look_follows_and_two_are_a_question(synced):
    a, b, c = synced
    set_look(a, 1, Look(5, "🦁"))
    set_look(c, 1, Look(6, ""))
    send(a, b)
    send(a, c)
    assert [find_player(store, "Ann").look for store in (b, c)] == [(5, "🦁"), (6, "")]
    assert questions(a, c) == ["look"]


def test_a_stranger_with_the_old_name_is_left_alone(phones):
    a, b, _ = phones
    play(a, "ours", "Mum")
    rename(a, "Mum", "Olga")
    play(b, "theirs", "Mum")
    for source, target in [(b, a), (a, b)] * 2:
        send(source, target)
        assert (names(target, "ours"), names(target, "theirs")) == (["Olga"], ["Mum"])


def test_so_is_a_new_member_of_a_group_who_has_someones_old_name(synced):
    a, b, _ = synced
    rename(a, "Boris", "Bob")
    send(a, b)
    add_group(a, "Club", ["Boris"])
    send(b, a)
    assert names(a) == ["Ann", "Anna", "Bob", "Boris"]


def test_a_deleted_game_comes_back_under_the_new_name(phones):
    a, *_ = phones
    play(a, "one", "Ana")
    old = backup(a)
    rename(a, "Ana", "Anna")
    delete_game(a, 1)
    send(old, a)
    assert names(a) == names(a, "one") == ["Anna"]


def test_a_group_of_the_same_name_does_not_make_two_mums_one(phones):
    a, b, _ = phones
    for store, uid, child in [(a, "ours", "Tom"), (b, "theirs", "Sara")]:
        play(store, uid, f"Mum, {child}")
        add_group(store, "Family", ["Mum", child])
    rename(a, "Mum", "Olga")
    for source, target in [(a, b), (b, a)]:
        send(source, target)
        assert (names(target, "ours"), names(target, "theirs")) == (["Olga", "Tom"], ["Mum", "Sara"])


def test_a_short_name_survives_a_merge_and_travels_to_whoever_has_none(phones):
    a, b, c = phones
    play(a, "one", "Alex, Boris")
    play(a, "two", "Alexandra, Boris")
    send(a, b)
    for store, name, short in ((a, "Alex", "Sasha"), (a, "Boris", "Bob"), (b, "Boris", "Borya")):
        set_short_name(store, find_player(store, name).id, short)
    merge(a, "Alex", "Alexandra")
    send(a, b)
    send(a, c)
    assert [one.short_name for one in all_players(b)] == ["Sasha", "Borya"]
    assert [one.short_name for one in all_players(c)] == ["Sasha", "Bob"]


@pytest.mark.parametrize("whole", [True, False])
def test_putting_another_player_in_one_game_of_a_backup_merges_nobody(phones, whole):
    a, b, _ = phones
    uid = "f" * 32
    play(a, uid, "Anna, Boris", "Anna: 5 hold")
    send(a, b)
    play(a, "other", "Anna, Clara")
    edited = backup(a).replace("players: Anna, Boris", "players: Anna, Clara")
    assert questions(edited, a) == ["turns"]
    send(edited, a, Answer.THEIRS)
    text = "".join(backup_text(a, None if whole else [stored(a, uid).id]))
    assert questions(text, b) == []
    send(text, b)
    for store in (a, b):
        assert (names(store), names(store, uid)) == (["Anna", "Boris", "Clara"], ["Anna", "Clara"])


def test_stand_ins_of_different_names_are_asked_about_with_the_merge_that_left_them(synced):
    a, b, c = synced
    play(b, "both", "Ann, Anna", "Ann: 5 hold")
    send(b, c)
    rename(c, "Ann", "Annie")
    merge(a, "Ann", "Anna")
    send(a, b)
    asked = answering(backup(b), c, lambda question: Answer.THEIRS).questions
    assert ({one.topic for one in asked}, names(c, "both")) == ({"name"}, names(b, "both"))
    assert questions(b, c) == questions(c, b) == []
