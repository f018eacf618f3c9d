"""The big screen's panels: a card for each player, and whose turn it is or who won."""

import math
from functools import partial
from typing import Any

from scorekeeper.core.entries import Points, Throw
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.input.position import Position
from scorekeeper.family.narration import last_event, last_events, standing, whose_move
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import Board, Scene
from scorekeeper.family.screen.tile import END, SOLID, START, Rect, Role, Run, Skin, Tile, dice_run, glyphs
from scorekeeper.features.classroom.views.magnifying import narrowest_within
from scorekeeper.features.play.ending import Aftermath, evening_lines
from scorekeeper.features.play.result_board import tallies, winner_card
from scorekeeper.features.statistics.evening import Evening

EDGE = 10
RESULT_WIDTHS = range(280, 1400, 40)
ROW_SHAPE = 5.5
"""The ratio of a player's card's width to its height."""


def picks_names(scene: Scene[Any]) -> bool:
    """Whether the user can select a player on the big screen, as they can during a game in which all play at once."""
    return scene.game.rules.all_at_once and not scene.game.state.finished


def standing_tiles(scene: Scene[Any], box: Rect, cursor: str | None) -> list[Tile]:
    """Draws the standings as a box for each player, best first.

    While players can be selected, they stay in playing order instead.
    """
    words, palette, game, state = scene.words, scene.palette, scene.game, scene.game.state
    count, places = len(state.names), state.places
    columns = max(range(1, 7), key=lambda n: min(box.height / math.ceil(count / n), box.width / n / ROW_SHAPE))
    rows = math.ceil(count / columns)
    width, height = box.width / columns, min(box.height / rows, box.height / 4)
    size, tiles, picks = min(height * 0.5, width / 9), [], picks_names(scene)
    for index, seat in enumerate(state.seats if picks else sorted(state.seats, key=places.__getitem__)):
        rect = Rect(box.left + index // rows * width, box.top + index % rows * height, width - 4, height - 4)
        up = seat in game.to_move
        colour = scene.colour_of(seat)
        skin = Skin(colour, None, 14) if up else Skin(palette.card, palette.line, 14)
        ink = palette.on_player if up else palette.muted if seat in state.left else palette.ink
        if picks and cursor == f"pick-{seat}":  # a ring alone is lost on a projector
            skin, ink = Skin(palette.amber, None, 14), palette.on_amber
        animal = min(rect.height * 0.8, width * 0.14)
        who = rect._replace(left=rect.left + animal + EDGE / 2, width=width * 0.72 - animal - EDGE / 2)
        runs: tuple[Run, ...] = (
            Run(words("ending.place", place=places[seat]) + " ", size * 0.7, ink),
            Run(scene.short_name(seat, size * 0.7, who.width - 2 * EDGE - size * 1.3), size, ink, up),
        )
        spoken = words("ending.place-name", place=places[seat], name=state.names[seat], total=state.totals[seat])
        if state.scoreless:
            spoken = words("ending.place-only", place=places[seat], name=state.names[seat])
        if stands := standing(words, game, seat):
            runs, spoken = (*runs, Run(f"\n{stands}", size * 0.5, ink)), words.dotted([spoken, stands])
        total = () if state.scoreless else (Run(words.number(state.totals[seat]), size * 1.15, ink, bold=True),)
        rest = rect._replace(left=who.right - EDGE, width=rect.right - who.right + EDGE)
        tiles += [
            Tile(f"card-{index}", rect, skin=skin),
            widgets.avatar(scene, f"animal-{index}", seat, animal, rect.left + EDGE, rect.centre[1] - animal / 2),
            Tile(f"who-{index}", who, runs, name=spoken, align=START, padding=EDGE, lines=2 if stands else 1),
            Tile(f"total-{index}", rest, total, name=" ", align=END, padding=EDGE),
        ]
        if picks and not scene.is_guest:
            tap = scene.entering(partial(_pick, seat=seat))
            tiles.append(
                Tile(f"pick-{seat}", rect, skin=Skin(radius=12), name=scene.name(seat), tap=tap, role=Role.PLAYER)
            )
    return tiles


def _pick(pad: Pad[Any], seat: int) -> Position:
    return pad.name(seat)


Row = tuple[Tile, float]
"""A tile of the news panel, with its share of the panel's height."""


def news_tiles(scene: Scene[Any], box: Rect, odds: str | None) -> list[Tile]:
    """Draws the big screen's panel with whose turn it is, the last throw, and the odds.

    It has the colour and the animal of the player to move, if there is just one. If `odds` is "", its space is left
    blank; if it is None, the rest of the panel takes that space.
    """
    words, palette, game = scene.words, scene.palette, scene.game
    size = min(box.height / 6, box.width / 7)
    seat = game.to_move[0] if len(game.to_move) == 1 else None
    fill, ink = (palette.felt, palette.on_felt) if seat is None else (scene.colour_of(seat), palette.on_player)
    said = whose_move(words, game)
    whose = (Run(scene.resized(box.width).briefly(said), size, ink, True),)
    rows: list[Row] = [(Tile("whose", runs=whose, name=said, lines=2, announces=True), 1)]
    rows += _last_throw(scene, size, ink)
    if odds is not None:
        rows.append((Tile("odds", runs=(Run(odds, size * 0.55, ink, True),), lines=3), 0.8))
    tiles, top = [Tile("felt", box, skin=Skin(fill, None, 20))], box.top + EDGE
    if seat is not None:
        animal = min(box.height * 0.24, box.width * 0.5)
        tiles.append(widgets.avatar(scene, "mover", seat, animal, box.centre[0] - animal / 2, top + EDGE / 2))
        top += animal + EDGE / 2
    unit = (box.top + box.height - EDGE - top) / sum(share for _, share in rows)
    for tile, share in rows:
        tiles.append(tile._replace(rect=Rect(box.left + EDGE, top, box.width - 2 * EDGE, unit * share)))
        top += unit * share
    return tiles


def result_tiles(scene: Scene[Any], box: Rect, aftermath: Aftermath) -> list[Tile]:
    """The winner's card and the tallies, as a phone shows them, scaled to fill the box."""

    def draw(sized: Scene[Any]) -> Board:
        tiles, top = [], 0.0
        for part in (winner_card(sized, aftermath), *tallies(sized, aftermath)):
            tiles += [tile._replace(rect=tile.rect.moved(0, top)) for tile in part.tiles]
            top += part.height + EDGE
        return Board([], 0, tiles, top - EDGE)

    tiles = narrowest_within(draw, scene, box, RESULT_WIDTHS)
    return [tile._replace(id=f"result/{tile.id}", announces=tile.id == "winner") for tile in tiles]


def headline(scene: Scene[Any], box: Rect, evening: Evening | None) -> Tile:
    """A banner with the game's result in one line."""
    words, game = scene.words, scene.game
    wins = evening_lines(words, game, evening, box.width / 3, scene.own_short_names)[:1] if evening else []
    runs = (Run(words.dotted([whose_move(words, game), *wins]), box.height * 0.55, scene.palette.on_felt, True),)
    return Tile("headline", box, runs, Skin(scene.palette.felt, None, 14), lines=2, padding=EDGE, announces=True)


def _last_throw(scene: Scene[Any], size: float, ink: str) -> list[Row]:
    words, game = scene.words, scene.game
    last = next((entry for entry in reversed(game.entries) if isinstance(entry, Throw | Points)), None)
    dice = last.dice if isinstance(last, Throw) else ()
    moving = game.rules.open_turn(game.state, game.to_move[0]) if game.to_move else None
    turn = moving or next(reversed(game.state.turns), None)
    if dice and turn and any(game.entries[at] is last for at in turn.indexes):
        dice = turn.throws[-1]  # with any kept dice
    stake = game.rules.at_stake(game.state, moving.seat) if moving else 0
    at_stake = stake and (len(game.to_move) == 1 or game.rules.table_throws)
    event = words("play.turn-total", points=stake) if at_stake else last_event(words, game)
    events = last_events(words, game)
    if len(events) > 1 and not at_stake:  # falls and fines need the room of the dice too
        runs = (Run("\n".join(events), size * 0.5, ink),)
        return [(Tile("event", runs=runs, name=event, lines=2 * len(events)), 2)]
    thrown = (dice_run(glyphs(dice[-12:], SOLID), size * 2, ink),)
    figure = Run(words.number(stake), size * 2, ink, bold=True) if at_stake else Run(event, size * 0.7, ink)
    return [
        (Tile("thrown", runs=thrown, name=words("play.dice", dice=dice) if dice else " "), 1),
        (Tile("event", runs=(figure,), name=event, lines=2), 1.2),
    ]
