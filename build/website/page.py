"""Adds the page, Flutter's files and the service worker to the offline site."""

import base64
import hashlib
import json
import re
import shutil
from html import escape
from pathlib import Path

FLUTTER = (
    "flutter_bootstrap.js",
    "main.dart.js",
    "version.json",
    # One renderer, which every browser can run.
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "assets/AssetManifest.bin*",
    "assets/NOTICES",
    "assets/fonts/MaterialIcons-Regular.otf",
    "assets/shaders/*",
    "assets/packages/wakelock_plus/assets/no_sleep.js",
)
SHARED = ("shell.js", "touch.js", "camera.js")
"""The scripts that the offline site shares with the served app."""
INLINED = (
    *("splash.js", "early_dice.js", "first_picture.js"),
    *("release.js", "tab.js", "installing.js", "edges.js", "page.js"),
)
COPIED = ("worker.js", "storage.js", "unpack.mjs")
ON_DEMAND = "emoji"
"""The site's folder that is downloaded only once a screen shows an emoji."""
LATER = "tables"
"""The site's folder for the coach's tables and the Excel reader, each downloaded only when a phone needs it."""
SOON = ("camera/", f"{LATER}/segno.pack")
"""The files that draw and read codes and read dice. They are stored in the background, once the app has started."""
NEVER_LOADED = ("LICENSE", "NOTICES", "licences.txt")
POLICY = "default-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; base-uri 'self'; object-src 'none'"
# Browsers refuse these files under any other type. `mimetypes` is no use: its answers differ between computers.
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


def add_flutter(site: Path, flet_web: Path) -> None:
    for pattern in FLUTTER:
        for file in list(flet_web.glob(pattern)) or [flet_web / pattern]:  # A missing file fails, by name.
            copy = site / file.relative_to(flet_web)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    # Flet fetches Rive from a CDN at every start, used or not.
    _edit(
        site / "main.dart.js",
        r'"https://[^"]*@rive-app/[^"]*"',
        '"data:text/javascript,RiveNative=()=>new Promise(()=>{})//"',
    )
    # Flutter's own service worker would replace ours.
    _edit(site / "flutter_bootstrap.js", r"serviceWorkerSettings: \{[^}]*\},", "")
    _edit(
        site / "flutter_bootstrap.js", r"var flutterConfig = \{", 'var flutterConfig = {\n    canvasKitVariant: "full",'
    )


def add_page(site: Path, assets: Path, base: str, settings: object) -> None:
    shutil.copytree(assets / "web", site, dirs_exist_ok=True)
    shutil.copytree(assets / LATER, site / LATER, dirs_exist_ok=True)
    offline = assets / "offline"
    for name in COPIED:
        shutil.copyfile(offline / name, site / name)
    # All that the loading screen needs is in the page, so that it shows after one request.
    scripts = [
        "const site = {};".format(json.dumps(settings, ensure_ascii=False).replace("<", r"\u003c")),
        *((site / name).read_text(encoding="utf-8").replace("</", r"<\/") for name in SHARED),
        *((offline / name).read_text(encoding="utf-8") for name in INLINED),
    ]
    for name in SHARED:
        (site / name).unlink()
    for old, new in {
        '<base href="/">': f'<base href="{escape(base)}">',
        "<title>": f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n  <title>',
        "</style>": (offline / "splash.css").read_text(encoding="utf-8") + "</style>",
        '<script src="python.js"></script>': "",
        **{f'<script src="{name}"></script>': "" for name in SHARED},
        '<script src="flutter_bootstrap.js" async></script>': "".join(f"<script>\n{one}</script>\n" for one in scripts),
    }.items():
        _edit(site / "index.html", re.escape(old), new)


def add_service_worker(site: Path, assets: Path) -> list[Path]:
    """Writes sw.js, which stores the site for use offline, and returns the files that a first visit downloads.

    Call it last, since sw.js lists the hash of every other file.
    """
    first: dict[str, object] = {}
    soon: dict[str, object] = {}
    later: dict[str, object] = {}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        if file.is_file() and path != "index.html" and not file.name.startswith((".", *NEVER_LOADED)):
            content = file.read_bytes()
            is_later = path.startswith((f"{LATER}/", f"{ON_DEMAND}/"))
            (soon if path.startswith(SOON) else later if is_later else first)[path] = {
                "hash": base64.b64encode(hashlib.sha256(content).digest()).decode(),
                "size": len(content),
                "type": TYPES.get(file.suffix, "application/octet-stream"),
            }
    # Some hosts alter the HTML that they serve, which would fail a hash check, so sw.js carries the page itself.
    release = {"page": (site / "index.html").read_text(encoding="utf-8"), "first": first, "soon": soon, "later": later}
    script = (assets / "offline/sw.js").read_text(encoding="utf-8")
    release["version"] = hashlib.sha256((json.dumps(release) + script).encode()).hexdigest()[:16]
    (site / "sw.js").write_text(f"const RELEASE = {json.dumps(release)};\n{script}", encoding="utf-8")
    return [site / path for path in ("index.html", "sw.js", *first)]


def _edit(file: Path, pattern: str, replacement: str) -> None:
    text, count = re.subn(pattern, lambda _: replacement, file.read_text(encoding="utf-8"))
    if count != 1:
        raise SystemExit(f"{file.name} has changed: it should match {pattern} once, and does so {count} times.")
    file.write_text(text, encoding="utf-8", newline="\n")
