"""A real server, for tests, benchmarks and screenshots."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

LOOPBACK = "127.0.0.1"
APP = (sys.executable, "-m", "scorekeeper")
START_SECONDS = 60
WAIT_SECONDS = 15

_PRINTED_ADDRESS = re.compile(rf"http://{re.escape(LOOPBACK)}:(\d+)/\S*(?=\s)")


class Server:
    """The app in a process of its own. It takes a free port at first, and the same one at every restart."""

    def __init__(
        self,
        db: Path,
        *,
        port: int = 0,
        command: Sequence[str | Path] = APP,
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.db = db
        self.port = port
        self.printed_url = ""
        self._command, self._cwd, self._env = command, cwd, env or {}
        self._process: subprocess.Popen[bytes] | None = None
        # Holds the output, and the temporary files that a killed Flet leaves behind.
        self._scratch = tempfile.TemporaryDirectory(prefix="scorekeeper-server-")
        self._log = Path(self._scratch.name, "output")

    @property
    def url(self) -> str:
        """The origin, with no closing slash."""
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def pid(self) -> int:
        assert self._process, "the server is not running"
        return self._process.pid

    @property
    def output(self) -> str:
        """All that the latest run has printed, errors included."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self, *arguments: str) -> Self:
        """Returns once the server has printed its address."""
        assert not self._process, "the server is already running"
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [*self._command, "--no-browser", "--port", str(self.port), "--db", self.db, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self._cwd,
                env={**os.environ, "TMPDIR": self._scratch.name, **self._env},
            )
        deadline = time.monotonic() + START_SECONDS
        while not (printed := _PRINTED_ADDRESS.search(self.output)):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        self.printed_url, self.port = printed[0], int(printed[1])
        return self

    def kill(self) -> None:
        """SIGKILL: no chance to save anything."""
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def stop(self) -> int | None:
        """Ctrl-C. Returns the exit status, or None if it wasn't running."""
        if not self._process:
            return None
        self._process.send_signal(signal.SIGINT)
        try:
            return self._process.wait(WAIT_SECONDS)
        finally:
            self.kill()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.kill()
        self._scratch.cleanup()
