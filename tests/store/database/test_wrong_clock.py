"""A clock that was once a year ahead."""

import time
from datetime import date, timedelta

from scorekeeper.store.database.copies import copies_folder, copy_for_the_day
from scorekeeper.store.games.history import games_in_progress
from tests.games.playing import rules
from tests.ui.stand_in import StandIn

YEAR = 365 * 24 * 60 * 60


async def test_a_game_played_in_the_future_never_opens_at_launch(tables, monkeypatch):
    now = time.time()

    async def start_at(moment):
        monkeypatch.setattr(time, "time", lambda: moment)
        return await tables.start(rules("pig"), ["Anna"])

    async def opens_at(moment):
        monkeypatch.setattr(time, "time", lambda: moment)
        return (await StandIn.open(tables)).ui.navigation.route

    wrong = await start_at(now + YEAR)
    assert await opens_at(now) == "/"
    right = await start_at(now)
    assert [game.id for game in games_in_progress(tables.store, 5)] == [right, wrong]
    assert (await opens_at(now + 1), await opens_at(now + YEAR + 1)) == (f"/game/{right}", "/")


async def test_copies_dated_in_the_future_make_way_for_real_ones(tables):
    await tables.start(rules("pig"), ["Anna"])
    days = [date(year, 3, 1) + timedelta(number) for year in (2027, 2026) for number in range(7)]
    for day in days:
        copy_for_the_day(tables.store.path, day)
    assert sorted(copy.stem for copy in copies_folder(tables.store.path).iterdir()) == list(map(str, days[7:]))
