"""Our quicker ways to build and walk new controls do all that Flet's own do."""

import flet as ft
import pytest
from flet.controls.object_patch import DiffBuilder

from scorekeeper.ui.flet_private.mounting import FLETS_OWN_WALK, blank
from tests.games.playing import NAMES, rules
from tests.ui.stand_in import StandIn


async def mounted(tables, route):
    """Each control of the page in the order of making: its type, its parent's place, and what is set and unsent."""
    phone = await StandIn.open(tables, route)
    controls = [control for _, control in sorted(phone.flet.index.items())]
    places = {id(control): place for place, control in enumerate(controls)}
    return [
        (type(one), places.get(id(one.parent)), sorted(one._values), list(one._dirty), vars(one).get("_initialized"))
        for one in controls
    ]


@pytest.mark.parametrize("kind", [ft.Container, ft.Semantics, ft.Text])
def test_a_blank_control_is_as_good_as_a_built_one(kind):
    changed, control, built = blank(kind), blank(kind), kind()
    changed.opacity = 0.5
    assert len({changed._i, control._i, built._i}) == 3
    assert vars(control) | {"_i": 0} == vars(built) | {"_i": 0}


@pytest.mark.parametrize("route", ["/game/1", "/history", "/new/poker", "/settings"])
async def test_a_screen_is_mounted_as_flet_would_mount_it(tables, monkeypatch, route):
    await tables.start(rules("poker"), NAMES[:3])
    assert DiffBuilder._configure_dataclass is not FLETS_OWN_WALK
    ours = await mounted(tables, route)
    monkeypatch.setattr(DiffBuilder, "_configure_dataclass", FLETS_OWN_WALK)
    assert len(ours) > 30 and ours == await mounted(tables, route)
