"""The dock of the Pig family: dice keys or digits, Undo, and a Hold that says its result."""

from functools import partial
from typing import Any

from scorekeeper.core.dice import FACES
from scorekeeper.core.entries import TABLE
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.banking.pad import BankingPad
from scorekeeper.taps.question import Question
from scorekeeper.text.narration import last_event
from scorekeeper.tiles.tile import TARGET, Line, Run, Tile, grid
from scorekeeper.tiles.scene import SIDE_KEY, Dock, Scene


def race_dock(scene: Scene[BankingPad]) -> Dock:
    size = 84 if scene.roomy else 56
    keys = grid(_keys(scene, size), 3 if scene.pad.draft.typed is None else 5, size)
    return Dock([], [*keys, action_line(scene)])


def action_line(scene: Scene[Any]) -> Line:
    return scene.last_line((_points_key(scene), SIDE_KEY), (_hold_key(scene), 1))


def skunk_dock(scene: Scene[BankingPad]) -> Dock:
    pad = scene.pad
    size = _small_key(scene)
    if pad.rules.table_throws and pad.seat != TABLE:  # a guest, who can only sit down
        who = Run(
            scene.words("guest.you-are", name=scene.game.state.names[pad.seat]), 15, scene.colour_of(pad.seat), True
        )
        return Dock([], [_status(scene, who), scene.last_line((_hold_key(scene), 1))])
    keys = _keys(scene, size)
    first = scene.slot(0, pad.draft.faces[0] if pad.draft.faces else None, TARGET)
    actions: list[tuple[Tile, float]] = [(first, TARGET)]
    actions.append((scene.slot(1, None, TARGET), TARGET) if pad.seat == TABLE else (_points_key(scene), 60))
    actions.append((_hold_key(scene), 1))
    whose = [] if pad.seat == TABLE else [Run(scene.whose_keys, 15, scene.colour_of(pad.seat), True)]
    lines = grid(keys, 6 if pad.draft.typed is None else 5, size)
    return Dock([], [_status(scene, *whose), *lines, scene.last_line(*actions)])


def _status(scene: Scene[BankingPad], *whose: Run) -> Line:
    news = last_event(scene.words, scene.game)
    dot = scene.words("word.dot") if whose and news else ""
    return scene.status(*whose, Run(dot + news, 14, scene.palette.muted))


def _small_key(scene: Scene[BankingPad]) -> float:
    return min(scene.width / 6 - 4, 60)


def _keys(scene: Scene[BankingPad], size: float) -> list[Tile]:
    pad = scene.pad
    if pad.draft.typed is None:
        room = bool(pad.rules.dice_per_throw) or not scene.refusal(lambda pad: pad.face(1))
        return [scene.face_key(face, size, bad=face == pad.rules.bad_face, enabled=room) for face in FACES]
    return digit_keys(scene)


def digit_keys(scene: Scene[Any]) -> list[Tile]:
    return [_digit_key(scene, digit) for digit in (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)]


def _digit_key(scene: Scene[BankingPad], digit: int) -> Tile:
    tap = partial(BankingPad.digit, digit=digit)
    key = scene.key(f"digit-{digit}", scene.words.number(digit), scene.entering(tap), enabled=not scene.refusal(tap))
    name = scene.words("key.digit", digit=digit)
    return key._replace(runs=(key.runs[0]._replace(size=26),), name=name, repeats=True, lines=1)


def _points_key(scene: Scene[BankingPad]) -> Tile:
    label = scene.words("key.points" if scene.pad.draft.typed is None else "key.dice")
    allowed = scene.refusal(BankingPad.switch_points) is None
    return scene.key("points", label, scene.entering(BankingPad.switch_points), enabled=allowed)


def _hold_key(scene: Scene[BankingPad]) -> Tile:
    pad, words = scene.pad, scene.words
    verb = "score" if pad.draft.typed is not None or pad.rules.dice_per_throw is None else "hold"
    tap = scene.entering(lambda pad: pad.hold())
    try:
        after = pad.hold().game.state
    except Question:
        return scene.key("hold", words("key.all-sit-ask" if pad.seat == TABLE else "key.hold-ask"), tap)
    except Refusal as refusal:
        key = scene.key("hold", words("key.all-sit" if pad.seat == TABLE else f"key.{verb}"), tap, enabled=False)
        why = f"why.{refusal.code}"
        reason = Run("\n" + words(why if words.has(why) else "why.wait", **refusal.facts), 13, scene.palette.muted)
        return key._replace(runs=(*key.runs, reason))
    if pad.seat == TABLE:
        return scene.key("hold", words("key.all-sit"), tap, strong=True)
    wins = pad.hold_wins and not pad.is_correcting
    points = after.totals[pad.seat] - pad.state.totals[pad.seat]
    label = words(f"key.{verb}-and-win" if wins else f"key.{verb}-result", points=points, total=after.totals[pad.seat])
    return scene.key("hold", label, tap, strong=True)
