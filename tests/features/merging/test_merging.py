"""Importing never doubles a game and never loses one."""

from contextlib import closing

import pytest

from scorekeeper.core.log import Change, Kind
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.backup.comment_lines import Backup
from scorekeeper.features.backup.whole_history import restoring
from scorekeeper.features.merging.games import Fate
from scorekeeper.notation.steps import finish
from scorekeeper.notation.writer import write_game
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.history import Filter, list_games
from scorekeeper.store.games.stored import append_change, delete_game, find_game, load_game
from tests.notation.helpers import PIG, SAMPLES, record, records

ADDED, CONTINUED, BESIDE, THERE = Fate.ADDED, Fate.CONTINUED, Fate.KEPT_BESIDE, Fate.ALREADY_THERE
GAME = PIG + "id: g\n"


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "games.db")) as store:
        yield store


def import_games(store, games, dry_run=False):
    return finish(restoring(store, Backup(iter(games)), dry_run=dry_run)).games


def fates(store, *texts):
    return [game.fate for game in import_games(store, records("\n".join(texts)))]


def stored(store, uid="g"):
    return load_game(store, find_game(store, uid))


def everything(store):
    return [load_game(store, game.id).record for game in reversed(list_games(store, Filter()))]


def undo(store):
    game = stored(store)
    change = game.log.undoing()
    after = game.record.game.replay(change.applied(game.log.entries))
    append_change(store, game.id, game.log.revision + 1, change, after)


def test_a_backup_restores_the_same_history(store, tmp_path):
    fates(store, (SAMPLES / "notation-1.txt").read_text("utf-8"), GAME + "Anna: 5", GAME + "Anna: 4")
    undo(store)  # now the copy beside it continues it
    backup = [write_game(one) for one in everything(store)]
    with closing(Store(tmp_path / "other.db")) as other:
        assert fates(other, *backup) == [ADDED] * 11
        assert everything(other) == everything(store)
    assert fates(store, *backup) == [THERE] * 11


def test_twins_without_an_id_are_two_games_once(store):
    assert fates(store, PIG, PIG) == [ADDED, ADDED]
    assert fates(store, "# Retyped\n" + PIG.upper(), PIG, PIG) == [THERE, THERE, ADDED]


def test_games_without_an_id_differ_by_any_content(store):
    others = ["Anna: 5", "note: x", "date: 2026-12-24", "option: target = 50"]
    assert fates(store, PIG) == [ADDED]
    for text in [PIG.replace("Anna", "Dara"), *(PIG + other for other in others)]:
        assert fates(store, text) == [ADDED]


def test_a_derived_id_is_permanent(store):
    (game,) = import_games(store, [record(PIG + "date: 2026-12-24 19:58\noption: target = 50\nAnna: 5 hold")])
    assert game.uid == "b1aa43de1a26b56e0f63b48596976f3e"


def test_a_rename_changes_nothing(store):
    text = GAME + "Anna: 5 hold\nEmil: joins"
    fates(store, text)
    assert fates(store, text.replace("Anna", "Annie").replace("Emil", "Em")) == [THERE]
    assert stored(store).record.game.state.names == ("Anna", "Boris", "Emil")


def test_a_continuation_is_appended_under_the_stored_names(store):
    fates(store, GAME + "Anna: 5\nBoris: leaves")
    assert fates(store, GAME.replace("Boris", "Bo") + "Anna: 5\nBo: leaves\nAnna: 4 hold\nBo: joins") == [CONTINUED]
    game = stored(store)
    assert (game.record.game.state.totals, game.log.revision, game.log.last.kind) == ((9, 0), 2, Kind.IMPORT)
    assert [row["name"] for row in store.rows("SELECT name FROM players ORDER BY id")] == ["Anna", "Boris"]


def test_an_old_backup_never_brings_back_an_undone_mistake(store):
    fates(store, GAME + "Anna: 5 4 3")
    undo(store)
    undo(store)
    assert fates(store, GAME + "Anna: 5 4 3", GAME + "Anna: 5 4", GAME) == [THERE] * 3
    assert len(stored(store).log.entries) == 1


