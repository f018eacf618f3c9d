"""The dock of a banking game: dice keys or digits, Undo, and a Hold that says its result."""

from typing import Any

from scorekeeper.core.dice import FACES
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.banking.pad import BankingPad
from scorekeeper.text.narration import cause_words
from scorekeeper.tiles.digits import digit_keys
from scorekeeper.tiles.scene import SIDE_KEY, Dock, Scene
from scorekeeper.tiles.tile import Line, Run, Tile, grid


def race_dock(scene: Scene[BankingPad]) -> Dock:
    size = 84 if scene.roomy else 56
    keys = grid(main_keys(scene, size), 3 if scene.pad.draft.typed is None else 5, size)
    return Dock([], [*keys, action_line(scene)])


def action_line(scene: Scene[Any]) -> Line:
    return scene.last_line((points_key(scene), SIDE_KEY), (hold_key(scene), 1))


def main_keys(scene: Scene[Any], size: float) -> list[Tile]:
    pad = scene.pad
    if pad.draft.typed is None:
        bad = pad.rules.number("bad-face")
        return [scene.face_key(face, size, bad=face == bad, enabled=pad.has_room) for face in FACES]
    return digit_keys(scene)


def points_key(scene: Scene[Any]) -> Tile:
    label = scene.words("key.points" if scene.pad.draft.typed is None else "key.dice")
    allowed = scene.refusal(BankingPad.switch_points) is None
    return scene.key("points", label, scene.entering(BankingPad.switch_points), enabled=allowed)


def hold_key(scene: Scene[Any], label: str = "") -> Tile:
    """Without a label of its own, it says what the hold would bank."""
    pad, words = scene.pad, scene.words
    verb = pad.verb
    tap = scene.entering(lambda pad: pad.hold())
    try:
        after = pad.hold().game.state
    except Refusal as refusal:
        key = scene.key("hold", label or words(f"key.{verb}"), tap, enabled=False)
        why = f"why.{refusal.code}"
        reason = Run("\n" + words(why if words.has(why) else "why.wait", **refusal.facts), 13, scene.palette.muted)
        return key._replace(runs=(*key.runs, reason))
    if label:
        return scene.key("hold", label, tap, strong=True)
    wins = pad.hold_wins and not pad.is_correcting
    own = after.turns[-1].own_consequences
    points = after.totals[pad.seat] - pad.state.totals[pad.seat] - sum(one.points for one in own)
    label = words(f"key.{verb}-and-win" if wins else f"key.{verb}-result", points=points, total=after.totals[pad.seat])
    key = scene.key("hold", label, tap, strong=True)
    if not own:
        return key
    cause = Run("\n" + cause_words(words, own[-1], after.names[pad.seat]), 13, scene.palette.on_amber)
    return key._replace(runs=(*key.runs, cause))
