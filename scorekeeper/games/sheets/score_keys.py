"""Entering a turn as points: a key for each score that the row can hold, or digits if there are too many."""

from functools import partial

from scorekeeper.games.sheets.key_parts import die_key_height, label_tile
from scorekeeper.games.sheets.pad import MOST_SCORE_KEYS, SheetPad
from scorekeeper.tiles.dice import glyphs
from scorekeeper.tiles.digits import digit_keys
from scorekeeper.tiles.scene import RADIUS, Scene
from scorekeeper.tiles.tile import TARGET, Line, Run, Skin, Tile, dice_run, grid


def score_lines(scene: Scene[SheetPad], target: str) -> list[Line]:
    pad = scene.pad
    scores = pad.rules.possible_points_on(pad.state.cells[pad.seat], target)
    keys = _number_pad(scene, scores) if len(scores) > MOST_SCORE_KEYS else _scores(scene, target, scores)
    return [*_five_alike(scene), *keys]


def _five_alike(scene: Scene[SheetPad]) -> list[Line]:
    """A key for each face whose five alike may fill the tapped row, with what they score there."""
    words, ink = scene.words, scene.palette.ink
    keys: list[tuple[Tile | None, float]] = []
    for face, choice in scene.pad.jokers().items():
        key = scene.key(f"alike-{face}", "", scene.entering(partial(SheetPad.five_alike, face=face)))
        runs = (dice_run(glyphs((face,)), 21, ink), Run(f"\n{words.cell(choice.points)}", 15, ink, True))
        name = words("key.five-alike-name", face=face, row=choice.row, points=choice.points)
        skin = Skin(scene.palette.gold_tint, scene.palette.gold, RADIUS)
        keys.append((key._replace(runs=runs, name=name, skin=skin), 1))
    if not keys:
        return []
    label, height = label_tile(scene, "alike", words("key.five-alike")), die_key_height(scene)
    if len(keys) < 5:
        return [Line(height, [(label, 96), *keys])]
    return [Line(20 * scene.text_scale, [(label._replace(lines=1), 1)]), Line(height, keys)]


def _scores(scene: Scene[SheetPad], target: str, scores: tuple[int, ...]) -> list[Line]:
    def key(points: int) -> Tile:
        label = words.cell(points, signed=row in rules.signed_rows)
        tap = scene.entering(partial(SheetPad.points, points=points))
        name = words("key.row-points", row=row, points=label if points else 0)
        # A score that only five alike give is disabled if, as a joker, they may not go in this row.
        barred = rules.dice_behind(row, points) and scene.refusal(partial(SheetPad.points, points=points))
        return scene.key(f"score-{points}", label, tap, enabled=not barred)._replace(name=name, lines=1)

    words, rules = scene.words, scene.pad.rules
    row = rules.definition.row_at[target].name
    most = int((scene.width + 4) / (TARGET + 6)) if len(scores) > 18 else 6
    lines = -(-len(scores) // most)
    return grid([key(points) for points in scores], -(-len(scores) // lines), TARGET)


def _number_pad(scene: Scene[SheetPad], scores: tuple[int, ...]) -> list[Line]:
    words, typed = scene.words, scene.pad.draft.typed
    possible = bool(typed) and int(typed or 0) in scores
    if typed:
        label = words("key.write" if possible else "key.no-such-score", points=int(typed))
    else:
        label = words("key.score-range", least=scores[0], most=scores[-1])
    write = scene.key("hold", label, scene.entering(SheetPad.typed_points), strong=True, enabled=possible)
    digits = grid(digit_keys(scene), 5, scene.key_height)
    if words.rtl:  # the panel is mirrored, but digits run from the left in every language
        digits = [line._replace(tiles=line.tiles[::-1]) for line in digits]
    return [*digits, Line(scene.key_height, [(write, 1)])]