def test_nor_one_that_was_corrected(store):
    fates(store, GAME + "Anna: 5 hold")
    corrected = record(GAME + "Anna: 6 hold").game
    append_change(store, stored(store).id, 2, Change(Kind.CORRECT, 0, 1, corrected.entries[:1]), corrected)
    assert fates(store, GAME + "Anna: 5 hold") == [THERE]
    assert stored(store).record.game == corrected


@pytest.mark.parametrize("uid", ["g", "g" * 64])
@pytest.mark.parametrize(
    "copy",
    [
        PIG + "id: {}\nAnna: 4",
        PIG + "id: {}\noption: target = 50\nAnna: 5",
        PIG.replace("pig", "hog") + "id: {}",
        PIG.replace("Boris", "Boris, Dara") + "id: {}\nAnna: 5",
        PIG.replace("Boris", "Bo") + "id: {}\nAnna: 5\nBoris: joins",
    ],
)
def test_a_copy_that_disagrees_is_kept_beside_once(store, uid, copy):
    fates(store, f"{PIG}id: {uid}\nAnna: 5")
    assert fates(store, copy.format(uid), copy.format(uid)) == [BESIDE, THERE]
    original, beside = everything(store)
    assert (original.id, beside.game) == (uid, record(copy.format(uid)).game)
    assert record(write_game(beside)).id.startswith(uid[:30])


def test_a_copy_kept_beside_is_continued_and_found_again(store):
    assert fates(store, *(GAME + f"Anna: {face}" for face in "543")) == [ADDED, BESIDE, BESIDE]
    delete_game(store, find_game(store, everything(store)[1].id))
    assert fates(store, GAME + "Anna: 3 3", GAME + "Anna: 3") == [CONTINUED, THERE]


def test_two_devices_that_disagree_settle_on_two_games(store, tmp_path):
    with closing(Store(tmp_path / "other.db")) as other:
        fates(store, GAME + "Anna: 5")
        fates(other, GAME + "Anna: 4")
        for source, target in [(store, other), (other, store)] * 2:
            import_games(target, everything(source))
        assert len(everything(store)) == len(everything(other)) == 2


def test_a_backup_of_a_game_that_no_longer_replays_is_kept(store):
    fates(store, GAME + "Anna: 5")
    with store.writing() as db:
        db.execute("UPDATE log SET entries = '0 throw 5; 0 throw 9'")
    assert fates(store, GAME + "Anna: 5", GAME + "Anna: 5") == [BESIDE, THERE]


def test_a_typed_copy_adds_to_a_note_and_a_date_but_replaces_neither(store):
    fates(store, GAME, GAME + "note: first", GAME + "note: other", GAME + "Anna: 5")
    assert stored(store).record.note == "first"
    fates(store, GAME + "note: first\nnote: second\ndate: 2026-12-24\nAnna: 5 5", GAME + "date: 2026-12-25")
    assert (stored(store).record.note, stored(store).record.date.day) == ("first\nsecond", 24)


def test_all_or_none(store):
    def failing():
        yield record(PIG)
        raise Refusal("no-game")

    with pytest.raises(Refusal):
        import_games(store, failing())
    assert everything(store) == store.rows("SELECT * FROM players") == []


def test_a_dry_run_tells_what_would_happen_and_changes_nothing(store):
    fates(store, GAME + "Anna: 5")
    games = records("\n".join([PIG, GAME + "Anna: 5 5", GAME + "Anna: 4", GAME + "note: x"]))
    before = list(store.db.conn.iterdump())
    preview = import_games(store, games, dry_run=True)
    assert list(store.db.conn.iterdump()) == before
    assert [game.fate for game in preview] == [ADDED, CONTINUED, BESIDE, CONTINUED]
    assert import_games(store, games) == preview
