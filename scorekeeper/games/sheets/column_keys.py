"""The keys that pick a column for the tapped row. Each column keeps its place, as on the sheet, even when filled."""

from functools import partial

from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import TARGET, Line, Tile
from scorekeeper.games.sheets.choices import RowChoice
from scorekeeper.games.sheets.columns import column_head
from scorekeeper.games.sheets.key_parts import choice_key, points_label
from scorekeeper.games.sheets.pad import SheetPad


def column_lines(scene: Scene[SheetPad], row: str) -> list[Line]:
    words, choices = scene.words, scene.pad.choices()
    later = {choice.target: choice for choice in choices if not choice.first_throw}
    first = {choice.target: choice for choice in choices if choice.first_throw}
    lines = [_line(scene, row, later or first)]
    if later and first:
        wins = any(choice.wins for choice in choices)
        note = words("key.first-throws-win" if wins else "key.first-throws")
        lines += [scene.paragraph("first-throws", note, scene.palette.muted), _line(scene, row, first, gaps=True)]
    back = scene.key("other-row", words("key.other-row"), scene.entering(partial(SheetPad.tap_row, row=row)))
    return [*lines, Line(TARGET, [(back, 1)])]


def _line(scene: Scene[SheetPad], row: str, choices: dict[str, RowChoice], gaps: bool = False) -> Line:
    """Before the dice are in there are no `choices`, and a key only names its column."""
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
            key = scene.key(f"column-{column}", head, tap, enabled=target in open_targets)
            keys.append(key._replace(name=words("key.column", column=head), lines=1))
    return Line(scene.key_height, [(key, 1) for key in keys])


def _scoring_key(scene: Scene[SheetPad], choice: RowChoice, head: str) -> Tile:
    key = choice_key(scene, choice, head)
    points = key.runs[0]._replace(text=f"\n{points_label(scene, choice)}", size=13, bold=False)
    return key._replace(runs=(*key.runs, points) if choice.points or choice.ends_turn else key.runs, padding=2)
