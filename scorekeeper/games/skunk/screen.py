"""The play screen of Skunk: its board and its dock."""

from functools import partial
from math import ceil
from typing import Any

from scorekeeper.core.entries import TABLE
from scorekeeper.core.state import Turn
from scorekeeper.family.input.pad import Question
from scorekeeper.family.narration import last_event
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.consequences import telling
from scorekeeper.family.screen.display import Display
from scorekeeper.family.screen.fitting import SMALLEST_TEXT
from scorekeeper.family.screen.scene import Board, Dock, Looking, Prompt, Scene
from scorekeeper.family.screen.tile import (
    END,
    ENTER,
    ROUND,
    START,
    TARGET,
    Line,
    Pixels,
    Rect,
    Run,
    Share,
    Skin,
    Tile,
    Width,
    dice_run,
    glyphs,
    grid,
    throws_glyphs,
)
from scorekeeper.family.screen.turn_list import looking_panel, looking_title, shared_throw, turns_board
from scorekeeper.games.banking.board import loss_tiles
from scorekeeper.games.banking.rules import Outcome
from scorekeeper.games.banking.screen import face_keys, hold_key, lost_key, main_lines, points_key
from scorekeeper.games.skunk.input import SkunkPad, may_stand_up, moving_hold, shared_throws, standing_up
from scorekeeper.games.skunk.text import round_titles
from scorekeeper.language.widths import ems

MARGIN, GAP, RING = 12, 5, 4
LEAST_NAME_HEIGHT = 30
LEAST_FOR_THREE_LINES = 84
"""The least height of a player's tile that has their animal on a line of its own."""
THROW_WIDTH = 42
LEAST_NAME_WIDTH, LEAST_CELL = 80, 32
TOTAL_CELLS = 1.3


