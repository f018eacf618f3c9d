"""Dice poker in the offline app, with no network, from rendered dice that are shown to a fake camera."""

from contextlib import closing

from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import load_game, newest_id
from tests.browser.fake_camera import IS_HELD, IS_ON, FakeCamera
from tests.browser.rendered_dice import on_the_table
from tests.browser.steps import set_up
from tests.offline.harness import OfflinePhone


def take(phone, *keys):
    """Waits for a reading, and taps these keys once they are no longer deaf."""
    assert phone.sees("5 dice read")
    assert phone.until(lambda: phone.page.evaluate(IS_HELD), "The picture is not held")
    phone.look()
    phone.press(*keys)


def test_dice_poker_through_a_misread_a_spare_die_and_a_hand(browser, host, tmp_path):
    camera = FakeCamera(tmp_path)
    with OfflinePhone(browser, host, tmp_path / "profile", flags=camera.flags) as phone:
        set_up(phone.launch(), "poker", "Anna", "Boris")
        assert phone.has_stored_all()
        host.stop()

        # Anna's 4 is taken to be a misread 6, since the reader can't be relied on to make a mistake.
        camera.show(on_the_table("66554"))
        phone.press("Read")
        take(phone, "Die 4", "Face 6", "Full house 28")
        assert phone.sees("Same dice as before")

        camera.show(on_the_table("444162"))
        assert phone.sees("There is a sixth die")
        camera.show(on_the_table("44416"))
        take(phone, "Three of a kind 12")

        camera.show(on_the_table("12345-hand"))
        assert phone.sees("of 5 dice")
        camera.show(on_the_table("12345"))
        take(phone, "Small straight 15", "Scores")
        assert phone.sees("Anna, Small straight, 15")
        assert phone.until(lambda: not phone.page.evaluate(IS_ON), "The camera is still on")
        (tmp_path / "games.db").write_bytes(phone.stored())

    with closing(Store(tmp_path / "games.db")) as store:
        turns = load_game(store, newest_id(store)).record.game.state.turns
    assert [(turn.seat, turn.row, sorted(turn.throws[-1])) for turn in turns] == [
        (0, "full-house", [5, 5, 6, 6, 6]),
        (1, "three-of-a-kind", [1, 4, 4, 4, 6]),
        (0, "small-straight", [1, 2, 3, 4, 5]),
    ]
