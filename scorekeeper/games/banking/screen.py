"""The play screen of a banking game: its board and its dock."""

from operator import methodcaller
from typing import Any, cast

from scorekeeper.core.dice import FACES
from scorekeeper.core.entries import Entries, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.narration import last_event, last_events, side_effects, standing, turn_result
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.display import Display, Moment
from scorekeeper.family.screen.fitting import side_by_side_or_stacked
from scorekeeper.family.screen.scene import Board, Dock, Scene
from scorekeeper.family.screen.tile import (
    END,
    ENTER,
    SOLID,
    START,
    TARGET,
    Line,
    Pixels,
    Rect,
    Run,
    Share,
    Skin,
    Tile,
    dice_run,
    grid,
    throws_glyphs,
)
from scorekeeper.family.screen.widgets import SIDE_KEY
from scorekeeper.games.banking.bad_face import BadFace
from scorekeeper.games.banking.input import BankingPad
from scorekeeper.games.banking.rules import Outcome, Race

MARGIN = 12
LEAST_STAKE_HEIGHT = 118
LEAST_EVENT_HEIGHT = 32
LEAST_ROOM_FOR_A_BADGE = 130
MOST_DICE = 24
LOST_KEY = 96


def race_board(scene: Scene[BankingPad]) -> Board:
    """The board of a banking game: a bar for each player, and a panel with the points at stake.

    The panel lies below the players, near the keys. If they need scrolling, it stays put above them.
    """
    seats = scene.pad.state.seats
    rooms = [height * min(scene.room.text_scale, 1.6) for height in (58, 48, 40)]
    fitting = [row for row in rooms if row * len(seats) + 8 + LEAST_STAKE_HEIGHT + 16 <= scene.room.height]
    row = fitting[0] if fitting else rooms[-1]
    width, players_height = scene.room.width - 2 * MARGIN, row * len(seats) + 8
    tiles = [
        Tile("players", Rect(MARGIN, 0, width, players_height), skin=Skin(scene.palette.card, scene.palette.line, 16))
    ]
    for seat in seats:
        tiles += _player(scene, seat, Rect(MARGIN + 4, 4 + seat * row, width - 8, row))
    if fitting:
        stake = _stake(scene, Rect(MARGIN, players_height + 8, width, scene.room.height - players_height - 16))
        return Board([], 0, tiles + stake, scene.room.height)
    height = min(max(LEAST_STAKE_HEIGHT, scene.room.height * 0.3), scene.room.height * 0.45)
    focus = 4 + (scene.pad.seat + 0.5) * row
    return Board(_stake(scene, Rect(MARGIN, 0, width, height)), height + 8, tiles, players_height + 8, focus)


