"""The frozen samples of the second format."""

from contextlib import closing

from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.notation.seal import Seal
from scorekeeper.notation.steps import finish
from scorekeeper.store.database.connection import Store
from scorekeeper.store.people.groups import Group, load_groups
from tests.notation.helpers import SAMPLES
from tests.store.database.files import run_sql
from tests.store.phones import GAME, backup, send, stored

FROZEN = (SAMPLES / "backup-2.txt").read_text("utf-8")


def assert_holds_the_sample(store):
    states = [stored(store, uid).record.game.state for uid in ("g", "card")]
    assert [(state.names, state.totals) for state in states] == [
        (("Anna", "Борис"), (10, 0)),
        (("Anna", "سارا"), (180, 22)),
    ]
    assert load_groups(store) == [Group("Family", ("Anna", "Борис"))]


def test_a_version_2_database_opens_whole(tmp_path, phones):
    run_sql(tmp_path / "games.db", (SAMPLES / "database-2.sql").read_text("utf-8"))
    with closing(Store(tmp_path / "games.db")) as store:
        assert_holds_the_sample(store)
        send(GAME + "Anna: 5 4 hold", phones[0])
        assert send(backup(store), phones[0]) == ["continued", "added"]
        assert_holds_the_sample(phones[0])


def test_a_version_2_backup_is_whole_and_brings_an_older_history_up_to_date(phones):
    assert finish(opening(FROZEN)).seal is Seal.WHOLE
    send(GAME + "Anna: 5 4 hold", phones[0])
    assert send(FROZEN, phones[0]) == ["continued", "added"]
    assert_holds_the_sample(phones[0])
