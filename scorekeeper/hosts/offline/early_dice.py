"""The dice that are tapped on the first picture, before Python runs: which may be, and entering them afterwards."""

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
"""The setting with a picture's id, how many of its dice are in the game, and the position that the next needs."""


def last_faces(pad: Pad[Any], faces: list[int], most: int) -> list[list[int]]:
    """Returns, for each die that may be tapped now, the faces after which only the rules know how play goes on.

    It follows only the runs of the lowest and the highest faces. Where another run ends sooner, `EarlyDice` stops it.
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
    """Returns plain data that tells this game and position from any other. It begins with the game's `uid`."""
    draft = pad_for(position).draft
    return [table.uid, position.log.revision, draft.seat, *draft.faces]


class EarlyDice:
    """Enters the page's dice as taps, each once, however often the page gives them.

    How many are in is saved together with each, so a start that is cut short neither loses nor repeats one.
    """

    ui: Ui
    """The session that they are entered for. It is there before the page gives any."""

    def __init__(self) -> None:
        self._seen = 0
        self._refusal: Refusal | None = None

    async def take(self, message: str) -> None:
        """Enters those of the dice that are new. From the first that fails, they are listed as not counted."""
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
