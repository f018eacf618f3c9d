"""Stages the app for `flet build apk`. Needs the `android` extra."""

import json
import shutil
import tomllib
from pathlib import Path

import click
from fontTools.ttLib import TTFont
from staging.folders import ROOT, copy_package, replacing

from scorekeeper.paths import VERSION

# Only the server and the command line use these dependencies. The app gets all the others.
LEFT_OUT = (
    "click",
    "flet-web",
    "ifaddr",
    "msgpack",
    "platformdirs",
    "starlette",
    "tabulate",
    "uvicorn",
    "websockets",
    "wcwidth",
)
PROJECT = """\
[project]
name = "scorekeeper"
version = "{version}"
description = {description}
requires-python = "{python}"
dependencies = {dependencies}

[tool.flet]
product = "Scorekeeper"
org = "app.scorekeeper"

[tool.flet.app]
path = "src"

[tool.flet.android]
adaptive_icon_background = "#1B4D3C"

[tool.flet.splash]
color = "#FAF6EE"
dark_color = "#121A16"
"""
SIGNING = """
[tool.flet.android.signing]
key_store = {path}
key_alias = "scorekeeper"
"""
NO_KEY = """\
Without --key-store, the APK is signed with this computer's debug key. An APK with any other key can't update it,
and uninstalling erases the games. docs/phones.md says how to make a key."""


def add_fonts(assets: Path) -> None:
    """Copies the regular fonts into the Android app's assets, as TTF.

    Flutter reads WOFF2 only in a browser, and Flet takes one file a family, so there is no bold.
    """
    fonts = ROOT / "assets/web/assets/fonts"
    (assets / "fonts").mkdir(parents=True)
    for file in fonts.glob("*-Regular.woff2"):
        font = TTFont(file)
        font.flavor = None
        font.save(assets / "fonts" / file.name.replace("-Regular.woff2", ".ttf"))
    for licence in fonts.glob("*.txt"):
        shutil.copyfile(licence, assets / "fonts" / licence.name)


def project_file(key_store: Path | None) -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    text = PROJECT.format(
        version=VERSION,
        description=json.dumps(project["description"]),
        python=project["requires-python"],
        dependencies=json.dumps([one for one in project["dependencies"] if not one.startswith(LEFT_OUT)]),
    )
    return text + SIGNING.format(path=json.dumps(str(key_store), ensure_ascii=False)) if key_store else text


@click.command(help=__doc__)
@click.option("--out", type=Path, default=ROOT / "build/out/android", help="Instead of build/out/android.")
@click.option(
    "--key-store",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="The file with the key that signs every version, under the alias scorekeeper.",
)
def main(out: Path, key_store: Path | None) -> None:
    with replacing(out, "src/scorekeeper") as staged:
        app = staged / "src"
        copy_package(app)
        for unused in ("cli", "hosts"):
            shutil.rmtree(app / "scorekeeper" / unused)
        for unused in ("served_app.py", "vetting.py"):
            (app / "scorekeeper/ui/flet_private" / unused).unlink()
        shutil.copyfile(ROOT / "build/staging/android_main.py", app / "main.py")
        add_fonts(app / "assets")
        shutil.copyfile(ROOT / "assets/web/icons/icon-512.png", app / "assets/icon.png")
        shutil.copyfile(ROOT / "assets/web/icons/icon-maskable-512.png", app / "assets/icon_android.png")
        shutil.copytree(ROOT / "assets/tables", app / "assets/tables")
        (staged / "pyproject.toml").write_text(project_file(key_store), encoding="utf-8")
    click.echo(f"Staged {out}. In that folder, run: flet build apk")
    if not key_store:
        click.echo(NO_KEY, err=True)


if __name__ == "__main__":
    main()
