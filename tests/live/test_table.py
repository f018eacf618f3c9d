import asyncio

from scorekeeper.core.entries import Hold, Leave, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import pad_for
from scorekeeper.live.tables import Tables
from scorekeeper.store.games.stored import load_game
from tests.games.playing import NAMES, refused, rules


def face(number):
    return lambda position: pad_for(position).face(number)


async def seated(tables, setup="pig", players=2):
    return tables.open(await tables.start(rules(setup), NAMES[:players]))


async def test_taps_keep_their_order_and_are_shown_only_once_durable(tables):
    table, events, waits = await seated(tables), [], iter([3, 0, 2])

    async def slow():
        for _ in range(next(waits)):
            await asyncio.sleep(0)
        events.append("durable")

    tables.store.durable = slow
    table.listeners.append(lambda _: events.append(table.position.game.entries[-1].dice))
    await asyncio.gather(*(table.submit(face(number)) for number in (2, 3, 4)))
    assert events == ["durable", (2,), "durable", (3,), "durable", (4,)]


async def test_a_tap_that_is_not_saved_is_not_shown(tables):
    table, shown = await seated(tables), []
    table.listeners.append(lambda _: shown.append(True))
    before = table.position

    async def full():
        raise Refusal("storage-full")

    tables.store.durable = full
    with refused("storage-full"):
        await table.submit(face(5))
    assert (table.position, shown) == (before, [])


async def test_half_a_throw_is_saved(tables):
    table = await seated(tables, "two-dice-pig")
    await table.submit(face(5))
    assert Tables(tables.store).open(table.id).position.draft.faces == (5,)


async def test_a_tap_behind_another_program_is_refused_and_the_table_catches_up(tables):
    table = await seated(tables)
    await Tables(tables.store).open(table.id).submit(lambda position: position.entering(Throw(0, (6,)), Hold(0)))
    with refused("outdated"):
        await table.submit(face(5))
    assert table.position.game.state.totals == (6, 0)


async def test_a_rematch_starts_with_the_next_player_and_without_leavers(tables):
    table = await seated(tables, "pig target=50", players=4)
    await table.submit(lambda position: position.entering_with_draft(Leave(2)))
    again = load_game(tables.store, await tables.rematch(table)).record.game
    assert (again.starters, again.rules) == (("Boris", "Dmitri", "Anna"), rules("pig target=50"))
