"""A network between a browser and the test's own server, which can fail without closing anything."""

import socket
import threading
from contextlib import suppress

from tests.browser.server import LOOPBACK


class Relay:
    def __init__(self, server):
        self._port = server.port
        self._listener = socket.create_server((LOOPBACK, 0))
        self.url = f"http://{LOOPBACK}:{self._listener.getsockname()[1]}"
        self._sockets, self._deaf = [], set()
        self._down = False
        threading.Thread(target=self._accept, daemon=True).start()

    def lose_answers(self):
        """What the browser sends on the open connections still arrives."""
        self._deaf.update(far for _, far in self._sockets)

    def die(self):
        """The open connections carry nothing ever again, and no new one is made."""
        self._down = True
        self._deaf.update(end for pair in self._sockets for end in pair)

    def come_back(self):
        self._down = False

    def close(self):
        for one in (self._listener, *(end for pair in self._sockets for end in pair)):
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._down:
                    near.close()
                    continue
                far = socket.create_connection((LOOPBACK, self._port))
                self._sockets.append((near, far))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._deaf:
                    target.sendall(data)
                elif data.startswith((b"GET", b"DELETE")):
                    source.shutdown(socket.SHUT_RDWR)  # or the browser would wait on each idle connection in turn
            if source not in self._deaf:
                target.shutdown(socket.SHUT_WR)
