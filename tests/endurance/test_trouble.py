"""A disk, a folder or a file that won't do gets a sentence, and stays as it was."""

import resource
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from scorekeeper.core.entries import Throw
from scorekeeper.store.database import connection as database
from scorekeeper.ui.guard import PAUSE_SECONDS
from tests.browser.server import Server
from tests.endurance.client import Client
from tests.endurance.histories import damage, entries_of, games_text, is_sound, start_game
from tests.endurance.program import obey_file_modes, run, serving
from tests.store.database.files import NEWER, contents, run_sql

pytestmark = pytest.mark.heavy

COMMANDS = [["--no-browser", "--port", "0"], ["import", "FILE"], ["export"], ["history"]]
OWN_MOUNTS = ["unshare", "--user", "--map-root-user", "--mount"]


@pytest.fixture
def path(tmp_path):
    start_game(path := tmp_path / "data" / "games.db")
    return path


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "games.txt").write_text(games_text(3), "utf-8")
    return file


def be_impatient():
    database.LOCK_WAIT_SECONDS = 0


def assert_refused(words, path, *arguments, before=None):
    was = contents(path.parent)
    status, output = run(*arguments, "--db", path, before=before)
    assert (status, output.count("\n")) == (1, 1) and words in output
    assert contents(path.parent) == was


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (damage, "is damaged"),
        (lambda path: path.write_text("Dear Anna,\n" * 400), "is not a database"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "another program’s database"),
        (lambda path: run_sql(path, NEWER), "newer Scorekeeper"),
        (lambda path: path.parent.chmod(0o555), "can’t be written to"),
    ],
    ids=["damaged", "text", "foreign", "newer", "read-only folder"],
)
def test_every_command_explains_a_file_that_it_cannot_use(path, file, spoil, words):
    spoil(path)
    for command in COMMANDS:
        assert_refused(words, path, *(file if word == "FILE" else word for word in command), before=obey_file_modes)


@pytest.mark.parametrize("name", ["new.db", "inner/new.db"])
def test_no_history_is_begun_in_a_read_only_folder(path, file, name):
    path.parent.chmod(0o555)
    status, output = run("import", file, "--db", path.parent / name, before=obey_file_modes)
    assert status == 1 and "can’t be written to" in output
    assert list(path.parent.iterdir()) == [path]


def test_an_import_explains_a_lock(path, file):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        status, output = run("import", file, "--db", path, before=be_impatient)
        assert status == 1 and "Another program is using" in output
        assert other.execute("SELECT count(*) FROM games").fetchall() == [(1,)]


def assert_tap_is_refused_until_mended(port, words, spoil, mend):
    with Client(port, "/game/1") as client:
        client.sees("Turn total 0")
        client.press("2")
        client.sees("Turn total 2")
        spoil()
        client.press("5")
        client.sees(words)
        assert "Turn total 7" not in client.heard
        mend()
        client.waits(PAUSE_SECONDS + 0.5)  # a tap made before the message could be read is dropped
        client.press("3")
        client.sees("Turn total 5")


def test_a_tap_on_a_locked_database(path):
    with serving(path, before=be_impatient) as server, closing(sqlite3.connect(path)) as other:
        lock = lambda: other.execute("BEGIN IMMEDIATE")  # noqa: E731
        assert_tap_is_refused_until_mended(server.port, "Another program is using", lock, other.rollback)
        assert "Traceback" not in server.output
    assert entries_of(path, 1) == (Throw(0, (2,)), Throw(0, (3,)))


def test_a_tap_that_the_system_will_not_write(path):
    with serving(path) as server:

        def limit(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        def stop_growth():
            limit(Path(f"{path}-wal").stat().st_size + 100)  # in the middle of a page

        assert_tap_is_refused_until_mended(server.port, "saved", stop_growth, lambda: limit(resource.RLIM_INFINITY))
        assert "Traceback" not in server.output
    assert entries_of(path, 1) == (Throw(0, (2,)), Throw(0, (3,))) and is_sound(path)


@pytest.fixture
def on_small_disk(tmp_path, path):
    """Makes a command that runs a script with the history on a real file system of 1 MB, which only it can see."""
    (disk := tmp_path / "disk").mkdir()
    mount = f"mount -t tmpfs -o size=1m tmpfs '{disk}' && cp '{path}' '{disk}'"
    with suppress(FileNotFoundError):
        if subprocess.run([*OWN_MOUNTS, "sh", "-c", mount], capture_output=True).returncode == 0:
            app = [sys.executable, "-m", "scorekeeper"]
            return disk, lambda script: [*OWN_MOUNTS, "sh", "-c", f"{mount} && {script}", "sh", *app]
    pytest.skip("This system lets no process mount a disk of its own")


def test_a_tap_on_a_full_disk(on_small_disk):
    disk, command = on_small_disk
    with Server(disk / "games.db", command=command('exec "$@"')) as server:
        filler = Path(f"/proc/{server.pid}/root{disk}/filler")

        def fill():
            with pytest.raises(OSError, match="No space"):
                filler.write_bytes(bytes(2**20))

        assert_tap_is_refused_until_mended(server.port, "The disk is full", fill, filler.unlink)
        assert "Traceback" not in server.output


def test_an_import_on_a_full_disk(on_small_disk, path, file):
    disk, command = on_small_disk
    script = f"! head -c 2M /dev/zero >'{disk}/filler' 2>&- && ! \"$@\" && cmp '{path}' '{disk}/games.db'"
    done = subprocess.run([*command(script), "import", file, "--db", disk / "games.db"], capture_output=True, text=True)
    assert done.returncode == 0 and done.stderr.startswith("The disk is full"), done.stderr
