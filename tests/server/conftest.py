from collections.abc import Callable

import ifaddr
import pytest


@pytest.fixture(autouse=True)
def network(monkeypatch: pytest.MonkeyPatch) -> Callable[[dict[str, str]], None]:
    """No test sees the real interfaces. `network({"eth0": "10.0.0.2"})` replaces the made-up ones."""

    def join(addresses: dict[str, str]) -> None:
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 2), 64, name), ifaddr.IP(address, 24, name)])
            for name, address in {"lo": "127.0.0.1", **addresses}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    join({"wlan0": "192.0.2.7"})
    return join
