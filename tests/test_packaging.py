"""An installed copy runs on its own. Nothing is downloaded: the dependencies are borrowed from this environment."""

import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx
import pytest

from tests.browser.server import Server

pytestmark = pytest.mark.heavy

ROOT = Path(__file__).resolve().parent.parent
OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the working tree, whether or not it is committed."""
    copy = tmp_path / "source"
    for folder in ("scorekeeper", "assets"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    return copy


def as_wheel(source):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", "dist", ".", cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for arguments in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(*git, *arguments, cwd=source)
    return f"git+{source.as_uri()}"


def make_environment(folder):
    """Returns its scripts' folder. It sees this environment's packages, but not its link to the checkout."""
    venv.create(folder, symlinks=True)
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    return Path(paths["scripts"])


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_installed_copy_serves_the_app(package, source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # it could lead back to the checkout
    scripts = make_environment(tmp_path / "env")
    run(scripts / "python", "-m", "pip", "install", *OFFLINE, "--ignore-installed", package(source), cwd=tmp_path)
    shutil.rmtree(source)

    assets = run(scripts / "python", "-c", "from scorekeeper.paths import ASSETS; print(ASSETS)", cwd=tmp_path)
    assert Path(assets.strip()).is_relative_to((tmp_path / "env").resolve())

    web = ROOT / "assets/web"
    fonts = list(web.glob("assets/fonts/*"))
    assert fonts
    with (
        Server(tmp_path / "games.db", command=[scripts / "scorekeeper"], cwd=tmp_path) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client,
    ):
        assert "<title>Scorekeeper</title>" in client.get("/game/1").text
        for file in (*fonts, *web.glob("icons/*"), *web.glob("*.js")):
            assert client.get(file.relative_to(web).as_posix()).content == file.read_bytes(), file.name
