"""Scales a game's score sheet or lesson to be as large as its area of the screen allows."""

from typing import Any

from scorekeeper.family.screen.display import DrawBoard
from scorekeeper.family.screen.scene import Board, Room, Scene
from scorekeeper.family.screen.tile import Rect, Tile
from scorekeeper.features.play.views.actions import GameActions
from scorekeeper.live.table import Table
from scorekeeper.ui.context import Ui

SHEET_HEIGHT, ROW_NAMES, PLAYER_WIDTH = 560, 130, 60
LESSON_WIDTHS = range(720, 2600, 60)


def unsized_scene(ui: Ui, table: Table, actions: GameActions) -> Scene[Any]:
    """Returns the `Scene` (the context for drawing) of this game, which the caller must give a size with `resized`.

    Its text is at the usual scale, since the whole drawing is magnified.
    """
    pad, is_guest, short = actions.board_pad(actions.pad), ui.ticket is not None, table.own_short_names
    return Scene(
        pad,
        actions.view,
        actions,
        ui.words.about(pad.game.rules.name),
        ui.palette,
        table.looks,
        Room(0),
        is_guest=is_guest,
        own_short_names=short,
    )


def magnified(tiles: list[Tile], zoom: float, corner: Rect) -> list[Tile]:
    """The tiles scaled by `zoom`, and moved to start at the top left of `corner`."""
    return [
        tile._replace(
            rect=Rect(*(side * zoom for side in tile.rect)).moved(corner.left, corner.top),
            runs=tuple(run._replace(size=run.size * zoom) for run in tile.runs),
            skin=tile.skin._replace(
                radius=round(tile.skin.radius * zoom), edge_width=round(tile.skin.edge_width * zoom, 1)
            ),
            padding=round(tile.padding * zoom),
            strokes=tuple(
                stroke._replace(points=tuple((x * zoom, y * zoom) for x, y in stroke.points), width=stroke.width * zoom)
                for stroke in tile.strokes
            ),
        )
        for tile in tiles
    ]


def sheet_within(draw: DrawBoard, scene: Scene[Any], box: Rect) -> list[Tile]:
    """The tiles of a score sheet, scaled to fill the box. Nothing scrolls, so a sheet that is too tall is shrunk."""
    everyone = box.width / (ROW_NAMES + PLAYER_WIDTH * len(scene.game.state.names))
    zoom = max(min(box.height / SHEET_HEIGHT, everyone), 1)
    board = draw(scene.resized(box.width / zoom, box.height / zoom))
    return _within(board, box.width / zoom, box)


def narrowest_within(draw: DrawBoard, scene: Scene[Any], box: Rect, widths: range = LESSON_WIDTHS) -> list[Tile]:
    """The tiles of a drawing that is as tall as it needs, such as a lesson, scaled to fill the box.

    It is drawn at the narrowest of the widths that fits, since a wider drawing has smaller text.
    """
    for width in widths:
        board = draw(scene.resized(width))
        if board.body_height * box.width / width <= box.height:
            break
    return _within(board, width, box)


def _within(board: Board, width: float, box: Rect) -> list[Tile]:
    head = [tile._replace(id=f"head/{tile.id}") for tile in board.head]
    body = [tile._replace(rect=tile.rect.moved(0, board.head_height)) for tile in board.body]
    return magnified([*body, *head], min(box.width / width, box.height / (board.head_height + board.body_height)), box)
