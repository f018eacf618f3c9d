"""The score pad's dock: whose turn it is, the number typed, and the digits with a minus."""

from scorekeeper.family.narration import last_event
from scorekeeper.family.screen.scene import RADIUS, SIDE_KEY, Dock, Scene
from scorekeeper.family.screen.tile import START, TARGET, Line, Run, Skin, Tile, grid
from scorekeeper.games.points.pad import PointsPad
from scorekeeper.language.words import MINUS

DIGITS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
FINISH_WIDTH = 78


def points_dock(scene: Scene[PointsPad]) -> Dock:
    digits = grid([scene.digit_key(digit) for digit in DIGITS], 5, 60 if scene.roomy else TARGET)
    foot = scene.last_line((_minus_key(scene), SIDE_KEY), (_score_key(scene), 1))
    return Dock(_catching_up(scene), [_top_line(scene), *digits, foot])


def _top_line(scene: Scene[PointsPad]) -> Line:
    pad, words, palette = scene.pad, scene.words, scene.palette
    below = last_event(words, scene.game) or words("why.no-points-typed")
    runs = (
        Run(scene.short_name(pad.seat, 18, scene.width / 3), 20, scene.colour_of(pad.seat), bold=True),
        Run(f"\n{scene.briefly(below)}", 13, palette.muted),
    )
    spoken = words("turn.title-round", name=pad.state.names[pad.seat], round=pad.round)
    whose = Tile("status", runs=runs, name=spoken, align=START, lines=2)
    figure = words.with_sign(True, words.digits(pad.digits)) if pad.is_negative else words.digits(pad.digits)
    number = Tile("typed", runs=(Run(figure or " ", 30, palette.on_felt, True),), skin=Skin(palette.felt, None, RADIUS))
    tiles: list[tuple[Tile, float]] = [(whose, 1.2), (number, 1)]
    if scene.game.rules.is_open_ended and not (scene.is_guest or pad.is_correcting):
        finish = scene.key("finish", words("key.finish"), scene.entering(PointsPad.finish))
        tiles.append((finish._replace(says_ending=True), FINISH_WIDTH))
    return Line(scene.key_height, tiles)


def _minus_key(scene: Scene[PointsPad]) -> Tile:
    key = scene.key("minus", MINUS, scene.entering(PointsPad.minus), strong=scene.pad.is_negative)
    return key._replace(runs=(key.runs[0]._replace(size=26),), name=scene.words("key.minus"), lines=1)


def _score_key(scene: Scene[PointsPad]) -> Tile:
    pad, words, tap = scene.pad, scene.words, scene.entering(PointsPad.score)
    if not pad.digits:
        return scene.key("hold", words("key.score"), tap, enabled=False)
    points = int(pad.draft.typed or 0)
    label = words("key.score-result", points=points, total=pad.state.totals[pad.seat] + points)
    return scene.key("hold", label, tap, strong=True)


def _catching_up(scene: Scene[PointsPad]) -> list[Line]:
    """Whoever is last in a round is one behind, so that alone offers nothing."""
    pad = scene.pad
    if pad.missed < 2 or pad.is_correcting:
        return []
    label = scene.words("key.catch-up", count=pad.missed)
    return [Line(TARGET, [(scene.key("catch-up", label, scene.entering(PointsPad.catch_up)), 1)])]
