"""Adds Python to the offline site: Pyodide, and the bytecode of what the app imports."""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution, packages_distributions
from importlib.util import find_spec
from pathlib import Path

from website.page import LATER

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent
CACHE = BUILD / "out" / "cache"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

_PACK = """
import sys
booted = list(sys.modules)
sys.dont_write_bytecode = True
sys.path.insert(0, "/build")
from pathlib import Path
from website.modules import pack
pack({entry!r}, booted, Path("/own"), [Path(folder) for folder in {installed!r}], Path("/scratch"))
"""
_IMPORT_ALL = """
import json, sys
import {entry}  # The app must start without the late packs.
sys.path += ["/scratch/excel.zip", "/scratch/segno.zip"]
for module, name in json.load(open("/scratch/kept.json"))["needed"]:
    exec(f"from {{module}} import {{name}} as _")
import flet.messaging.pyodide_connection
"""


def add_python(site: Path, pyodide: Path, source: Path, entry: str) -> None:
    """Adds Pyodide and the app's compiled modules to the site.

    Stops the build if the app imports something left out.
    """
    runtime = site / "pyodide"
    runtime.mkdir()
    for name in RUNTIME:
        shutil.copyfile(pyodide / name, runtime / name)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))

    folders = [folder for folder in sys.path if folder.endswith("-packages") and Path(folder).is_dir()]
    installed = {f"/installed{number}": folder for number, folder in enumerate(folders)}
    compiler = b"".join(map(Path.read_bytes, (HERE / "bytecode.py", HERE / "in_pyodide.mjs", pyodide / RUNTIME[0])))
    cache = CACHE / f"{hashlib.sha256(compiler).hexdigest()[:16]}.pickle"
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        work = Path(folder)
        if cache.exists():
            shutil.copyfile(cache, work / "cache.pickle")
        mounts = {"/build": BUILD, "/own": source, "/scratch": work, **installed}
        _run(runtime=pyodide, mounts=mounts, code=_PACK.format(entry=entry, installed=list(installed)))
        (work / "cache.pickle").replace(cache)
        _run(
            runtime=runtime,
            mounts={"/scratch": work},
            stdlib=work / "stdlib.zip",
            tar=work / "app.tar",
            code=_IMPORT_ALL.format(entry=entry),
        )
        # Gzipping a whole archive beats a zip's file-by-file compression.
        # The name ends in .pack because some hosts unpack a .gz file as they serve it.
        (site / LATER).mkdir()
        places = {"stdlib.zip": site, "app.tar": site, "excel.zip": site / LATER, "segno.zip": site / LATER}
        for name, place in places.items():
            (place / name).with_suffix(".pack").write_bytes(gzip.compress((work / name).read_bytes(), 9, mtime=0))
        libraries = json.loads((work / "kept.json").read_bytes())["libraries"]
    (site / "licences.txt").write_text(_licences(libraries), encoding="utf-8")


def _run(**job: object) -> None:
    command = [_node(), str(HERE / "in_pyodide.mjs"), json.dumps(job, default=str)]
    if subprocess.run(command, stdin=subprocess.DEVNULL).returncode:
        sys.exit("The app's Python could not be packed for the browser; the cause is above.")


def _node() -> str:
    playwright = find_spec("playwright")
    carried = playwright and playwright.origin and shutil.which("node", path=Path(playwright.origin).parent / "driver")
    return carried or shutil.which("node") or sys.exit("The build needs Node. Run: pip install '.[web]'")


def _licences(libraries: list[str]) -> str:
    parts = [
        "Pyodide: Mozilla Public License 2.0, https://github.com/pyodide/pyodide",
        "Python: PSF License, https://docs.python.org/3/license.html",
        "Flutter and its packages: see assets/NOTICES",
        "zxing-wasm and TensorFlow.js: see camera/decoder/NOTICES and camera/reader/runtime/NOTICES",
    ]
    owners = packages_distributions()
    for name in sorted({owner for library in libraries for owner in owners.get(library, [])}):
        found = distribution(name)
        texts = [file.read_text("utf-8") for file in found.files or [] if file.name.startswith(("LICEN", "COPYING"))]
        named = found.metadata.get_all("License-Expression") or found.metadata.get_all("License") or []
        parts.append("\n\n".join([f"{name} {found.version}", *(texts or named)]))
    return "\n\n\n".join(parts) + "\n"
