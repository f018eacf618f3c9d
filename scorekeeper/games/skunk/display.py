"""How Skunk is drawn, and what it offers for a past turn with shared dice."""

from functools import partial
from typing import Any

from scorekeeper.core.entries import TABLE
from scorekeeper.core.state import Turn
from scorekeeper.family.screen.display import Display
from scorekeeper.family.screen.scene import Looking, Scene
from scorekeeper.family.screen.tile import TARGET, Line, dice_run, glyphs, grid
from scorekeeper.family.screen.turn_list import close_key, looking_panel, looking_title, shared_throw, turns_board
from scorekeeper.games.banking.moments import bust
from scorekeeper.games.skunk.board import skunk_board
from scorekeeper.games.skunk.dock import skunk_dock
from scorekeeper.games.skunk.edits import may_stand_up, moving_hold, shared_throws, standing_up
from scorekeeper.games.skunk.pad import SkunkPad
from scorekeeper.games.skunk.sheet import skunk_sheet


def _looking(scene: Scene[SkunkPad], looking: Looking) -> list[Line]:
    turn = looking.turn
    if not scene.game.rules.table_throws or turn.seat == TABLE or scene.is_guest:
        return looking_panel(scene, looking)
    title, close = looking_title(scene, turn), close_key(scene)
    if not may_stand_up(scene.game, turn):
        return [title, *_shared_round(scene, turn), Line(TARGET, [(close, 1)])]
    standing = partial(scene.actions.propose, partial(standing_up, turn=turn))
    stand = scene.key("stand-up", scene.words("fix.stand-up"), standing, strong=True)
    return [title, Line(TARGET, [(stand, 2), (close, 1)]), *_shared_round(scene, turn)]


def _shared_round(scene: Scene[Any], turn: Turn) -> list[Line]:
    """The round's throws, each to be corrected, and the moments at which the player could have sat down."""
    words, throws = scene.words, shared_throws(scene.game, turn.round)
    holds = []
    for count in range(len(throws) + 1):
        tap = partial(scene.actions.propose, partial(moving_hold, turn=turn, throws=count))
        key = scene.key(f"sat-{count}", words.number(count), tap, strong=count == len(turn.throws))
        holds.append(key._replace(name=words("fix.stood-name", count=count)))
    dice = []
    for index, thrown in throws.items():
        key = scene.key(f"throw-{index}", "", partial(scene.actions.reenter, shared_throw(index, thrown, turn.round)))
        runs = (dice_run(glyphs(thrown), 26, scene.palette.ink),)
        dice.append(key._replace(runs=runs, name=words("fix.throw-name", dice=thrown), lines=1))
    lines = [scene.paragraph("stood", words("fix.stood"), scene.palette.muted), *grid(holds, 6, TARGET)]
    if dice:
        lines += [scene.paragraph("throws", words("fix.throws"), scene.palette.muted), *grid(dice, 4, TARGET)]
    return lines


SKUNK = Display(
    skunk_dock,
    skunk_board,
    skunk_sheet,
    {"sheet": skunk_sheet, "turns": turns_board},
    looking=_looking,
    moment=bust,
    is_eventful=lambda pad: pad.state.round + 1 >= pad.rules.rounds,
)
