import errno
import socket
from unittest import mock

import pytest

from scorekeeper.core.refusal import Refusal
from scorekeeper.server.listener import listen
from scorekeeper.text.words import ENGLISH


@pytest.mark.parametrize(("lan", "host"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_listens_beyond_loopback(lan, host):
    with mock.patch.object(socket, "create_server") as create_server:
        listen(None, lan=lan)
    create_server.assert_called_once_with((host, 8636))


def test_a_busy_port_names_the_remedy():
    with listen(0, lan=False) as first, pytest.raises(Refusal) as refused:
        port = first.getsockname()[1]
        listen(port, lan=False)
    message = ENGLISH.refusal(refused.value)
    assert f"Port {port} is in use" in message
    assert "--port" in message


def test_a_forbidden_port_names_the_remedy():
    denied = PermissionError(errno.EACCES, "Permission denied")
    with mock.patch.object(socket, "create_server", side_effect=denied), pytest.raises(Refusal) as refused:
        listen(80, lan=False)
    assert "above 1023" in ENGLISH.refusal(refused.value)


@pytest.mark.parametrize("port", [-1, 65536])
def test_there_is_no_such_port(port):
    with pytest.raises(Refusal) as refused:
        listen(port, lan=False)
    assert "65535" in ENGLISH.refusal(refused.value)
