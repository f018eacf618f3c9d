"""The dock of Skunk: one row of keys, which leaves the board room for a class."""

from scorekeeper.core.entries import TABLE
from scorekeeper.family.input.pad import Question
from scorekeeper.family.narration import last_event
from scorekeeper.family.screen.scene import Dock, Scene
from scorekeeper.family.screen.tile import TARGET, Line, Run, Tile, grid
from scorekeeper.games.banking.dock import hold_key, main_keys, points_key, with_lost_key
from scorekeeper.games.skunk.pad import SkunkPad


def skunk_dock(scene: Scene[SkunkPad]) -> Dock:
    pad = scene.pad
    size = min(scene.width / 6 - 4, 60)
    if pad.rules.table_throws and pad.seat != TABLE:  # a guest, who can only sit down
        who = Run(
            scene.words("guest.you-are", name=scene.game.state.names[pad.seat]), 15, scene.colour_of(pad.seat), True
        )
        return Dock([], [_status(scene, who), scene.last_line((_hold_key(scene), 1))])
    keys = main_keys(scene, size)
    actions: list[tuple[Tile, float]] = []
    is_pair = pad.rules.dice_per_throw == 2  # a single die is entered with its tap, and never waits in a slot
    if is_pair:
        actions.append((scene.slot(0, pad.draft.faces[0] if pad.draft.faces else None, TARGET), TARGET))
    if pad.seat != TABLE:
        actions.append((points_key(scene), 60))
    elif is_pair:
        actions.append((scene.slot(1, None, TARGET), TARGET))
    actions.append((_hold_key(scene), 1))
    whose = [] if pad.seat == TABLE else [Run(scene.whose_keys, 15, scene.colour_of(pad.seat), True)]
    lines = grid(keys, 5 if pad.is_typing else 6, size)
    status = _status(scene, *whose)
    above = with_lost_key(scene, status) if pad.offers_losing else [status]
    return Dock([], [*above, *lines, scene.last_line(*actions)])


def _status(scene: Scene[SkunkPad], *whose: Run) -> Line:
    news = last_event(scene.words, scene.game)
    dot = scene.words("word.dot") if whose and news else ""
    return scene.status(*whose, Run(dot + news, 14, scene.palette.muted))


def _hold_key(scene: Scene[SkunkPad]) -> Tile:
    for_all = scene.pad.seat == TABLE
    if isinstance(scene.refusal(SkunkPad.hold), Question):
        label = scene.words("key.all-sit-ask" if for_all else "key.hold-ask")
        return scene.key("hold", label, scene.entering(SkunkPad.hold))
    return hold_key(scene, scene.words("key.all-sit") if for_all else "")
