"""What the web and Android builds share: a copy of the source with its catalogues compiled, and a folder to fill."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parents[2]


def copy_package(folder: Path, source: Path = ROOT) -> dict[str, polib.POFile]:
    """Copies `scorekeeper` into the folder with each .po file replaced by its .mo. Gives the catalogues by language."""
    package = folder / "scorekeeper"
    shutil.copytree(source / "scorekeeper", package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    locales = package / "language/locales"
    catalogues = {file.stem: polib.pofile(str(file)) for file in sorted(locales.glob("*.po"))}
    for language, catalogue in catalogues.items():
        catalogue.save_as_mofile(str(locales / f"{language}.mo"))
        (locales / f"{language}.po").unlink()
    return catalogues


@contextmanager
def replacing(out: Path, marker: str) -> Iterator[Path]:
    """Gives an empty folder, which replaces `out` if the build succeeds.

    Refuses to replace anything but an earlier build, which it recognises by the `marker` path inside it.
    """
    if out.exists() and not (out / marker).exists() and (out.is_file() or any(out.iterdir())):
        sys.exit(f"{out} holds something other than an earlier build. Give a new or empty folder.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        new = Path(scratch, "new").resolve()
        new.mkdir()
        yield new
        if out.exists():
            out.rename(Path(scratch, "old"))
        new.rename(out)
