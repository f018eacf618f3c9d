import pytest

from scorekeeper.live.news import AT_ONCE_SECONDS, Unseen, tell_all


def broken(_):
    raise ZeroDivisionError


def test_a_broken_screen_stops_no_other(caplog):
    heard = []
    tell_all([broken, heard.append], "news")
    assert heard == ["news"] and "ZeroDivisionError" in caplog.text
    with pytest.raises(ZeroDivisionError):
        tell_all([broken], "news")


def test_a_seat_is_seen_again_while_others_keep_entering():
    unseen = Unseen()
    unseen.add(frozenset({0}), affects_all=False)
    unseen.add(frozenset({1}), affects_all=False)
    unseen.confirm(1, now=10)
    assert unseen.is_outdated({0}, 10) and not unseen.is_outdated({0}, 10 + AT_ONCE_SECONDS)
    assert unseen.is_outdated({1}, 99) and not unseen.is_outdated({2}, 10)
