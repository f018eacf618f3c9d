"""A later version of a game replaces an earlier one, and nothing else does."""

from itertools import permutations
from random import Random

import pytest

from scorekeeper.features.backup.whole_history import backup_text, restore
from scorekeeper.features.merging.questions import Answer
from scorekeeper.store.games.stored import delete_game, game_count, set_note, undelete_game
from tests.store.phones import GAME, backup, make_it, questions, send, stored, undo

CONTINUED, BESIDE, THERE = ["continued"], ["kept-beside"], ["already-there"]


@pytest.fixture
def synced(phones):
    for store in phones:
        send(GAME + "Anna: 5 4 hold", store)
    return phones


def totals(store):
    return stored(store).record.game.state.totals


def test_a_correction_replaces_the_game_as_one_change_that_undo_takes_back(synced):
    a, b, _ = synced
    old = backup(a)
    make_it(a, "Anna: 5 4 hold\nBoris: 2 hold")
    make_it(a, "Anna: 6 4 hold\nBoris: 2 hold")
    assert (send(b, a), send(a, b), send(a, b), send(old, b)) == (THERE, CONTINUED, THERE, THERE)
    assert (totals(b), game_count(b), stored(b).log.revision) == ((10, 2), 1, 2)
    undo(b)
    assert totals(b) == (9, 0)
    assert (send(a, b), send(b, a), totals(a)) == (THERE, CONTINUED, (9, 0))


def test_an_undo_travels_and_so_does_doing_it_again(synced):
    a, b, _ = synced
    undo(a)
    undone = backup(a)
    assert (send(b, a), send(a, b), totals(b)) == (THERE, CONTINUED, (0, 0))
    make_it(a, "Anna: 5 4 hold")
    assert (send(b, a), send(a, b), send(undone, b), totals(b)) == (THERE, CONTINUED, THERE, (9, 0))


def test_versions_pass_through_a_phone_that_never_had_them(phones):
    a, b, c = phones
    send(GAME + "Anna: 5 hold", a)
    send(a, c)
    make_it(a, "Anna: 6 hold")
    send(a, b)
    undelete_game(b, delete_game(b, stored(b).id))
    assert (send(c, b), send(b, c), totals(c)) == (THERE, CONTINUED, (6, 0))


def test_a_slip_that_was_undone_is_no_change(synced):
    a, b, _ = synced
    make_it(b, "Anna: 5 4 hold\nBoris: 3")
    undo(b)
    make_it(a, "Anna: 6 4 hold")
    assert (send(b, a), send(a, b), totals(b)) == (THERE, CONTINUED, (10, 0))


@pytest.mark.parametrize("mine", ["Anna: 5 4", "Anna: 2 4 hold", "Anna: 5 4 hold\nBoris: 2"])
@pytest.mark.parametrize("theirs", ["Anna: 6 4 hold", "Anna: 5 4 hold\nBoris: 3"])
def test_changes_on_both_sides_are_both_kept(synced, mine, theirs):
    a, b, _ = synced
    make_it(a, mine)
    make_it(b, theirs)
    assert (send(b, a), send(b, a), game_count(a)) == (BESIDE, THERE, 2)


@pytest.mark.parametrize(
    ("choice", "fate", "kept"), [(Answer.MINE, THERE, (6, 0)), (Answer.THEIRS, CONTINUED, (10, 0))]
)
def test_a_choice_is_asked_once_and_the_other_phone_follows_it(synced, choice, fate, kept):
    a, b, _ = synced
    make_it(a, "Anna: 2 4 hold")
    make_it(b, "Anna: 6 4 hold")
    old = backup(a)
    assert [(one.mine.totals, one.theirs.totals) for one in restore(a, backup(b), dry_run=True).questions] == [
        ((6, 0), (10, 0))
    ]
    assert (send(b, a, choice), send(b, a), send(old, a)) == (fate, THERE, THERE)
    send(a, b)
    assert (totals(a), totals(b), game_count(a), game_count(b)) == (kept, kept, 1, 1)


def test_a_game_edited_in_the_file_replaces_nothing(synced):
    a, b, _ = synced
    make_it(a, "Anna: 6 4 hold")
    assert send(backup(a).replace("Anna: 6 4", "Anna: 6 3"), b) == BESIDE


@pytest.mark.parametrize("steps", ["[1]", '[["a", 1, ""]]', "[[0, 0, 5]]", "[[0]]"])
def test_steps_that_make_no_sense_replace_nothing(synced, steps):
    a, b, _ = synced
    make_it(a, "Anna: 6 4 hold")
    assert send(backup(a).replace('"steps": [[', f'"steps": {steps}, "were": [['), b) == BESIDE


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.thorough
def test_a_game_handed_from_phone_to_phone_stays_one_game_and_no_old_backup_changes_it(synced, seed):
    chance, holder, backups = Random(seed), synced[0], []
    for _ in range(25):
        faces = [entry.dice[0] for entry in stored(holder).log.entries if hasattr(entry, "dice")]
        faces = chance.choice([faces[:-1], [*faces, chance.choice([2, 3])], [chance.choice([2, 3]), *faces[1:]]])
        make_it(holder, f"Anna: {' '.join(map(str, faces))}" if faces else "")
        backups.append(backup(holder))
        entries, holder = stored(holder).log.entries, chance.choice(synced)
        send(backups[-1], holder)
        assert send(chance.choice(backups), holder) == THERE
        assert (stored(holder).log.entries, game_count(holder)) == (entries, 1)


