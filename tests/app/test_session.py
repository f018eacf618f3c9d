"""A phone that leaves, and comes back."""

import asyncio
import gc
import weakref

import pytest

from scorekeeper.features.backup.whole_history import restore
from tests.ui.stand_in import StandIn


@pytest.mark.parametrize("route", ["/game/1", "/history", "/players"])
async def test_the_screen_of_a_phone_that_left_is_freed_and_built_anew_on_its_return(tables, route):
    restore(tables.store, "game: poker\nplayers: Anna, Boris\nAnna: 55134 pair")
    phone = await StandIn.open(tables, route)
    shown, root = phone.text(), weakref.ref(phone.screen.root)
    await asyncio.sleep(0)
    await phone.flet.disconnect(3600)
    gc.collect()
    assert root() is None
    await phone.flet.connect(phone.wire)
    assert phone.text() == shown
    assert not phone.wire.crashes
