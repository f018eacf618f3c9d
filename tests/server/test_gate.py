"""All in-process: the addresses here are only ever header values."""

import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient
from starlette.websockets import WebSocket, WebSocketDisconnect

from scorekeeper.hosts.server.addresses import is_local_name, is_own_address
from scorekeeper.hosts.server.gate import Gate
from scorekeeper.language.words import ENGLISH

SECRET = "the-owners-secret-0123"
HERE, WIFI = "127.0.0.1:8636", "192.0.2.7:8636"


async def inside(scope, receive, send):
    if scope["type"] == "http":
        await PlainTextResponse("inside")(scope, receive, send)
    else:
        socket = WebSocket(scope, receive, send)
        await socket.accept()
        await socket.send_text("inside")
        await socket.close()


def visitor(host, *, lan):
    gate = Gate(inside, is_own_address if lan else is_local_name, SECRET if lan else None, ENGLISH, lambda token: None)
    return TestClient(gate, base_url=f"http://{host}")


def socket_opens(client, origin, **headers):
    if origin is not None:
        headers["origin"] = origin
    try:
        with client.websocket_connect(f"ws://{client.base_url.netloc.decode()}/ws", headers=headers) as socket:
            return socket.receive_text() == "inside"
    except WebSocketDisconnect:
        return False


@pytest.fixture(params=[False, True], ids=["loopback", "lan"])
def owner(request):
    client = visitor(HERE, lan=request.param)
    assert client.get("/", params={"join": SECRET}).text == "inside"
    return client


@pytest.mark.parametrize("host", [HERE, "localhost:8636", "localhost"])
def test_loopback_needs_no_secret(host):
    client = visitor(host, lan=False)
    assert client.get("/").text == "inside"
    assert socket_opens(client, f"http://{host}")


def test_the_wifi_address_is_unknown_without_lan():
    assert visitor(WIFI, lan=False).get("/").status_code == 403


@pytest.mark.parametrize(
    "host", ["dice.example:8636", "localhost.example:8636", "127.0.0.1.example", "203.0.113.5:8636", "", f"{HERE}; x"]
)
def test_an_unknown_host_is_refused(owner, host):
    response = owner.get("/", params={"join": SECRET}, headers={"host": host})
    assert (response.status_code, response.text) == (403, ENGLISH("server.unknown-host"))
    assert not socket_opens(owner, f"http://{host}", host=host)


@pytest.mark.parametrize("origin", ["http://dice.example", "http://127.0.0.1:9000", f"https://{HERE}", "null", None])
def test_a_socket_from_another_origin_is_refused(owner, origin):
    assert socket_opens(owner, f"http://{HERE}")
    assert not socket_opens(owner, origin)


@pytest.mark.parametrize("host", [HERE, WIFI])
def test_with_lan_nobody_gets_in_without_the_secret(host):
    client = visitor(host, lan=True)
    for path in ("/", "/game/12", "/main.dart.wasm"):
        response = client.get(path)
        assert (response.status_code, response.text) == (403, ENGLISH("server.no-secret"))
    assert not socket_opens(client, f"http://{host}")

    client.get("/", params={"join": SECRET})
    assert client.get("/game/12").text == "inside"
    assert socket_opens(client, f"http://{host}")


@pytest.mark.parametrize("guess", ["", SECRET[:-1], SECRET + "x", "пароль"])
def test_a_wrong_secret_is_refused(guess):
    response = visitor(WIFI, lan=True).get("/", params={"join": guess})
    assert (response.status_code, response.text) == (403, ENGLISH("server.wrong-secret"))
    assert not response.cookies


def test_the_cookie_from_before_a_reset_is_refused():
    client = visitor(WIFI, lan=True)
    client.cookies["scorekeeper-8636"] = "an-older-secret-012345"
    assert client.get("/").status_code == 403
    assert not socket_opens(client, f"http://{WIFI}")


def test_an_old_link_does_not_lock_out_a_phone_that_is_in():
    client = visitor(WIFI, lan=True)
    client.get("/", params={"join": SECRET})
    assert client.get("/", params={"join": "an-older-secret-012345"}).text == "inside"


def test_the_secret_moves_from_the_address_to_a_lasting_cookie():
    response = visitor(WIFI, lan=True).get("/", params={"join": SECRET}, follow_redirects=False)
    assert response.headers["location"] == "/"
    assert {"HttpOnly", "Max-Age=34560000", "SameSite=lax"} <= set(response.headers["set-cookie"].split("; "))


def test_a_network_joined_later_is_known(network):
    client = visitor("198.51.100.4:8636", lan=True)
    assert client.get("/", params={"join": SECRET}).status_code == 403
    network({"wlan0": "198.51.100.4"})
    assert client.get("/", params={"join": SECRET}).text == "inside"