@pytest.mark.parametrize("detour", [["Anna: 5 4"], ["Anna: 2 4 hold"], ["Anna: 5 4", "Anna: 5"]])
def test_a_change_that_was_taken_back_does_not_hold_off_a_correction(synced, detour):
    a, b, _ = synced
    for turns in [*detour, "Anna: 5 4 hold"] * 2:
        make_it(b, turns)
    old = backup(b)
    make_it(a, "Anna: 6 4 hold")
    assert (send(b, a), send(a, b), send(a, b), send(old, b), totals(b)) == (THERE, CONTINUED, THERE, THERE, (10, 0))


def test_taking_back_the_other_phones_correction_is_a_change(synced):
    a, b, _ = synced
    make_it(a, "Anna: 6 4 hold")
    send(a, b)
    undo(b)
    make_it(a, "Anna: 3 4 hold")
    assert (send(a, b), totals(b)) == (BESIDE, (9, 0))


@pytest.mark.parametrize("then", ["", "Boris: 1\nClara: 6 hold"])
def test_a_latecomer_who_was_undone_gives_way_to_the_one_seated_instead(synced, then):
    a, b, _ = synced
    make_it(a, "Anna: 5 4 hold\nEmil: joins")
    send(a, b)
    undo(a)
    make_it(a, f"Anna: 5 4 hold\nClara: joins\n{then}")
    assert (send(b, a), send(a, b), game_count(b)) == (THERE, CONTINUED, 1)
    assert stored(a).record == stored(b).record and stored(b).record.game.state.names[2] == "Clara"


def test_two_different_latecomers_are_a_question(synced):
    a, b, _ = synced
    make_it(a, "Anna: 5 4 hold\nEmil: joins")
    make_it(b, "Anna: 5 4 hold\nClara: joins")
    assert questions(a, b) == ["turns"]
    send(a, b, Answer.MINE)
    assert (send(b, a), stored(a).record.game.state.names[2]) == (CONTINUED, "Clara")


def scores(store):
    return store.db.execute(
        "SELECT uid, total FROM games JOIN seats ON game_id = id AND NOT seat ORDER BY uid"
    ).fetchall()


@pytest.fixture
def disagreeing(synced):
    make_it(synced[0], "Anna: 2 4 hold")
    make_it(synced[1], "Anna: 6 4 hold")
    return synced


def test_both_phones_keeping_both_at_once_leaves_the_same_two_games(disagreeing):
    a, b, _ = disagreeing
    for text, target in [(backup(a), b), (backup(b), a)]:
        assert send(text, target) == BESIDE
    for source, target in [(a, b), (b, a)]:
        assert questions(source, target) == []
        send(source, target)
    assert scores(a) == scores(b) and sorted(total for _, total in scores(a)) == [6, 10]


@pytest.mark.parametrize("order", [1, -1])
def test_the_copy_that_was_kept_beside_follows_the_phone_that_it_came_from(disagreeing, order):
    a, b, _ = disagreeing
    send(b, a)
    make_it(b, "Anna: 6 5 hold")
    for source, target in [(a, b), (b, a)][::order]:
        assert questions(source, target) == []
        send(source, target)
    assert scores(a) == scores(b) and [total for _, total in scores(a)] == [6, 11]


def test_two_copies_that_have_become_equal_are_one_game_on_every_phone(disagreeing):
    a, b, c = disagreeing
    send(b, a)
    send(a, c)
    old = backup(a)
    make_it(a, "Anna: 2 4 hold", uid=scores(a)[1][0])
    for source, target in [*permutations(disagreeing, 2), (old, a), (old, b), (old, c)]:
        assert questions(source, target) == []
        send(source, target)
    assert scores(a) == scores(b) == scores(c) == [("g", 6)]


def test_a_game_that_once_had_the_turns_of_the_copy_beside_it_does_not_replace_that_copy(disagreeing):
    a, b, c = disagreeing
    send(b, a)
    send(a, c)
    for turns in ("Anna: 6 4 hold", "Anna: 3 4 hold"):
        make_it(a, turns)
    delete_game(a, stored(a, scores(a)[1][0]).id)
    make_it(c, "Anna: 4 4 hold")
    assert (send(a, c), sorted(total for _, total in scores(c))) == (BESIDE, [7, 8, 10])


def test_a_part_that_lacks_the_copy_kept_beside_loses_neither(disagreeing):
    a, b, _ = disagreeing
    send(b, a)
    send("".join(backup_text(a, [stored(a).id])), b)
    assert scores(b) == scores(a) and len(scores(b)) == 2


def test_deleting_the_copy_kept_beside_is_a_question_on_the_phone_that_it_came_from(disagreeing):
    a, b, _ = disagreeing
    send(b, a)
    delete_game(a, stored(a, scores(a)[1][0]).id)
    assert questions(a, b) == ["delete"]
    send(a, b)
    assert [total for _, total in scores(b)] == [6, 10]
    send(a, b, Answer.THEIRS)
    assert scores(b) == scores(a)


def test_a_copy_that_the_other_phone_found_double_leaves_its_note(disagreeing):
    a, b, _ = disagreeing
    send(b, a)
    send(a, b)
    beside = scores(a)[1][0]
    make_it(a, "Anna: 2 4 hold", uid=beside)
    set_note(a, stored(a).id, "Rain")
    send(b, a)
    set_note(b, stored(b, beside).id, "Cake")
    send(a, b)
    assert (scores(b), stored(b).record.note) == ([("g", 6)], "Rain\nCake")
