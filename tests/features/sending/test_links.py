import textwrap
from urllib.parse import quote

import pytest

from scorekeeper.core.refusal import Refusal
from scorekeeper.features.sending.packing import MOST_UNPACKED, link_to, read_link

SITE = "https://dice.example/app/"
GAME = "game: pig\nplayers: Мама, Boris\nМама: 5 5 hold\nBoris: 3 4 1\n"
LINK = link_to(SITE, GAME)


def test_the_game_lies_after_the_hash_and_the_link_ends_in_a_letter():
    for extra in range(12):
        link = link_to(SITE, text := GAME + "#abcdefghijk"[:extra])
        assert link.partition("#")[0] == SITE and link[-1].isalpha()
        assert read_link(link).decode() == text


@pytest.mark.parametrize(
    "pasted",
    [
        f"Look: {LINK} who won",
        f"<{LINK}>.",
        f"{LINK}?from=chat",
        textwrap.fill(LINK, 30),
        textwrap.indent(textwrap.fill(LINK, 30), "> "),
        *(mark.join(textwrap.wrap(LINK, 30)) for mark in ("\u200b", "\xad", "%0D%0A")),
        LINK.replace("_", "\\_").replace("-", "\\-"),
        f"[{LINK[:50]}…]({LINK})",
        f"https://mail.example/go?url={quote(LINK, safe='')}&from=mail",
    ],
)
def test_a_link_is_read_as_chats_and_mails_pass_it_on(pasted):
    assert read_link(pasted).decode() == GAME


def test_a_link_that_is_cut_anywhere_says_so():
    for end in range(LINK.rindex("/") + 1, len(LINK) - 4):
        with pytest.raises(Refusal, match="link-cut"):
            read_link(LINK[:end])


def test_other_bad_links_are_refused_by_their_cause():
    for pasted, code in [
        (SITE, "link-foreign"),
        ("", "link-foreign"),
        (LINK[:-24] + LINK[-24:-12].swapcase() + LINK[-12:], "link-damaged|link-cut"),
        (LINK.replace("/link/", "/link/AAAA"), "link-damaged"),
        (link_to(SITE, "#" * (MOST_UNPACKED + 1)), "unpacks-too-large"),
    ]:
        with pytest.raises(Refusal, match=code):
            read_link(pasted)
