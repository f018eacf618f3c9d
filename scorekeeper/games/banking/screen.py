"""Draws the input keys of games such as Pig and Zonk, and assembles the play screen of a race to a target."""

from functools import partial
from operator import methodcaller
from typing import Any, cast

from scorekeeper.core.dice import FACES
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.narration import side_effects
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.display import Display
from scorekeeper.family.screen.scene import Dock, Prompt, Scene
from scorekeeper.family.screen.tile import ENTER, TARGET, Icon, Line, Run, Share, Skin, Tile, dice_run, glyphs, grid
from scorekeeper.family.screen.widgets import RADIUS, SIDE_KEY
from scorekeeper.games.banking.board import big_race_board, race_board
from scorekeeper.games.banking.input import BankingPad
from scorekeeper.games.banking.rules import Race

LEAST_FOR_ONE_LINE = 350
"""The least width of the key area, in pixels, at which Hold shows the new total beside its label, and not below."""


def race_dock(scene: Scene[BankingPad]) -> Dock:
    pad, has_prompt = scene.pad, scene.pad.offers_losing
    usual, short = (72, TARGET) if has_prompt else (88, 56)
    foot = widgets.last_line(scene, (points_key(scene), SIDE_KEY), (hold_key(scene), Share(1)))
    keys = [*main_lines(scene, usual if scene.room.is_tall else short), foot]
    return Dock([], keys, Prompt(pad.seat, _asked(scene), lost_key(scene)) if has_prompt else None)


def _asked(scene: Scene[BankingPad]) -> str:
    pad, words = scene.pad, scene.words
    if pad.is_typing:
        return words("hint.type-points")
    if pad.counted_dice:
        return words("play.dice-count", count=pad.counted_dice)
    return words("why.half-a-throw" if pad.draft.faces else "hint.first-faces")


def lost_key(scene: Scene[Any], label: str = "key.lost") -> Tile:
    """The key that ends a turn as lost, without its last throw. It belongs far from Hold."""
    tap, palette = methodcaller("lose"), scene.palette
    name = scene.words(label)
    text = name.replace(" ", "\n", 1) if scene.room.text_scale > 1 else name  # or it takes half the prompt line
    runs, skin = (Run(text, 15, palette.red, bold=True),), Skin(palette.red_tint, palette.red, RADIUS)
    key = Tile("lost", runs=runs, skin=skin, name=name, tap=scene.entering(tap), lines=2, shortcuts=("L",))
    return key.dimmed(palette.muted) if scene.refusal(tap) else key


def face_keys(scene: Scene[Any], size: float) -> list[Tile]:
    """The six faces, with the bad one in red."""
    bad, has_room = scene.pad.rules.number("bad-face"), scene.pad.has_room
    return [widgets.face_key(scene, face, size, bad=face == bad, enabled=has_room) for face in FACES]


def main_lines(scene: Scene[Any], height: float) -> list[Line]:
    """The two main lines of keys, each of this height: the six faces, or the ten digits while points are typed.

    In games where tapping the losing face marks a lost turn, the digits come with a separate key for that.
    """
    if not scene.pad.is_typing:
        return grid(face_keys(scene, height), 3, height)
    digits = widgets.digit_keys(scene)
    if scene.pad.offers_losing:
        return grid(digits, 5, height)
    upper = Line(height, [*((key, Share(1)) for key in digits[:4]), (lost_key(scene), Share(2.1))])
    return [upper, *grid(digits[4:], 6, height)]


def points_key(scene: Scene[Any]) -> Tile:
    """The key that switches between entering dice and typing points."""
    words, tap = scene.words, BankingPad.switch_points
    label = words("key.dice" if scene.pad.is_typing else "key.points")
    key = widgets.key(scene, "points", label, scene.entering(tap), enabled=not scene.refusal(tap), shortcuts=("P",))
    ink = key.runs[0].colour
    sign = dice_run(glyphs((5,)), 20, ink) if scene.pad.is_typing else Run(words.digits("123"), 17, ink, bold=True)
    return key._replace(runs=(sign, Run(f"\n{label}", 13, ink)), name=label, padding=2)


def hold_key(scene: Scene[Any], label: str = "") -> Tile:
    """The key that ends the turn. Unless given a label, it says what it would bank, and the total that this makes."""
    pad, words = scene.pad, scene.words
    key = partial(widgets.key, scene, "hold", tap=scene.entering(methodcaller("hold")), shortcuts=ENTER, icon=Icon.HOLD)
    try:
        after = pad.hold().game.state
    except Refusal as refusal:
        why = f"why.{refusal.code}"
        reason = words(why if words.has(why) else "why.wait", **refusal.facts)
        return _with_second_line(key(label=label or words(f"key.{pad.verb}"), enabled=False), reason)
    if label:
        return key(label=label, strong=True)
    own = [one for one in side_effects(words, pad.game, after.turns[-1]) if one.seat == pad.seat]
    points = after.totals[pad.seat] - pad.state.totals[pad.seat] - sum(one.points for one in own)
    if after.finished and pad.hold_wins and not pad.is_correcting:
        return key(label=words(f"key.{pad.verb}-and-win", points=points), strong=True)._replace(says_ending=True)
    makes = words("key.makes", total=after.totals[pad.seat])
    hold = key(label=words(f"key.{pad.verb}-points", points=points), strong=True, note=makes)
    if own:
        return _with_second_line(hold, own[-1].cause)
    if scene.room.width >= LEAST_FOR_ONE_LINE * scene.room.text_scale and after.totals[pad.seat] < 1000:
        return hold
    return hold._replace(runs=(*hold.runs[:-1], hold.runs[-1]._replace(text=f"\n{makes}")), lines=2)


def _with_second_line(key: Tile, text: str) -> Tile:
    runs = (*key.runs, Run(f"\n{text}", 13, key.runs[-1].colour))
    return key._replace(runs=runs, name=f"{key.spoken}\n{text}", lines=2)


def may_end(pad: BankingPad) -> bool:
    """Whether the game might end with this turn. Until then, no key has to be tried out before it is drawn."""
    return bool(pad.state.last_round or pad.state.totals[pad.seat] + pad.stake >= cast(Race, pad.rules).target)


RACE = Display(race_dock, race_board, big_board=big_race_board, is_eventful=may_end)
