"""Keys and labels that several parts of a sheet's screen use."""

from functools import partial

from scorekeeper.core.names import is_own_row
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.fitting import BOLD_WIDTH, SMALLEST_TEXT, shortened
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import START, TARGET, Role, Run, Skin, Tile
from scorekeeper.family.screen.widgets import RADIUS
from scorekeeper.games.sheets.input.choices import RowChoice
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.sums import column_of, in_column

KEY_ROOM = 130
"""The width that a row's name may take on a narrow key, counting both of its lines."""
ONE_LINE = 84
"""The width that a row's name may take on a narrow key that has something else on its second line."""


def short_row(scene: Scene[SheetPad], row: str, room: float = KEY_ROOM) -> str:
    """The row's name for a narrow place.

    One that the players made up is cut if even the smallest text would not fit.
    """
    name = scene.words.row(row)
    return shortened(name, SMALLEST_TEXT * BOLD_WIDTH, room) if is_own_row(row) else name


def row_text(scene: Scene[SheetPad], key: str, row: str, **facts: object) -> str:
    """A message about a row, with the row's name shortened for a narrow key."""
    return scene.words(key, row=row, **facts).replace(scene.words.row(row), short_row(scene, row))


def points_label(scene: Scene[SheetPad], choice: RowChoice) -> str:
    signed = choice.row in scene.pad.rules.signed_rows
    return scene.words.signed(choice.points) if signed else scene.words.number(choice.points)


def choice_key(scene: Scene[SheetPad], choice: RowChoice, label: str) -> Tile:
    words, definition = scene.words, scene.pad.rules.definition
    tap = scene.entering(partial(SheetPad.take, row=choice.target, first_throw=choice.first_throw))
    key = "key.row-first" if choice.first_throw else "key.row-points"
    name = words(key if choice.ends_turn else "key.announce", row=choice.row, points=points_label(scene, choice))
    if choice.entries:
        name = in_column(words, definition, name, column_of(definition, choice.target))
    tile = widgets.key(scene, f"take-{choice.target}-{choice.first_throw}", label, tap)._replace(
        name=name, role=Role.SCORE
    )
    return tile._replace(skin=first_throw_skin(scene)) if choice.first_throw and choice.ends_turn else tile


def first_throw_skin(scene: Scene[SheetPad]) -> Skin:
    """The look of a key that scores a first throw. It is quiet, since that is the rarer case."""
    return Skin(scene.palette.gold_tint, scene.palette.edge, RADIUS)


def die_key_height(scene: Scene[SheetPad]) -> float:
    return TARGET + 4 if scene.room.is_tall else TARGET


def label_tile(scene: Scene[SheetPad], tile_id: str, text: str) -> Tile:
    return Tile(f"label-{tile_id}", runs=(Run(text, 15, scene.palette.ink, bold=True),), align=START, lines=2)
