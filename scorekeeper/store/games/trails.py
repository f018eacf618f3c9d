"""Stores the owner's Undo and Redo steps, so that they outlast a restart. They are one row of the table `drafts`."""

import json
from dataclasses import fields

from scorekeeper.core.draft import Draft, Step, Trail
from scorekeeper.store.database.connection import Store

_SEAT = -2
_FIELDS = [field.name for field in fields(Draft)]


def save_trail(store: Store, game_id: int, trail: Trail) -> None:
    """Stores a game's Undo and Redo steps. Call it after `save_draft`, which clears them, in the same transaction."""
    sides = [
        [[step.draft and [getattr(step.draft, name) for name in _FIELDS], step.logged, step.switched] for step in steps]
        for steps in (trail.back, trail.forward)
    ]
    if any(sides):
        text = json.dumps(sides, separators=(",", ":"))
        store.db.execute("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", [game_id, _SEAT, text])


def load_trail(store: Store, game_id: int) -> Trail:
    rows = store.rows("SELECT draft FROM drafts WHERE game_id = ? AND seat = ?", [game_id, _SEAT])
    try:
        return Trail(*(tuple(_step(*step) for step in steps) for steps in json.loads(rows[0]["draft"])))
    except (IndexError, ValueError, TypeError):
        return Trail()  # Undo then works from the log alone


def _step(values: list[object] | None, logged: bool, switched: bool = False) -> Step:
    if values is None:
        return Step(None, logged, switched=switched)
    draft = Draft(*(tuple(one) if isinstance(one, list) else one for one in values))  # type: ignore[arg-type]
    return Step(draft, logged, switched=switched)
