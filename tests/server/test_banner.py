import io

import pytest
import segno

from scorekeeper.hosts.server.banner import announce, say
from scorekeeper.language.words import ENGLISH

PHONE_URL = "http://192.0.2.7:8636/?join=s3cret"


def banner(secret, encoding="utf-8"):
    raw = io.BytesIO()
    out = io.TextIOWrapper(raw, encoding)
    announce(out, 8636, secret, ENGLISH)
    return raw.getvalue().decode(encoding)  # Empty unless it was flushed.


def test_on_loopback_there_is_one_address():
    text = banner(None)
    assert "http://127.0.0.1:8636/\n" in text
    assert "192.0.2.7" not in text


def test_the_code_holds_the_phones_address():
    text = banner("s3cret")
    code = io.StringIO()
    segno.make_qr(PHONE_URL).terminal(code, border=2, compact=True)
    assert f"{PHONE_URL}\n{code.getvalue()}" in text


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_the_code_is_drawn_without_block_characters_if_need_be(encoding):
    text = banner("s3cret", encoding)
    assert PHONE_URL in text
    assert "\x1b[7m" in text
    assert "??" not in text


def test_letters_that_the_terminal_lacks_are_replaced():
    raw = io.BytesIO()
    out = io.TextIOWrapper(raw, "ascii")
    say(out, "Оля 5")
    assert raw.getvalue() == b"??? 5\n"


def test_other_addresses_are_offered(network):
    network({"wg0": "10.9.0.2", "wlan0": "192.0.2.7"})
    assert "try http://10.9.0.2:8636/?join=s3cret" in banner("s3cret")


def test_having_no_network_is_explained(network):
    network({})
    assert ENGLISH("server.no-network") in banner("s3cret")
