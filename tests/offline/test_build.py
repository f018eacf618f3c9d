import gzip
import tarfile

import pytest
from fontTools.ttLib import TTFont

from tests.offline.harness import build, copy_source

pytestmark = pytest.mark.heavy


def test_the_download_is_small_and_holds_no_server(site):
    when_needed = ("tables", "emoji", "camera")
    files = [file for file in site.rglob("*") if file.is_file() and file.relative_to(site).parts[0] not in when_needed]
    loaded = [file for file in files if file.name not in ("NOTICES", "licences.txt")]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in loaded) <= 13e6
    with tarfile.open(site / "app.pack") as pack:
        names = pack.getnames()
    assert "scorekeeper/language/locales/en.mo" in names
    assert not [
        name
        for name in names
        if name.endswith((".py", ".po")) or name.startswith(("scorekeeper/hosts/server", "flet_web", "segno"))
    ]


def test_the_trimmed_font_has_the_apps_icons_and_flutters_own(site):
    icons = set(TTFont(site / "assets/fonts/MaterialIcons-Regular.otf").getBestCmap())
    ours = {"arrow_back_ios_new_rounded": 0xF570, "vertical_align_bottom": 0xE69B}
    flutters = {"close": 0xE16A, "edit_outlined": 0xF00D}
    assert {*ours.values(), *flutters.values()} <= icons
    assert len(icons) < 200


def test_a_late_import_that_cannot_be_shipped_stops_the_build_and_keeps_the_last_one(tmp_path):
    source, out = copy_source(tmp_path / "source"), tmp_path / "web"
    with (source / "scorekeeper/ui/device.py").open("a") as module:
        module.write("def late():\n    import no_such_library\n")
    out.mkdir()
    (out / "app.pack").write_text("earlier")
    done = build("web.py", out, "--source", source)
    assert done.returncode
    assert "scorekeeper/ui/device.py imports no_such_library" in done.stderr
    assert (out / "app.pack").read_text() == "earlier"


def test_a_folder_of_other_things_is_not_replaced(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Anna")
    assert "Give a new or empty folder" in build("web.py", tmp_path).stderr
    assert (tmp_path / "letter.txt").exists()


def test_a_whole_address_is_no_base(tmp_path):
    assert "such as /scorekeeper/" in build("web.py", tmp_path, "--base", "https://example.invalid/dice").stderr
