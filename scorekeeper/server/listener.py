"""Takes the port."""

import errno
import socket
import sys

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
        if sys.platform != "linux":
            _check_free(LOOPBACK if lan else ALL_INTERFACES, port)
        # This sets SO_REUSEADDR where it is safe, so a killed server's port can be taken again at once.
        listener = socket.create_server((ALL_INTERFACES if lan else LOOPBACK, port))
    except OSError as error:
        # Windows has no privileged ports. It denies one that another program holds for itself alone.
        busy = error.errno == errno.EADDRINUSE or (sys.platform == "win32" and isinstance(error, PermissionError))
        raise Refusal("port-busy" if busy else "port-denied", port=port) from error
    # Connections inherit this. Without it, a tap's second message may wait 40 ms for the first to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _check_free(host: str, port: int) -> None:
    """Windows and macOS let two servers share a port, if one is on loopback and the other on all interfaces."""
    with socket.socket() as probe:
        # On Windows this option would let the probe take a busy port.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
        probe.bind((host, port))