def _player(scene: Scene[BankingPad], seat: int, rect: Rect) -> list[Tile]:
    pad, words, palette, state = scene.pad, scene.words, scene.palette, scene.pad.state
    moving, name, total = seat == pad.seat and not state.finished, scene.name(seat), state.totals[seat]
    last = next((turn for turn in reversed(state.shown_turns) if turn.seat == seat), None)
    news = turn_result(words, scene.game, last) if last else ""
    news = words("play.left") if seat in state.left else words("play.rolling") if moving else news
    news = standing(words, scene.game, seat) or news
    rules = cast(Race, pad.rules)
    # Without a target, the bars are measured against the leader's.
    target = max(*state.totals, state.totals[pad.seat] + pad.stake, 1) if rules.rounds else rules.target
    inner, colour = rect.inset(8), scene.colour_of(seat)
    bar_height = 7 if rect.height > 44 else 5
    line = Rect(inner.left, rect.top + 2, inner.width, rect.height - bar_height - 9)
    bar = Rect(inner.left, line.top + line.height, inner.width, bar_height)
    score_width = (78 if rules.rounds or target >= 1000 else 58) * min(scene.room.text_scale, 1.4)
    # On a narrow board, what a hold needs matters more than the player's initial.
    badge = min(line.height - 4, 28) if line.width - score_width >= LEAST_ROOM_FOR_A_BADGE else 0
    stake = pad.stake if moving else 0

    label = Rect(line.left + badge + 4, line.top, line.width - badge - score_width - 4, line.height)
    who = Run(
        scene.short_name(seat, 13, line.width * 0.42), 17, palette.muted if seat in state.left else palette.ink, True
    )
    runs = side_by_side_or_stacked(who, Run(news, 14, palette.muted), label.width - 8, label.height)

    def filled(points: int) -> Rect:
        return bar._replace(width=bar.width * min(max(points, 0) / target, 1))

    tiles = [
        Tile(f"lit-{seat}", rect, skin=Skin(palette.tint if moving else None, None, 12)),
        Tile(f"track-{seat}", bar, skin=Skin(palette.line, None, 4)),
        Tile(f"stake-{seat}", filled(total + stake), skin=Skin(palette.amber if stake else None, None, 4)),
        Tile(f"banked-{seat}", filled(total), skin=Skin(colour, None, 4)),
        Tile(
            f"badge-{seat}",
            Rect(line.left, line.top + (line.height - badge) / 2, badge, badge),
            (Run(scene.initial(seat), badge / 2, palette.card, bold=True),),
            Skin(colour, None, badge),
            name=" ",
            padding=2,
        ),
        Tile(
            f"score-{seat}",
            Rect(line.left + line.width - score_width, line.top, score_width, line.height),
            (Run(words.number(total), 25, palette.ink, bold=True),),
            name=" ",
            align=END,
            padding=0,
        ),
        Tile(
            f"player-{seat}",
            label,
            runs,
            name=words.dotted([words("summary.score", name=name, total=total), news]),
            tap=scene.looking_at(last) if last else None,
            align=START,
            lines=1 + runs[0].text.count("\n"),
        ),
    ]
    return [tile for tile in tiles if tile.rect.height]


