"""A phone that is only a socket: it speaks Flet's protocol, presses keys, and reads the words that it is sent."""

from contextlib import ExitStack, suppress

import msgpack
from flet.messaging.protocol import MessageAction
from websockets.sync.client import connect

WAIT_SECONDS = 60


class Client(ExitStack):
    def __init__(self, port, route):
        super().__init__()
        origin = f"127.0.0.1:{port}"
        self._socket = self.enter_context(connect(f"ws://{origin}/ws", origin=f"http://{origin}", proxy=None))
        self.heard = ""
        """Since the last key."""
        page = {"route": route, "platform": "android", "width": 390, "height": 844}
        self._send(MessageAction.REGISTER_CLIENT, {"session_id": "", "page_name": "", "page": page})
        self._page = self._receive()["page_patch"]["_i"]

    def press(self, key):
        self.heard = ""
        data = {"key": key, **dict.fromkeys(("shift", "ctrl", "alt", "meta"), False)}
        self._send(MessageAction.CONTROL_EVENT, {"target": self._page, "name": "keyboard_event", "data": data})

    def sees(self, words):
        """Raises `ConnectionClosed` if the server goes first."""
        while words not in self.heard:
            try:
                self._receive()
            except TimeoutError:
                raise AssertionError(f"{words!r} never came:\n{self.heard}") from None
        return True

    def waits(self, seconds):
        """Answers the server's calls, and presses nothing until that long after the last."""
        with suppress(TimeoutError):
            while True:
                self._receive(seconds)

    def _send(self, action, body):
        self._socket.send(b"\0" + msgpack.packb([action.value, body]))

    def _receive(self, seconds=WAIT_SECONDS):
        action, body = msgpack.unpackb(self._socket.recv(seconds)[1:], strict_map_key=False)
        assert action != MessageAction.SESSION_CRASHED.value, body
        if action == MessageAction.INVOKE_METHOD.value:
            answer = {"control_id": body["control_id"], "call_id": body["call_id"], "result": None, "error": None}
            self._send(MessageAction.INVOKE_METHOD, answer)
        self.heard += repr(body).replace("\\xa0", " ")
        return body
