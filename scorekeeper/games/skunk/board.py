"""Skunk's board: a fixed grid of names."""

from functools import partial

from scorekeeper.core.entries import TABLE
from scorekeeper.family.screen.consequences import telling
from scorekeeper.family.screen.scene import Board, Scene
from scorekeeper.family.screen.tile import END, START, TARGET, Rect, Run, Skin, Tile, dice_run, throws_glyphs
from scorekeeper.games.skunk.edits import may_stand_up
from scorekeeper.games.skunk.pad import SkunkPad

MARGIN, GAP = 12, 5
LEAST_NAME_HEIGHT = 30
THROW_WIDTH = 42


def skunk_board(scene: Scene[SkunkPad]) -> Board:
    head, head_height = _head(scene)
    count, width, room = len(scene.pad.state.names), scene.width - 2 * MARGIN + GAP, scene.height - head_height
    # As few columns as lets everyone be seen at once, in tiles that are easy to hit.
    # A panel must not change their number, or the next tap would sit the wrong player.
    most, usual = max(int(width / (56 * scene.text_scale)), 2), room + scene.lent_height
    columns = next((n for n in range(min(2, count), most + 1) if -(-count // n) * (TARGET + 14) <= usual), None)
    columns = columns or next((n for n in range(4, most + 1) if -(-count // n) * (TARGET - 4) <= usual), most)
    rows = -(-count // columns)
    height = min(max(room / rows, (LEAST_NAME_HEIGHT + GAP) * scene.text_scale), 132)
    tiles = []
    for seat in range(count):
        place = Rect(
            MARGIN + seat % columns * width / columns, seat // columns * height, width / columns - GAP, height - GAP
        )
        tiles.append(_name(scene, seat, place))
    focus = None if scene.pad.seat == TABLE else (scene.pad.seat // columns + 0.5) * height
    return Board(head, head_height, tiles, rows * height, focus)


def _head(scene: Scene[SkunkPad]) -> tuple[list[Tile], float]:
    pad, words, palette = scene.pad, scene.words, scene.palette
    top, below = (44, 28) if scene.roomy else (32, 22)
    inner = Rect(MARGIN, 0, scene.width - 2 * MARGIN, top)
    letters = tuple(
        Run(
            f"{letter} ",
            32 if index == pad.state.round else 21,
            palette.accent if index == pad.state.round else palette.muted,
            True,
        )
        for index, letter in enumerate(words("sheet.skunk-letters"))
    )
    points = pad.stake
    stake = (Run(words.number(points), 34, palette.ink, bold=True), Run(" " + words("skunk.at-stake"), 15, palette.ink))
    throws = pad.turn.throws if pad.turn else ()
    hint = words("skunk.tap-to-sit" if pad.seat == TABLE else "skunk.tap-to-pick", count=len(scene.game.to_move))
    hint = (
        hint
        if (scene.width >= 320 or not throws) and not scene.is_guest
        else words("skunk.standing-count", count=len(scene.game.to_move))
    )
    half, second = inner.width / 2, Rect(MARGIN, top, inner.width, below)
    dice_width = inner.width * 0.45 if throws else 0
    number, rounds = pad.rules.progress(pad.state)
    round_name = words("skunk.round", round=number, rounds=rounds)
    title = letters if pad.rules.spells_skunk else (Run(round_name, 21, palette.accent, True),)
    return [
        Tile("round", inner._replace(width=half), title, name=round_name, align=START),
        Tile("at-stake", inner.moved(half, 0)._replace(width=half), stake, align=END),
        Tile(
            "thrown",
            second._replace(width=dice_width),
            (dice_run(throws_glyphs(throws[-max(int(dice_width / THROW_WIDTH), 1) :]), 24, palette.ink),),
            name=words("play.dice", dice=sum(throws, ())) if throws else words("play.no-die"),
            align=START,
        ),
        Tile(
            "hint",
            second.moved(dice_width, 0)._replace(width=inner.width - dice_width),
            (Run(hint, 14, palette.muted),),
            align=END,
        ),
    ], top + below + 4


def _name(scene: Scene[SkunkPad], seat: int, rect: Rect) -> Tile:
    pad, words, palette, state = scene.pad, scene.words, scene.palette, scene.pad.state
    name, total, turn = scene.name(seat), state.totals[seat], state.standing.get(seat)
    tap, enabled = scene.entering(partial(SkunkPad.name, seat=seat)), bool(turn)
    if turn:
        fill, ink, soft = palette.felt, palette.on_felt, palette.on_felt_muted
        if seat == pad.seat:
            fill, ink, soft = palette.amber, palette.on_amber, palette.on_amber
        skin = Skin(fill, palette.ink if seat == pad.seat else None, 12, 2)
        own_stake = turn.stake and not pad.rules.table_throws
        below = words("skunk.total-and-stake", total=total, points=turn.stake) if own_stake else words.number(total)
        spoken = words("skunk.throwing" if seat == pad.seat else "skunk.standing", name=name, total=below)
    else:
        last = next((turn for turn in reversed(state.turns) if turn.seat == seat), None)
        status = last.outcome.value if last and last.round == state.round else "waits"
        skin, ink, soft = Skin(palette.card, palette.edge, 12), palette.ink, palette.muted
        below = words("skunk.left" if seat in state.left else f"skunk.{status}", total=total)
        spoken = words.dotted([name, below])
        if last and not scene.is_guest and may_stand_up(scene.game, last):
            tap, enabled = scene.looking_at(last), True
    size = min(max(rect.height * 0.3, 15), 26)
    runs = (
        Run(scene.short_name(seat, max(size * 0.7, 11), rect.width - 8) + "\n", size, ink, bold=True),
        Run(below, size - 2, soft),
    )
    tile = Tile(f"name-{seat}", rect, runs, skin, spoken, tap, enabled=enabled, lines=2)
    return telling(scene, tile) if turn and len(state.standing) == 1 else tile
