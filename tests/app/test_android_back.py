"""Android's Back key, in the installed app. A browser has its own history."""

from tests.ui.stand_in import StandIn


async def test_back_retraces_the_screens_and_leaves_only_from_home(tables):
    phone = await StandIn.open(tables)
    view = phone.page.views[0]
    await phone.tap("History", "Players")
    for route in ("/history", "/"):
        assert not view.can_pop
        await phone.send(view, "confirm_pop")
        assert phone.ui.navigation.route == route
    assert view.can_pop
    assert [args for name, args in phone.wire.calls if name == "confirm_pop"] == [{"should_pop": False}] * 2
