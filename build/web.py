"""Builds the app as a static site that works offline. Needs the `web` extra, and no network."""

import gzip
import re
import tempfile
from pathlib import Path

import click
from flet_web import get_package_web_dir
from staging.folders import ROOT, copy_package, replacing
from website.icons import trim_icons
from website.page import add_flutter, add_page, add_service_worker
from website.python import add_python

# The site uses neither Flutter's WasmGC build nor a memory snapshot of Python. Each gains nothing alone, and together
# they cut the start to 0.84 of its time in Chromium; but Firefox and WebKit don't get that build, and the snapshot
# needs a patched Pyodide and tens of megabytes of the storage that the games share.

FOLDER = click.Path(file_okay=False, path_type=Path)


def as_base(path: str | None) -> str:
    if path is None:
        return "./"
    if not re.fullmatch(r"[\w/.~%-]*", path) or ".." in path:
        raise click.BadParameter("give only the address's path, such as /scorekeeper/", param_hint="--base")
    return "/".join(["", *filter(None, path.split("/")), ""])


@click.command(help=__doc__)
@click.option("--base", metavar="PATH", help="The path that the site is served under. Without it, any will do.")
@click.option("--out", type=FOLDER, default=ROOT / "build/out/web", help="Instead of build/out/web.")
@click.option("--source", type=FOLDER, default=ROOT, hidden=True)  # for tests
@click.option("--entry", default="scorekeeper.hosts.offline.main", hidden=True)  # for the benchmark's bare page
def main(base: str | None, out: Path, source: Path, entry: str) -> None:
    base, flet_web = as_base(base), Path(get_package_web_dir())
    with replacing(out, "app.pack") as site, tempfile.TemporaryDirectory() as staged:
        words = {
            language: {
                entry.msgid: entry.msgstr
                for entry in catalogue.translated_entries()
                if entry.msgid == "app.name" or entry.msgid.startswith("offline.")
            }
            for language, catalogue in copy_package(Path(staged), source).items()
        }
        add_python(site, flet_web / "pyodide", Path(staged), entry)
        add_flutter(site, flet_web)
        trim_icons(site, Path(staged))
        add_page(site, source / "assets", base, {"entry": entry, "words": words})
        first_visit = add_service_worker(site, source / "assets")
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in first_visit)
    click.echo(f"Built {out}. A first visit downloads {size / 1e6:.2f} MB, gzipped.")


if __name__ == "__main__":
    main()
