"""Keys and labels that several parts of a sheet's screen use."""

from collections.abc import Iterable
from functools import partial

from scorekeeper.core.names import is_own_row
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.fitting import BOLD_WIDTH, SMALLEST_TEXT, shortened
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import Icon, Line, Role, Share, Tap, Tile, Width
from scorekeeper.games.sheets.input.choices import RowChoice
from scorekeeper.games.sheets.input.first_throw import Gain
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.sums import column_of, has_columns, in_column

KEY_ROOM = 130
"""The width that a row's name may take on a narrow key, counting both of its lines."""
ONE_LINE = 84
"""The width that a row's name may take on a narrow key that has something else on its other line."""
LEAST_FOR_ONE_LINE = 340
"""The least width of keypad at which the First throw switch shows a player's name on the same line as its label."""


def short_row(scene: Scene[SheetPad], row: str, room: float = KEY_ROOM) -> str:
    """The row's name for a narrow place.

    One that the players made up is cut if even the smallest text would not fit.
    """
    name = scene.words.row(row)
    return shortened(name, SMALLEST_TEXT * BOLD_WIDTH, room) if is_own_row(row) else name


def points_label(scene: Scene[SheetPad], choice: RowChoice) -> str:
    signed = choice.row in scene.pad.rules.signed_rows
    return scene.words.signed(choice.points) if signed else scene.words.number(choice.points)


def choice_key(scene: Scene[SheetPad], choice: RowChoice, label: str) -> Tile:
    """The key that picks this row for the dice, with the score above the label.

    It is green if the dice achieve the row.
    """
    words, definition, points = scene.words, scene.pad.rules.definition, points_label(scene, choice)
    name = words("key.row-points" if choice.ends_turn else "key.announce", row=choice.row, points=points)
    if has_columns(definition) and choice.target != choice.row:
        name = in_column(words, definition, name, column_of(definition, choice.target))
    tap = scene.entering(partial(SheetPad.take, row=choice.target))
    if choice.points or choice.row in definition.signed_rows:
        above = points
    else:
        above = words.cell(0) if choice.ends_turn else ""  # a row that is only announced is not struck out
    key = widgets.key(scene, f"take-{choice.target}", label, tap, green=choice.is_made, above=above)
    return (key if above else smaller(key))._replace(name=name, role=Role.SCORE, padding=2)


def switch_key(scene: Scene[SheetPad], gain: Gain, is_on: bool, tap: Tap, whose: int | None = None) -> Tile:
    """The toggle key for marking a score as made with the first throw, labelled with the reward, such as ×2.

    If `whose` is a player's index, the key applies to that player's last score.
    """
    words, brings = scene.words, ""
    if gain.wins:
        brings = words("switch.wins")
    elif gain.times != 1:
        brings = words("sheet.times", times=gain.times)
    elif gain.points:
        brings = words.signed(gain.points)
    title, is_narrow = words("switch.first-throw"), scene.room.width / scene.room.text_scale < LEAST_FOR_ONE_LINE
    said, state = f"{title} {brings}".strip(), words("switch.on" if is_on else "switch.off")
    label, name = f"{title}\n{brings}" if gain.wins else said, [said, state]
    if whose is not None:
        who, name = scene.short_name(whose, 15, 64), [said, scene.name(whose), state]
        label = words("switch.last-score", who=who) + ("\n" if gain.wins else " ") + brings
        label = f"{who}\n{said}" if is_narrow and not gain.wins else label
    icon = Icon.TICK if is_on else Icon.STAR
    key = smaller(widgets.key(scene, "switch", label, tap, strong=is_on, icon=icon, shortcuts=("F",)))
    return key._replace(name=words("word.comma").join(name), lines=label.count("\n") + 1, says_ending=gain.wins)


def smaller(key: Tile) -> Tile:
    """The key with smaller text, for a long label."""
    return key._replace(runs=tuple(run._replace(size=min(run.size, 15)) for run in key.runs), padding=2)


def top_line(scene: Scene[SheetPad], keys: Iterable[Tile | None]) -> Line:
    """The keypad's upper line, with keys of equal width. None leaves a key's place empty."""
    return Line(scene.room.key_height, [(key, Share(1)) for key in keys])


def bottom_line(scene: Scene[SheetPad], keys: Iterable[Tile | None], *last: tuple[Tile, Width]) -> Line:
    """The keypad's lower line: Undo, then keys of equal width, and any `last` ones with widths of their own."""
    line = widgets.last_line(scene)
    return line._replace(tiles=[*line.tiles, *((key, Share(1)) for key in keys), *last])
