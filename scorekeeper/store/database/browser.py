"""The database inside a browser: a file in memory, whose changed chunks are copied to the browser's storage."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from scorekeeper.core.refusal import Refusal
from scorekeeper.store.database.connection import SMALLEST_FILE, Store

CHUNK = 32768  # Stored games depend on it, so it never changes.
_LOG_HEADER, _FRAME_HEADER = 32, 24

Chunks = list[tuple[int, bytes]]
Keep = Callable[[Chunks, int], Awaitable[bool]]
"""A function that stores a database's changed chunks, given its length in chunks, and returns whether it did.

It stores all of them or none.
"""


@dataclass(frozen=True)
class _Before:
    size: int
    chunks: Chunks


class BrowserStore(Store):
    """The offline app's store: a database in memory, whose changes `durable` copies to the browser's storage."""

    def __init__(self, path: Path, keep: Keep) -> None:
        self._keep = keep
        self._checked = False
        self._unsaved: list[_Before] = []
        self._waiting: list[asyncio.Future[None]] = []
        self._saver: asyncio.Task[None] | None = None
        super().__init__(path)

    def check(self) -> None:
        """Raises a `Refusal` if the database is damaged.

        It reads the whole file, so call it after the first screen is up.
        """
        if not self._checked:
            with self._explained():
                self._check_pages(self.db)
            self._checked = True

    async def durable(self) -> None:
        """Waits until the browser has stored every committed change.

        If it can't, this raises a `Refusal` and puts the database back to what was last stored.
        """
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append(saved)
        if self._saver is None or self._saver.done():
            self._saver = asyncio.create_task(self._save_for_all())
        await asyncio.shield(saved)

    async def _save_for_all(self) -> None:
        while self._waiting:
            served, self._waiting = self._waiting, []
            try:
                await self._save()
            except Exception as error:
                # Later writes build on the one that failed, so they fail too.
                served, self._waiting = served + self._waiting, []
                for saved in served:
                    saved.set_exception(error)
                self._go_back()
            else:
                for saved in served:
                    saved.set_result(None)

    async def _save(self) -> None:
        self.check()
        numbers = self._note_changes()
        with self._explained():
            self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        if numbers and not await self._keep(self._read(numbers), -(-self.path.stat().st_size // CHUNK)):
            raise Refusal("storage-full-browser")
        self._unsaved.clear()

    def _note_changes(self) -> list[int]:
        """Returns the numbers of the chunks that unsaved writes change, and keeps their contents for `_go_back`."""
        size = self.path.stat().st_size
        numbers = _chunks_in_log(Path(f"{self.path}-wal"), size)
        self._unsaved.append(_Before(size, self._read(numbers)))
        return numbers

    def _read(self, numbers: list[int]) -> Chunks:
        chunks = []
        with self.path.open("rb", buffering=0) as file:
            for number in numbers:
                file.seek(number * CHUNK)
                if chunk := file.read(CHUNK):
                    chunks.append((number, chunk))
        return chunks

    def _go_back(self) -> None:
        self._note_changes()  # Closing folds the log into the file.
        self.close()
        with self.path.open("r+b") as file:
            while self._unsaved:
                before = self._unsaved.pop()
                for number, chunk in before.chunks:
                    file.seek(number * CHUNK)
                    file.write(chunk)
                file.truncate(before.size)
        self._open()

    def _inspect(self) -> None:
        if self.path.is_file() and self.path.stat().st_size % SMALLEST_FILE:
            raise Refusal("storage-damaged", path=str(self.path))

    def _prepare(self) -> None:
        # With this, the log needs no shared memory, which a browser lacks.
        self.db.execute("PRAGMA locking_mode = EXCLUSIVE")
        self.db.execute("PRAGMA wal_autocheckpoint = 0")
        self._check_owner(self.db)
        super()._prepare()
        self.db.execute("PRAGMA synchronous = OFF")


def _chunks_in_log(path: Path, file_size: int) -> list[int]:
    """Returns the numbers of the database's chunks that its write-ahead log changes.

    See "The Write-Ahead Log" in SQLite's file format. A write that was rolled back only adds a needless chunk.
    """
    log = path.read_bytes() if path.exists() else b""
    page_size = int.from_bytes(log[8:12])
    numbers: set[int] = set()
    for frame in range(_LOG_HEADER, len(log), _FRAME_HEADER + page_size):
        page_end, new_size = (int.from_bytes(log[at : at + 4]) * page_size for at in (frame, frame + 4))
        numbers.update(_between(page_end - page_size, page_end))
        # A commit's frame has the new size. The file may gain or lose pages that have no frame.
        if new_size and new_size != file_size:
            numbers.update(_between(*sorted((file_size, new_size))))
    return sorted(numbers)


def _between(start: int, end: int) -> range:
    return range(start // CHUNK, (end - 1) // CHUNK + 1)
