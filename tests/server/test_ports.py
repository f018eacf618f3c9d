import errno
import socket
from ipaddress import ip_address
from types import SimpleNamespace
from unittest import mock

import pytest

from scorekeeper.core.refusal import Refusal
from scorekeeper.hosts.server import addresses as listener
from scorekeeper.hosts.server.addresses import listen
from scorekeeper.language.words import ENGLISH


@pytest.mark.parametrize("lan", [False, True])
def test_only_with_lan_does_the_system_bind_beyond_loopback(monkeypatch, lan):
    monkeypatch.setattr(socket.socket, "listen", mock.Mock())  # so that nobody can connect during the test
    with listen(0, lan=lan) as bound:
        address = ip_address(bound.getsockname()[0])
    assert (address.is_unspecified, address.is_loopback) == (lan, not lan)


def test_the_usual_port_is_the_one_in_the_manual(monkeypatch):
    monkeypatch.setattr(socket.socket, "bind", mock.Mock(side_effect=OSError(errno.EADDRINUSE, "In use")))
    with pytest.raises(Refusal) as refused:
        listen(None, lan=False)
    assert "Port 8636 is in use" in ENGLISH.refusal(refused.value)


def test_a_busy_port_names_the_remedy():
    with listen(0, lan=False) as first, pytest.raises(Refusal) as refused:
        port = first.getsockname()[1]
        listen(port, lan=False)
    message = ENGLISH.refusal(refused.value)
    assert f"Port {port} is in use" in message
    assert "--port" in message


@pytest.mark.parametrize("platform", ["win32", "darwin"])
@pytest.mark.parametrize(("lan", "taken"), [(False, "0.0.0.0"), (True, "127.0.0.1")])
def test_a_port_is_busy_even_where_the_system_would_share_it(monkeypatch, platform, lan, taken):
    def bind(_, address):
        if address == (taken, 8636):
            raise OSError(errno.EADDRINUSE, "Address already in use")

    monkeypatch.setattr(listener, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(socket.socket, "bind", bind)
    monkeypatch.setattr(socket.socket, "listen", mock.Mock())
    listen(8637, lan=lan).close()
    with pytest.raises(Refusal, match="port-busy"):
        listen(8636, lan=lan)


@pytest.mark.parametrize(("platform", "remedy"), [("linux", "above 1023"), ("win32", "is in use")])
def test_a_forbidden_port_names_the_remedy(monkeypatch, platform, remedy):
    denied = PermissionError(errno.EACCES, "Permission denied")
    monkeypatch.setattr(listener, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(socket.socket, "bind", mock.Mock(side_effect=denied))
    with pytest.raises(Refusal) as refused:
        listen(80, lan=False)
    assert remedy in ENGLISH.refusal(refused.value)


@pytest.mark.parametrize("port", [-1, 65536])
def test_there_is_no_such_port(port):
    with pytest.raises(Refusal) as refused:
        listen(port, lan=False)
    assert "65535" in ENGLISH.refusal(refused.value)