def skunk_board(scene: Scene[SkunkPad]) -> Board:
    head, head_height = _head(scene)
    count, width, room = (
        len(scene.pad.state.names),
        scene.room.width - 2 * MARGIN + GAP,
        scene.room.height - head_height,
    )
    # As few columns as lets everyone be seen at once, in tiles that are easy to hit.
    most = max(int(width / (56 * scene.room.text_scale)), 2)
    columns = next((n for n in range(min(2, count), most + 1) if -(-count // n) * (TARGET + 14) <= room), None)
    columns = columns or next((n for n in range(4, most + 1) if -(-count // n) * (TARGET - 4) <= room), most)
    rows = -(-count // columns)
    height = min(max(room / rows, (LEAST_NAME_HEIGHT + GAP) * scene.room.text_scale), 132)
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
    top, below = (46, 44) if scene.room.is_tall else (32, 28)
    inner = Rect(MARGIN, 0, scene.room.width - 2 * MARGIN, top)
    letters = tuple(
        Run(
            f"{letter} ",
            32 if index == pad.state.round else 21,
            palette.accent if index == pad.state.round else palette.muted,
            True,
        )
        for index, letter in enumerate(words("sheet.skunk-letters"))
    )
    ink, loss = palette.on_amber, pad.loss
    stake = (Run(words.number(pad.stake), 32, ink, bold=True), Run(" " + words("skunk.at-stake"), 15, ink))
    throws = pad.turn.throws if pad.turn and not loss else ()
    hint = words("skunk.tap-to-sit" if pad.seat == TABLE else "skunk.tap-to-pick", count=len(scene.game.to_move))
    hint = (
        hint
        if (scene.room.width >= 320 or not throws) and not (loss or scene.is_guest)
        else words("skunk.standing-count", count=len(scene.game.to_move))
    )
    half, second = inner.width / 2, Rect(MARGIN, top + 2, inner.width, below)
    dice_width = inner.width * (0.65 if loss else 0.45 if throws else 0)
    number, rounds = pad.rules.progress(pad.state)
    round_name = words("skunk.round", round=number, rounds=rounds)
    title = letters if pad.rules.spells_skunk else (Run(round_name, 21, palette.accent, True),)
    return [
        Tile("round", inner._replace(width=half), title, name=round_name, align=START),
        Tile(
            "at-stake", inner.moved(half, 0)._replace(width=half), stake, Skin(palette.amber, None, ROUND), padding=10
        ),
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
            lines=2,
        ),
        *(loss_tiles(scene, loss, second._replace(width=dice_width)) if loss else ()),
    ], top + below + 6


def _name(scene: Scene[SkunkPad], seat: int, rect: Rect) -> Tile:
    pad, words, palette, state = scene.pad, scene.words, scene.palette, scene.pad.state
    name, total, turn = scene.name(seat), state.totals[seat], state.standing.get(seat)
    tap, enabled = scene.entering(partial(SkunkPad.name, seat=seat)), bool(turn)
    if turn:
        ink = soft = palette.on_player
        skin = Skin(scene.colour_of(seat), palette.amber if seat == pad.seat else None, 14, RING)
        own_stake = turn.stake and not pad.rules.table_throws
        below = words("skunk.total-and-stake", total=total, points=turn.stake) if own_stake else words.number(total)
        spoken = words("skunk.throwing" if seat == pad.seat else "skunk.standing", name=name, total=below)
    else:
        last = next((turn for turn in reversed(state.turns) if turn.seat == seat), None)
        status = last.outcome.value if last and last.round == state.round else "waits"
        skin, ink, soft = Skin(palette.card, palette.edge, 14), scene.colour_of(seat), palette.muted
        below = words("skunk.left" if seat in state.left else f"skunk.{status}", total=total)
        spoken = words.dotted([name, below])
        if last and not scene.is_guest and may_stand_up(scene.game, last):
            tap, enabled = scene.looking_at(last), True
    is_tall, animal = rect.height >= LEAST_FOR_THREE_LINES, scene.animal_of(seat)
    # The text must stay inside the thrower's ring, however large the user wants it.
    size = min((rect.height - 2 * RING) / (4.6 if is_tall else 2.3) / scene.room.text_scale, 24)
    who = Run(
        scene.short_name(seat, max(size * scene.room.text_scale * 0.75, 12), rect.width - 16) + "\n",
        size,
        ink,
        bold=True,
    )
    runs: tuple[Run, ...] = (who, Run(below, size * 0.9, soft))
    if is_tall:
        runs = (Run(f"{animal}\n", size * 1.7, ink), *runs)
    elif ems(f"{animal} {below}") * SMALLEST_TEXT * 1.2 <= rect.width - 16:
        runs = (who, Run(f"{animal} {below}", size * 0.9, soft))
    tile = Tile(f"name-{seat}", rect, runs, skin, spoken, tap, enabled=enabled, lines=len(runs), padding=2)
    return telling(scene, tile) if turn and len(state.standing) == 1 else tile


def skunk_sheet(scene: Scene[SkunkPad]) -> Board:
    """A table of each player's points in each round.

    If its cells would be too narrow to tap, a player gets two lines.
    """
    words, palette, state, rules = scene.words, scene.palette, scene.pad.state, scene.pad.rules
    titles = round_titles(words, rules)
    if state.adjustments:
        titles.append(words("skunk.adjusted"))
    room, line = scene.room.width - LEAST_NAME_WIDTH, 36 * min(scene.room.text_scale, 1.5)
    lines = 1 if len(titles) <= max(room / LEAST_CELL - TOTAL_CELLS, 6) else 2
    across, row = ceil(len(titles) / lines), line * lines
    cell = min(max(scene.room.width / 9, 34), 72, room / (across + TOTAL_CELLS))
    names = scene.room.width - cell * (across + TOTAL_CELLS)

    def place(column: int, seat: int) -> Rect:
        return Rect(names + column % across * cell, seat * row + column // across * line, cell, line - 1)

    def last_place(seat: int) -> Rect:
        return Rect(names + across * cell, seat * row, cell * TOTAL_CELLS, row - 1)

    head = [
        Tile(f"column-{column}", place(column, 0), (Run(title, 19, palette.accent, True),))
        for column, title in enumerate(titles)
    ]
    head.append(Tile("column-total", last_place(0), (Run(words("play.total"), 14, palette.accent, True),)))
    tiles = []
    for seat in state.seats:
        name = words("play.name-left", name=state.names[seat]) if seat in state.left else scene.name(seat)
        colour = palette.muted if seat in state.left else scene.colour_of(seat)
        runs = (Run(f"{scene.animal_of(seat)} {scene.short_name(seat, 12, names - 36)}", 16, colour, bold=True),)
        whole = Rect(0, seat * row, scene.room.width, row - 1)
        tiles.append(Tile(f"line-{seat}", whole, skin=Skin(palette.card)))
        tiles.append(Tile(f"who-{seat}", whole._replace(width=names), runs, name=name, align=START, padding=10))
        columns = rules.columns(state, seat)
        for turn in state.turns_of(seat):
            points, tap = columns[turn.round] or 0, scene.looking_at(turn)
            runs = (Run(words.cell(points), 16, palette.ink if turn.outcome is Outcome.SCORED else palette.red),)
            spoken = words("skunk.cell", name=name, round=turn.round + 1, points=points)
            tiles.append(Tile(f"cell-{seat}-{turn.round}", place(turn.round, seat), runs, name=spoken, tap=tap))
        if adjusted := rules.standing_adjustments(state, seat):
            runs = (Run(words.signed(adjusted), 16, palette.ink),)
            spoken = words("event.adjusted", name=state.names[seat], points=words.signed(adjusted))
            tiles.append(Tile(f"adjusted-{seat}", place(rules.rounds, seat), runs, name=spoken, padding=0))
        runs = (Run(words.number(state.totals[seat]), 18, palette.ink, bold=True),)
        spoken = words("summary.score", name=name, total=state.totals[seat])
        tiles.append(Tile(f"sum-{seat}", last_place(seat), runs, name=spoken))
    return Board(head, row, tiles, row * len(state.names))


def skunk_dock(scene: Scene[SkunkPad]) -> Dock:
    pad, words = scene.pad, scene.words
    news = last_event(words, scene.game)
    if pad.rules.table_throws and pad.seat != TABLE:  # a guest, who can only sit down
        who = words("guest.you-are", name=scene.game.state.names[pad.seat])
        return Dock([], [widgets.last_line(scene, (_hold_key(scene), Share(1)))], Prompt(pad.seat, news or who))
    actions: list[tuple[Tile, Width]] = []
    is_pair = pad.rules.dice_per_throw == 2  # a single die is entered with its tap, and never waits in a slot
    if is_pair:
        actions.append(
            (widgets.slot(scene, 0, pad.draft.faces[0] if pad.draft.faces else None, TARGET), Pixels(TARGET))
        )
    if pad.seat != TABLE:
        actions.append((points_key(scene), Pixels(60)))
    elif is_pair:
        actions.append((widgets.slot(scene, 1, None, TARGET), Pixels(TARGET)))
    actions.append((_hold_key(scene), Share(1)))
    foot, size = widgets.last_line(scene, *actions), 60 if scene.room.is_tall else TARGET
    asked = news or words("hint.type-points" if pad.is_typing else "hint.first-faces")
    if pad.seat == TABLE:  # no points are typed, so one line of keys leaves a class the most room
        return Dock([], [*grid(face_keys(scene, min(size, scene.room.width / 7)), 6, size), foot], Prompt(None, asked))
    lost = lost_key(scene) if pad.offers_losing else None
    return Dock([], [*main_lines(scene, size), foot], Prompt(pad.seat, asked, lost))


def _hold_key(scene: Scene[SkunkPad]) -> Tile:
    for_all = scene.pad.seat == TABLE
    if isinstance(scene.refusal(SkunkPad.hold), Question):
        label = scene.words("key.all-sit-ask" if for_all else "key.hold-ask")
        return widgets.key(scene, "hold", label, scene.entering(SkunkPad.hold), shortcuts=ENTER)
    return hold_key(scene, scene.words("key.all-sit") if for_all else "")


def _looking(scene: Scene[SkunkPad], looking: Looking) -> list[Line]:
    turn = looking.turn
    if not scene.game.rules.table_throws or turn.seat == TABLE or scene.is_guest:
        return looking_panel(scene, looking)
    title, close = looking_title(scene, turn), widgets.close_key(scene)
    if not may_stand_up(scene.game, turn):
        return [title, *_shared_round(scene, turn), Line(TARGET, [(close, Share(1))])]
    standing = partial(scene.actions.propose, partial(standing_up, turn=turn))
    stand = widgets.key(scene, "stand-up", scene.words("fix.stand-up"), standing, strong=True)
    return [title, Line(TARGET, [(stand, Share(2)), (close, Share(1))]), *_shared_round(scene, turn)]


def _shared_round(scene: Scene[Any], turn: Turn) -> list[Line]:
    """The keys that correct a round of shared dice: each throw, and after which one the player sat down."""
    words, throws = scene.words, shared_throws(scene.game, turn.round)
    holds = []
    for count in range(len(throws) + 1):
        tap = partial(scene.actions.propose, partial(moving_hold, turn=turn, throws=count))
        key = widgets.key(scene, f"sat-{count}", words.number(count), tap, strong=count == len(turn.throws))
        holds.append(key._replace(name=words("fix.stood-name", count=count)))
    dice = []
    for index, thrown in throws.items():
        key = widgets.key(
            scene, f"throw-{index}", "", partial(scene.actions.reenter, shared_throw(index, thrown, turn.round))
        )
        runs = (dice_run(glyphs(thrown), 26, scene.palette.ink),)
        dice.append(key._replace(runs=runs, name=words("fix.throw-name", dice=thrown), lines=1))
    lines = [widgets.paragraph(scene, "stood", words("fix.stood"), scene.palette.muted), *grid(holds, 6, TARGET)]
    if dice:
        lines += [widgets.paragraph(scene, "throws", words("fix.throws"), scene.palette.muted), *grid(dice, 4, TARGET)]
    return lines


SKUNK = Display(
    skunk_dock,
    skunk_board,
    skunk_sheet,
    {"sheet": skunk_sheet, "turns": turns_board},
    looking=_looking,
    is_eventful=lambda pad: pad.state.round + 1 >= pad.rules.rounds,
)
