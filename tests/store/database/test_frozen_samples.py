"""The frozen samples of the second format, and of the third, which has named winners and leavers after totals."""

from contextlib import closing

from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.notation.seal import Seal
from scorekeeper.notation.steps import finish
from scorekeeper.store.database.connection import Store
from scorekeeper.store.people.groups import Group, load_groups
from scorekeeper.store.people.players import find_player
from scorekeeper.store.seasons import load_seasons
from tests.notation.helpers import PIG, SAMPLES
from tests.store.database.files import run_sql
from tests.store.phones import GAME, backup, questions, send, stored

BACKUP_2 = (SAMPLES / "backup-2.txt").read_text("utf-8")


def assert_holds_sample_2(store):
    states = [stored(store, uid).record.game.state for uid in ("g", "card")]
    assert [(state.names, state.totals) for state in states] == [
        (("Anna", "Борис"), (10, 0)),
        (("Anna", "سارا"), (180, 22)),
    ]
    assert load_groups(store) == [Group("Family", ("Anna", "Борис"))]


def test_a_version_2_database_opens_whole(tmp_path, phones):
    run_sql(tmp_path / "games.db", (SAMPLES / "database-2.sql").read_text("utf-8"))
    with closing(Store(tmp_path / "games.db")) as store:
        assert_holds_sample_2(store)
        send(GAME + "Anna: 5 4 hold", phones[0])
        assert send(backup(store), phones[0]) == ["continued", "added"]
        assert_holds_sample_2(phones[0])


def test_a_version_2_backup_is_whole_and_brings_an_older_history_up_to_date(phones):
    assert finish(opening(BACKUP_2)).seal is Seal.WHOLE
    send(GAME + "Anna: 5 4 hold", phones[0])
    assert send(BACKUP_2, phones[0]) == ["continued", "added"]
    assert_holds_sample_2(phones[0])


BACKUP_3 = (SAMPLES / "backup-3.txt").read_text("utf-8")


def assert_holds_sample_3(store):
    assert [find_player(store, name).look for name in ("Anna", "Борис", "Lee, Jr.")] == [(0, "🐸"), (1, "🦁"), (2, "")]
    states = [stored(store, uid).record.game.state for uid in ("g", "unscored", "left")]
    assert [(state.names, state.shown_totals, state.places) for state in states] == [
        (("Anna", "Борис", "Lee, Jr."), (10, 10, 4), (2, 1, 3)),
        (("Anna", "سارا", "Lee, Jr."), (), (3, 1, 1)),
        (("Anna", "Борис"), (60, 40), (2, 1)),
    ]
    totals = [row["total"] for row in store.rows("SELECT total FROM results")]
    assert totals == [10, 10, 4, None, None, None, 60, 40, 12, 12]
    turns = stored(store, "first").record.game.state.turns
    assert [(turn.points, turn.first_throw) for turn in turns] == [(12, True), (12, False)]
    assert (load_groups(store), len(load_seasons(store))) == ([Group("Family", ("Anna", "Борис"))], 1)
    # Its edits and deletions keep an older backup from bringing anything back.
    older = f'#@setting {{"name": "groups", "value": {{"Club": ["سارا"], "Old": ["Anna"]}}}}\n{PIG}id: deleted\n'
    assert questions(older, store) == ["bring-back"] * 2
    assert backup(store) == BACKUP_3


def test_a_version_3_database_opens_whole(tmp_path):
    run_sql(tmp_path / "games.db", (SAMPLES / "database-3.sql").read_text("utf-8"))
    with closing(Store(tmp_path / "games.db")) as store:
        assert_holds_sample_3(store)


def test_a_version_3_backup_is_whole_and_is_written_back_as_it_was(phones):
    assert finish(opening(BACKUP_3)).seal is Seal.WHOLE
    assert send(BACKUP_3, phones[0]) == ["added"] * 4
    assert_holds_sample_3(phones[0])
