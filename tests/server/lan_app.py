"""The real `scorekeeper` command on a made-up network, so that even with --lan it stays on loopback."""

import ifaddr

from scorekeeper.hosts.server import addresses as listener
from scorekeeper.hosts.server.addresses import LOOPBACK

MADE_UP = "192.0.2.7"


def stay_on_loopback() -> None:
    listener.ALL_INTERFACES = LOOPBACK
    ifaddr.get_adapters = lambda: [ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(MADE_UP, 24, "wlan0")])]


if __name__ == "__main__":
    from scorekeeper.cli.main import main

    stay_on_loopback()
    main()
