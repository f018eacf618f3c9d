from functools import cache
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from scorekeeper.core.refusal import Refusal
from scorekeeper.features.backup.whole_history import backup_text
from scorekeeper.features.sending import pages as paging
from scorekeeper.features.sending.packing import MOST_UNPACKED, pack
from scorekeeper.features.sending.pages import BLOCK, MOST_PACKED, PAGES_A_SECOND, Collector, Pages, page_png
from scorekeeper.language.words import ENGLISH
from tests.features.sending.histories import add_yahtzee


def noise(size):
    """Text that packs to a little over that many bytes."""
    return Random(size).randbytes(size).hex()


def collected(pages, collector=None):
    """The text, and how many pages had been shown by then. None among the pages is a missed one."""
    collector = collector or Collector()
    for shown, page in enumerate(pages, 1):
        if page and (text := collector.take(page)) is not None:
            return text.decode(), shown
    raise AssertionError(f"only {collector.share:.0%} arrived")


@pytest.mark.thorough
def test_a_hundred_games_pack_to_15_kb_and_cross_in_20_seconds_with_a_fifth_of_the_pages_missed(tables):
    text = "".join(backup_text(tables.store, add_yahtzee(tables.store, 100)))
    assert len(pack(text)) <= 15_000
    page, chance = cache(Pages(text).page), Random(1)
    for first in range(30):
        shown = range(first, first + 20 * PAGES_A_SECOND)
        assert collected(chance.random() >= 0.2 and page(number) for number in shown)[0] == text


@pytest.mark.parametrize("size", [0, 100, 300, 600, 4000])
def test_pages_come_in_any_order_and_may_repeat(size):
    pages, chance = Pages(text := f"Мама {noise(size)}"), Random(size)
    numbers = chance.choices(chance.sample(range(2**18), 60), k=300)
    assert collected(map(pages.page, numbers))[0] == text


def test_progress_counts_only_pages_that_bring_something():
    pages, collector = Pages(noise(3000)), Collector()
    assert collector.share == 0
    for number in (1, 2, 1, 2, 2):
        collector.take(pages.page(number))
    assert collector.share == 2 / pages.whole.blocks


def test_the_largest_page_is_61_squares_of_black_on_white_with_a_margin():
    pages = Pages(noise(40 * BLOCK))
    assert BLOCK - 8 < pages.whole.block_size <= BLOCK
    picture = Image.open(BytesIO(page_png(pages.page(1)))).convert("RGBA")
    assert picture.size == (4 + 61 + 4,) * 2
    assert {colour for _, colour in picture.getcolors()} == {(0, 0, 0, 255), (255, 255, 255, 255)}
    assert picture.getpixel((0, 0)) == (255, 255, 255, 255)


def refusal_of(collector, page):
    share = collector.share
    with pytest.raises(Refusal) as refused:
        collector.take(page)
    assert collector.share == share and ENGLISH.refusal(refused.value)
    return refused.value.code


def test_a_bad_page_is_refused_by_its_cause_and_the_rest_still_arrive():
    pages, collector = Pages(text := noise(2000)), Collector()
    collector.take(pages.page(0))
    page = pages.page(1)
    assert {refusal_of(collector, page[:end]) for end in range(4, len(page))} == {"code-cut"}
    changed = [page[:at] + ("Q" if page[at] == "A" else "A") + page[at + 1 :] for at in range(4, len(page) - 1)]
    assert {refusal_of(collector, one) for one in changed[:16]} <= {"code-damaged", "code-cut"}  # these hold its size
    for one in (*changed[16:], page + "AAAA", page[:40] + "é" + page[41:], page.lower().replace("sk", "SK", 1)):
        assert refusal_of(collector, one) == "code-damaged"
    for one in ("", "WIFI:S:The Crown;;", "SK:1", "SK0:AAAA"):
        assert refusal_of(collector, one) == "code-foreign"
    assert refusal_of(collector, page.replace("SK1", "SK2", 1)) == "code-newer"
    assert refusal_of(collector, Pages(text[::-1]).page(1)) == "code-mixed"
    assert collected(map(pages.page, range(1, 40)), collector)[0] == text


@pytest.mark.parametrize(
    ("packed", "code"),
    [
        (lambda: pack(noise(900))[:-9], "code-cut"),
        (lambda: pack(noise(900))[:-4] + bytes(4), "code-damaged"),
        (lambda: pack("#" * (MOST_UNPACKED + 1)), "unpacks-too-large"),
    ],
)
def test_sound_pages_of_a_bad_whole_are_refused(monkeypatch, packed, code):
    monkeypatch.setattr(paging, "pack", lambda _: packed())
    with pytest.raises(Refusal, match=code):
        collected(map(Pages("").page, range(50)))


def test_too_much_is_refused_by_the_sender_and_at_the_first_page(monkeypatch):
    large = noise(MOST_PACKED)
    for text in (large, "#" * (MOST_UNPACKED + 1)):
        with pytest.raises(Refusal, match="too-much-for-codes"):
            Pages(text)
    with monkeypatch.context() as patch:
        patch.setattr(paging, "MOST_PACKED", 2 * MOST_PACKED)
        page = Pages(large).page(0)
    assert refusal_of(Collector(), page) == "too-much-for-codes"
