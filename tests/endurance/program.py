"""The real command in a process of its own, forked from one that has done the slow imports."""

import ctypes
import multiprocessing
import os
import re
import resource
import sys
import tempfile
import time
from pathlib import Path

from scorekeeper.store.database.schema import migrations

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    ["pytest", "scorekeeper.cli.main", "scorekeeper.hosts.server.serve", "scorekeeper.app.session"]
)
WAIT_SECONDS = 300


class Program:
    """`before` runs in the new process first. It must be picklable."""

    def __init__(self, *arguments, before=None):
        # Holds the output, and the temporary files that a killed Flet leaves behind.
        self._scratch = tempfile.TemporaryDirectory(prefix="scorekeeper-program-")
        self._log = Path(self._scratch.name, "output")
        self._log.touch()
        self.process = _FORKS.Process(target=_main, args=(list(map(str, arguments)), self._log, before))
        self.process.start()

    @property
    def output(self):
        return self._log.read_text("utf-8")

    def said(self, pattern):
        until(lambda: re.search(pattern, self.output) or not self.process.is_alive())
        found = re.search(pattern, self.output)
        assert found, self.output
        return found

    @property
    def port(self):
        return int(self.said(r"http://127\.0\.0\.1:(\d+)/")[1])

    def ended(self):
        self.process.join(WAIT_SECONDS)
        assert "Traceback" not in self.output, self.output
        return self.process.exitcode, self.output

    def kill(self):
        self.process.kill()
        self.process.join()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._scratch.cleanup()


def serving(path, before=None):
    return Program("--no-browser", "--port", 0, "--db", path, before=before)


def run(*arguments, before=None):
    """The exit status, and all that was printed."""
    with Program(*arguments, before=before) as program:
        return program.ended()


def until(holds):
    deadline = time.monotonic() + WAIT_SECONDS
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def obey_file_modes():
    """Root may write anywhere, until it gives up its capabilities."""
    if os.geteuid() == 0:
        header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(header, none) == 0


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))


def _main(arguments, log, before):
    from scorekeeper.cli.main import main

    with log.open("ab") as file:
        for descriptor in (1, 2):
            os.dup2(file.fileno(), descriptor)
    sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    sys.stderr.reconfigure(encoding="utf-8")
    tempfile.tempdir = str(log.parent)
    if before:
        before()
    main(arguments)


def be_a_later_version():
    @migrations(name="later")
    def rewrite_everything(db):
        db.execute("PRAGMA cache_size = 1")  # so that unfinished work reaches the disk
        print("migrating")
        db.execute("ALTER TABLE log ADD COLUMN passes INTEGER DEFAULT 0")
        for _ in range(100):
            db.execute("UPDATE log SET passes = passes + 1")

    print("starting")
