import cmath
import json
import random

import msgpack
import pytest

from scorekeeper.family.screen.tile import Rect
from scorekeeper.ui.camera import Sight
from scorekeeper.ui.device import Edges
from scorekeeper.ui.flet_private.vetting import LONGEST_TEXT, TAP_COST, Malformed, vetted
from tests.ui.camera import OTHER_PLACES, PLACES, StandInCamera
from tests.ui.stand_in import StandIn

RECT = Rect(10, 50, 370, 500)
THROW, OLD, MOVED = (2, 2, 3, 5, 6), Sight(hint="old"), Sight(hint="moved")


class Viewer(StandInCamera):
    """Uses the camera as a screen would, and notes what it hears."""

    def __init__(self, phone):
        super().__init__(phone)
        self.camera, self.heard = phone.ui.camera, []

    def read(self, counts=(5,), **more):
        self.camera.read_dice(RECT, counts, self.heard.append, self.heard.append, **more)

    async def sees(self, faces, places=PLACES):
        await self.dice(*faces, places=places)
        return self.heard.pop()

    async def takes(self, faces, places=PLACES, counts=(5,), kept=()):
        self.read()
        self.camera.look_again()
        assert await self.sees(faces, places) == Sight(faces)
        self.read(held=True)
        self.read(counts, last=faces, kept=kept)


def from_elsewhere(places, chance):
    """The same dice, with the phone turned, moved and a little tilted, and their size misjudged."""
    turn = cmath.rect(chance.uniform(0.85, 1.15), chance.uniform(0, cmath.tau))
    moved = [complex(x, y * 0.94) * turn + complex(200 + chance.uniform(-2, 2), 150) for x, y in places]
    return [(round(place.real), round(place.imag)) for place in moved]


async def test_a_rebuilt_screen_keeps_its_picture_and_a_reloaded_page_is_told_again(tables):
    viewer = Viewer(await StandIn.open(tables, "/settings"))
    viewer.phone.ui.device.edges = Edges(left=4, top=30)
    viewer.read()
    assert (await viewer.view())["rect"] == [14, 80, 370, 500]
    viewer.phone.wire.calls.clear()
    viewer.camera.stop()
    viewer.read()
    await viewer.view()
    assert not viewer.phone.wire.calls
    viewer.camera.stop()
    await viewer.phone.send(viewer.phone.page, "connect")
    viewer.read()
    assert await viewer.view()
    viewer.camera.stop()
    assert await viewer.view() is None


async def test_dice_that_were_taken_are_old_from_any_angle_and_their_faces_elsewhere_are_doubted(tables):
    viewer = Viewer(await StandIn.open(tables, "/settings"))
    chance = random.Random(1)
    await viewer.takes(THROW, counts=(3, 5), kept=THROW[:2])
    for _ in range(10):
        assert await viewer.sees(THROW, from_elsewhere(PLACES, chance)) == OLD
    assert await viewer.sees(THROW, [(0, 90), *PLACES[1:]]) == OLD  # one was nudged
    assert await viewer.sees(THROW[2:], PLACES[2:]) == OLD  # two were set aside
    other = (1, *THROW[1:])
    assert await viewer.sees(other) == OLD  # one is misread
    assert await viewer.sees(other, [(0, 90), *PLACES[1:]]) == Sight(other)  # one was thrown again
    assert await viewer.sees(THROW, OTHER_PLACES) == MOVED
    viewer.read(last=THROW)
    assert await viewer.sees(other, [(0, 90), *PLACES[1:]]) == OLD  # all must be thrown, so it was knocked over


@pytest.mark.parametrize("misread", [None, (1, 2, 3, 5, 6)])
async def test_dice_that_were_tapped_or_corrected_are_old_too_until_the_player_asks_for_them(tables, misread):
    viewer = Viewer(await StandIn.open(tables, "/settings"))
    if misread:
        await viewer.takes(misread)
    viewer.read((2, 5), last=THROW)
    assert await viewer.sees(THROW[:2]) == await viewer.sees(THROW[3:], OTHER_PLACES) == MOVED
    assert await viewer.sees(THROW) == OLD
    assert await viewer.sees(THROW, OTHER_PLACES) == MOVED
    assert await viewer.sees(THROW) == OLD
    viewer.camera.look_again()
    assert await viewer.sees(THROW) == Sight(THROW)


async def test_a_single_die_is_doubted_only_if_it_has_an_earlier_face(tables):
    viewer = Viewer(await StandIn.open(tables, "/settings"))
    await viewer.takes(THROW, counts=(1, 5), kept=THROW[:4])
    assert [await viewer.sees((face,)) for face in (2, 6, 4)] == [MOVED, MOVED, Sight((4,))]


async def test_late_and_malformed_news_is_ignored(tables):
    viewer = Viewer(await StandIn.open(tables, "/settings"))
    viewer.read((1,))
    earlier = (await viewer.view())["search"]
    viewer.read((2,))
    two = [[1, 0, 0], [2, 30, 0]]
    await viewer.tell(search=earlier, dice=two, reading=1)
    for dice in (two[:1], [two[0], [7, 0, 0]], [two[0], [1, 1e9, 0]], [two[0], None], "12"):
        await viewer.tell(dice=dice, reading=1)
    for news in ({"text": "a code"}, {"hint": [], "seen": 1, "wanted": 2}, {"failed": "storage-full"}):
        await viewer.tell(**news)
    for data in (None, 7, "{", "[" * 5000, json.dumps([1])):
        await viewer.phone.send(viewer.phone.page, "camera", data)
    await viewer.hint("spare", 10**9, 2)
    assert viewer.heard == [Sight((), "spare", 12, 2)]


async def test_a_guests_news_is_cut_short_and_counts_as_a_tap(tables):
    phone = await StandIn.open(tables, "/settings")

    def from_guest(data):
        return vetted(b"\0" + msgpack.packb([3, {"target": phone.page._i, "name": "camera", "data": data}]))

    longest = json.dumps({"search": 9999, "reading": 9999, "dice": [[6, 999, 999]] * 6})
    for sent, kept in ((longest, longest), ("x" * 9000, "x" * LONGEST_TEXT)):
        message, cost = from_guest(sent)
        assert (msgpack.unpackb(message[1:])[1]["data"], cost) == (kept, TAP_COST)
    with pytest.raises(Malformed):
        from_guest({"dice": []})


async def test_after_a_failure_the_camera_is_off_until_it_is_asked_for_again(tables):
    viewer = Viewer(await StandIn.open(tables, "/settings"))
    viewer.camera.read_codes(RECT, viewer.heard.append, viewer.heard.append)
    await viewer.code("HELLO")
    await viewer.fail()
    text, refusal = viewer.heard
    assert (text, refusal.code, await viewer.view()) == ("HELLO", "camera-refused", None)
    viewer.read()
    assert await viewer.view()
