import mimetypes

import pytest
from starlette.testclient import TestClient

from scorekeeper.hosts.server.app import make_app
from scorekeeper.hosts.server.static import static_files
from scorekeeper.language.words import ENGLISH
from tests.server.bare_app import page_with_a_button


@pytest.fixture(scope="module")
def client():
    app = make_app(page_with_a_button, secret=None, words=ENGLISH, on_ready=lambda: None, invited_to=lambda token: None)
    with TestClient(app, "http://127.0.0.1:8636") as running:
        yield running


@pytest.mark.parametrize("route", ["/", "/game/12", "/history?player=3", "/docs", "/redoc", "/oauth_callback"])
def test_every_route_is_our_page(client, route):
    page = client.get(route).text
    assert "<title>Scorekeeper</title>" in page
    assert '<base href="/">' in page
    assert "flet.noCdn=true" in page


@pytest.mark.parametrize("path", ["/openapi.json", "/missing.png", "/%2e%2e/%2e%2e/pyproject.toml"])
def test_there_are_no_other_files(client, path):
    assert client.get(path).status_code == 404


def test_nothing_can_be_uploaded(client):
    assert client.put("/upload", content=b"x").status_code == 405


def test_the_page_keeps_to_itself(client):
    headers = client.get("/").headers
    assert "access-control-allow-origin" not in headers
    assert headers["content-security-policy"].startswith("default-src 'self' ")
    assert "frame-ancestors 'none'" in headers["content-security-policy"]


def test_files_are_compressed_and_checked_at_each_load(client):
    headers = client.get("/flutter_bootstrap.js").headers
    assert (headers["content-encoding"], headers["cache-control"]) == ("gzip", "no-cache")
    assert client.get("/flutter_bootstrap.js", headers={"if-none-match": headers["etag"]}).status_code == 304


def test_every_listed_font_and_icon_is_served(client):
    families = client.get("/assets/FontManifest.json").json()
    assert {family["family"] for family in families} == {
        "Animals",
        "Dice",
        "MaterialIcons",
        "Nunito",
        "Vazirmatn",
        "Symbols",
        "Roboto",
    }
    paths = [f"/assets/{font['asset']}" for family in families for font in family["fonts"]]
    paths += [f"/{icon['src']}" for icon in client.get("/manifest.json").json()["icons"]]
    assert [path for path in paths if client.head(path).status_code != 200] == []


@pytest.mark.parametrize(("noto", "ours"), [("notosansarabic", "Vazirmatn"), ("notosanssymbols", "Symbols")])
def test_flutters_fallback_fonts_are_answered_with_ours(client, noto, ours):
    response = client.get(f"/assets/fonts/{noto}/v28/abc.woff2")
    assert response.status_code == 200
    assert response.content == client.get(f"/assets/fonts/{ours}-Regular.woff2").content


def test_the_page_is_not_isolated_so_that_flutter_paints_on_one_thread(client):
    assert "cross-origin-embedder-policy" not in client.get("/").headers


def test_a_registry_that_calls_everything_plain_text_is_overruled(client, monkeypatch):
    for suffix in (".html", ".js", ".mjs", ".wasm", ".css"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert client.head("/shell.js").headers["content-type"].startswith("text/plain")
    static_files()
    kinds = {"/": "text/html", "/shell.js": "text/javascript", "/main.dart.mjs": "text/javascript"}
    for path, kind in (kinds | {"/main.dart.wasm": "application/wasm"}).items():
        assert client.head(path).headers["content-type"].startswith(kind)
    assert mimetypes.guess_type("a.css")[0] == "text/css"
