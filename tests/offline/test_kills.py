"""The offline app with no network, killed in mid-game."""

import sqlite3
from contextlib import closing
from random import Random

from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import load_game
from tests.browser.steps import start_pig
from tests.endurance.length import times


def test_after_one_visit_a_killed_browser_with_no_network_keeps_every_throw_it_showed(start_browser, host, tmp_path):
    chance, shown, failed = Random(1), [], []
    phone = start_browser().launch()
    assert phone.context.new_cdp_session(phone.page).send("Page.getInstallabilityErrors") == {
        "installabilityErrors": []
    }
    assert {status for _, status in host.answered} <= {200, 304}
    host.stop()

    phone.page.on("requestfailed", lambda request: failed.append(request.url))
    start_pig(phone, second="Bo 中")  # None of our fonts has that sign.
    for kill in range(times(1, 20)):
        for face in chance.choices(range(2, 7), k=chance.randint(1, 3)):
            phone.throw(str(face))
            shown.append(face)
            assert phone.sees(f"Turn total {sum(shown)}")
        assert not failed
        phone.tap("Face 2")  # The kill races with this one.
        phone.page.wait_for_timeout(chance.choice([0, 5, 20, 80]))
        was_shown = phone.shows(f"Turn total {sum(shown) + 2}")
        phone.kill()

        phone = start_browser().launch()
        assert phone.sees("Turn total")
        (copy := tmp_path / f"{kill}.db").write_bytes(phone.stored())
        with closing(sqlite3.connect(copy)) as plain:
            assert plain.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        with closing(Store(copy)) as store:
            kept = [entry.dice[0] for entry in load_game(store, 1).record.game.entries]
        assert kept == [*shown, 2] or (kept == shown and not was_shown)
        shown = kept
        assert phone.sees(f"Turn total {sum(shown)}")
    phone.press("Hold", "Back")
    assert phone.sees("browser may clear")
    phone.press("History")
    assert phone.sees(f"Anna {sum(shown)}")
