"""Takes the port."""

import errno
import socket

from scorekeeper.core.refusal import Refusal
from scorekeeper.server.addresses import LOOPBACK

# Fixed, so that a phone's bookmark keeps working.
DEFAULT_PORT = 8636
ALL_INTERFACES = "0.0.0.0"


def listen(port: int | None, *, lan: bool) -> socket.socket:
    """A listening socket. Port 0 is any free one."""
    port = DEFAULT_PORT if port is None else port
    if not 0 <= port <= 65535:
        raise Refusal("port-range", port=port)
    try:
        # This sets SO_REUSEADDR where it is safe, so a killed server's port can be taken again at once.
        listener = socket.create_server((ALL_INTERFACES if lan else LOOPBACK, port))
    except OSError as error:
        code = "port-busy" if error.errno == errno.EADDRINUSE else "port-denied"
        raise Refusal(code, port=port) from error
    # Connections inherit this. Without it, a tap's second message may wait 40 ms for the first to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
