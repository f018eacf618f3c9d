from datetime import datetime, timedelta

import pytest

from scorekeeper.core.game import Record
from scorekeeper.family.input.pad import pad_for
from scorekeeper.family.input.undoing import undo
from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.statistics.evening import Evening, evening_up_to
from scorekeeper.live.invitations import Ticket
from scorekeeper.store.games.stored import add_game
from tests.features.statistics.season import result
from tests.games.playing import play
from tests.ui.stand_in import StandIn, settled

FIRST = result("pig", "2026-12-24 22:00", Ines=100, Otto=40)


def after_midnight(game="pig", *headers):
    return result(game, "2026-12-25 00:30", *headers, Otto=2, Ines=0)


@pytest.mark.parametrize(
    ("games", "evening"),
    [
        ([FIRST], None),
        ([FIRST, after_midnight()], Evening(2, {1: 1, 0: 1}, {1: 100, 0: 42})),
        ([FIRST, after_midnight("yatzy")], Evening(2, {1: 1, 0: 1}, {})),
        ([FIRST, after_midnight("pig", "option: target = 50")], Evening(2, {1: 1, 0: 1}, {})),
        ([FIRST, after_midnight("pig", "title: Ours")], Evening(2, {1: 1, 0: 1}, {})),
        (
            [result("perudo", "2026-12-24 22:00", Otto=1, Ines=0), after_midnight("perudo")],
            Evening(2, {0: 2, 1: 0}, {}),
        ),
        ([FIRST, result("pig", "2026-12-25 04:01", Ines=100, Otto=0)], None),
        ([FIRST, result("pig", "2026-12-24 23:00", Ines=100, Otto=0, Mia=0)], None),
        ([result("pig", "2026-12-24 23:00", Ines=100, Otto=0, Mia=0), after_midnight()], None),
        ([result("pig", "2026-12-24 23:00", Ines=100, Mia=0), after_midnight()], None),
        ([result("pig", None, Ines=100, Otto=0), result("pig", None, Ines=101, Otto=0)], None),
        ([result("pig", "2026-12-24", Ines=100), result("pig", "2026-12-24", Ines=101)], None),
        (["game: pig\nplayers: Ines, Otto\ndate: 2026-12-24 23:00\n*: ends\n", after_midnight()], None),
        (["game: pig\nplayers: Ines, Otto\ndate: 2026-12-24 23:00\nInes: = 9\n", after_midnight()], None),
        (
            [
                result("pig", "2026-12-24 17:00", Ines=7, Otto=7),
                FIRST,
                result("hog", "2026-12-24 23:00", Ida=100, Mia=0),
                after_midnight(),
            ],
            Evening(3, {1: 2, 0: 2}, {1: 107, 0: 49}),
        ),
    ],
)
def test_which_games_make_an_evening(tables, games, evening):
    restore(tables.store, "".join(games))
    assert evening_up_to(tables.store, len(games)) == evening


def add(tables, script, minutes_ago):
    began = datetime.now().astimezone() - timedelta(minutes=minutes_ago)
    return add_game(tables.store, Record(play("pig target=10", script), date=began))


async def test_every_screen_shows_it_and_follows_the_games(tables):
    first, second = add(tables, "A: =12", 30), add(tables, "A: =3; B: =11", 20)
    third = add(tables, "A: 6 4", 10)
    owner, big = [await StandIn.open(tables, f"/game/{third}{view}") for view in ("", "/tv")]
    guest = await StandIn.open(tables, ticket=Ticket((await tables.invitations.invite(third)).token, "key"))
    await guest.tap("Boris")

    async def said(tally):
        await settled()
        return [tally in phone.text() for phone in (owner, big, guest)]

    await owner.tap("Hold")
    assert all(await said("Wins after 3 games: Anna 2, Boris 1")) and all(await said("Points: Anna 25, Boris 11"))
    await owner.tap("Undo")
    assert not any(await said("Wins after"))
    await owner.tap("Hold")
    earlier = await StandIn.open(tables, f"/game/{second}")
    assert "Wins after 2 games: Anna 1, Boris 1" in earlier.text()
    deleted = await tables.delete(first)
    assert all(await said("Wins after 2 games: Anna 1, Boris 1")) and "Wins after" not in earlier.text()
    await tables.undelete(deleted)
    await tables.open(second).submit(lambda position: undo(pad_for(position)))
    assert all(await said("Wins after 2 games: Anna 2, Boris 0"))


async def test_a_game_of_totals_only_shows_it_and_follows_a_change_of_date(tables):
    restore(tables.store, FIRST + after_midnight())
    phone = await StandIn.open(tables, "/game/2")
    assert "Wins after 2 games: Ines 1, Otto 1" in phone.text()
    await tables.set_date(tables.open(1), None)
    assert "Wins after" not in phone.text()


async def test_an_ordinary_tap_does_not_work_it_out(tables):
    add(tables, "A: =12", 30)
    phone, queries = await StandIn.open(tables, f"/game/{add(tables, '', 10)}"), []
    tables.store.db.conn.set_trace_callback(queries.append)
    await phone.tap("Face 6", "Face 4")
    assert not any("began" in query for query in queries)
    await phone.tap("Hold")
    assert any("began" in query for query in queries)
