"""The big screen's green panel: whose turn it is, the last throw and the odds, or who won."""

from typing import Any

from scorekeeper.core.entries import Points, Throw
from scorekeeper.family.narration import how_won, last_event, last_events, whose_move
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import SOLID, Rect, Run, Skin, Tile, dice_run, glyphs
from scorekeeper.features.play.ending import evening_lines
from scorekeeper.store.statistics.evening import Evening

EDGE = 10
Row = tuple[Tile, float]
"""With its share of the height."""


def news_tiles(scene: Scene[Any], box: Rect, odds: str | None, evening: Evening | None) -> list[Tile]:
    """Empty `odds` keep their room."""
    words, palette, game = scene.words, scene.palette, scene.game
    size = min(box.height / 6, box.width / 7)
    whose = (Run(whose_move(words, game), size, palette.on_felt, True),)
    rows: list[Row] = [(Tile("whose", runs=whose, lines=2, announces=True), 1)]
    rows += _tally(scene, evening, size, box.width) if evening else _last_throw(scene, size)
    if odds is not None:
        rows.append((Tile("odds", runs=(Run(odds, size * 0.55, palette.amber, True),), lines=3), 0.8))
    tiles, top = [Tile("felt", box, skin=Skin(palette.felt, None, 18))], box.top + EDGE
    unit = (box.height - 2 * EDGE) / sum(share for _, share in rows)
    for tile, share in rows:
        tiles.append(tile._replace(rect=Rect(box.left + EDGE, top, box.width - 2 * EDGE, unit * share)))
        top += unit * share
    return tiles


def headline(scene: Scene[Any], box: Rect, evening: Evening | None) -> Tile:
    """The result in one line."""
    words, game = scene.words, scene.game
    wins = evening_lines(words, game, evening, box.width / 3, scene.own_short_names)[:1] if evening else []
    runs = (Run(words.dotted([whose_move(words, game), *wins]), box.height * 0.55, scene.palette.on_felt, True),)
    return Tile("headline", box, runs, Skin(scene.palette.felt, None, 14), lines=2, padding=EDGE, announces=True)


def _tally(scene: Scene[Any], evening: Evening, size: float, width: float) -> list[Row]:
    words, palette, rows = scene.words, scene.palette, []
    if how := how_won(words, scene.game):
        rows.append((Tile("event", runs=(Run(how, size * 0.6, palette.on_felt),), lines=3), 0.7))
    colours = (palette.amber, palette.on_felt_muted)
    for row, line in enumerate(evening_lines(words, scene.game, evening, width, scene.own_short_names)):
        rows.append((Tile(f"evening-{row}", runs=(Run(line, size * 0.7, colours[row], bold=not row),), lines=4), 1))
    return rows


def _last_throw(scene: Scene[Any], size: float) -> list[Row]:
    words, palette, game = scene.words, scene.palette, scene.game
    last = next((entry for entry in reversed(game.entries) if isinstance(entry, Throw | Points)), None)
    dice = last.dice if isinstance(last, Throw) else ()
    moving = game.rules.open_turn(game.state, game.to_move[0]) if game.to_move else None
    turn = moving or next(reversed(game.state.turns), None)
    if dice and turn and any(game.entries[at] is last for at in turn.indexes):
        dice = turn.throws[-1]  # with any kept dice
    stake = game.rules.at_stake(game.state, moving.seat) if moving else 0
    at_stake = stake and (len(game.to_move) == 1 or game.rules.table_throws)
    event = words("play.turn-total", points=stake) if at_stake else how_won(words, game) or last_event(words, game)
    events = last_events(words, game)
    if len(events) > 1 and not at_stake:  # falls and fines need the room of the dice too
        runs = (Run("\n".join(events), size * 0.5, palette.on_felt),)
        return [(Tile("event", runs=runs, name=event, lines=2 * len(events)), 2)]
    thrown = (dice_run(glyphs(dice[-12:], SOLID), size * 2, palette.on_felt),)
    return [
        (Tile("thrown", runs=thrown, name=words("play.dice", dice=dice) if dice else " "), 1),
        (Tile("event", runs=(Run(event, size * 0.7, palette.on_felt_muted),), lines=2), 1),
    ]
