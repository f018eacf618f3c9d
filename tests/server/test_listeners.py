import pytest

from scorekeeper.table.listeners import tell_all
from scorekeeper.table.news import AT_ONCE_SECONDS, Unseen


def broken(_):
    raise ZeroDivisionError


def test_a_broken_screen_stops_no_other(caplog):
    heard = []
    tell_all([broken, heard.append], "news")
    assert heard == ["news"] and "ZeroDivisionError" in caplog.text
    with pytest.raises(ZeroDivisionError):
        tell_all([broken], "news")


def test_a_seat_is_seen_again_while_others_keep_entering():
    sight = Unseen()
    sight.miss(frozenset({0}), everything=False)
    sight.miss(frozenset({1}), everything=False)
    sight.confirm(1, now=10)
    assert sight.is_outdated({0}, 10) and not sight.is_outdated({0}, 10 + AT_ONCE_SECONDS)
    assert sight.is_outdated({1}, 99) and not sight.is_outdated({2}, 10)
