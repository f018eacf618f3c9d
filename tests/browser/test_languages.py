"""Whole games in each direction of writing, and names that the fonts lack."""

import re
from collections.abc import Callable

import pytest

from scorekeeper.language.words import Words, words_for
from scorekeeper.ui import emoji_font
from tests.browser.games import add_game, stored_game, stored_turns
from tests.browser.phone import Phone
from tests.browser.server import Server
from tests.browser.steps import (
    pick_game,
    start,
    winning_pig_turn,
)


def play_pig(phone: Phone, words: Words, first: str, second: str) -> None:
    def face(face: int) -> str:
        return words("key.face", face=face)

    def enter_points(points: int, hold: str) -> None:
        phone.press(words("key.points"), *(words("key.digit", digit=int(digit)) for digit in str(points)), hold)

    pick_game(phone, "pig")
    phone.type(words("setup.new-player"), f"{first}\n{second}")
    assert phone.until(lambda: phone.shows(second) and phone.text().count(first) > 1, "The names were not taken")
    start(phone)
    assert phone.sees(words("play.turn-of", name=first))

    spots = [phone.spot(face(one)) for one in range(1, 7)]
    assert spots == sorted(spots, key=lambda spot: (spot["y"], spot["x"]))
    assert (phone.spot(words("app.back"))["x"] > phone.spot(words("menu.name"))["x"]) == words.rtl

    phone.press(words("menu.name"))
    assert (phone.spot(words("app.close"))["x"] < 100) == words.rtl
    phone.press(words("app.close"))

    enter_points(95, words("key.score-points", points=95))
    phone.press(words("key.dice"), face(4), face(1))
    assert phone.sees(words("turn.bust", face=1, lost=4))
    winning_pig_turn(phone, "6")
    assert phone.sees(words("ending.won", name=first))
    assert phone.sees(words("ending.place-name", place=1, name=first, total=101))


@pytest.mark.parametrize(("locale", "first", "second"), [("ru-RU", "Anna", "سارا"), ("fa-IR", "سارا", "Борис")])
def test_a_game_in_the_devices_language(
    open_phone: Callable[..., Phone], server: Server, locale: str, first: str, second: str
) -> None:
    phone, words = open_phone(locale=locale), words_for(locale[:2])
    play_pig(phone, words, first, second)
    assert phone.page.evaluate("document.documentElement.lang") == words.language
    assert bool(re.search("[0-9]", phone.text())) != words.rtl
    assert stored_game(server).finished
    assert stored_turns(server) == [f"{first}: = 95", f"{second}: 4 1", f"{first}: 6 hold"]


def test_a_language_chosen_in_settings_outlasts_the_session(open_phone: Callable[..., Phone], server: Server) -> None:
    phone, persian = open_phone("/settings", locale="sv-SE"), words_for("fa")
    phone.press(persian("language.name"))
    assert phone.sees(persian("settings.language"))
    assert phone.until(lambda: phone.page.evaluate("document.documentElement.lang") == "fa", "The page is not Persian")
    phone.page.evaluate("sessionStorage.clear()")  # so that the server remembers nothing of it
    assert phone.reload().sees(persian("settings.language"))
    phone.press(persian("settings.as-device"))
    assert phone.sees("Automatic")
    assert not phone.shows("Vibrate")  # This browser can’t vibrate.


def test_names_that_the_fonts_lack_differ_and_ask_for_no_fonts(phone: Phone, server: Server) -> None:
    assert phone.sees("Pig")
    asked: list[str] = []
    phone.context.on("request", lambda request: asked.append(request.url))
    phone.go(add_game(server, "pig", players="李明, 王芳, ნინო"))
    phone.throw("1", "1", "1")
    assert len(set(re.findall(r"#\w{4}", phone.text()))) == 3
    assert len(asked) < 5, asked

    assert not any(url.endswith(emoji_font.FILE) for url in asked), asked

    phone.press("Menu", "More", "Add a note")
    phone.type("Note", "李明 🎲 ნინო")  # a field shows what is typed as it is
    phone.page.wait_for_timeout(2000)
    assert len(asked) < 20, asked


def test_emoji_replace_their_stand_ins_once_the_font_is_there(phone: Phone, server: Server) -> None:
    phone.go(add_game(server, "pig", players="Anna🎂, Boris"))
    assert phone.sees("Anna🎂’s turn")
    assert phone.reload().sees("Anna🎂’s turn")
