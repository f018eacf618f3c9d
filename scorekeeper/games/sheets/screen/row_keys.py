"""The keys that pick a row, and then a column, for the dice on the table."""

from dataclasses import dataclass
from functools import partial

from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import DockState, Scene
from scorekeeper.family.screen.tile import TARGET, Line, Pixels, Run, Share, Tile, Width, dice_run, glyphs, grid
from scorekeeper.games.sheets.input.choices import RowChoice
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.sums import column_head
from scorekeeper.games.sheets.screen.key_parts import (
    ONE_LINE,
    choice_key,
    die_key_height,
    label_tile,
    points_label,
    row_text,
    short_row,
)


@dataclass(frozen=True)
class Striking(DockState):
    """The dock lists the rows that the dice would strike out, in place of those that they score in."""


def _face(scene: Scene[SheetPad], choice: RowChoice) -> int | None:
    return scene.pad.rules.definition.row_at[choice.row].face


def _upper_line(scene: Scene[SheetPad], choices: list[RowChoice]) -> list[Line]:
    """A key for each upper row, showing its die in place of its name."""
    keys: list[tuple[Tile | None, Width]] = []
    for choice in choices:
        if face := _face(scene, choice):
            die = dice_run(glyphs((face,)), 21, scene.palette.ink)
            points = Run(
                f"\n{points_label(scene, choice)}",
                15,
                scene.palette.red if choice.points < 0 else scene.palette.ink,
                True,
            )
            keys.append((choice_key(scene, choice, "")._replace(runs=(die, points)), Share(1)))
    if 0 < len(keys) < 5:
        keys.insert(0, (label_tile(scene, "upper", scene.words(f"sheet.upper.{scene.game.rules.name}")), Pixels(96)))
    return [Line(die_key_height(scene), keys)] if keys else []


def _row_grid(scene: Scene[SheetPad], keys: list[Tile]) -> list[Line]:
    return grid([key._replace(runs=tuple(run._replace(size=14) for run in key.runs)) for key in keys], 3, TARGET)


def announcement_lines(scene: Scene[SheetPad]) -> list[Line]:
    choices, keys = scene.pad.choices(), []
    for choice in choices:
        if not _face(scene, choice):
            row = short_row(scene, choice.row, ONE_LINE)
            keys.append(choice_key(scene, choice, f"{row}\n{points_label(scene, choice)}" if choice.points else row))
    return [*_upper_line(scene, choices), *_row_grid(scene, keys)]


def _made_rows(scene: Scene[SheetPad], made: list[RowChoice]) -> list[Line]:
    words, rows = scene.words, dict.fromkeys(choice.row for choice in made)
    if not any(choice.first_throw for choice in made):
        keys = [choice_key(scene, one, row_text(scene, "key.row-points", one.row, points=one.points)) for one in made]
        if len(keys) > 4 and not scene.room.is_tall:
            return _row_grid(scene, keys)
        return grid([key._replace(runs=(key.runs[0]._replace(size=15),)) for key in keys], 2, TARGET)
    # Each row gets a line. If so many lines would hide the sheet, two rows share one.
    crowded, lines = len(rows) > (5 if scene.room.is_tall else 3), []
    for row in rows:
        name = short_row(scene, row, ONE_LINE) if crowded else short_row(scene, row)
        tiles: list[tuple[Tile | None, Width]] = [] if crowded else [(label_tile(scene, row, name), Pixels(96))]
        for choice in (one for one in made if one.row == row):
            way = "key.first-wins" if choice.wins else "key.first-throw" if choice.first_throw else "key.later-throw"
            key = choice_key(scene, choice, words(way, points=choice.points))
            if choice.first_throw and tiles:
                key = key._replace(runs=(key.runs[0]._replace(size=15, colour=scene.palette.gold, bold=False),))
            else:
                skin = key.skin._replace(fill=scene.palette.felt, edge=scene.palette.accent)
                key = key._replace(runs=(key.runs[0]._replace(colour=scene.palette.on_felt),), skin=skin)
            if crowded:
                caption = words("play.first-mark").strip() if choice.first_throw and tiles else name
                figure = key.runs[0]._replace(text=f"\n{words.number(choice.points)}", size=17)
                key = key._replace(runs=(figure._replace(text=caption, size=12), figure), padding=2)
            tiles.append((key, Share(1.7 if choice.first_throw and crowded else 3)))
        lines.append(Line(TARGET, tiles))
    step = 2 if crowded else 1
    pairs = (lines[start : start + step] for start in range(0, len(lines), step))
    return [Line(TARGET, [tile for line in pair for tile in line.tiles]) for pair in pairs]


