"""The dock's panel that moves a past turn to another row, and asks for its score there if no dice give it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from scorekeeper.core.entries import Entries
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.family.input.position import Position
from scorekeeper.family.narration import turn_result
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.consequences import with_consequences
from scorekeeper.family.screen.scene import Actions, Dock, Looking, Scene
from scorekeeper.family.screen.tile import TARGET, Line, Run, grid
from scorekeeper.family.screen.turn_list import looking_title
from scorekeeper.games.sheets.input.edits import moving, score_wanted
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.state import SheetTurn
from scorekeeper.games.sheets.rules.sums import cells_in, column_head, column_of, has_columns, in_column
from scorekeeper.games.sheets.screen.key_parts import KEY_ROOM, ONE_LINE, short_row
from scorekeeper.games.sheets.screen.score_keys import score_lines


@dataclass(frozen=True)
class Asking:
    """A question about the new score of a moved turn whose dice are not known."""

    cell: str
    """The cell that the turn is being moved to."""
    answers: Mapping[str, Entries]
    """The new entries of the turns already asked about, by the cell that they leave."""
    turn: Turn
    """The turn whose score is asked for. In a swap, that may be the one in the other cell."""
    position: Position
    """The game as it stood before that turn, with its new row tapped."""


@dataclass(frozen=True)
class Moving(Looking):
    """The mode in which the user chooses another row for a past turn."""

    column: int | None = None
    """The column to move the turn to, if not its own."""
    asking: Asking | None = None


def move_lines(scene: Scene[SheetPad], looking: Moving) -> list[Line]:
    if looking.asking:
        return _question(scene, looking.asking)
    turn = cast(SheetTurn, looking.turn)
    column = looking.column or turn.column
    how = widgets.paragraph(scene, "how", scene.words("fix.move-how"), scene.palette.muted)
    return [looking_title(scene, turn), how, *_columns(scene, turn, column), *_rows(scene, turn, column)]


def _columns(scene: Scene[SheetPad], turn: SheetTurn, chosen: int) -> list[Line]:
    words, definition = scene.words, scene.pad.rules.definition
    keys = []
    for column in definition.columns:
        head = column_head(words, definition, column)
        tap = partial(scene.actions.set_mode, Moving(turn, column=column))
        key = widgets.key(scene, f"move-column-{column}", head, tap, strong=column == chosen)
        keys.append(key._replace(name=words("key.column", column=head), lines=1, repeats=True))
    return grid(keys, len(keys), TARGET) if has_columns(definition) else []


def _rows(scene: Scene[SheetPad], turn: SheetTurn, column: int) -> list[Line]:
    game, words, definition = scene.game, scene.words, scene.pad.rules.definition
    keys = []
    for cell in cells_in(definition, column):
        row = definition.cell_rows[cell]
        if (row, column) != (turn.row, turn.column):
            filled = game.state.cells[turn.seat].get(cell)
            tap = partial(_move, scene, turn, cell, {})
            key = widgets.key(scene, f"move-{cell}", short_row(scene, row, ONE_LINE if filled else KEY_ROOM), tap)
            swap = (Run("\n" + words("fix.swap", points=filled.points), 12, scene.palette.muted),) if filled else ()
            name = in_column(words, definition, words("fix.swap-name" if filled else "fix.move-name", row=row), column)
            keys.append(key._replace(runs=(key.runs[0]._replace(size=14), *swap), name=name))
    return grid([*keys, widgets.close_key(scene)], 3, TARGET)


def _move(scene: Scene[SheetPad], turn: SheetTurn, cell: str, answers: Mapping[str, Entries]) -> None:
    """Proposes moving the turn to this cell, after asking for any score that the move still lacks."""
    try:
        wanted = score_wanted(scene.view.game or scene.game, turn, cell, answers)
    except Refusal as refusal:
        # The usual message advises something impossible here.
        raise Refusal("moved-ended-at-once", **refusal.facts) if refusal.code == "ended-at-once" else refusal from None
    if wanted:
        scene.actions.set_mode(Moving(turn, asking=Asking(cell, answers, *wanted)))
    else:
        scene.actions.propose(partial(moving, turn=turn, cell=cell, answers=answers))


def _question(scene: Scene[SheetPad], asking: Asking) -> list[Line]:
    words, definition, pad = scene.words, scene.pad.rules.definition, SheetPad(asking.position, asking.turn.seat)
    assert pad.row and pad.target
    place = in_column(words, definition, words.row(pad.row), column_of(definition, pad.target))
    question = words("fix.move-score", old=turn_result(words, scene.game, asking.turn), place=place)
    then = replace(scene, pad=pad, actions=cast(Actions, _Answering(scene)))
    keys = with_consequences(then, Dock(score_lines(then, pad.target), [])).panel
    last = [widgets.close_key(scene)]
    if pad.is_typed(pad.target):
        erase = widgets.key(
            then, "erase", words("fix.erase"), then.entering(SheetPad.undo), enabled=bool(pad.draft.typed)
        )
        last.insert(0, erase._replace(repeats=True))
    asked = widgets.paragraph(scene, "move-score", question, scene.palette.ink, scene.palette.gold_tint, bold=True)
    return [asked, *keys, *grid(last, len(last), TARGET)]


class _Answering:
    """A stand-in for the screen's actions, under which a tap on a score answers the question and enters no turn."""

    def __init__(self, scene: Scene[SheetPad]) -> None:
        self._scene = scene

    async def enter(self, tap: Callable[[SheetPad], Position]) -> None:
        looking = self._scene.view.mode
        if not (isinstance(looking, Moving) and (asking := looking.asking)):
            raise Refusal("key-gone")
        before = asking.position
        after = tap(SheetPad(before, asking.turn.seat))
        if entries := after.game.entries[len(before.game.entries) :]:
            answers = {**asking.answers, str(cast(SheetTurn, asking.turn).cell): entries}
            _move(self._scene, cast(SheetTurn, looking.turn), asking.cell, answers)
        elif after.draft and after.draft.row:
            self._scene.actions.set_mode(replace(looking, asking=replace(asking, position=after)))
