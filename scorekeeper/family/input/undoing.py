"""Undo and Redo, a tap at a time.

A phone keeps its latest taps in a list, the trail. Once that is used up, the earlier half-entered turn is worked out
from the game's log of changes.
"""

from dataclasses import replace
from typing import Any

from scorekeeper.core.draft import Draft, Step, Trail
from scorekeeper.core.log import Kind
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.input.position import Position

LONGEST_TRAIL = 16


def recorded(before: Position, after: Position, overtaken: tuple[Draft, ...] = ()) -> Position:
    """The position `after`, with the tap that led to it from `before` added to its undo history.

    `overtaken` are the guests' half-entered turns that the tap discarded.
    """
    if after.trail is not before.trail:  # Undo and Redo add their own step
        side = "forward" if _is_undo(before, after) else "back"
        steps = getattr(after.trail, side)
        steps = (*steps[:-1], *(replace(step, overtaken=overtaken) for step in steps[-1:]))
        return replace(after, trail=replace(after.trail, **{side: steps}))
    if after == before:
        return after
    if after.every_throw != before.every_throw:
        return replace(after, trail=Trail())  # a draft of final dice would be misread as one of every throw
    step = Step(before.draft, after.log.revision != before.log.revision, overtaken, after.by_points != before.by_points)
    return replace(after, trail=Trail((*before.trail.back, step)[-LONGEST_TRAIL:]))


def given_back(before: Position, after: Position) -> tuple[Draft, ...]:
    """The guests' half-entered turns that this Undo or Redo restores."""
    steps = (
        () if after.trail is before.trail else before.trail.back if _is_undo(before, after) else before.trail.forward
    )
    return steps[-1].overtaken if steps else ()


def _is_undo(before: Position, after: Position) -> bool:
    return len(after.trail.forward) > len(before.trail.forward)


def can_undo(pad: Pad[Any]) -> bool:
    return bool(pad.position.trail.back) or pad.can_undo


def undo(pad: Pad[Any]) -> Position:
    now, trail = pad.position, pad.position.trail
    if trail.back:
        step = trail.back[-1]
        before = _with_keys_of(step, now.undone() if step.logged else now)
    else:
        before = pad.undo()
    logged = before.log.revision != now.log.revision
    # If a guest undid an entry that others had already followed, it can't be redone.
    lifted = logged and before.log.last is not None and before.log.last.kind is not Kind.UNDO
    forward = () if lifted else (*trail.forward, Step(now.draft, logged, switched=before.by_points != now.by_points))
    return replace(before, trail=Trail(trail.back[:-1], forward))


def redo(pad: Pad[Any]) -> Position:
    now, trail = pad.position, pad.position.trail
    if not trail.forward:
        raise Refusal("nothing-to-redo")
    step = trail.forward[-1]
    back = (*trail.back, Step(now.draft, step.logged, switched=step.switched))[-LONGEST_TRAIL:]
    return replace(_with_keys_of(step, now.redone() if step.logged else now), trail=Trail(back, trail.forward[:-1]))


def _with_keys_of(step: Step, position: Position) -> Position:
    return replace(position, draft=step.draft, by_points=position.by_points != step.switched)
