"""The board of a race to a target: everyone's bar, and the turn at stake in large."""

from typing import cast

from scorekeeper.family.narration import last_event, last_events, standing, turn_result
from scorekeeper.family.screen.fitting import side_by_side_or_stacked
from scorekeeper.family.screen.scene import Board, Scene
from scorekeeper.family.screen.tile import END, SOLID, START, Rect, Run, Skin, Tile, dice_run, throws_glyphs
from scorekeeper.games.banking.pad import BankingPad
from scorekeeper.games.banking.race import Race

MARGIN = 12
LEAST_STAKE_HEIGHT = 118
LEAST_EVENT_HEIGHT = 32
LEAST_ROOM_FOR_A_BADGE = 130
MOST_DICE = 24


def race_board(scene: Scene[BankingPad]) -> Board:
    """The stake stays put at the top when the players need scrolling; otherwise it lies below them, by the keys."""
    seats = scene.pad.state.seats
    rooms = [height * min(scene.text_scale, 1.6) for height in (58, 48, 40)]
    fitting = [row for row in rooms if row * len(seats) + 8 + LEAST_STAKE_HEIGHT + 16 <= scene.height]
    row = fitting[0] if fitting else rooms[-1]
    width, players_height = scene.width - 2 * MARGIN, row * len(seats) + 8
    tiles = [
        Tile("players", Rect(MARGIN, 0, width, players_height), skin=Skin(scene.palette.card, scene.palette.line, 16))
    ]
    for seat in seats:
        tiles += _player(scene, seat, Rect(MARGIN + 4, 4 + seat * row, width - 8, row))
    if fitting:
        stake = _stake(scene, Rect(MARGIN, players_height + 8, width, scene.height - players_height - 16))
        return Board([], 0, tiles + stake, scene.height)
    height = min(max(LEAST_STAKE_HEIGHT, scene.height * 0.3), scene.height * 0.45)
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
    score_width = (78 if rules.rounds or target >= 1000 else 58) * min(scene.text_scale, 1.4)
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
