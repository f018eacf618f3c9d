"""One game on three phones, and a stranger's."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser

from tests.browser.games import add_game, stored_turns
from tests.browser.phone import Phone
from tests.browser.server import START_SECONDS, Server
from tests.browser.steps import (
    winning_pig_turn,
)
from tests.server.light import INVITATION, LAN_APP

# While `held` is a list, what the page sends waits in it, as on a slow network.
_SLOW_NETWORK = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) {
  window.lastSocket = this;
  if (window.held) held.push(message.slice());
  else send.call(this, message);
};
dispatchEvent(new Event("online")); // the page tries its socket
window.release = () => {
  for (const message of held) send.call(lastSocket, message);
  window.held = null;
};
"""


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    with Server(tmp_path / "games.db", command=LAN_APP) as running:
        yield running
        print(running.output)


def invite(owner: Phone) -> str:
    """The link, without its made-up host."""
    owner.press("Menu", "Invite")
    assert owner.sees("QR code of the invitation")
    (link,) = INVITATION.findall(owner.text())
    owner.press("Close")
    return str(link)


def test_three_phones_play_on_into_a_rematch(open_phone: Callable[..., Phone], server: Server) -> None:
    add_game(server, "pig", "option: target = 20")
    owner = open_phone(server.printed_url.removeprefix(server.url)).go("/game/1")
    link = invite(owner)
    anna = open_phone(link)
    anna.press("Anna")
    boris = open_phone(link)
    assert boris.sees("Who are you?") and not boris.button("Anna").count()
    boris.press("Boris")
    assert "invite" not in anna.page.url
    for phone in (owner, boris):
        phone.page.evaluate(f"() => {{{_SLOW_NETWORK}}}")

    # Anna and the owner both enter her 5. The owner's is still on its way when hers arrives.
    owner.page.evaluate("window.held = []")
    owner.tap("Face 5")
    assert owner.until(lambda: owner.page.evaluate("held.length"), "The tap was not sent")
    anna.throw("5")
    owner.page.evaluate("release()")
    assert owner.sees("changed elsewhere")
    assert boris.sees("Turn total 5")
    assert stored_turns(server) == ["Anna: 5"]

    with boris.page.expect_event("load", timeout=START_SECONDS * 1000):
        boris.page.evaluate("lastSocket.close()")
        anna.throw("6")
        anna.press("Hold 11")
    assert boris.sees("Boris’s turn", START_SECONDS) and boris.shows("Anna 11")
    winning_pig_turn(boris, "6666")
    assert all(phone.sees("Boris won") and phone.sees("Place 1: Boris 24") for phone in (owner, anna, boris))
    assert stored_turns(server) == ["Anna: 5 6 hold", "Boris: 6 6 6 6 hold"]

    owner.look()
    owner.press("Play again")
    assert all(phone.sees("Boris’s turn") for phone in (owner, anna, boris))
    assert anna.button("Face 3").is_disabled()
    boris.throw("3")
    assert anna.sees("Turn total 3")
    assert stored_turns(server) == ["Boris: 3"]
    assert "Traceback" not in server.output


def test_a_guest_and_a_stranger_are_kept_out(
    open_phone: Callable[..., Phone], browser: Browser, server: Server
) -> None:
    private = add_game(server, "hog", players="Zelda, Yorick")
    game = add_game(server, "pig", "note: Surprise", "Anna: 6 hold", "Boris: 4 hold", "Anna: 2")
    owner = open_phone(server.printed_url.removeprefix(server.url)).go(game)
    link = invite(owner)
    guest = open_phone(link)
    guest.press("Boris")
    assert guest.sees("Anna’s turn")
    assert all(guest.button(name).is_disabled() for name in ("Face 5", "Hold", "Undo"))
    guest.page.keyboard.press("5")
    assert guest.sees("It is not your move")
    guest.page.keyboard.press("Backspace")
    assert guest.sees("only your own last entry")

    guest.press("Menu")
    assert guest.sees("Change my seat")
    assert not re.search("Invite|Delete|Share|note|End ", guest.text())
    guest.press("Close")
    for route in ("/history", "/players", "/settings", "/backup", private):
        assert guest.go(f"{private}/tv").sees("Place 1: Anna 6")
        assert guest.go(route).sees("Face 1")
        assert guest.shows("Pig to 100") and not re.search("Zelda|Hog|Surprise", guest.text())

    with Phone(browser, server) as stranger:
        for route in ("/", game, "/?invite=" + "a" * 22, link.replace("invite", "join")):
            answer = stranger.page.goto(server.url + route)
            assert answer and answer.status == 403 and "Anna" not in answer.text()

    owner.press("Menu", "Invite", "Free the seat: Boris")
    assert guest.sees("Take a seat")
    owner.press("End the invitation")
    assert guest.sees("This invitation has ended") and not guest.shows("Anna")
    answer = guest.page.reload()
    assert answer and answer.status == 403
    assert stored_turns(server) == ["Anna: 6 hold", "Boris: 4 hold", "Anna: 2"]
