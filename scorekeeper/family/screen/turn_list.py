"""Draws the list of a game's past turns, and the panel that shows one of them after it is tapped."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, repeat
from typing import Any, NamedTuple

from scorekeeper.core.dice import Dice, indexes_of
from scorekeeper.core.entries import TABLE, Adjust, Amendment, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import Turn
from scorekeeper.family.narration import (
    SideEffect,
    amendment_line,
    narrator_of,
    side_effect_line,
    side_effects,
    turn_result,
    turn_title,
)
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.fitting import side_by_side_or_stacked
from scorekeeper.family.screen.scene import Board, Looking, Scene
from scorekeeper.family.screen.tile import (
    END,
    OUTLINED,
    SOLID,
    START,
    TARGET,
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
from scorekeeper.language.widths import ems
from scorekeeper.language.words import Words

PAGE = 40
MARGIN = 12


class Amended(NamedTuple):
    """An item of the list for points that were added or taken outside a turn."""

    at: int
    """The amendment's index among the game's entries."""
    entry: Amendment


class Caused(NamedTuple):
    """An item of the list for a change to someone's total that a turn set off, such as a fine."""

    turn: Turn
    effect: SideEffect


Listed = list[tuple[Turn | Amended | Caused, int | None]]


DrawDice = Callable[[Scene[Any], Any, float, float], tuple[Tile, float]]
"""Draws a past turn's dice at a size and within a width. Returns their tile and the height that it needs."""


def shared_throw(index: int, dice: Dice, round_index: int) -> Turn:
    """A throw of shared dice, wrapped as a turn of the whole table so that it can be listed and corrected."""
    return Turn(seat=TABLE, indexes=(index,), throws=(dice,), round=round_index)


def turn_dice(
    scene: Scene[Any], turn: Turn, size: float, width: float, solid: Sequence[Dice | None] = (), note: str = ""
) -> tuple[Tile, float]:
    """A tile with the turn's throws, and the height that it needs.

    `solid` gives the dice of each throw to draw filled in.
    """
    words, palette = scene.words, scene.palette
    if not turn.throws:
        key = "turn.sat-at-once" if scene.game.rules.table_throws else "turn.no-dice"
        return Tile("", runs=(Run(words(key), 14, palette.muted),), align=START), size
    drawn = [
        "".join(
            glyphs((face,), SOLID if at in indexes_of(dice, part or ()) else OUTLINED) for at, face in enumerate(dice)
        )
        for dice, part in zip(turn.throws, chain(solid, repeat(None)), strict=False)
    ]
    text = ("" if all(len(dice) == 1 for dice in turn.throws) else " ").join(drawn)
    runs = (dice_run(text, size, palette.ink), *([Run(f"  {note}", 13, palette.muted)] if note else []))
    lines = 1 + int(ems(text) * size / (width - 8 + 1) * (1 if size * ems(text) <= width - 8 else 1.2))
    name = words.dotted(words("play.dice", dice=dice) for dice in turn.throws)
    return Tile("", runs=runs, name=name, align=START, lines=lines), lines * size * 1.1


def turns_board(scene: Scene[Any], draw_dice: DrawDice = turn_dice) -> Board:
    """A board with a card for each turn. A tap on a card offers to correct that turn."""
    key = (
        scene.game.entries,
        scene.game.state.names,
        scene.own_short_names,
        tuple(scene.looks),
        scene.view.page,
        scene.view.mode,
    )
    if scene.memo.get("drawn") != key:
        scene.memo.update(drawn=key, board=_board(scene, draw_dice))
    board: Board = scene.memo["board"]
    return board


