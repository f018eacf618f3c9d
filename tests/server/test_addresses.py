import pytest

from scorekeeper.hosts.server.addresses import lan_addresses


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("docker0", "172.17.0.1"),
        ("br-3fa1", "192.168.16.1"),
        ("virbr0", "192.168.122.1"),
        ("tun0", "10.8.0.2"),
        ("utun3", "10.0.0.1"),
        ("tailscale0", "100.64.0.9"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth0", "169.254.3.4"),
        ("eth0", "203.0.113.5"),
    ],
)
def test_the_wifi_comes_first(network, name, address):
    network({name: address, "wlan0": "172.20.10.2"})
    assert lan_addresses() == ["172.20.10.2", address]


def test_loopback_and_unconfigured_interfaces_are_no_network(network):
    network({"eth0": "0.0.0.0"})
    assert lan_addresses() == []
