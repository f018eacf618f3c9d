"""The frozen samples of the third format, which has named winners, and leavers after totals."""

from contextlib import closing

from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.notation.seal import Seal
from scorekeeper.notation.steps import finish
from scorekeeper.store.database.connection import Store
from tests.notation.helpers import SAMPLES
from tests.store.database.files import run_sql
from tests.store.phones import backup, send, stored

FROZEN = (SAMPLES / "backup-3.txt").read_text("utf-8")


def assert_holds_the_sample(store):
    states = [stored(store, uid).record.game.state for uid in ("g", "unscored", "left")]
    assert [(state.names, state.shown_totals, state.places) for state in states] == [
        (("Anna", "Борис", "Lee, Jr."), (10, 10, 4), (2, 1, 3)),
        (("Anna", "سارا", "Lee, Jr."), (), (3, 1, 1)),
        (("Anna", "Борис"), (60, 40), (2, 1)),
    ]
    assert [row["total"] for row in store.rows("SELECT total FROM results")] == [10, 10, 4, None, None, None, 60, 40]


def test_a_version_3_database_opens_whole(tmp_path):
    run_sql(tmp_path / "games.db", (SAMPLES / "database-3.sql").read_text("utf-8"))
    with closing(Store(tmp_path / "games.db")) as store:
        assert_holds_the_sample(store)


def test_a_version_3_backup_is_whole_and_is_written_back_as_it_was(phones):
    assert finish(opening(FROZEN)).seal is Seal.WHOLE
    assert send(FROZEN, phones[0]) == ["added"] * 3
    assert_holds_the_sample(phones[0])
    assert backup(phones[0]) == FROZEN
