"""Draws the scores of a race to a target: the track, the current player's panel, and the picture of a lost turn."""

from itertools import accumulate
from typing import Any

from scorekeeper.family.narration import last_event, last_events
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import Board, Scene
from scorekeeper.family.screen.tile import SOLID, START, Icon, Rect, Run, Skin, Tile, dice_run, glyphs, throws_glyphs
from scorekeeper.games.banking.input import BankingPad, Loss
from scorekeeper.games.banking.track import PADDING, USUAL_LANE, track_tiles
from scorekeeper.language.widths import ems

MARGIN, GAP = 10, 10
LEAST_PANEL, LEAST_UPRIGHT_PANEL = 104, 220
"""The least height of the mover's panel, and of one in which the animal stands above the name."""
LEAST_LANE, LEAST_HALF_LANE = 27, 21
"""The least height of a lane in a track of one column, and of two."""
BIG_LANE, BIG_LOSS = 110, 120
MESSAGE = 52
"""The pixels at the foot of the player's panel that a message or Redo covers, in a game with no prompt line."""
MOST_DICE = 24
TILT = -0.17


def race_board(scene: Scene[BankingPad]) -> Board:
    """Draws the scores of a race to a target: a track with a lane for each player, and below it the current player's
    panel.

    Many players get two columns of lanes. If even those don't fit, they scroll below the panel.
    """
    count, width, height = len(scene.pad.state.names), scene.room.width - 2 * MARGIN, scene.room.height - 2 * GAP
    spare = height - LEAST_PANEL - 2 * PADDING
    columns = 1 if count * LEAST_LANE <= spare or count < 4 else 2
    rows = -(-count // columns)
    lane = min(USUAL_LANE * scene.room.text_scale, max(height * 0.5 / rows, LEAST_LANE + 9), spare / rows)
    if lane >= LEAST_HALF_LANE:
        track = Rect(MARGIN, 0, width, rows * lane + 2 * PADDING)
        panel = Rect(MARGIN, track.height + GAP, width, height - track.height)
        return Board([], 0, [*track_tiles(scene, track, columns), *_panel(scene, panel)], scene.room.height)
    track = Rect(MARGIN, 0, width, rows * LEAST_LANE + 2 * PADDING)
    panel = Rect(MARGIN, 0, width, min(LEAST_PANEL, height / 2))
    focus = PADDING + (scene.pad.seat % rows + 0.5) * LEAST_LANE
    return Board(_panel(scene, panel), panel.height + 4, track_tiles(scene, track, columns), track.height + GAP, focus)


def big_race_board(scene: Scene[BankingPad]) -> Board:
    """The track for the big screen, with room below it for the picture of a lost turn."""
    width, height = scene.room.width, scene.room.height
    track = Rect(0, 0, width, min(len(scene.pad.state.names) * BIG_LANE, height - BIG_LOSS - GAP))
    loss = scene.pad.loss
    picture = loss_tiles(scene, loss, Rect(0, track.height + GAP, width, BIG_LOSS)) if loss else []
    return Board([], 0, [*track_tiles(scene, track, says_places=True), *picture], height)


def _panel(scene: Scene[BankingPad], rect: Rect) -> list[Tile]:
    """Draws the current player's panel in their colour: animal, name, points at risk, and their dice or the latest
    event.
    """
    pad, words, ink = scene.pad, scene.words, scene.palette.on_player
    loss, is_fresh = pad.loss, not (pad.shown_dice or pad.draft.typed)
    events = last_events(words, scene.game) if is_fresh else []
    news_lines = max(len(events), 1)
    has_message = pad.position.trail.forward or scene.view.refusal or scene.is_guest  # a guest is told to wait
    is_covered = has_message and not (pad.offers_losing or scene.room.beside)
    clear = rect._replace(height=max(rect.height - MESSAGE, rect.height * 0.6)) if is_covered else rect
    if rect.height >= LEAST_UPRIGHT_PANEL:
        heights: tuple[float, ...] = (
            84 if loss else 0,
            82,
            38,
            30 if is_fresh else 116,
            12 + 24 * news_lines if is_fresh else 46,
        )
        card, circle, who, stake, foot = _stacked(clear.inset(14, 14), heights, most_zoom=1.15)
        card = card._replace(height=card.height * 0.86)
    else:
        # Where the picture tells all, the news gives its room to the animal, and is only spoken.
        is_told = loss and len(events) == 1 and not pad.state.turns[-1].points
        heights = (46 if loss else 0, 54 if loss else 70, 1 if is_told else 8 + 20 * news_lines)
        card, row, foot = _stacked(clear.inset(8, 6), heights, most_zoom=1.8)
        row = row.inset(0, 3)
        circle = row._replace(width=min(row.height, row.width / 4))
        who = row._replace(left=circle.right + 6, width=(row.width - circle.width - 6) * 0.55)
        stake = row._replace(left=who.right, width=row.right - who.right)
    size, (across, down) = min(circle.width, circle.height), circle.centre
    if is_fresh:
        figure = Run(words("play.rolling" if scene.is_guest else "play.your-throw"), 19, ink)
    else:
        figure = Run(words.number(pad.stake), 104, ink, bold=True)
    animal = widgets.avatar(scene, "mover", pad.seat, size, across - size / 2, down - size / 2)
    return [
        Tile("felt", rect, skin=Skin(scene.colour_of(pad.seat), None, 20)),
        animal,
        _whose(scene, who),
        Tile("at-stake", stake, (figure,), name=words("play.turn-total", points=pad.stake)),
        _news(scene, events, foot) if is_fresh else _thrown(scene, foot),
        *(loss_tiles(scene, loss, card) if loss else ()),
    ]


def _stacked(rect: Rect, heights: tuple[float, ...], most_zoom: float) -> list[Rect]:
    """Rectangles of about these heights, one below another in the middle of `rect`. They are scaled to fit it."""
    zoom = min(rect.height / sum(heights), most_zoom)
    tops = accumulate((height * zoom for height in heights), initial=rect.centre[1] - sum(heights) * zoom / 2)
    return [Rect(rect.left, top, rect.width, height * zoom) for top, height in zip(tops, heights, strict=False)]


def _whose(scene: Scene[BankingPad], rect: Rect) -> Tile:
    pad, words, ink = scene.pad, scene.words, scene.palette.on_player
    lap, laps = pad.rules.progress(pad.state)
    stage = words("play.last-round") if pad.state.last_round else ""
    stage = stage or (words("play.round", round=lap, rounds=laps) if laps else "")
    name = Run(scene.short_name(pad.seat, 19, rect.width - 8), 27, ink, bold=True)
    runs = (name, Run(f"\n{stage}", 19, ink)) if stage else (name,)
    spoken = words.dotted([words("play.turn-of", name=pad.state.names[pad.seat]), stage])
    return Tile("whose", rect, runs, name=spoken, lines=len(runs))


def _news(scene: Scene[BankingPad], events: list[str], rect: Rect) -> Tile:
    hint = scene.words("hint.type-points" if scene.pad.is_typing else "hint.first-faces")
    runs = (Run(scene.briefly("\n".join(events)) or hint, 15, scene.palette.on_player),) if rect.height > 8 else ()
    return Tile("news", rect, runs, name=last_event(scene.words, scene.game) or hint, lines=len(events) + 1)


def _thrown(scene: Scene[BankingPad], rect: Rect) -> Tile:
    throws = scene.pad.shown_dice
    dice = throws_glyphs((throw[-MOST_DICE:] for throw in throws[-MOST_DICE // 2 :]), SOLID)
    name = scene.words("play.dice", dice=sum(throws, ())) if throws else scene.words("play.no-die")
    return Tile("thrown", rect, (dice_run(dice or " ", 46, scene.palette.on_player),), name=name, lines=2)


def loss_tiles(scene: Scene[Any], loss: Loss, rect: Rect) -> list[Tile]:
    """The picture of a lost turn: whose it was, its dice, the bad ones large and red, and its points struck out.

    A screen reader skips it, since the news says the same.
    """
    palette, inner, unit = scene.palette, rect.inset(rect.height / 6), rect.height
    animal = 0 if loss.seat is None else unit * 0.6
    figure = scene.words.number(loss.points) if loss.points else ""
    points = inner._replace(width=min(ems(figure) * unit * 0.48 + 4, inner.width * 0.3))
    points = points.moved(inner.width - points.width, 0)
    room = inner.width - animal - points.width
    bad = inner._replace(width=min(unit * 0.85 * max(len(loss.bad), 1), room * (0.6 if loss.good else 1)))
    bad = bad.moved(animal + (room - bad.width) / (1 if loss.good else 2), 0)
    good = inner._replace(left=inner.left + animal, width=room - bad.width)
    lines = 2 if unit >= 56 else 1
    latest = glyphs(loss.good[-max(int((good.width - 8) / max(unit * 0.24, 14)) * lines, 1) :])
    red = dice_run(glyphs(loss.bad, SOLID) or Icon.CROSS, unit * 0.8 / scene.room.text_scale, palette.red)
    tiles = [
        Tile("loss", rect, skin=Skin(palette.card, palette.line, min(unit / 4, 16))),
        Tile("loss-bad", bad, (red,), Skin(tilt=TILT if len(loss.bad) == 1 else 0), name=" ", padding=1),
    ]
    if loss.seat is not None:
        tiles.append(widgets.avatar(scene, "loss-who", loss.seat, animal, inner.left, rect.centre[1] - animal / 2))
    if latest:
        faded = dice_run(latest, max(unit * 0.36, 14), palette.muted)
        tiles.append(Tile("loss-good", good, (faded,), name=" ", align=START, lines=lines))
    if figure:
        struck = Run(figure, unit * 0.42, palette.red, bold=True, struck=True)
        tiles.append(Tile("loss-points", points, (struck,), name=" ", padding=0))
    return tiles
