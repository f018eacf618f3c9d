"""Building the site, a static host for it, and a phone whose storage outlives its browser."""

import shutil
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

import psutil
from playwright.sync_api import Browser, BrowserContext

from tests.browser.chromium import CHROMIUM_FLAGS, find_chromium
from tests.browser.phone import Phone
from tests.browser.server import LOOPBACK, START_SECONDS

ROOT = Path(__file__).parents[2]
CHUNK = 32768


def build(script: str, out: Path, *options: str | Path) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, ROOT / "build" / script, "--out", out, *options]
    return subprocess.run(command, capture_output=True, text=True)


def build_site(out: Path, *options: str | Path) -> Path:
    done = build("web.py", out, *options)
    assert done.returncode == 0, done.stderr
    return out


def copy_source(folder: Path) -> Path:
    """For a build with something changed."""
    for part in ("scorekeeper", "assets"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    return folder


class Host:
    """Serves a folder under a path, as plainly as any host could. Set `site` to publish another release."""

    def __init__(self, site: Path, base: str = "/") -> None:
        self.site = site
        self.answered: list[tuple[str, int]] = []
        self._server = ThreadingHTTPServer((LOOPBACK, 0), partial(_Files, self, base))
        self._server.handle_error = lambda *_: None  # type: ignore[method-assign]  # a browser hanging up
        self.origin = f"http://{LOOPBACK}:{self._server.server_port}"
        self.home = self.origin + base
        self.url = f"{self.home}#"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host: Host, base: str, *connection: Any) -> None:
        self.host, self.base = host, base
        super().__init__(*connection, directory=host.site)

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(self.base) if path.startswith(self.base) else "nowhere")

    def log_request(self, code: Any = 0, size: Any = 0) -> None:
        self.host.answered.append((self.path.removeprefix(self.base), int(code)))

    def log_message(self, *_: Any) -> None:
        pass


class _Profile:
    """Stands in for a browser, and starts one of its own on a folder."""

    def __init__(self, browser: Browser, folder: Path, flags: Sequence[str]) -> None:
        self.browser, self.folder, self.flags = browser, folder, flags

    def new_context(self, **device: Any) -> BrowserContext:
        launch = self.browser.browser_type.launch_persistent_context
        return launch(self.folder, executable_path=find_chromium(), args=[*CHROMIUM_FLAGS, *self.flags], **device)


_FILL_STORAGE = """async ([size, script]) => {
  const file = new Uint8Array(await document.querySelector("input").files[0].arrayBuffer());
  const chunks = [];
  for (let at = 0; at < file.length; at += size) chunks.push([at / size, file.slice(at, at + size)]);
  await (await import(new URL(script, location))).write(chunks, chunks.length);
}"""

_READ_STORAGE = """async () => {
  const file = await (await import(new URL("storage.js", location))).read();
  return Array.from(file, (byte) => byte.toString(16).padStart(2, "0")).join("");
}"""

_HAS_BACKGROUND_FILES = """async () => {
  const { soon } = JSON.parse(/^const RELEASE = (.*);/.exec(await (await fetch("sw.js")).text())[1]);
  const held = await Promise.all(Object.keys(soon).map((path) => caches.match(path, { ignoreSearch: true })));
  return held.every(Boolean);
}"""

# After a load the browser looks for a release by itself, and an ask made meanwhile finds nothing new. So keep asking.
_LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  let worker;
  registration.addEventListener("updatefound", () => { worker = registration.installing; });
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; ) {
    worker ??= registration.waiting;
    if (!worker) dispatchEvent(new Event("online"));
    else if (worker.state !== "installing") return worker.state;
    await new Promise((done) => setTimeout(done, 250));
  }
  return worker?.state ?? "never found";
}"""


class OfflinePhone(Phone):
    def __init__(self, browser: Browser, host: Host, profile: Path, flags: Sequence[str] = (), **device: Any) -> None:
        super().__init__(_Profile(browser, profile, flags), host, **device)  # type: ignore[arg-type]
        self.host, self._profile = host, profile

    def visit(self) -> Self:
        """Opens the app's icon, and doesn't wait for it to start."""
        self.page.goto(self.host.home)
        return self

    def launch(self) -> Self:
        return self.visit()._started()

    def _started(self) -> Self:
        try:
            self.page.locator("#splash").wait_for(state="detached", timeout=START_SECONDS * 1000)
        except Exception as error:
            raise AssertionError(f"The app did not start: {self.splash()}") from error
        return super()._started()

    def go(self, route: str) -> Self:
        with self._answered(f"Going to {route}"):
            self.page.evaluate("(route) => { location.hash = route; }", route)
        return self

    def splash(self) -> str:
        return "\n".join(self.page.locator("#splash").all_inner_texts())

    def is_told(self, text: str) -> bool:
        """By the loading screen."""
        return self.until(lambda: text in self.splash(), f"The loading screen never said {text!r}", START_SECONDS)

    def plant(self, database: Path, script: str = "storage.js") -> None:
        """Puts a database into the browser's storage with the site's own script, and leaves the app closed."""
        self.page.goto(f"{self.host.home}version.json")
        self.page.evaluate("document.body.innerHTML = '<input type=file>'")
        self.page.set_input_files("input", database)
        self.page.evaluate(_FILL_STORAGE, [CHUNK, script])

    def stored(self) -> bytes:
        return bytes.fromhex(self.page.evaluate(_READ_STORAGE))

    def has_stored_all(self) -> bool:
        """Waits for the files that follow in the background, which the camera and sending need. The host must be up."""
        return self.until(lambda: self.page.evaluate(_HAS_BACKGROUND_FILES), "Not all is stored", START_SECONDS)

    def look_for_update(self) -> str:
        """The state in which the next release's service worker ends up, such as "installed"."""
        return self.page.evaluate(_LOOK_FOR_UPDATE)

    def kill(self) -> None:
        """SIGKILL for each process of this phone's browser, and no other."""
        assert not self.outside_requests()
        flag = f"--user-data-dir={self._profile}"
        doomed = [child for child in psutil.Process().children(recursive=True) if flag in _command_line(child)]
        assert doomed
        for process in {*doomed, *doomed[0].children(recursive=True)}:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.context.close()


def _command_line(process: psutil.Process) -> list[str]:
    try:
        return " ".join(process.cmdline()).split()
    except psutil.Error:
        return []