def row_lines(scene: Scene[SheetPad]) -> list[Line]:
    words, choices = scene.words, scene.pad.choices()
    main = [choice for choice in choices if not _face(scene, choice)]
    missed = [choice for choice in main if not choice.points]
    strike = [choice_key(scene, choice, row_text(scene, "key.strike-row", choice.row)) for choice in missed]
    if isinstance(scene.view.dock_state, Striking):
        back = widgets.key(scene, "strike", words("key.back-to-rows"), partial(scene.actions.set_dock_state, None))
        return [*_row_grid(scene, strike), Line(TARGET, [(back, Share(1))])]
    lines = _made_rows(scene, [choice for choice in main if choice.points])
    lines += _upper_line(scene, choices)
    free = free_row_lines(scene, _open_free_rows(scene.pad))
    if not lines:
        return [*_row_grid(scene, strike), *free]
    lines += free
    if strike:
        lines.append(
            Line(
                TARGET,
                [
                    (
                        widgets.key(
                            scene, "strike", words("key.strike"), partial(scene.actions.set_dock_state, Striking())
                        ),
                        Share(1),
                    )
                ],
            )
        )
    return lines


def free_row_lines(scene: Scene[SheetPad], rows: list[str]) -> list[Line]:
    """A key for each of these rows that take only typed points. A tap on one brings up the digits."""
    keys = []
    for row in rows:
        tap = scene.entering(partial(SheetPad.tap_row, row=row))
        key = widgets.key(scene, f"free-{row}", row_text(scene, "key.free-row", row), tap)
        keys.append(key._replace(name=scene.words("key.free-row", row=row)))
    return _row_grid(scene, keys)


def _open_free_rows(pad: SheetPad) -> list[str]:
    """The open rows that take only typed points.

    There are none once a throw is entered, since it can't be dropped as tapped dice can.
    """
    definition = pad.rules.definition
    if pad.turn or pad.target or pad.joker:
        return []
    return [row for row in definition.rows if row in definition.free_rows and pad.targets(row)]


def column_lines(scene: Scene[SheetPad], row: str) -> list[Line]:
    """The keys that pick a column for the tapped row.

    Each column keeps its place, as on the sheet, even when filled.
    """
    words, choices = scene.words, scene.pad.choices()
    later = {choice.target: choice for choice in choices if not choice.first_throw}
    first = {choice.target: choice for choice in choices if choice.first_throw}
    lines = [_line(scene, row, later or first)]
    if later and first:
        wins = any(choice.wins for choice in choices)
        note = words("key.first-throws-win" if wins else "key.first-throws")
        lines += [
            widgets.paragraph(scene, "first-throws", note, scene.palette.muted),
            _line(scene, row, first, gaps=True),
        ]
    back = widgets.key(scene, "other-row", words("key.other-row"), scene.entering(partial(SheetPad.tap_row, row=row)))
    return [*lines, Line(TARGET, [(back, Share(1))])]


def _line(scene: Scene[SheetPad], row: str, choices: dict[str, RowChoice], gaps: bool = False) -> Line:
    """A line with a key for each column of the row.

    Before the dice are in there are no `choices`, and a key only names its column.
    """
    words, definition, open_targets = scene.words, scene.pad.rules.definition, scene.pad.targets(row)
    keys: list[Tile | None] = []
    for column in definition.columns:
        target, head = definition.target(row, column), column_head(words, definition, column)
        if choice := choices.get(target):
            keys.append(_scoring_key(scene, choice, head))
        elif gaps:
            keys.append(None)
        else:
            tap = scene.entering(partial(SheetPad.tap_row, row=target))
            key = widgets.key(scene, f"column-{column}", head, tap, enabled=target in open_targets)
            keys.append(key._replace(name=words("key.column", column=head), lines=1))
    return Line(scene.room.key_height, [(key, Share(1)) for key in keys])


def _scoring_key(scene: Scene[SheetPad], choice: RowChoice, head: str) -> Tile:
    key = choice_key(scene, choice, head)
    points = key.runs[0]._replace(text=f"\n{points_label(scene, choice)}", size=13, bold=False)
    return key._replace(runs=(*key.runs, points) if choice.points or choice.ends_turn else key.runs, padding=2)
