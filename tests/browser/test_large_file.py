from scorekeeper.hosts.server.limits import LONGEST_MESSAGE
from tests.browser.phone import Phone
from tests.browser.server import Server

# Flutter takes many seconds over a real file of this size, so the page's socket is given the bytes directly.
KEEP_SOCKET = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (message) { window.ownSocket = this; send.call(this, message); };
}"""


def test_a_message_too_large_for_the_server_is_explained(browser, tmp_path):
    with Server(tmp_path / "games.db") as server, Phone(browser, server) as phone:
        phone.context.add_init_script(KEEP_SOCKET)
        phone.open("/backup").page.locator("#splash").wait_for(state="detached")
        phone.page.evaluate("(size) => ownSocket.send(new Uint8Array(size))", LONGEST_MESSAGE + 1)
        assert "at most 16 MB" in phone.page.locator("#reconnecting").inner_text()
