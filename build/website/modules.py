"""Finds every module that the app can come to import, and packs their bytecode. Runs inside Pyodide.

It follows every import from the offline app's main module, late ones and each `ft.Name` included, and packs a
package's data files with it. An import by a computed name, or of a library with native code, fails the build.
Functions lose their annotations and docstrings.
"""

import hashlib
import io
import json
import pickle
import re
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from website.bytecode import Compiled, Import, compiled

# The interpreter imports these from C or by a computed name, where no scan of the source can see it.
UNSEEN = ("_pylong", "_strptime", "_sysconfigdata__emscripten_wasm32-emscripten", "sqlite3.dump", "traceback")
# Libraries import these only for a terminal, a debugger, a network, plugins, another process or another system, so
# they are left out unless our own code imports them.
NO_USE = (
    *("_pyrepl", "doctest", "ftplib", "pdb", "pydoc", "unittest"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "multiprocessing", "plistlib"),
    *("flet.auth.authorization_service", "flet.messaging.flet_socket_server", "flet.testing"),
    *("_pydatetime", "argparse", "asyncio.windows_events", "asyncio.windows_utils", "click._winconsole"),
    *("click._termui_impl", "click.shell_completion", "ctypes", "dateutil.tz.win", "tracemalloc", "webbrowser"),
    *("importlib.metadata", "ssl", "urllib.error", "urllib.request"),
    # The app reads no tar file, pickle or calendar's rule of repetition.
    *("dateutil.rrule", "pickle", "tarfile"),
    # defusedxml guards each of Python's XML modules on request, and openpyxl uses only ElementTree.
    *("defusedxml.expatbuilder", "defusedxml.minidom", "defusedxml.pulldom", "defusedxml.xmlrpc"),
    *("defusedxml.expatreader", "defusedxml.sax"),
)
# segno imports this by way of xml.sax.saxutils, and never calls it. It would bring all of HTTP and e-mail along.
EMPTIED = ("urllib/request.py",)
# Only an Excel workbook or a QR code needs these libraries, so they are packed apart from the first download.
EXCEL = ("defusedxml", "et_xmlfile", "openpyxl")
LATE_PACKS = {"excel.zip": EXCEL, "segno.zip": ("segno",)}
# The app imports these late, and only on a computer: to find its data folder, and to read .po files.
COMPUTER_ONLY = ("platformdirs", "polib")
ICON_NAMES = "flet/controls/material/icons.json"
NOT_DATA = (".c", ".h", ".py", ".pyc", ".pyd", ".pyi", ".pyx", ".so", ".typed")


class Missing(Exception):
    pass


@dataclass(frozen=True)
class Module:
    path: str
    root: Path | None
    """The folder that the module was found in, or None for the standard library."""
    code: Compiled

    @property
    def name(self) -> str:
        return _dotted(self.path)


class Finder:
    def __init__(self, own: Path, installed: list[Path], cache: dict[str, Compiled]) -> None:
        self.own, self.installed, self.cache = own, installed, cache
        self.stdlib = zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip")))
        self.standard = set(self.stdlib.namelist())
        self.kept: dict[str, Module] = {}
        self.used: dict[str, Compiled] = {}
        self.needed: set[tuple[str, str]] = set()
        """Each module and name that the app's own code imports."""
        self.lazy_flet: dict[str, str] = _flet_table(installed)

    def keep(self, name: str) -> bool:
        """Adds a module, and all that it imports, to those that the site holds.

        Returns whether there is such a module.
        """
        if name in self.kept or name in sys.builtin_module_names:
            return True
        parent = name.rpartition(".")[0]
        if (parent and not self.keep(parent)) or not (module := self.kept.get(name) or self._load(name)):
            return name in sys.modules  # such as os.path
        if name not in self.kept:
            self.kept[name] = module
            follow = self._follow_own if module.root == self.own else self._follow_library
            follow(module)
        return True

    def _follow_own(self, module: Module) -> None:
        for line in module.code.hidden_imports:
            raise Missing(f"{module.path}:{line} imports by a computed name, which the build can't follow.")
        for wanted in module.code.imports:
            if wanted.module in COMPUTER_ONLY and not wanted.certain:
                continue
            if wanted.module != "js" and not self._follow(wanted):
                raise Missing(f"{module.path} imports {wanted.module}, which isn't installed as pure Python.")
            self.needed |= {(wanted.module, name) for name in ("__name__", *wanted.names)}

    def _follow_library(self, module: Module) -> None:
        for wanted in module.code.imports:
            top = wanted.module.partition(".")[0]
            # If a library imports another library inside a function or a `try`, take that one to be optional.
            at_hand = top in sys.stdlib_module_names or top in EXCEL or _within(module.name, top)
            unused = any(_within(wanted.module, name) and not _within(module.name, name) for name in NO_USE)
            if wanted.certain:
                self._follow(wanted)
            elif at_hand and not unused:
                names = tuple(name for name in wanted.names if f"{wanted.module}.{name}" not in NO_USE)
                self._follow(wanted._replace(names=names))

    def _follow(self, wanted: Import) -> bool:
        if not self.keep(wanted.module):
            return False
        for name in wanted.names:
            holder = self.lazy_flet.get(name, "flet") if wanted.module == "flet" else wanted.module
            self.keep(holder)
            self.keep(f"{holder}.{name}")
        return True

    def _load(self, name: str) -> Module | None:
        stem = name.replace(".", "/")
        parent = self.kept.get(name.rpartition(".")[0])
        for root in [parent.root] if parent else [None, self.own, *self.installed]:
            for path in (f"{stem}/__init__.py", f"{stem}.py"):
                if root is None and path in self.standard:
                    return Module(path, root, self._compiled(b"" if path in EMPTIED else self.stdlib.read(path), path))
                if root and _is_file(root / path):
                    return Module(path, root, self._compiled((root / path).read_bytes(), path))
            if parent and root and _is_named(root / stem) and (root / stem).is_dir():
                return Module(f"{stem}/__init__.py", root, self._compiled(b"", f"{stem}/__init__.py"))
        return None

    def _compiled(self, source: bytes, path: str) -> Compiled:
        key = f"{path} {hashlib.sha256(source).hexdigest()}"
        self.used[key] = self.cache.get(key) or compiled(source, path)
        return self.used[key]


