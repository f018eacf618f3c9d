"""Every quick tap counts, except the second half of a double tap."""

from collections.abc import Callable, Sequence
from statistics import median

import psutil
import pytest

from tests.browser.fingers import drum
from tests.browser.games import add_game, stored_turns
from tests.browser.phone import Phone
from tests.browser.server import Server
from tests.browser.steps import pick_game

pytestmark = pytest.mark.alone

ATTEMPTS = 10
TOO_BUSY = f"The machine was too busy to tap that quickly, {ATTEMPTS} times over"
DOUBLE_TAP_MS = 140
SLOWEST_DOUBLE_TAP_MS = 230


def test_twenty_taps_40_ms_apart_all_count_in_order(warm_phone: Phone, shared_server: Server) -> None:
    faces = "23456654322244663355"
    for attempt in range(ATTEMPTS):
        warm_phone.go(add_game(shared_server, "pig", f"option: target = {100 + attempt}"))
        gaps = drum(warm_phone, [f"Face {face}" for face in faces], gap_ms=40)
        assert warm_phone.sees("Hold 80, makes 80")
        warm_phone.press("Hold")
        assert stored_turns(shared_server) == [f"Anna: {' '.join(faces)} hold"]
        if median(gaps) < 50:
            return
    pytest.fail(TOO_BUSY)


def double_tap(phone: Phone, name: str, prepare: Callable[[], None], then: Sequence[str] = ("Face 4",)) -> None:
    """Starts again if the taps came out so far apart that both should count."""
    for _ in range(ATTEMPTS):
        phone.go("/history")
        prepare()
        gaps = drum(phone, [name, name], DOUBLE_TAP_MS)
        if max(gaps) < SLOWEST_DOUBLE_TAP_MS:
            phone.look()  # The keys that have just appeared are deaf.
            # Taps are taken in order, so once a later one is answered, both have had their chance.
            phone.press(*then)
            return
    pytest.fail(TOO_BUSY)


def test_a_double_tap_in_the_pig_family_counts_once(warm_phone: Phone, shared_server: Server) -> None:
    def pig() -> None:
        warm_phone.go(add_game(shared_server, "pig", "Anna: 5 6"))

    double_tap(warm_phone, "Face 1", pig)
    assert warm_phone.sees("Hold 4, makes 4")
    assert stored_turns(shared_server) == ["Anna: 5 6 1", "Boris: 4"]

    double_tap(warm_phone, "Hold 11", pig)
    assert warm_phone.sees("Hold 4, makes 4")
    assert stored_turns(shared_server) == ["Anna: 5 6 hold", "Boris: 4"]

    double_tap(warm_phone, "Hold 11", lambda: warm_phone.go(add_game(shared_server, "skunk", "Anna: 56")))
    assert warm_phone.sees("Die 4")
    assert warm_phone.sees("Boris · throwing")
    assert stored_turns(shared_server) == ["Anna: 56 hold"]


def test_taps_are_timed_by_the_page_and_not_by_their_arrival(warm_phone: Phone, shared_server: Server) -> None:
    """The server stands still, so it gets all the taps at once. Only the page knows how far apart they were."""
    warm_phone.go(add_game(shared_server, "pig"))
    assert warm_phone.sees("Anna’s turn")
    process = psutil.Process(shared_server.pid)
    process.suspend()
    try:
        drum(warm_phone, ["Face 1", "Face 1", "Face 5"], gap_ms=600)
    finally:
        process.resume()
    assert warm_phone.sees("Hold 5, makes 5")
    assert stored_turns(shared_server) == ["Anna: 1", "Boris: 1", "Anna: 5"]


def test_a_double_tap_on_a_seats_cross_removes_one_player(phone: Phone) -> None:
    pick_game(phone, "pig")
    for _ in range(ATTEMPTS):
        phone.type("Add a name", "Anna, Boris, Clara")
        phone.press("Add this player")
        if max(drum(phone, ["Remove Anna"] * 2, DOUBLE_TAP_MS)) < SLOWEST_DOUBLE_TAP_MS:
            phone.press("Remove Clara")
            assert phone.no_longer_sees("Remove Clara") and phone.shows("Remove Boris")
            return
        phone.look()
        for name in ("Boris", "Clara"):
            if phone.shows(f"Remove {name}"):
                phone.press(f"Remove {name}")
    pytest.fail(TOO_BUSY)


def test_a_double_tap_on_a_row_counts_once(warm_phone: Phone, shared_server: Server) -> None:
    def sheet() -> None:
        warm_phone.go(add_game(shared_server, "poker"))

    def thrown() -> None:
        sheet()
        warm_phone.throw("66134")

    # The choice gives way to the face keys.
    double_tap(warm_phone, "Pair 12", thrown)
    assert warm_phone.sees("Die 4")
    assert warm_phone.sees("Anna, Pair, 12") and not warm_phone.shows("Die 6")
    assert stored_turns(shared_server) == ["Anna: ? 66134 pair"]

    # A second tap on a row would take the first back.
    double_tap(warm_phone, "Row Ones", sheet, then=("All the dice", "Face 4"))
    assert warm_phone.sees("Die 4")
    assert warm_phone.sees("Anna · Ones")
