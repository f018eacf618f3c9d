"""One whole journey in each of the engines that Chromium can't speak for."""

from contextlib import contextmanager

import pytest

from tests.browser.reading import ASK_READER, question, sample
from tests.browser.steps import (
    hold,
    pig_turn,
    start_pig,
    turn_on_advice,
)
from tests.missing import stop_for_lack
from tests.offline.driven_phone import DrivenPhone
from tests.offline.engines import missing_for, start_engine, virtual_display

HAS_TABLE = "caches.match('tables/pig-1.bin', { ignoreSearch: true }).then(Boolean).then(arguments[0])"


@pytest.fixture(params=["firefox", "webkit"])
def engine(request):
    if missing := missing_for(request.param):
        stop_for_lack(f"The journey in {request.param} needs {', '.join(missing)}")
    return request.param


@pytest.fixture
def running_app(engine, host, tmp_path):
    """Each `with` starts the browser of the same phone, with what it stored before."""

    @contextmanager
    def run():
        with start_engine(engine, tmp_path, display) as driver:
            yield DrivenPhone(driver).open(host.home)

    with virtual_display() as display:
        yield run


def test_play_read_dice_restart_with_no_network_back_up_and_restore(running_app, host, tmp_path):
    with running_app() as phone:
        start_pig(phone)
        pig_turn(phone, "53")
        assert phone.sees("Boris’s turn")
        assert phone.until(lambda: phone.driver.execute_async_script(HAS_TABLE), "Pig’s table was never stored")
        # The page that is left goes into the back/forward cache, and must not take the games with it.
        phone.open(f"{host.home}?again").throw("4")
        assert phone.sees("Turn total 4")
        assert offered_faces(phone, sample("66554"), 5) == [4, 5, 5, 6, 6]
    host.stop()

    with running_app() as phone:
        assert phone.sees("Turn total 4")
        phone.throw("6")
        hold(phone, 10)
        turn_on_advice(phone)
        assert phone.sees("to win")

        phone.press("Back", "Settings", "Backup")
        phone.tap("Back up everything")
        backup = phone.until(lambda: finished_backup(tmp_path / "downloads"), "No backup was downloaded")
        assert "Anna: 5 3 hold" in backup.read_text("utf-8")

        phone.press(
            "Back", "Back", "Continue", "Menu", "More", "Delete this game", "Delete", "Done", "Settings", "Backup"
        )
        phone.will_choose(backup)
        phone.press("Restore from a file", "Bring back", "Add")
        assert phone.sees("1 game was added")
        phone.open(f"{host.home}?restored#/")
        assert phone.sees("Anna 8") and phone.sees("Boris 10")


def finished_backup(folder):
    return next((file for file in folder.glob("*.txt") if "Boris: 4 6 hold" in file.read_text("utf-8")), None)


def offered_faces(phone, picture, count):
    script = f"({ASK_READER})([arguments[0]]).then(arguments[1])"
    [answer] = phone.driver.execute_async_script(script, question(picture, count))
    assert "error" not in answer, answer
    return answer["faces"]
