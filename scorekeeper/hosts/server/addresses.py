"""Finds this computer's network addresses without contacting anyone, and opens the server's port."""

import errno
import re
import socket
import sys
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from scorekeeper.core.refusal import Refusal

LOOPBACK = "127.0.0.1"

# The likeliest for a home network come first. The last range is also Docker's.
_PRIVATE = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12"))

# Containers, virtual machines and VPNs: short Unix names first, then Windows' descriptions.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|flannel|bridge\d|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|tailscale|zerotier|wireguard|wintun|nordlynx|vpn|virtual|vmware",
    re.IGNORECASE,
)


def _interfaces() -> Iterator[tuple[str, IPv4Address]]:
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            if isinstance(entry.ip, str):  # An IPv6 address is a tuple, and the server listens on IPv4 alone.
                yield adapter.nice_name, IPv4Address(entry.ip)


def _rank(name: str, address: IPv4Address) -> tuple[bool, bool, int]:
    network = next((i for i, network in enumerate(_PRIVATE) if address in network), len(_PRIVATE))
    return address.is_link_local, bool(_VIRTUAL.search(name)), network


def lan_addresses() -> list[str]:
    """The addresses at which a phone might reach this computer, the likeliest first."""
    ranked = sorted(_interfaces(), key=lambda interface: _rank(*interface))
    usable = (str(address) for _, address in ranked if not (address.is_loopback or address.is_unspecified))
    return list(dict.fromkeys(usable))


def is_local_name(host: str) -> bool:
    return host in (LOOPBACK, "localhost")


def is_own_address(host: str) -> bool:
    """Returns whether the host is this computer.

    It looks each time, since a laptop may change networks while serving.
    """
    return is_local_name(host) or host in lan_addresses()


# Fixed, so that a phone's bookmark keeps working.
DEFAULT_PORT = 8636
ALL_INTERFACES = "0.0.0.0"


def listen(port: int | None, *, lan: bool) -> socket.socket:
    """Returns a socket that listens on the port, or raises a `Refusal`. Port 0 means any free one."""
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
    """Raises `OSError` if the port is taken on this host.

    Windows and macOS let two servers share a port, if one is on loopback and the other on all interfaces.
    """
    with socket.socket() as probe:
        # On Windows this option would let the probe take a busy port.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
        probe.bind((host, port))
