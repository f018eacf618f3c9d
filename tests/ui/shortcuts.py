"""Stand-in phones that are already at a screen, and what tests ask of them."""

import asyncio
from types import SimpleNamespace

from scorekeeper.core.game import Record
from scorekeeper.live.invitations import Ticket
from scorekeeper.store.games.stored import add_game
from tests.games.playing import NAMES, play, rules
from tests.ui.stand_in import StandIn


async def at_game(tables, setup, script="", size=(390, 844), *, players=2, **phone):
    game_id = add_game(tables.store, Record(play(setup, script, players=players)))
    return await StandIn.open(tables, f"/game/{game_id}", size, **phone)


async def party(tables, setup, script="", seats=("Anna", "Boris")):
    game_id = add_game(tables.store, Record(play(setup, script, players=3), note="Private"))
    token = (await tables.invitations.invite(game_id)).token
    phones = [await StandIn.open(tables, f"/game/{game_id}")]
    for seat in seats:
        phones.append(await StandIn.open(tables, ticket=Ticket(token, f"key of {seat}")))
        await phones[-1].tap(seat)
    return tables.open(game_id), *phones


async def picked(tables, data):
    phone = await StandIn.open(tables, "/backup")
    await phone.ui.shell.files.on_result(SimpleNamespace(files=[SimpleNamespace(name="backup.txt", bytes=data)]))
    return phone


async def pasted(tables, text):
    phone = await StandIn.open(tables, "/backup")
    await phone.type(text, "change")
    await phone.tap("Check the text")
    return phone


async def says(phone, words):
    for _ in range(2000):
        if words in phone.text():
            return True
        await asyncio.sleep(0.001)
    raise AssertionError(phone.text())


def faces(dice):
    return [f"Face {face}" for face in dice]


def entered(phone):
    return phone.screen.table.position.game.entries


def totals(phone):
    return phone.screen.table.position.game.state.totals


async def every_throw(tables, setup):
    return await StandIn.open(tables, f"/game/{await tables.start(rules(setup), NAMES[:2], every_throw=True)}")


async def showing(tables, game, board=""):
    return await StandIn.open(tables, f"/game/{add_game(tables.store, Record(game))}{board}")
