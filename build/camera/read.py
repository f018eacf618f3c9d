"""Reads the dice in photographs, with the app's own reader in Chromium. Needs the `test` extra.

LIST is a JSON file such as [{"file": "a.jpg", "dice": 5}]. A relative name is looked for beside it, and then in the
current folder. Each picture gets a line, in order, whose faces are null if the reader offers nothing.
"""

import json
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import click
from playwright.sync_api import Page, sync_playwright

READER = Path(__file__).resolve().parents[2] / "assets/web/camera/reader"
LOOPBACK = "127.0.0.1"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
EXAMPLE = '{"file": "a.jpg", "dice": 5}'

START = """() => {
  document.body.innerHTML = "<input type=file>";
  window.worker = new Worker("worker.js");
  window.answer = () => new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: message ?? "worker.js could not be loaded" });
  });
  return answer();
}"""
# The browser turns a photograph as its EXIF data say.
READ = """(count) => createImageBitmap(document.querySelector("input").files[0]).then(
  (frame) => (worker.postMessage({ frame, counts: [count] }, [frame]), answer()),
  () => ({ error: "it is damaged, or no picture that Chromium opens. Save it as JPEG or PNG" }),
)"""


@dataclass(frozen=True)
class Photograph:
    name: str
    path: Path
    dice: int
    """How many dice the reader is asked for."""


def read_list(file: Path) -> list[Photograph]:
    try:
        entries = json.loads(file.read_bytes())
    except ValueError as error:
        raise click.ClickException(f"{file} is not JSON ({error}). Write it like [{EXAMPLE}].") from error
    if not isinstance(entries, list):
        raise click.ClickException(f"{file} holds no list. Write it like [{EXAMPLE}].")
    photographs = []
    for number, entry in enumerate(entries, 1):
        match entry:
            case {"file": str(name), "dice": int(dice)} if dice >= 0 and not isinstance(dice, bool):
                path = next((path for path in (file.parent / name, Path(name)) if path.is_file()), None)
                if path is None:
                    raise click.ClickException(f"There is no file {name}. Give its path from the folder of {file}.")
                photographs.append(Photograph(name, path, dice))
            case _:
                raise click.ClickException(
                    f"Entry {number} of {file} needs a file's name and a whole number of dice, like {EXAMPLE}."
                )
    return photographs


def read_faces(photographs: Iterable[Photograph]) -> Iterator[list[int] | None]:
    """Yields the faces that the reader offers for each photograph, sorted, or None."""
    with _served_reader() as address, _chromium_page() as page:
        page.goto(address)
        if error := page.evaluate(START).get("error"):
            raise click.ClickException(f"The reader did not start: {error}.")
        for photograph in photographs:
            page.set_input_files("input", photograph.path)
            answer = page.evaluate(READ, photograph.dice)
            if error := answer.get("error"):
                raise click.ClickException(f"{photograph.name} could not be read: {error}.")
            yield answer["faces"]


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def _served_reader() -> Iterator[str]:
    """Serves the reader's folder to this computer alone, and gives its address. A file: page can start no worker."""
    with ThreadingHTTPServer((LOOPBACK, 0), partial(_QuietFiles, directory=READER)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def _chromium_page() -> Iterator[Page]:
    """Gives a page of the Chromium on PATH or, failing that, of Playwright's own. It can look up no other host."""
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, (*CHROMIUM_NAMES, playwright.chromium.executable_path))), None)
        if path is None:
            raise click.ClickException("Chromium is not on PATH. Install it, or run `playwright install chromium`.")
        flags = ["--no-proxy-server", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"]
        with playwright.chromium.launch(executable_path=path, args=flags) as browser:
            yield browser.new_page()


@click.command(help=__doc__)
@click.argument("file", metavar="LIST", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file: Path) -> None:
    photographs = read_list(file)
    for photograph, faces in zip(photographs, read_faces(photographs), strict=True):
        click.echo(json.dumps({"file": photograph.name, "faces": faces}))


if __name__ == "__main__":
    main()
