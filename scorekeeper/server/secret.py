"""The owner's secret, kept in a file so that a phone stays signed in across restarts."""

import re
import secrets
import tempfile
from pathlib import Path

from scorekeeper.core.refusal import Refusal

FILE_NAME = "lan-secret"
_BYTES = 16
_WELL_FORMED = re.compile(rb"[\w-]{22,}")


def load_secret(folder: Path) -> str:
    """The stored secret. A missing or damaged one is replaced, so that an empty file never lets everyone in."""
    path = folder / FILE_NAME
    try:
        stored = path.read_bytes().strip()
        path.chmod(0o600)  # A copy restored from a backup may have lost its mode.
    except FileNotFoundError:
        return new_secret(folder)
    except OSError as error:
        raise Refusal("secret-file", path=str(path), reason=error.strerror or "") from error
    return stored.decode() if _WELL_FORMED.fullmatch(stored) else new_secret(folder)


def new_secret(folder: Path) -> str:
    """Store a fresh secret in place of any other."""
    path, secret = folder / FILE_NAME, secrets.token_urlsafe(_BYTES)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The scratch folder is the owner's alone, so the file is never readable by others, nor seen half-written.
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch, FILE_NAME)
            draft.write_text(secret + "\n", encoding="ascii")
            draft.chmod(0o600)
            draft.replace(path)
    except OSError as error:
        raise Refusal("secret-file", path=str(path), reason=error.strerror or "") from error
    return secret
