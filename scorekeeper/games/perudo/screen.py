"""The play screen of pirate poker: its board and its dock."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from scorekeeper.core.dice import FACES, Dice
from scorekeeper.core.entries import Points
from scorekeeper.core.state import Turn
from scorekeeper.family.coach import chance_words
from scorekeeper.family.narration import last_event
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.display import Display
from scorekeeper.family.screen.scene import Board, Dock, DockState, Prompt, Scene
from scorekeeper.family.screen.tile import (
    END,
    ESCAPE,
    MINUS_KEYS,
    PLUS_KEYS,
    START,
    TARGET,
    Icon,
    Line,
    Rect,
    Run,
    Share,
    Skin,
    Tap,
    Tile,
    dice_run,
    glyphs,
    grid,
)
from scorekeeper.family.screen.turn_list import removing_panel, turns_without_dice
from scorekeeper.family.screen.widgets import RADIUS, SIDE_KEY
from scorekeeper.games.perudo.coach import bid_chance
from scorekeeper.games.perudo.input import PerudoPad
from scorekeeper.games.perudo.rules import GAIN, LOSS
from scorekeeper.language.words import MINUS

MARGIN = 12


def cups_board(scene: Scene[PerudoPad]) -> Board:
    state, width, scale = scene.pad.state, scene.room.width - 2 * MARGIN, min(scene.room.text_scale, 1.5)
    felt = min(max(scene.room.height * 0.4, 92), 190)
    across = 1 if len(state.names) * 34 * scale <= scene.room.height - felt - 16 or scale > 1.2 else 2
    rows = -(-len(state.names) // across)
    row = min(max((scene.room.height - felt - 24) / rows, 30 * scale), 52 * scale)
    tiles = [
        Tile("cups", Rect(MARGIN, 0, width, rows * row + 8), skin=Skin(scene.palette.card, scene.palette.line, 16))
    ]
    wide = (width - 8) / across
    for seat in state.seats:
        tiles += _cup(scene, seat, Rect(MARGIN + 4 + seat % across * wide, 4 + seat // across * row, wide, row))
    focus = 4 + (state.opener // across + 0.5) * row
    return Board(_felt(scene, Rect(MARGIN, 0, width, felt)), felt + 8, tiles, rows * row + 16, focus)


def _felt(scene: Scene[PerudoPad], rect: Rect) -> list[Tile]:
    state, words, palette = scene.pad.state, scene.words, scene.palette
    size, ink = min(rect.height * 0.55, rect.width / 4), palette.on_player
    inner = rect.inset(10, 6)
    inner = inner._replace(left=inner.left + size + 4, width=inner.width - size - 4)
    top, middle = inner._replace(height=inner.height * 0.28), inner.height * 0.42
    centre = inner.moved(0, top.height)._replace(height=middle)
    bottom = inner.moved(0, top.height + middle)._replace(height=inner.height * 0.3)
    opens = words("perudo.opens", name=state.names[state.opener])
    count = Run(words("play.dice-count", count=state.dice_on_table), 54, ink, bold=True)
    if state.palifico:
        news, skin = Run(words("perudo.palifico"), 16, palette.on_amber, bold=True), Skin(palette.amber, None, 10)
    else:
        news, skin = Run(scene.briefly(last_event(words, scene.game)) or " ", 16, ink), Skin()
    return [
        Tile("felt", rect, skin=Skin(scene.colour_of(state.opener), None, 20)),
        widgets.avatar(scene, "opener", state.opener, size, rect.left + 12, rect.centre[1] - size / 2),
        Tile("whose", top, (Run(scene.briefly(opens), 24, ink, bold=True),), name=opens),
        Tile("on-table", centre, (count,), name=words("perudo.on-table", count=state.dice_on_table)),
        Tile("news", bottom, (news,), skin, lines=2),
    ]


def _cup(scene: Scene[PerudoPad], seat: int, rect: Rect) -> list[Tile]:
    state, words, palette = scene.pad.state, scene.words, scene.palette
    dice, is_in = state.totals[seat], seat in state.still_in
    colour = scene.colour_of(seat) if is_in else palette.muted
    said = words("play.dice-count", count=dice) if is_in else words("play.left" if seat in state.left else "perudo.out")
    note = Run(" " if is_in else said, 15, colour)
    size = min(rect.height - 4, 36, rect.width / 6)
    label = rect._replace(left=rect.left + size + 4, width=rect.width * 0.58 - size - 4)
    name = Run(scene.short_name(seat, 14, label.width - 8), 18, colour, bold=True)
    last = next((turn for turn in reversed(state.turns) if turn.seat == seat), None)
    spoken = words("event.turn", name=state.names[seat], result=said)
    cup = rect._replace(left=label.right, width=rect.right - label.right)
    return [
        Tile(f"lit-{seat}", rect, skin=Skin(scene.tint_of(seat) if seat == state.opener else None, None, 12)),
        widgets.avatar(scene, f"animal-{seat}", seat, size, rect.left + 4, rect.centre[1] - size / 2),
        Tile(f"name-{seat}", label, (name,), name=" ", align=START),
        Tile(f"dice-{seat}", cup, (note,), name=" ", align=END, padding=8),
        *_blank_dice(scene, seat, cup.inset(4)),
        Tile(f"cup-{seat}", rect, name=spoken, tap=scene.looking_at(last) if last else widgets.do_nothing),
    ]


def _blank_dice(scene: Scene[PerudoPad], seat: int, rect: Rect) -> list[Tile]:
    """A small square for each of the player's dice, outlined if it is lost.

    They have no faces, which would look like a throw.
    """
    state, most = scene.pad.state, scene.game.rules.number("dice")
    step = min(rect.width / most, rect.height * 0.7)
    first = Rect(rect.right - most * step, rect.centre[1] - step * 0.4, step * 0.8, step * 0.8)
    held = Skin(scene.colour_of(seat), None, round(step / 5))
    lost = Skin(None, scene.palette.edge, held.radius)
    skins = [held if die < state.totals[seat] else lost for die in range(most)]
    return [
        Tile(f"die-{seat}-{die}", first.moved(die * step, 0), skin=skin if seat in state.still_in else Skin())
        for die, skin in enumerate(skins)
    ]


@dataclass(frozen=True)
class Hand(DockState):
    """The dice that this phone's holder has under their cup, and the bid that they ask the coach about.

    They are secret, so they are never put in a draft, which is saved and shared.
    """

    outlasts_entries = True
    after: tuple[Turn, ...]
    """The rounds that had been played when these dice were thrown. One more makes the hand outdated."""
    count: int
    """The number of dice in the bid that is asked about."""
    dice: Dice = ()
    is_open: bool = False


def hand_of(scene: Scene[PerudoPad]) -> Hand:
    """The hand that was entered for this round, or else an empty one."""
    state, hand = scene.pad.state, scene.view.dock_state
    if isinstance(hand, Hand) and hand.after == state.turns and max(len(hand.dice), hand.count) <= state.dice_on_table:
        return hand
    return Hand(state.turns, count=max(state.dice_on_table // (6 if state.palifico else 3), 1))


def opening_key(scene: Scene[PerudoPad]) -> Tile:
    return widgets.key(
        scene, "bids", scene.words("key.bids"), _changing(scene, lambda hand: replace(hand, is_open=True))
    )


def bids_dock(scene: Scene[PerudoPad], replaced: list[Line]) -> Dock:
    """Draws the coach's keys, with which a player enters their own dice and sees the chance of each bid.

    The keys for the faces take just the height of the `replaced` lines.
    """
    hand, words, size = hand_of(scene), scene.words, scene.room.key_height
    rows, gap = min(len(replaced), 2), scene.room.gap
    height = sum(line.height + gap for line in replaced) / rows - gap
    has_room = len(hand.dice) < scene.pad.most_held
    faces = [
        widgets.face_key(scene, face, TARGET, enabled=has_room)._replace(tap=_adding(scene, face)) for face in FACES
    ]
    take_back = _changing(scene, lambda old: replace(old, dice=old.dice[:-1]))
    undo = widgets.undo_key(scene, take_back, enabled=bool(hand.dice))
    hide = widgets.key(
        scene,
        "close",
        words("key.hide-dice"),
        _changing(scene, lambda old: replace(old, is_open=False)),
        strong=True,
        shortcuts=ESCAPE,
    )
    chances = grid([_chance(scene, hand, face) for face in FACES], len(FACES), size)
    foot = Line(size, [(undo, SIDE_KEY), (hide, Share(1))])
    panel = [_bid_line(scene, hand), *chances, _held_line(scene, hand)]
    return Dock(panel, [*grid(faces, len(FACES) // rows, height), foot], Prompt(None, words("hint.own-dice")))


def _changing(scene: Scene[PerudoPad], change: Callable[[Hand], Hand]) -> Tap:
    """A tap that changes the hand. It reads the hand only when it runs, so that quick taps all count."""
    return lambda: scene.actions.set_dock_state(change(hand_of(scene)))


def _adding(scene: Scene[PerudoPad], face: int) -> Tap:
    return _changing(scene, lambda hand: replace(hand, dice=scene.pad.holding(hand.dice, face)))


def _bid_line(scene: Scene[PerudoPad], hand: Hand) -> Line:
    words, most = scene.words, scene.pad.state.dice_on_table

    def key(way: str, sign: str, step: int, shortcuts: tuple[str, ...]) -> Tile:
        tap = _changing(scene, lambda old: replace(old, count=min(max(old.count + step, 1), most)))
        tile = widgets.key(scene, way, sign, tap, enabled=1 <= hand.count + step <= most, shortcuts=shortcuts)
        return tile._replace(name=words(f"key.{way}"), repeats=True)

    runs = (Run(words("perudo.bid", bid=hand.count, most=most), 17, scene.palette.ink, bold=True),)
    label = Tile("bid", runs=runs, lines=2, announces=True)
    lower, higher = key("lower-bid", MINUS, -1, MINUS_KEYS), key("higher-bid", "+", 1, PLUS_KEYS)
    return Line(TARGET, [(lower, SIDE_KEY), (label, Share(1)), (higher, SIDE_KEY)])


def _chance(scene: Scene[PerudoPad], hand: Hand, face: int) -> Tile:
    state, words, palette = scene.pad.state, scene.words, scene.palette
    chance = bid_chance(hand.count, face, hand.dice, state.dice_on_table, state.palifico)
    figure = chance_words(words, float(chance))
    runs = (dice_run(glyphs((face,)), 20, palette.ink), Run(f"\n{figure}", 15, palette.ink, bold=True))
    name = words("perudo.bid-chance", bid=hand.count, face=face, chance=figure)
    return Tile(f"chance-{face}", runs=runs, skin=Skin(palette.tint, None, 10), name=name, lines=2, padding=1)


def _held_line(scene: Scene[PerudoPad], hand: Hand) -> Line:
    words, palette = scene.words, scene.palette
    name = words("play.dice", dice=hand.dice) if hand.dice else words("play.no-die")
    held = Tile("held", runs=(dice_run(glyphs(hand.dice) or Icon.NO_DIE, 26, palette.ink),), name=name)
    return Line(34, [(held, Share(1))])


def perudo_dock(scene: Scene[PerudoPad]) -> Dock:
    pad, words = scene.pad, scene.words
    has_coach = scene.coached and pad.may_move and not pad.is_correcting
    seats = [pad.seat] if scene.is_guest else list(pad.state.seats)
    across = min(len(seats), 2 if len(seats) <= 4 else 3 if len(seats) <= 9 else 4)
    height = (72 if len(seats) <= 6 else 52) if scene.room.is_tall else TARGET
    keys = grid([_player_key(scene, seat, scene.room.width / across) for seat in seats], across, height)
    if has_coach and hand_of(scene).is_open:
        return bids_dock(scene, keys)
    foot = [opening_key(scene)] if has_coach else []
    if scene.game.rules.options["exact"]:
        label = words("app.cancel" if pad.is_exact else "key.exact")
        foot.insert(0, widgets.key(scene, "exact", label, scene.entering(PerudoPad.switch_exact), shortcuts=("E",)))
    asked = Prompt(None, words("hint.who-gains" if pad.is_exact else "hint.who-lost"))
    return Dock([], [*keys, widgets.last_line(scene, *((key, Share(1)) for key in foot))], asked)


def _player_key(scene: Scene[PerudoPad], seat: int, width: float) -> Tile:
    pad, words, state = scene.pad, scene.words, scene.pad.state
    points, dice = GAIN if pad.is_exact else LOSS, state.totals[seat]
    refusal = scene.game.rules.refusal(state, Points(seat, points))
    if refusal:
        result = words("play.left" if seat in state.left else "perudo.all-dice" if dice else "perudo.out")
        spoken = words("event.turn", name=state.names[seat], result=result)
    else:
        result = words("perudo.change", old=dice, new=dice + points)
        spoken = words("key.gains" if pad.is_exact else "key.loses", name=state.names[seat])
    tap = scene.entering(partial(PerudoPad.end_round, seat=seat, points=points))
    label = scene.short_name(seat, 15, width - 20)
    key = widgets.key(
        scene, f"seat-{seat + 1}", label, tap, strong=pad.is_exact, enabled=not refusal, shortcuts=(str(seat + 1),)
    )
    name = key.runs[0]._replace(size=19)
    if not (refusal or pad.is_exact):
        colour = scene.colour_of(seat)
        name, key = name._replace(colour=colour), key._replace(skin=Skin(scene.tint_of(seat), colour, RADIUS))
    return key._replace(runs=(name, Run(f"\n{scene.animal_of(seat)} {result}", 15, name.colour)), name=spoken)


PERUDO = Display(perudo_dock, cups_board, turns_without_dice, {"turns": turns_without_dice}, looking=removing_panel)
