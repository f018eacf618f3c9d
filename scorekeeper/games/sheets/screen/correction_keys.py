"""The keypad shown while a cell is corrected: a preview of the change, Save and Cancel, and the rows to move it to."""

from collections.abc import Callable
from functools import partial

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import Dock, Prompt, Scene
from scorekeeper.family.screen.tile import ENTER, ESCAPE, TARGET, Line, Run, Tap, Tile, grid
from scorekeeper.games.sheets.input.choices import RowChoice
from scorekeeper.games.sheets.input.correcting import CellCorrection
from scorekeeper.games.sheets.input.first_throw import gain_of, is_first_throw
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.state import SheetTurn
from scorekeeper.games.sheets.rules.sums import cells_in, column_head, has_columns, in_column, written
from scorekeeper.games.sheets.screen.key_parts import (
    ONE_LINE,
    bottom_line,
    choice_key,
    short_row,
    smaller,
    switch_key,
    top_line,
)
from scorekeeper.games.sheets.screen.row_keys import Listing, list_key, rows_grid


def correction_dock(scene: Scene[SheetPad], correction: CellCorrection, dice: Line) -> Dock:
    """The prompt and keypad shown while a cell's correction waits for Save.

    `dice` is used as the lower line of keys if the turn has dice.
    """
    words, turn, listing = scene.words, correction.new_turn, scene.view.dock_state
    save = widgets.key(scene, "accept", words("fix.apply"), scene.actions.accept, green=True, shortcuts=ENTER)
    # Beside Cancel, a key called Close would seem to do the same.
    rows = list_key(scene, "other-row", words("key.other-row"), closing="key.same-row")
    keys = [top_line(scene, [cancel_key(scene), rows, save]), dice]
    afresh, side = _changing(scene, CellCorrection.afresh), None
    if not turn.throws:
        keys[1] = bottom_line(scene, [widgets.key(scene, "reenter", words("fix.score"), afresh)])
    if turn.throws and (correction.every_throw or len(turn.throws) > 1):
        side = smaller(widgets.key(scene, "reenter", words("fix.afresh"), afresh))
    elif gain := gain_of(correction.rules, turn):
        side = switch_key(scene, gain, is_first_throw(turn), _changing(scene, CellCorrection.first_throw))
    panel = _rows(scene, correction, listing.column or turn.column) if isinstance(listing, Listing) else []
    return Dock(panel, keys, Prompt(turn.seat, _change(scene, correction), side))


def cancel_key(scene: Scene[SheetPad]) -> Tile:
    return widgets.key(
        scene, "cancel", scene.words("fix.cancel"), partial(scene.actions.set_mode, None), shortcuts=ESCAPE
    )


def _changing(scene: Scene[SheetPad], change: Callable[[CellCorrection], CellCorrection]) -> Tap:
    """A tap handler that applies `change` to the open correction.

    It reads the correction when it runs, so that it builds on any taps that were queued before it.
    """

    def tap() -> None:
        if not isinstance(scene.view.mode, CellCorrection):
            raise Refusal("key-gone")
        scene.actions.set_mode(change(scene.view.mode))

    return tap


def _change(scene: Scene[SheetPad], correction: CellCorrection) -> str:
    """The turn's number and score, and what that would become: "Turn 1: Pair 12 → 24"."""
    words, old, new = scene.words, correction.turn, correction.new_turn

    def score(turn: SheetTurn, with_row: bool) -> str:
        points = written(words, correction.rules.definition, str(turn.row), turn.points)
        return f"{short_row(scene, str(turn.row))} {points}" if with_row else points

    if (old.row, old.points) == (new.row, new.points):
        return words("fix.turn", turn=correction.number, old=score(old, True))
    return words("fix.turn-changed", turn=correction.number, old=score(old, True), new=score(new, old.row != new.row))


def _rows(scene: Scene[SheetPad], correction: CellCorrection, column: int) -> list[Line]:
    """A key for each row of a column that the turn can move to. With a filled one, the two turns swap."""
    words, definition, turn = scene.words, correction.rules.definition, correction.new_turn
    keys, cells = [], correction.game.state.cells[turn.seat]
    for cell in cells_in(definition, column):
        row = definition.cell_rows[cell]
        if (row, column) == (turn.row, turn.column):
            continue
        other = None if cell == correction.turn.cell else cells.get(cell)
        tap = _changing(scene, partial(CellCorrection.moved_to, cell=cell))
        label, choice = short_row(scene, row, ONE_LINE), None if other else _choice(scene, definition.target_of(cell))
        key = choice_key(scene, choice, label) if choice else smaller(widgets.key(scene, "", label, tap))
        swap = (Run("\n" + words("fix.swap", points=other.points), 12, scene.palette.muted),) if other else ()
        name = in_column(words, definition, words("fix.swap-name" if other else "fix.move-name", row=row), column)
        name = words.dotted([name, words.number(choice.points)]) if choice else name
        keys.append(key._replace(id=f"move-{cell}", runs=(*key.runs, *swap), name=name, tap=tap))
    columns = _columns(scene, column)
    return [*columns, *rows_grid(scene, keys, columns)]


def _choice(scene: Scene[SheetPad], target: str) -> RowChoice | None:
    """What the corrected turn's dice would score in the row `target`.

    None if it has no dice, or they can't go there.
    """
    pad = scene.pad
    if not pad.dice or pad.rules.definition.row_at[target].is_free:
        return None
    try:
        return pad.choice_in(target)
    except Refusal:
        return None


def _columns(scene: Scene[SheetPad], chosen: int) -> list[Line]:
    words, definition, keys = scene.words, scene.pad.rules.definition, []
    for column in definition.columns:
        head, tap = column_head(words, definition, column), partial(scene.actions.set_dock_state, Listing(column))
        key = widgets.key(scene, f"move-column-{column}", head, tap, strong=column == chosen)
        keys.append(key._replace(name=words("key.column", column=head), lines=1, repeats=True))
    return grid(keys, len(keys), TARGET) if has_columns(definition) else []
