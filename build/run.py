"""Run the app, or its tests, from a checkout. Needs only Python: the rest is installed into .venv.

python3 build/run.py [app arguments]
python3 build/run.py test [--quick] [pytest arguments]
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
EXTRAS = ("app", "quick", "test")
ON_EVERY_CORE = "--numprocesses=auto"
TWO_AT_ONCE = ("--numprocesses=2", "--maxschedchunk=1")
"""A browser keeps about one core busy. Tests are dealt out singly, since their lengths differ widely."""


def step(command: list[str], failure: str) -> None:
    # The app's own output may be piped somewhere, so ours goes to stderr.
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode != 0:
        sys.exit(failure)


def install(extra: str) -> None:
    """Does nothing, and so needs no network, unless pyproject.toml has changed or the checkout has moved."""
    fingerprint = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    # Each extra holds all that those before it do.
    stamps = [VENV / f"installed-{name}" for name in EXTRAS[: EXTRAS.index(extra) + 1]]
    if PYTHON.exists() and all(stamp.exists() and stamp.read_text() == fingerprint for stamp in stamps):
        return

    print(f"Installing into {VENV}. This takes a minute, once.", file=sys.stderr)
    # Without pip, an earlier attempt failed half-way; without Python, the system's has been replaced.
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        step(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Could not make a virtual environment. On Debian or Ubuntu, install python3-venv and try again.",
        )
    project = "." if extra == "app" else f".[{extra}]"
    step(
        [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project],
        "Could not install the packages. This step needs the network: check it and try again.",
    )
    for stamp in stamps:
        stamp.write_text(fingerprint)


def become(arguments: list[str]) -> None:
    """Hand this process over to the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # Windows' exec returns to the prompt at once.
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


def test(arguments: list[str]) -> None:
    quick = "--quick" in arguments
    install("quick" if quick else "test")
    os.chdir(ROOT)
    # Container images often set this. Each of the many servers and commands under test would then compile the app anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if arguments:
        become(["-m", "pytest", *([ON_EVERY_CORE] if quick else []), *arguments])
    parts = ([ON_EVERY_CORE, "--part=light"], [*TWO_AT_ONCE, "--part=heavy"], ["--part=alone"])
    statuses = [subprocess.run([str(PYTHON), "-m", "pytest", *part]).returncode for part in parts]
    sys.exit(any(statuses))


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Scorekeeper needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    else:
        install("app")
        become(["-m", "scorekeeper", *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
