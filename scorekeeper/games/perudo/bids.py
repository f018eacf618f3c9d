"""The coach's dock: the dice that you hold, and the chance of each bid from them.

The dice are secret, so they are kept in this screen's `View` and never in a draft, which is saved and shared.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from scorekeeper.core.dice import FACES, Dice
from scorekeeper.core.state import Turn
from scorekeeper.family.coach import chance_words
from scorekeeper.family.screen.scene import SIDE_KEY, Dock, Scene, Tap
from scorekeeper.family.screen.tile import START, TARGET, Line, Run, Skin, Tile, dice_run, glyphs, grid
from scorekeeper.games.perudo.odds import bid_chance
from scorekeeper.games.perudo.pad import PerudoPad
from scorekeeper.language.words import MINUS


@dataclass(frozen=True)
class Hand:
    after: tuple[Turn, ...]
    """The rounds before it. With the next, the dice are thrown again."""
    count: int
    """Of the bid asked about."""
    dice: Dice = ()
    is_open: bool = False


def hand_of(scene: Scene[PerudoPad]) -> Hand:
    state, hand = scene.pad.state, scene.view.private
    if isinstance(hand, Hand) and hand.after == state.turns and max(len(hand.dice), hand.count) <= state.dice_on_table:
        return hand
    return Hand(state.turns, count=max(state.dice_on_table // (6 if state.palifico else 3), 1))


def opening_key(scene: Scene[PerudoPad]) -> Tile:
    return scene.key("bids", scene.words("key.bids"), _changing(scene, lambda hand: replace(hand, is_open=True)))


def bids_dock(scene: Scene[PerudoPad]) -> Dock:
    hand, words, size = hand_of(scene), scene.words, scene.key_height
    has_room = len(hand.dice) < scene.pad.most_held
    faces = [scene.face_key(face, TARGET, enabled=has_room)._replace(tap=_adding(scene, face)) for face in FACES]
    take_back = _changing(scene, lambda old: replace(old, dice=old.dice[:-1]))
    undo = scene.key("undo", words("key.undo"), take_back, enabled=bool(hand.dice))._replace(repeats=True)
    hide = scene.key(
        "close", words("key.hide-dice"), _changing(scene, lambda old: replace(old, is_open=False)), strong=True
    )
    chances = grid([_chance(scene, hand, face) for face in FACES], len(FACES), size)
    foot = Line(size, [(undo, SIDE_KEY), (hide, 1)])
    return Dock([], [_bid_line(scene, hand), *chances, _held_line(scene, hand), *grid(faces, len(FACES), size), foot])


def _changing(scene: Scene[PerudoPad], change: Callable[[Hand], Hand]) -> Tap:
    """The hand is read when the tap is taken, so that quick taps all count."""
    return lambda: scene.actions.look(private=change(hand_of(scene)))


def _adding(scene: Scene[PerudoPad], face: int) -> Tap:
    return _changing(scene, lambda hand: replace(hand, dice=scene.pad.holding(hand.dice, face)))


def _bid_line(scene: Scene[PerudoPad], hand: Hand) -> Line:
    words, most = scene.words, scene.pad.state.dice_on_table

    def key(way: str, sign: str, step: int) -> Tile:
        tap = _changing(scene, lambda old: replace(old, count=min(max(old.count + step, 1), most)))
        tile = scene.key(way, sign, tap, enabled=1 <= hand.count + step <= most)
        return tile._replace(name=words(f"key.{way}"), repeats=True)

    runs = (Run(words("perudo.bid", bid=hand.count, most=most), 17, scene.palette.ink, bold=True),)
    label = Tile("bid", runs=runs, lines=2, announces=True)
    return Line(TARGET, [(key("lower-bid", MINUS, -1), SIDE_KEY), (label, 1), (key("higher-bid", "+", 1), SIDE_KEY)])


def _chance(scene: Scene[PerudoPad], hand: Hand, face: int) -> Tile:
    state, words, palette = scene.pad.state, scene.words, scene.palette
    chance = bid_chance(hand.count, face, hand.dice, state.dice_on_table, state.palifico)
    figure = chance_words(words, float(chance))
    runs = (dice_run(glyphs((face,)), 20, palette.ink), Run(f"\n{figure}", 15, palette.ink, bold=True))
    name = words("perudo.bid-chance", bid=hand.count, face=face, chance=figure)
    return Tile(f"chance-{face}", runs=runs, skin=Skin(palette.tint, None, 10), name=name, lines=2, padding=1)


def _held_line(scene: Scene[PerudoPad], hand: Hand) -> Line:
    words, palette = scene.words, scene.palette
    if hand.dice:
        held = Tile(
            "held", runs=(dice_run(glyphs(hand.dice), 26, palette.ink),), name=words("play.dice", dice=hand.dice)
        )
    else:
        held = Tile("hold-hint", runs=(Run(words("hint.own-dice"), 14, palette.muted),), align=START, lines=2)
    return Line(34, [(held, 1)])