def _board(scene: Scene[Any], draw_dice: DrawDice) -> Board:
    words, width = scene.words, scene.room.width - 2 * MARGIN
    turns = _with_totals(words, scene.game)
    # During play the latest turn matters most; a finished game reads from its start.
    turns = turns if scene.game.state.finished else turns[::-1]
    if not turns and scene.game.state.finished:
        return Board([], 0, [], 0)
    if not turns:
        hint = (Run(words("turn.none-yet"), 16, scene.palette.muted),)
        return Board([], 0, [Tile("none", Rect(MARGIN, 0, width, 80), hint, lines=3)], 80)
    page = min(scene.view.page, (len(turns) - 1) // PAGE)
    tiles, top, focus = [], 0.0, None
    for index, (turn, total) in enumerate(turns[page * PAGE : (page + 1) * PAGE]):
        looked_at = isinstance(scene.view.mode, Looking) and scene.view.mode.turn == turn
        rect = Rect(MARGIN, top, width, 0)
        if isinstance(turn, Amended):
            card = _amendment_card(scene, index, turn, total or 0, rect)
        elif isinstance(turn, Caused):
            said = side_effect_line(words, scene.game, turn.effect)
            card = _line_card(scene, index, said, turn.effect.seat, total or 0, rect, scene.looking_at(turn.turn))
        else:
            card = _card(scene, index, turn, total, rect, looked_at, draw_dice)
        focus = top + card[0].rect.height / 2 if looked_at else focus
        top += card[0].rect.height + 6
        tiles += card
    if len(turns) <= PAGE:
        return Board([], 0, tiles, top, focus)
    return Board(_pager(scene, page, len(turns)), TARGET + 6, tiles, top, focus)


def _pager(scene: Scene[Any], page: int, count: int) -> list[Tile]:
    words = scene.words
    shown = words("turn.page", first=page * PAGE + 1, last=min((page + 1) * PAGE, count), count=count)
    tiles = [Tile("page", Rect(70, 0, scene.room.width - 140, TARGET), (Run(shown, 15, scene.palette.muted),))]
    for way, to, left in (("previous", page - 1, MARGIN), ("next", page + 1, scene.room.width - MARGIN - 56)):
        there = 0 <= to * PAGE < count
        key = widgets.key(
            scene, way, words(f"turn.{way}"), partial(scene.actions.show_page, to if there else page), enabled=there
        )
        tiles.append(key._replace(rect=Rect(left, 0, 56, TARGET), name=words(f"turn.{way}-name"), repeats=True))
    return tiles


def _card(
    scene: Scene[Any], index: int, turn: Turn, total: int | None, rect: Rect, looked_at: bool, draw_dice: DrawDice
) -> list[Tile]:
    game, words, palette = scene.game, scene.words, scene.palette
    title, result = turn_title(words, game, turn), "" if turn.seat == TABLE else turn_result(words, game, turn)
    line, side = 22 * min(scene.room.text_scale, 1.5), 0 if total is None else 58
    dice, dice_height = draw_dice(scene, turn, 22, rect.width - side - 12)
    lost = turn.seat != TABLE and narrator_of(game.rules).is_loss(turn)
    colour = palette.ink if turn.seat == TABLE else scene.colour_of(turn.seat)
    who, what = Run(scene.briefly(title), 15, colour, bold=True), Run(result, 15, palette.red if lost else palette.ink)
    runs = side_by_side_or_stacked(who, what, (rect.width - side - 20) / 0.85, 2 * line)
    lines = 1 + runs[0].text.count("\n")
    line *= 1.7 if lines > 1 else 1
    whole = rect._replace(height=line + dice_height + 14)
    text = Rect(rect.left + 6, rect.top + 5, rect.width - side - 12, line)
    totals = () if total is None else (Run(words.number(total), 19, palette.ink, bold=True),)
    skin = Skin(palette.card, palette.gold if looked_at else palette.line, 14, 2 if looked_at else 1)
    return [
        Tile(f"card-{index}", whole, skin=skin),
        Tile(f"title-{index}", text, runs, name=" ", align=START, lines=lines),
        dice._replace(id=f"dice-{index}", rect=text.moved(0, line + 2)._replace(height=dice_height), name=" "),
        Tile(
            f"after-{index}",
            whole.moved(whole.width - side, 0)._replace(width=side),
            totals,
            name=" ",
            align=END,
            padding=10,
        ),
        Tile(f"turn-{index}", whole, name=words.dotted([title, result, dice.name or ""]), tap=scene.looking_at(turn)),
    ]


def _amendment_card(scene: Scene[Any], index: int, amended: Amended, total: int, rect: Rect) -> list[Tile]:
    """Draws the row of the turn list for points added or taken outside a turn.

    Only an adjustment's can be tapped, to correct it.
    """
    at, entry = amended
    tap = partial(scene.actions.readjust, at, entry) if isinstance(entry, Adjust) and not scene.is_guest else None
    return _line_card(scene, index, amendment_line(scene.words, scene.game, entry), entry.seat, total, rect, tap)


def _line_card(
    scene: Scene[Any], index: int, said: str, seat: int, total: int, rect: Rect, tap: Tap | None
) -> list[Tile]:
    """Draws a one-line row of the turn list, for a change to a total that is not a turn."""
    palette = scene.palette
    whole, side = rect._replace(height=TARGET * min(scene.room.text_scale, 1.5)), 58
    text = Rect(whole.left + 6, whole.top, whole.width - side - 12, whole.height)
    runs = (Run(scene.briefly(said), 15, scene.colour_of(seat), bold=True),)
    after = whole.moved(whole.width - side, 0)._replace(width=side)
    totals = (Run(scene.words.number(total), 19, palette.ink, bold=True),)
    return [
        Tile(f"card-{index}", whole, skin=Skin(palette.card, palette.line, 14)),
        Tile(f"title-{index}", text, runs, name=" ", align=START, lines=2),
        Tile(f"after-{index}", after, totals, name=" ", align=END, padding=10),
        Tile(f"turn-{index}", whole, name=said, tap=tap),
    ]


def _with_totals(words: Words, game: AnyGame) -> Listed:
    """Each past turn, side effect, shared throw and amendment in order, with the player's total after it."""
    listed: Listed = []
    state = game.rules.start(game.starters)
    for index, entry in enumerate(game.entries):
        if isinstance(entry, Throw) and entry.seat == TABLE:
            listed.append((shared_throw(index, entry.dice, game.rules.round_of(state)), None))
        before, state = state, game.rules.apply(state, entry)
        ended = state.turns[len(before.turns) :] + state.cut_short[len(before.cut_short) :]
        for turn in ended:
            effects = side_effects(words, game, turn)
            listed.append((turn, state.totals[turn.seat] - sum(one.points for one in effects if one.seat == turn.seat)))
            listed += [(Caused(turn, one), one.total) for one in effects]
        if isinstance(entry, Amendment) and entry.points:
            listed.append((Amended(index, entry), state.totals[entry.seat]))
    return listed


def looking_panel(
    scene: Scene[Any], looking: Looking, more_keys: Sequence[Tile] = (), draw_dice: DrawDice = turn_dice
) -> list[Line]:
    """The panel that shows a tapped past turn: its title, its dice, and for the game's owner a key to enter
    it again.
    """
    turn = looking.turn
    dice, height = draw_dice(scene, turn, 28, scene.room.width)
    again = widgets.key(scene, "reenter", scene.words("fix.redo"), partial(scene.actions.reenter, turn), strong=True)
    keys = [widgets.close_key(scene)] if scene.is_guest else [again, *more_keys, widgets.close_key(scene)]
    return [
        looking_title(scene, turn),
        Line(height, [(dice._replace(id="its-dice"), Share(1))]),
        *grid(keys, len(keys), TARGET),
    ]


def removing_panel(scene: Scene[Any], looking: Looking) -> list[Line]:
    """The dock's panel for a past turn that has no dice, with a key that removes the turn from the game."""
    edits = dict.fromkeys(looking.turn.indexes, ())

    def remove() -> None:
        scene.actions.propose(lambda game: edits)

    return looking_panel(scene, looking, [widgets.key(scene, "remove", scene.words("fix.remove"), remove)], no_dice)


def no_dice(scene: Scene[Any], turn: Turn, size: float, width: float) -> tuple[Tile, float]:
    """An empty tile in place of a turn's dice, for a game that records none.

    Its height keeps the turn's card large enough to tap.
    """
    return Tile(""), 8


def turns_without_dice(scene: Scene[Any]) -> Board:
    """The list of turns, for a game that records no dice."""
    return turns_board(scene, no_dice)


def looking_title(scene: Scene[Any], turn: Turn) -> Line:
    game, words = scene.game, scene.words
    title = words.dotted([turn_title(words, game, turn), "" if turn.seat == TABLE else turn_result(words, game, turn)])
    return widgets.paragraph(scene, "looking", title, scene.palette.ink, scene.palette.gold_tint, bold=True)
