"""Entering a turn as points: a key for each score that the row can hold, or digits if there are too many."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import (
    ENTER,
    START,
    TARGET,
    Line,
    Pixels,
    Run,
    Share,
    Skin,
    Tile,
    Width,
    dice_run,
    glyphs,
    grid,
)
from scorekeeper.family.screen.widgets import RADIUS
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.input.turn_so_far import MOST_SCORE_KEYS
from scorekeeper.games.sheets.rules.rows import possible_scores
from scorekeeper.games.sheets.rules.sums import written
from scorekeeper.games.sheets.screen.key_parts import die_key_height, first_throw_skin, label_tile

FEW = 18
"""The most scores that are set out in even lines. More are set out in fives."""


def score_lines(scene: Scene[SheetPad], target: str) -> list[Line]:
    pad = scene.pad
    scores = pad.rules.possible_points_on(pad.state.cells[pad.seat], target)
    keys = _number_pad(scene, scores) if len(scores) > MOST_SCORE_KEYS else _scores(scene, target, scores)
    return [*_five_alike(scene), *keys]


def _five_alike(scene: Scene[SheetPad]) -> list[Line]:
    """A key for each face whose five alike may fill the tapped row, with what they score there."""
    words, ink = scene.words, scene.palette.ink
    keys: list[tuple[Tile | None, Width]] = []
    for face, choice in scene.pad.jokers().items():
        key = widgets.key(scene, f"alike-{face}", "", scene.entering(partial(SheetPad.five_alike, face=face)))
        runs = (dice_run(glyphs((face,)), 21, ink), Run(f"\n{words.cell(choice.points)}", 15, ink, True))
        name = words("key.five-alike-name", face=face, row=choice.row, points=choice.points)
        skin = Skin(scene.palette.gold_tint, scene.palette.gold, RADIUS)
        keys.append((key._replace(runs=runs, name=name, skin=skin), Share(1)))
    if not keys:
        return []
    label, height = label_tile(scene, "alike", words("key.five-alike")), die_key_height(scene)
    if len(keys) < 5:
        return [Line(height, [(label, Pixels(96)), *keys])]
    return [Line(20 * scene.room.text_scale, [(label._replace(lines=1), Share(1))]), Line(height, keys)]


def _scores(scene: Scene[SheetPad], target: str, scores: tuple[int, ...]) -> list[Line]:
    def key(points: int) -> Tile:
        label = written(words, rules.definition, row, points)
        tap = scene.entering(partial(SheetPad.points, points=points))
        name = words("key.row-points", row=row, points=label if points else 0)
        # A score that only five alike give is disabled if, as a joker, they may not go in this row.
        barred = rules.dice_behind(row, points) and scene.refusal(partial(SheetPad.points, points=points))
        return widgets.key(scene, f"score-{points}", label, tap, enabled=not barred)._replace(name=name, lines=1)

    words, rules = scene.words, scene.pad.rules
    row = rules.definition.row_at[target].name
    later = possible_scores(replace(rules.definition.row_at[target], first=None), rules.definition.dice, False)
    usual = [points for points in scores if points in later or not points or rules.always_ends_at_once(target)]
    first = [key(points) for points in scores if points not in usual]
    first = [one._replace(skin=first_throw_skin(scene)) if one.enabled else one for one in first]
    caption = Run(words("key.first-only"), 14, scene.palette.gold, True)
    label = Tile("first-only", runs=(caption,), lines=2, padding=1)
    most = max(int((scene.room.width + 4) / (TARGET + 6)), 6) if len(scores) > FEW else 6
    if first and not (scene.room.is_tall and len(usual) > FEW):
        if scene.room.is_tall:
            return [*_even_lines(list(map(key, usual)), most), *_even_lines([label, *first], most)]
        return _even_lines([*map(key, usual), label, *first], most)
    if len(usual) <= FEW:
        return _even_lines(list(map(key, usual)), most)
    lines = [Line(TARGET, [(key(points), Share(1)) for points in band]) for band in _in_fives(usual, most)]
    if first:
        lines += [
            Line(18 * scene.room.text_scale, [(label._replace(lines=1, align=START), Share(1))]),
            *grid(first, 5, TARGET),
        ]
    return lines


def _even_lines(keys: list[Tile], most: int) -> list[Line]:
    lines = -(-len(keys) // most)
    return grid(keys, -(-len(keys) // lines), TARGET)


def _in_fives(scores: list[int], most: int) -> list[list[int]]:
    """The scores in lines of 11 to 15, 16 to 20 and so on, so that each is found by its place.

    A few at either end join the next line.
    """
    bands: list[list[int]] = []
    for _, group in groupby(scores, lambda points: max(points - 1, 0) // 5):
        band = list(group)
        if bands and len(bands[-1]) + len(band) <= most:
            bands[-1] += band
        else:
            bands.append(band)
    return bands


def _number_pad(scene: Scene[SheetPad], scores: tuple[int, ...]) -> list[Line]:
    words, typed = scene.words, scene.pad.draft.typed
    possible = bool(typed) and int(typed or 0) in scores
    if typed:
        label = words("key.write" if possible else "key.no-such-score", points=int(typed))
    else:
        label = words("key.score-range", least=scores[0], most=scores[-1])
    write = widgets.key(
        scene, "hold", label, scene.entering(SheetPad.typed_points), strong=True, enabled=possible, shortcuts=ENTER
    )
    digits = grid(widgets.digit_keys(scene), 5, scene.room.key_height)
    if words.rtl:  # the panel is mirrored, but digits run from the left in every language
        digits = [line._replace(tiles=line.tiles[::-1]) for line in digits]
    return [*digits, Line(scene.room.key_height, [(write, Share(1))])]
