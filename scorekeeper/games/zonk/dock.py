"""The dock of Zonk: the throw with its scoring dice marked, the keys, and Hold."""

from functools import partial

from scorekeeper.core.dice import FACES
from scorekeeper.games.banking.dock import action_line
from scorekeeper.games.zonk.pad import ZonkPad
from scorekeeper.tiles.dice import BARE, glyphs
from scorekeeper.tiles.digits import digit_keys
from scorekeeper.tiles.scene import Dock, Scene
from scorekeeper.tiles.tile import Run, Skin, Tile, dice_run, grid


def zonk_dock(scene: Scene[ZonkPad]) -> Dock:
    pad, size = scene.pad, min((scene.width - 20) / len(FACES), 58)
    if pad.draft.typed is None:
        keys = [scene.face_key(face, size, enabled=not pad.trouble) for face in FACES]
        lines = [*grid(_tray(scene, size * 0.85), pad.rules.dice, size), *grid(keys, len(FACES), size)]
    else:
        lines = grid(digit_keys(scene), 5, size)
    return Dock([], [scene.status(*_hint(scene)), *lines, action_line(scene)])


def _hint(scene: Scene[ZonkPad]) -> tuple[Run, ...]:
    pad, words, palette = scene.pad, scene.words, scene.palette
    if pad.draft.typed is not None:
        return (Run(words("hint.type-points"), 14, palette.muted),)
    if pad.trouble:
        return (Run(words(f"why.{pad.trouble.code}", **pad.trouble.facts), 15, palette.red, bold=True),)
    due = pad.rules.dice_due(pad.ahead)
    hot = "zonk.hot-dice" if due == 6 else "zonk.hot-five"
    left = words(hot) if pad.turn and due == pad.rules.dice else words("zonk.dice-left", count=due)
    hint = words("zonk.change" if pad.turn else "hint.first-faces")
    if pad.draft.faces:
        hint = words("zonk.still-due", count=due - len(pad.draft.faces))
    elif fine := pad.rules.zonk_costs(pad.state, pad.seat):
        hint = words("zonk.third", points=fine)
    return Run(left, 16, palette.ink, bold=True), Run(words("word.dot") + hint, 14, palette.muted)


def _tray(scene: Scene[ZonkPad], size: float) -> list[Tile]:
    """The last throw while its dice are chosen; then those set aside, and places for the next throw."""
    pad, words, palette = scene.pad, scene.words, scene.palette
    choosing = bool(pad.turn) and not pad.draft.faces
    turn = pad.turn if choosing else pad.ahead
    due = len(pad.dice) if choosing else pad.rules.dice_due(turn)
    settled = () if turn is None else turn.kept[: len(turn.throws) - 1] if choosing else turn.kept
    aside = [face for kept in settled for face in kept]
    earlier = aside[len(aside) - (pad.rules.dice - due) :]

    def die(index: int, face: int, key: str, skin: Skin, ink: str) -> Tile:
        runs = (dice_run(glyphs((face,), BARE), size, ink),)
        return Tile(f"slot-{index}", runs=runs, skin=skin, name=words(key, face=face), padding=0, repeats=True)

    slots = [
        die(at, face, "zonk.aside", Skin(palette.gold_tint, None, 10), palette.muted) for at, face in enumerate(earlier)
    ]
    for index in range(due):
        if not choosing:
            slots.append(scene.slot(len(slots), pad.draft.faces[index] if index < len(pad.draft.faces) else None, size))
            continue
        face, tap = pad.dice[index], partial(ZonkPad.keep, index=index)
        if index in pad.kept:
            tile = die(len(slots), face, "play.die-kept", Skin(palette.gold_tint, palette.gold, 10, 3), palette.ink)
        elif face in pad.scoring:
            tile = die(len(slots), face, "zonk.scores", Skin(palette.card, palette.gold, 10), palette.ink)
        else:
            tile = die(len(slots), face, "play.die-free", Skin(None, palette.edge, 10), palette.muted)
        slots.append(tile._replace(tap=scene.entering(tap), enabled=not scene.refusal(tap)))
    return slots
