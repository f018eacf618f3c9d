"""A link that dies without closing, a server that is only busy, and a page whose files fail to arrive."""

import os
import signal
from contextlib import closing

import pytest

from tests.browser.games import add_game, stored_turns
from tests.browser.phone import Phone
from tests.browser.relay import Relay
from tests.browser.server import START_SECONDS


def says(phone, box, text):
    phone.page.locator(box).filter(has_text=text).wait_for(timeout=START_SECONDS * 1000)
    return phone.page.locator(box).inner_text()


def test_a_dead_link_shows_and_only_the_tap_that_never_arrived_is_called_lost(browser, server):
    with closing(Relay(server)) as relay, Phone(browser, relay) as phone:
        phone.open(add_game(server, "pig")).throw("3")
        relay.lose_answers()
        phone.tap("Face 4")
        phone.until(lambda: stored_turns(server) == ["Anna: 3 4"], "The tap did not arrive")
        relay.die()
        phone.tap("Face 5")
        phone.tap("Hold 3")
        assert "not answering" in says(phone, "#reconnecting", "not confirmed yet: 3")
        relay.come_back()
        says(phone, "#lost-taps", "Taps lost with the connection: 2.")
        assert phone.sees("Turn total 7")
        assert stored_turns(server) == ["Anna: 3 4"]
    assert "Traceback" not in server.output


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs a way to pause the server")
def test_a_busy_server_loses_no_tap(open_phone, server):
    phone = open_phone(add_game(server, "pig"))
    phone.throw("3")
    phone.page.evaluate("window.samePage = true")
    os.kill(server.pid, signal.SIGSTOP)
    phone.tap("Face 4")
    says(phone, "#reconnecting", "not confirmed yet: 1")
    phone.tap("Face 5")
    os.kill(server.pid, signal.SIGCONT)
    assert phone.sees("Turn total 12")
    assert phone.page.evaluate("window.samePage") and not phone.page.locator("#reconnecting, #lost-taps").count()


def test_a_page_whose_files_fail_to_arrive_starts_again(browser, server):
    with Phone(browser, server) as phone:
        phone.page.route("**/main.dart.*", lambda route: route.abort(), times=1)
        assert phone.open(add_game(server, "pig")).sees("Face 5")
