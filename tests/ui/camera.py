"""The page's side of the camera, for a `StandIn`: what Python has asked of it, and things to show it."""

import json
from itertools import count
from urllib.parse import unquote

from tests.ui.stand_in import settled

PLACES = ((20, 20), (60, 25), (35, 60), (80, 70), (15, 105), (60, 120))
"""Where the dice lie unless a test says otherwise, in tenths of a die's edge."""
OTHER_PLACES = ((70, 110), (10, 10), (85, 15), (25, 30), (50, 75), (10, 130))
_readings = count(1)


class StandInCamera:
    def __init__(self, phone):
        """Gives the phone a camera, and redraws its screen."""
        self.phone = phone
        phone.ui.shell.in_browser = phone.ui.preferences.has_camera = True
        phone.session.show()

    async def view(self):
        """The page's latest orders, with `rect`, `counts` (empty for codes) and `held`. None while it is off."""
        await settled()
        addresses = [args["url"] for name, args in self.phone.wire.calls if name == "launch_url"]
        orders = [address.partition("?")[2] for address in addresses if address.startswith("scorekeeper:camera")]
        return json.loads(unquote(orders[-1])) if orders and orders[-1] else None

    async def code(self, text):
        await self.tell(text=text)

    async def dice(self, *faces, places=PLACES):
        await self.tell(dice=[[face, *places[at]] for at, face in enumerate(faces)], reading=next(_readings))

    async def hint(self, hint, seen, wanted):
        await self.tell(hint=hint, seen=seen, wanted=wanted)

    async def fail(self, code="camera-refused"):
        await self.tell(failed=code)

    async def tell(self, **news):
        view = await self.view()
        assert view, "the camera is off"
        await self.phone.send(self.phone.page, "camera", json.dumps({"search": view["search"], **news}))
        await settled()
