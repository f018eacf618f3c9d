"""The keys that pick a row: the best few for the dice, the list of all that are open, and a row's columns."""

from dataclasses import dataclass
from functools import partial

from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import DockState, Scene
from scorekeeper.family.screen.tile import ENTER, ESCAPE, TARGET, Icon, Line, Tile, grid
from scorekeeper.games.sheets.input.choices import RowChoice, best_first
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.input.turn_so_far import Phase
from scorekeeper.games.sheets.rules.sums import column_head
from scorekeeper.games.sheets.screen.key_parts import ONE_LINE, choice_key, short_row, smaller, top_line

LEAST_KEYS, KEY_WIDTH = 4, 90


@dataclass(frozen=True)
class Listing(DockState):
    """The screen state in which the list of rows to pick from is open over the score sheet."""

    column: int | None = None
    """The column whose rows are listed while a turn is corrected, or None for the column that the turn is in."""


def is_listing(scene: Scene[SheetPad]) -> bool:
    return isinstance(scene.view.dock_state, Listing)


def list_key(
    scene: Scene[SheetPad], tile_id: str, label: str, above: Icon | str = "", closing: str = "app.close"
) -> Tile:
    """The key that opens the list of rows and, labelled with the message `closing`, closes it again."""
    if is_listing(scene):
        tap, cross = partial(scene.actions.set_dock_state, None), Icon.CROSS if above else ""
        return widgets.key(scene, tile_id, scene.words(closing), tap, above=cross, shortcuts=(*ESCAPE, "O"))
    tap = partial(scene.actions.set_dock_state, Listing())
    return widgets.key(scene, tile_id, label, tap, above=above, shortcuts=("O",))


def best_choices(scene: Scene[SheetPad]) -> list[RowChoice]:
    """The few best rows for the dice on the table, which get a large key on the keypad.

    A row that the dice miss gets one only if there is no better use for the key, since a slip there is costly.
    """
    pad = scene.pad
    ranked = best_first(pad.rules.definition, pad.dice, pad.choices())
    made, room = [choice for choice in ranked if choice.is_made], _key_count(scene) - 1
    return (made if made and len(ranked) > room and pad.phase is Phase.PICK else ranked)[:room]


def best_rows_line(scene: Scene[SheetPad]) -> Line:
    choices = best_choices(scene)
    keys = [choice_key(scene, choice, short_row(scene, choice.row, ONE_LINE)) for choice in choices]
    if choices and choices[0].is_made:
        keys[0] = keys[0]._replace(shortcuts=ENTER)
    spaces = [None] * (_key_count(scene) - 1 - len(keys))
    return top_line(scene, [*keys, *spaces, list_key(scene, "other", scene.words("key.other"), Icon.MORE)])


def all_rows_lines(scene: Scene[SheetPad]) -> list[Line]:
    """A key for every open row in the sheet's order, with its score once the dice are in."""
    pad, keys = scene.pad, []
    choices = {choice.row: choice for choice in pad.choices()}
    for row in pad.rules.open_rows(pad.state, pad.seat):
        if choice := choices.get(row):
            keys.append(choice_key(scene, choice, short_row(scene, row, ONE_LINE)))
        elif not choices or (row in pad.rules.definition.free_rows and not (pad.turn or pad.joker)):
            keys.append(row_key(scene, row))
    note = _joker_note(scene)
    return [*note, *rows_grid(scene, keys, note)]


def rows_grid(scene: Scene[SheetPad], keys: list[Tile], other_lines: list[Line]) -> list[Line]:
    """The keys in three columns, or in four where only that shows them all at once."""
    room = scene.room
    height = max(room.key_height, TARGET * min(room.text_scale, 1.3))
    left = room.height - sum(line.height + room.gap for line in other_lines)
    lines = grid(keys, 3, height)
    return lines if len(lines) * (height + room.gap) <= left or room.text_scale > 1.3 else grid(keys, 4, TARGET)


def row_key(scene: Scene[SheetPad], row: str) -> Tile:
    """The key that picks a row before its dice, as a tap on the sheet does."""
    key = widgets.key(scene, f"pick-{row}", short_row(scene, row), scene.entering(partial(SheetPad.tap_row, row=row)))
    return smaller(key)._replace(name=scene.words.row(row))


def columns_line(scene: Scene[SheetPad], row: str) -> Line:
    """A key for each column of the tapped row. Each keeps its place, as on the sheet, even when it is filled."""
    words, pad, definition = scene.words, scene.pad, scene.pad.rules.definition
    choices, keys = {choice.target: choice for choice in pad.choices()}, []
    for column in definition.columns:
        target, head = definition.target(row, column), column_head(words, definition, column)
        if choice := choices.get(target):
            keys.append(choice_key(scene, choice, head))
        else:
            tap = scene.entering(partial(SheetPad.tap_row, row=target))
            key = widgets.key(scene, f"column-{column}", head, tap, enabled=target in pad.targets(row))
            keys.append(key._replace(name=words("key.column", column=head), lines=1))
    return top_line(scene, keys)


def _key_count(scene: Scene[SheetPad]) -> int:
    return max(LEAST_KEYS, int(scene.room.width / KEY_WIDTH))


def _joker_note(scene: Scene[SheetPad]) -> list[Line]:
    words, palette, joker = scene.words, scene.palette, scene.pad.joker
    if joker is None:
        return []
    note = words(f"joker.{joker.reason}", row=joker.own_row)
    if joker.extra:
        note += " " + words("joker.extra", extra=joker.extra)
    return [widgets.paragraph(scene, "joker", note, palette.ink, palette.gold_tint, bold=True)]
