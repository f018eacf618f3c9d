import errno
import socket
from types import SimpleNamespace
from unittest import mock

import pytest

from scorekeeper.core.refusal import Refusal
from scorekeeper.hosts.server import addresses as listener
from scorekeeper.hosts.server.addresses import listen
from scorekeeper.language.words import ENGLISH


@pytest.mark.parametrize(("lan", "host"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_listens_beyond_loopback(lan, host):
    with mock.patch.object(socket, "create_server") as create_server, mock.patch.object(socket, "socket"):
        listen(None, lan=lan)
    create_server.assert_called_once_with((host, 8636))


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
