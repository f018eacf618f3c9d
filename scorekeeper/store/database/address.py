"""A database file's address, as SQLite takes it."""

from pathlib import Path


def address(path: Path, mode: str) -> str:
    uri = path.resolve().as_uri()
    if not uri.startswith("file:///"):
        # A Windows network path. SQLite refuses a host in its usual place, and wants it as the start of the path.
        uri = uri.replace("file://", "file:////", 1)
    return f"{uri}?mode={mode}"
