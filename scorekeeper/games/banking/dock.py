"""The dock of a banking game: dice keys or digits, Undo, and a Hold that says its result."""

from operator import methodcaller
from typing import Any

from scorekeeper.core.dice import FACES
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.narration import cause_words
from scorekeeper.family.screen.digits import digit_keys
from scorekeeper.family.screen.scene import SIDE_KEY, Dock, Scene
from scorekeeper.family.screen.tile import TARGET, Line, Run, Skin, Tile, grid
from scorekeeper.games.banking.pad import BankingPad

LOST_KEY = 96


def race_dock(scene: Scene[BankingPad]) -> Dock:
    size = 84 if scene.roomy else 56
    keys = grid(main_keys(scene, size), 5 if scene.pad.is_typing else 3, size)
    whose = Run(scene.whose_keys, 15, scene.colour_of(scene.pad.seat), bold=True)
    above = with_lost_key(scene, scene.status(whose)) if scene.pad.offers_losing else []
    return Dock([], [*above, *keys, scene.last_line((points_key(scene), SIDE_KEY), (hold_key(scene), 1))])


def with_lost_key(scene: Scene[Any], status: Line) -> list[Line]:
    """The key for a lost turn ends the dock's top line: far from Hold, and a double gap above the keys."""
    tap, red = methodcaller("lose"), scene.palette.red
    runs, skin = (Run(scene.words("key.lost"), 15, red, bold=True),), Skin(None, red, TARGET / 2)
    key = Tile("lost", runs=runs, skin=skin, tap=scene.entering(tap), lines=2, padding=8)
    key = key.dimmed(scene.palette.muted) if scene.refusal(tap) else key
    beside = [(tile and tile._replace(lines=2), size) for tile, size in status.tiles]
    return [Line(TARGET, [*beside, (key, LOST_KEY)]), Line(2, [])]


def main_keys(scene: Scene[Any], size: float) -> list[Tile]:
    pad = scene.pad
    if not pad.is_typing:
        bad = pad.rules.number("bad-face")
        return [scene.face_key(face, size, bad=face == bad, enabled=pad.has_room) for face in FACES]
    return digit_keys(scene)


def points_key(scene: Scene[Any]) -> Tile:
    label = scene.words("key.dice" if scene.pad.is_typing else "key.points")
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
    key = scene.key("hold", label, tap, strong=True)._replace(says_ending=wins)
    if not own:
        return key
    cause = Run("\n" + cause_words(words, own[-1], after.names[pad.seat]), 13, scene.palette.on_amber)
    return key._replace(runs=(*key.runs, cause))
