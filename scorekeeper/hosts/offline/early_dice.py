"""Handles dice that the user taps on the start-up picture of their game, before Python has loaded.

It works out which dice may be tapped there, and enters them into the game once the app runs.
"""

import json
from typing import Any

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import Pad, pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.live.table import Table
from scorekeeper.store.games.stored import find_game
from scorekeeper.store.settings import remember, setting
from scorekeeper.ui.context import Ui

_ENTERED = "device.early-dice"
"""The name of the setting that records how far the dice tapped during start-up have been entered.

It holds the start-up picture's id, how many of its dice are in the game, and the position that the next needs.
"""


def last_faces(pad: Pad[Any], faces: list[int], most: int) -> list[list[int]]:
    """Returns, for each successive die tapped during start-up, the faces after which the page must take no more dice.

    After those, only the rules know how play goes on. Only the runs of the lowest and the highest faces are tried;
    where another run ends sooner, `EarlyDice` stops it.
    """
    stage, pads, steps = pad.stage, [pad], list[list[int]]()
    while pads and len(steps) < most:
        try:
            after = [{face: pad_for(one.face(face)) for face in faces} for one in pads]
        except Refusal:
            break
        steps.append([face for face in faces if any(run[face].stage != stage for run in after)])
        going_on = [face for face in faces if face not in steps[-1]]
        pads = [after[0][going_on[0]], after[-1][going_on[-1]]] if going_on else []
    return steps


def position_mark(table: Table, position: Position) -> list[Any]:
    """Returns a fingerprint of this game and its current position, as plain data. It begins with the game's `uid`."""
    draft = pad_for(position).draft
    return [table.uid, position.log.revision, draft.seat, *draft.faces]


class EarlyDice:
    """Enters into the game the dice that the user tapped while the app was still loading.

    Each is entered once, however often the page sends it. How many are in is saved together with each, so a start that
    is cut short neither loses nor repeats one.
    """

    ui: Ui
    """The session in which the dice are entered. It is set before the page sends any."""

    def __init__(self) -> None:
        self._seen = 0
        self._refusal: Refusal | None = None

    async def take(self, message: str) -> None:
        """Enters the dice in the page's JSON message that have not been entered yet.

        If one fails, it and all later ones are listed to the user as not counted.
        """
        ui, dice = self.ui, json.loads(message)
        async with ui.taps:
            for index in range(max(self._seen, _progress(ui, dice)[0]), len(dice["faces"])):
                self._seen = index + 1
                try:
                    if not self._refusal:
                        await _enter(ui, dice, index)
                except Refusal as refusal:
                    self._refusal = refusal
                if self._refusal:
                    ui.save_failed(self._refusal, ui.words("key.face", face=dice["faces"][index]))


def _progress(ui: Ui, dice: dict[str, Any]) -> tuple[int, list[Any] | None]:
    picture, count, mark = setting(ui.store, _ENTERED, (None, 0, None))
    return (count, mark) if picture == dice["id"] else (0, dice["position"])


async def _enter(ui: Ui, dice: dict[str, Any], index: int) -> None:
    if (game_id := find_game(ui.store, dice["position"][0])) is None:
        raise Refusal("game-deleted")
    table = ui.tables.open(game_id)

    def tap(position: Position) -> Position:
        if position_mark(table, position) != _progress(ui, dice)[1]:
            raise Refusal("outdated")
        pad = pad_for(position)
        after = pad.face(dice["faces"][index])
        # The player could not see that this die ended the turn, so none may follow it.
        mark = position_mark(table, after) if pad_for(after).stage == pad.stage else None
        remember(ui.store, _ENTERED, (dice["id"], index + 1, mark))
        return after

    await table.submit(tap, by=ui)
