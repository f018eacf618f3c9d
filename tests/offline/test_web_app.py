"""The built site in a real browser. A start takes seconds, so each test is a whole story."""

import shutil
from contextlib import closing
from pathlib import Path

from scorekeeper.features.backup.whole_history import restore
from scorekeeper.store.database.connection import Store
from scorekeeper.store.settings import remember
from scorekeeper.ui.guard import GLANCE_SECONDS
from tests.browser.phone import DEAF_SECONDS, Phone
from tests.browser.server import Server
from tests.browser.steps import (
    pig_turn,
    start_pig,
)
from tests.offline.harness import CHUNK, Host, OfflinePhone, build_site, copy_source

SAMPLES = Path(__file__).parents[1] / "samples"
STORE_APP = """async () => {
  const { installing } = await navigator.serviceWorker.register("sw.js");
  while (installing.state !== "activated") await new Promise((done) => { installing.onstatechange = done; });
}"""


def test_an_update_waits_for_a_whole_release_and_for_the_user_and_keeps_the_game(start_browser, host, tmp_path):
    source = copy_source(tmp_path / "source")
    catalogue = source / "scorekeeper/language/locales/en.po"
    named = 'msgid "tagline.pig"\nmsgstr "'
    catalogue.write_text(catalogue.read_text("utf-8").replace(named, f"{named}Second release "), "utf-8")
    (source / "assets/tables/pig-1.bin").write_text("solved anew")
    (source / "assets/web/camera/new.js").write_text("read anew")
    second = build_site(tmp_path / "second", "--source", source, "--base", "dice")
    half = shutil.copytree(host.site, tmp_path / "half")
    shutil.copy(second / "sw.js", half)

    phone = start_browser().launch()
    start_pig(phone)
    phone.throw("65")
    stored = "caches.match('tables/pig-1.bin', { ignoreSearch: true }).then(Boolean)"
    phone.until(lambda: phone.page.evaluate(stored), "The table was never stored")
    phone.has_stored_all()
    host.site = half
    assert phone.look_for_update() == "redundant"
    phone.reload()
    assert phone.sees("Turn total 11")

    host.site, host.answered = second, []
    assert phone.look_for_update() == "installed"
    # The browser's own check may have taken the same sw.js from the half release, just before the switch.
    assert {path for path, _ in host.answered} - {"sw.js"} == {"app.pack", "tables/pig-1.bin", "camera/new.js"}
    phone.throw("4")
    assert not phone.shows("Update now")
    phone.press("Back")
    assert not phone.shows("Second release")
    with phone.page.expect_navigation(url=lambda _: True, wait_until="load"):
        phone.tap("Update now")
    assert phone.sees("Turn total 15", seconds=60)
    phone.press("Back")
    assert phone.sees("Second release")

    assert len(phone.page.evaluate("caches.keys()")) == 1
    host.stop()
    fetched = "async (path) => (await fetch(path)).text()"
    assert phone.page.evaluate(fetched, "tables/pig-1.bin") == "solved anew"
    assert phone.page.evaluate(fetched, "camera/new.js") == "read anew"
    assert "ZXingWASM" in phone.page.evaluate(fetched, "camera/decoder/zxing/index.js")


def test_full_storage_refuses_a_tap_and_emptied_storage_is_filled_again(start_browser, host, tmp_path):
    with closing(Store(tmp_path / "games.db")) as store:
        restore(store, "game: pig\nplayers: Anna, Boris")
        remember(store, "padding", "x" * 4 * CHUNK)
    # For a while after a write, Chromium doesn't look at the quota again. Opening a game writes its still.
    with start_browser() as earlier:
        earlier.plant(store.path)
        earlier.page.evaluate(STORE_APP)
    phone = start_browser()
    phone.page.goto(f"{host.home}version.json")
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    phone.open("/game/1").tap("Face 5")
    assert phone.sees("this was not saved")
    assert phone.button("Back up").is_enabled()
    assert not phone.shows("Dice 5")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    phone.page.wait_for_timeout(1000 * GLANCE_SECONDS)
    phone.press("Got it")
    phone.throw("6")
    # The running app still has every game, and stores them all again.
    devtools.send("Storage.clearDataForOrigin", {"origin": host.origin, "storageTypes": "indexeddb"})
    phone.throw("4")
    assert phone.reload().sees("Dice 6, 4")


def test_a_backup_goes_to_the_served_app_and_back_unchanged(browser, site, tmp_path):
    with closing(Store(tmp_path / "samples.db")) as store:
        for sample in ("pig-family.txt", "poker.txt"):
            restore(store, (SAMPLES / sample).read_bytes())

    with Host(site) as host, OfflinePhone(browser, host, tmp_path / "old") as old:
        old.plant(store.path)
        start_pig(old.launch(), second="Жанна")
        pig_turn(old, "65")
        from_web = back_up(old, tmp_path / "web.txt")
    assert "Жанна" in from_web.read_text("utf-8")
    assert "game: poker" in from_web.read_text("utf-8")

    with Server(tmp_path / "served.db") as server, Phone(browser, server) as served:
        restore_from(served.open("/backup"), from_web)
        from_served = back_up(served, tmp_path / "served.txt")
    assert from_served.read_bytes() == from_web.read_bytes()

    with Host(site) as host, OfflinePhone(browser, host, tmp_path / "new") as new:
        restore_from(new.open("/backup"), from_served)
        assert back_up(new.reload(), tmp_path / "again.txt").read_bytes() == from_web.read_bytes()


def test_a_newer_or_damaged_database_is_explained_and_left_untouched(start_browser, tmp_path):
    with closing(Store(tmp_path / "games.db")) as store:
        remember(store, "zebra", "x" * 200_000)
    sound = store.path.read_bytes()
    with closing(Store(store.path)) as store:
        store.db.execute(
            "INSERT INTO _sqlite_migrations (migration_set, name, applied_at) VALUES ('scorekeeper', '9', '')"
        )
    phone = start_browser()
    phone.plant(store.path)
    assert phone.visit().is_told("stored by a newer Scorekeeper")
    assert phone.stored() == store.path.read_bytes()

    damaged = sound[: 5 * CHUNK] + bytes(CHUNK) + sound[6 * CHUNK :]
    store.path.write_bytes(damaged)
    phone.plant(store.path)
    assert phone.visit().is_told("are damaged")
    assert "Erase" not in phone.splash()
    with phone.page.expect_download() as copy:
        phone.tap("Save a copy")
    assert Path(copy.value.path()).read_bytes() == phone.stored() == damaged
    with phone.page.expect_navigation():
        phone.tap("Erase them and start anew")
    assert phone.sees("Pig", seconds=60)
    assert not phone.stored()


def back_up(phone, file):
    if not phone.route.endswith("/backup"):
        phone.go("/backup")
    with phone.page.expect_download() as download:
        phone.tap("Back up everything")
    download.value.save_as(file)
    return file


def restore_from(phone, file):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Restore from a file")
    chooser.value.set_files(file)
    phone.tap("Add")
    assert phone.sees("games were added")
    phone.page.wait_for_timeout(DEAF_SECONDS * 1000)
    phone.press("Close")
    phone.pause()