def _stake(scene: Scene[BankingPad], rect: Rect) -> list[Tile]:
    pad, words, palette = scene.pad, scene.words, scene.palette
    throws, points, below = pad.shown_dice, pad.stake, ""
    if pad.is_typing:
        below = ("" if pad.draft.typed else last_event(words, scene.game)) or words("hint.type-points")
    elif not throws:
        below = last_event(words, scene.game) or words("hint.first-faces")
    whose = words("play.turn-of", name=pad.state.names[pad.seat])
    count = words("play.dice-count", count=pad.counted_dice) if pad.counted_dice else ""
    lap, laps = pad.rules.progress(pad.state)
    stage = words("play.round", round=lap, rounds=laps) if laps else ""
    title = words.dotted([whose, count, words("play.last-round") if pad.state.last_round else stage])
    heights = (min(rect.height * 0.22, 34), min(rect.height * 0.46, 104), min(rect.height * 0.26, 76))
    # Until the next dice are in, falls and fines take the room of a turn total that is still 0.
    events = last_events(words, scene.game) if not throws and not pad.draft.typed else []
    explains = len(events) > 1
    if explains:
        heights = (heights[0], 0, min(rect.height * 0.72, 220))
    inner = rect.inset(12)
    top = rect.top + (rect.height - sum(heights)) / 2
    places = [Rect(inner.left, top + sum(heights[:index]), inner.width, heights[index]) for index in range(3)]
    dice = throws_glyphs((throw[-MOST_DICE:] for throw in throws[-MOST_DICE // 2 :]), SOLID)
    runs = (Run(scene.briefly(below), 16, palette.on_felt_muted),) if below else (dice_run(dice, 38, palette.on_felt),)
    lines = 2
    if explains:
        has_line_each = len(events) * LEAST_EVENT_HEIGHT <= heights[2]
        lines = 2 * len(events) if has_line_each else 5
        runs = (Run(scene.briefly("\n".join(events) if has_line_each else below), 19, palette.on_felt),)
    tiles = [
        Tile("felt", rect, skin=Skin(palette.felt, None, 18)),
        Tile("whose", places[0], (Run(scene.briefly(title), 22, palette.on_felt, bold=True),), name=title, lines=2),
        Tile(
            "at-stake",
            places[1],
            (Run(words.number(points), 84, palette.on_felt, bold=True),),
            name=words("play.turn-total", points=points),
        ),
        Tile(
            "news" if below else "thrown",
            places[2],
            runs,
            name=below or words("play.dice", dice=sum(throws, ())),
            lines=lines,
        ),
    ]
    return [tile for tile in tiles if tile.rect.height]


def race_dock(scene: Scene[BankingPad]) -> Dock:
    size = 84 if scene.room.is_tall else 56
    keys = grid(main_keys(scene, size), 5 if scene.pad.is_typing else 3, size)
    whose = Run(scene.whose_keys, 15, scene.colour_of(scene.pad.seat), bold=True)
    above = with_lost_key(scene, widgets.status(scene, whose)) if scene.pad.offers_losing else []
    return Dock(
        [], [*above, *keys, widgets.last_line(scene, (points_key(scene), SIDE_KEY), (hold_key(scene), Share(1)))]
    )


def with_lost_key(scene: Scene[Any], status: Line) -> list[Line]:
    """The status line with the key for a lost turn at its end, far from Hold, and a gap below it."""
    tap, red = methodcaller("lose"), scene.palette.red
    runs, skin = (Run(scene.words("key.lost"), 15, red, bold=True),), Skin(None, red, TARGET / 2)
    key = Tile("lost", runs=runs, skin=skin, tap=scene.entering(tap), lines=2, padding=8, shortcuts=("L",))
    key = key.dimmed(scene.palette.muted) if scene.refusal(tap) else key
    beside = [(tile and tile._replace(lines=2), size) for tile, size in status.tiles]
    return [Line(TARGET, [*beside, (key, Pixels(LOST_KEY))]), Line(2, [])]


def main_keys(scene: Scene[Any], size: float) -> list[Tile]:
    """The six faces, or the ten digits while points are typed."""
    pad = scene.pad
    if not pad.is_typing:
        bad = pad.rules.number("bad-face")
        return [widgets.face_key(scene, face, size, bad=face == bad, enabled=pad.has_room) for face in FACES]
    return widgets.digit_keys(scene)


def points_key(scene: Scene[Any]) -> Tile:
    """The key that switches between entering dice and typing points."""
    label = scene.words("key.dice" if scene.pad.is_typing else "key.points")
    allowed = scene.refusal(BankingPad.switch_points) is None
    return widgets.key(
        scene, "points", label, scene.entering(BankingPad.switch_points), enabled=allowed, shortcuts=("P",)
    )


def hold_key(scene: Scene[Any], label: str = "") -> Tile:
    """The key that ends the turn. Unless given a label, it says what it would bank."""
    pad, words = scene.pad, scene.words
    verb = pad.verb
    tap = scene.entering(lambda pad: pad.hold())
    try:
        after = pad.hold().game.state
    except Refusal as refusal:
        key = widgets.key(scene, "hold", label or words(f"key.{verb}"), tap, enabled=False, shortcuts=ENTER)
        why = f"why.{refusal.code}"
        reason = Run("\n" + words(why if words.has(why) else "why.wait", **refusal.facts), 13, scene.palette.muted)
        return key._replace(runs=(*key.runs, reason))
    if label:
        return widgets.key(scene, "hold", label, tap, strong=True, shortcuts=ENTER)
    wins = pad.hold_wins and not pad.is_correcting
    own = [one for one in side_effects(words, pad.game, after.turns[-1]) if one.seat == pad.seat]
    points = after.totals[pad.seat] - pad.state.totals[pad.seat] - sum(one.points for one in own)
    label = words(f"key.{verb}-and-win" if wins else f"key.{verb}-result", points=points, total=after.totals[pad.seat])
    key = widgets.key(scene, "hold", label, tap, strong=True, shortcuts=ENTER)._replace(says_ending=wins)
    if not own:
        return key
    cause = Run("\n" + own[-1].cause, 13, scene.palette.on_amber)
    return key._replace(runs=(*key.runs, cause))


def bust(game: AnyGame, entered: Entries) -> Moment | None:
    """The moment to animate if these entries lost the turn, or else None."""
    match entered[-1]:
        case Points(points=0):
            return Moment.BUST
        case Throw(dice=dice) if cast(BadFace[Any], game.rules).effect(dice).ends in (Outcome.BUST, Outcome.WIPED):
            return Moment.BUST
    return None


RACE = Display(race_dock, race_board, moment=bust)
