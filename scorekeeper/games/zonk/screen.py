"""The play screen of Zonk: its board and its dock."""

from functools import partial
from typing import cast

from scorekeeper.core.dice import FACES
from scorekeeper.core.entries import Entries, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.display import Display, Moment, many_alike
from scorekeeper.family.screen.scene import Dock, Prompt, Scene
from scorekeeper.family.screen.tile import BARE, Pixels, Share, Skin, Tile, dice_run, glyphs, grid
from scorekeeper.family.screen.turn_list import looking_panel, turn_dice, turns_board
from scorekeeper.games.banking.board import big_race_board, race_board
from scorekeeper.games.banking.screen import hold_key, lost_key, may_end, points_key
from scorekeeper.games.zonk.input import ZonkPad
from scorekeeper.games.zonk.set_aside import SetAside, ZonkTurn

MIDDLE_KEY = 80


def zonk_dock(scene: Scene[ZonkPad]) -> Dock:
    pad, size = scene.pad, min((scene.room.width - 20) / len(FACES), 58)
    if not pad.is_typing:
        keys = [widgets.face_key(scene, face, size, enabled=not pad.trouble) for face in FACES]
        lines = [*grid(_tray(scene, size * 0.85), pad.rules.dice, size), *grid(keys, len(FACES), size)]
    else:
        digits = widgets.digit_keys(scene)
        lines = grid([*digits[:5], _ending_key(scene, "50"), *digits[5:], _ending_key(scene, "00")], 6, size)
    middle = _throw_on_key(scene) if pad.has_begun else points_key(scene)
    read = widgets.read_keys(scene)
    hold = hold_key(scene.resized(scene.room.width - sum(width for _, width in read), scene.room.height))
    foot = widgets.last_line(scene, (middle, Pixels(MIDDLE_KEY)), (hold, Share(1)), *read)
    lost = lost_key(scene, "key.farkle" if pad.rules.lost_turn_word == "farkle" else "key.lost")
    return Dock([], [*lines, foot], Prompt(None, _hint(scene), lost))


def _ending_key(scene: Scene[ZonkPad], ending: str) -> Tile:
    """The key that types "50" or "00". Most scores end so, and 650 then takes two taps."""
    tap, label = partial(ZonkPad.digit, digit=ending), "".join(scene.words.number(int(digit)) for digit in ending)
    key = widgets.key(scene, f"ending-{ending}", label, scene.entering(tap), enabled=not scene.refusal(tap))
    return key._replace(runs=(key.runs[0]._replace(size=22),), repeats=True, lines=1)


def _throw_on_key(scene: Scene[ZonkPad]) -> Tile:
    pad, words = scene.pad, scene.words
    allowed = not scene.refusal(ZonkPad.throw_on)
    label = (
        words("key.throw-on", count=pad.rules.dice_due(pad.before_next_throw)) if allowed else words("key.throw-on-off")
    )
    return widgets.key(scene, "throw-on", label, scene.entering(ZonkPad.throw_on), enabled=allowed, shortcuts=("T",))


def _hint(scene: Scene[ZonkPad]) -> str:
    pad, words = scene.pad, scene.words
    fine = pad.rules.zonk_costs(pad.state, pad.seat)
    warning = words(f"{pad.rules.lost_turn_word}.third", points=fine) if fine else ""
    if pad.is_typing:
        return warning or words("hint.type-points")
    if pad.trouble:
        return words(f"why.{pad.trouble.code}", **pad.trouble.facts)
    due = pad.rules.dice_due(pad.ahead)
    hot = "zonk.hot-dice" if due == 6 else "zonk.hot-five"
    left = words(hot) if pad.turn and due == pad.rules.dice else words("zonk.dice-left", count=due)
    hint = words("zonk.change" if pad.is_choosing else "zonk.which-dice")
    if pad.scoring_throw:
        hint = words("zonk.or-rest")
    elif pad.draft.faces:
        hint = words("zonk.still-due", count=due - len(pad.draft.faces))
    elif fine:
        hint = warning
    return words.dotted([left, hint])


def _tray(scene: Scene[ZonkPad], size: float) -> list[Tile]:
    """The dock's row of dice: the last throw while its dice are chosen, and then those set aside and empty places."""
    pad, words, palette = scene.pad, scene.words, scene.palette
    choosing = pad.is_choosing and not pad.draft.faces
    turn = pad.turn if choosing else pad.ahead
    due = len(pad.dice) if choosing else pad.rules.dice_due(turn)
    earlier = pad.aside_beside(turn, due)

    def die(index: int, face: int, key: str, skin: Skin, ink: str) -> Tile:
        runs = (dice_run(glyphs((face,), BARE), size, ink),)
        return Tile(f"slot-{index}", runs=runs, skin=skin, name=words(key, face=face), padding=0, repeats=True)

    slots = [
        die(at, face, "zonk.aside", Skin(palette.gold_tint, None, 10), palette.muted) for at, face in enumerate(earlier)
    ]
    for index in range(due):
        if not choosing:
            slots.append(
                widgets.slot(scene, len(slots), pad.draft.faces[index] if index < len(pad.draft.faces) else None, size)
            )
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


def _turn_dice(scene: Scene[ZonkPad], turn: ZonkTurn, size: float, width: float) -> tuple[Tile, float]:
    """A tile with a past turn's throws, and its height. The dice that were set aside are drawn solid."""
    return turn_dice(scene, turn, size, width, turn.kept)


def _moment(game: AnyGame, entered: Entries) -> Moment | None:
    last, turn = entered[-1], game.state.open
    if turn is None:
        return None if isinstance(last, Throw) else _alike(entered)
    is_hot = isinstance(last, Throw) and not last.late and cast(SetAside, game.rules).worth(last.dice)
    return _alike(entered) or (Moment.HOT_DICE if is_hot else None)


def _alike(entered: Entries) -> Moment | None:
    return next((many_alike(entry.dice) for entry in entered if isinstance(entry, Throw)), None)


_turns = partial(turns_board, draw_dice=_turn_dice)
ZONK = Display(
    zonk_dock,
    race_board,
    _turns,
    {"turns": _turns},
    looking=partial(looking_panel, draw_dice=_turn_dice),
    offers_points=True,
    moment=_moment,
    big_board=big_race_board,
    is_eventful=may_end,
)