def _dotted(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _within(name: str, package: str) -> bool:
    return f"{name}.".startswith(f"{package}.")


def _is_named(path: Path) -> bool:
    """Returns whether the path exists in exactly this case.

    On macOS and Windows, `Text` would otherwise match `text`.
    """
    return path.exists() and path in path.parent.iterdir()


def _is_file(path: Path) -> bool:
    return path.is_file() and _is_named(path)


def _flet_table(installed: list[Path]) -> dict[str, str]:
    sys.path += map(str, installed)
    return dict(import_module("flet")._LAZY)


def pack(entry: str, booted: list[str], own: Path, installed: list[Path], work: Path) -> None:
    """Packs the bytecode of the module `entry`, and of all that it imports, into archives in the folder `work`.

    It writes stdlib.zip, app.tar, the `LATE_PACKS`, kept.json, and cache.pickle, which speeds up the next build.
    """
    sys.setrecursionlimit(10_000)
    cache_file = work / "cache.pickle"
    cache = pickle.loads(cache_file.read_bytes()) if cache_file.exists() else {}
    finder = Finder(own, installed, cache)
    codecs = [_dotted(path) for path in finder.standard if path.startswith("encodings/") and path.endswith(".py")]
    for name in (*booted, *UNSEEN, *codecs):
        finder.keep(name)
    if not finder.keep(entry):
        raise Missing(f"There is no module {entry}.")

    stdlib: dict[str, bytes] = {}
    app: dict[str, bytes] = {}
    late: dict[str, dict[str, bytes]] = {name: {} for name in LATE_PACKS}
    for module in finder.kept.values():
        if module.root is None:
            stdlib[f"{module.path}c"] = module.code.bytecode
        else:
            library = module.name.partition(".")[0]
            files = next((late[name] for name, libraries in LATE_PACKS.items() if library in libraries), app)
            files |= {f"{module.path}c": module.code.bytecode, **_data_beside(module, module.root)}
    if ICON_NAMES in app:
        app[ICON_NAMES] = _icons_named(app[ICON_NAMES], own)
    for name, files in {"stdlib.zip": stdlib, **late}.items():
        _write_zip(work / name, files)
    _write_tar(work / "app.tar", app)
    libraries = {module.name.partition(".")[0] for module in finder.kept.values() if module.root in installed}
    kept = {"needed": sorted({(entry, "start"), *finder.needed}), "libraries": sorted(libraries)}
    (work / "kept.json").write_text(json.dumps(kept))
    # Drop the old bytecode of edited files, but keep modules that only another entry point uses.
    paths = {key.split()[0] for key in finder.used}
    cache_file.write_bytes(pickle.dumps({k: v for k, v in cache.items() if k.split()[0] not in paths} | finder.used))


def _data_beside(module: Module, root: Path) -> dict[str, bytes]:
    if not module.path.endswith("/__init__.py"):
        return {}
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in _data_in((root / module.path).parent)}


def _icons_named(table: bytes, source: Path) -> bytes:
    """Returns Flet's table of 8,600 icons, which it parses at every start, cut down to the names in the source."""
    words = {word for file in source.rglob("*.py") for word in re.findall(r"Icons\.(\w+)", file.read_text("utf-8"))}
    return json.dumps({name: code for name, code in json.loads(table).items() if name in words}).encode()


def _data_in(folder: Path) -> Iterator[Path]:
    """Yields the data files in a package's folder, and in those of its subfolders that hold no code."""
    for path in folder.iterdir():
        if path.is_dir():
            if not _holds_code(path):
                yield from _data_in(path)
        elif path.suffix not in NOT_DATA and not _is_rare_script(path):
            yield path


def _is_rare_script(path: Path) -> bool:
    """Returns whether this is one of anyascii's tables beyond U+FFFF, which are large, rarely needed and left out."""
    return path.parent.parts[-2:] == ("anyascii", "_data") and not path.name.startswith("0")


def _holds_code(folder: Path) -> bool:
    return any(file.stat().st_size for file in folder.rglob("*.py"))


def _write_zip(path: Path, files: dict[str, bytes]) -> None:
    stored = io.BytesIO()
    with zipfile.ZipFile(stored, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    path.write_bytes(stored.getvalue())


def _write_tar(path: Path, files: dict[str, bytes]) -> None:
    """Writes the files as a tar with no dates in it, so that the same source gives the same release."""
    with tarfile.open(path, "w", format=tarfile.USTAR_FORMAT) as tar:
        for name, content in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
