"""The picture of a game that the page shows while the app starts."""

import asyncio
import json
import uuid
from collections.abc import Hashable
from copy import copy
from typing import Any

from scorekeeper.app.routes import game_at
from scorekeeper.app.session import RESUME_SECONDS, game_to_resume
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.fitting import BOLD_WIDTH, fitted_scale
from scorekeeper.family.screen.palette import DARK
from scorekeeper.family.screen.scene import View
from scorekeeper.family.screen.tile import END, START, TARGET, Icon, Rect, Role, Run, Skin, Tile, dice_run
from scorekeeper.features.play.views.layer import Layer
from scorekeeper.features.play.views.screen import GameScreen
from scorekeeper.hosts.offline.early_dice import last_faces, position_mark
from scorekeeper.hosts.offline.host import Host
from scorekeeper.language.widths import ems
from scorekeeper.live.table import Table
from scorekeeper.store.database.browser import Chunks
from scorekeeper.store.games.stored import CLOCK_SLACK_SECONDS
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.frame import BAR

LEAST_NOTE = 88
MOST_DICE = 6
"""How many dice may be tapped on the start-up picture if the game's keypad has no slots of its own to show them."""
PAUSE_SECONDS = 0.8
"""How long after a tap the start-up picture is remade. Any sooner, and that would hold up the next die of a throw."""
LONGEST_START_SECONDS = 60


def picture_of(screen: GameScreen) -> dict[str, Any]:
    """Returns a snapshot of the game's screen as plain data, which the page draws at the next start while Python loads.

    Each part is an area of the screen with its tiles. `dim` marks the keys that don't work yet, and `dice` has those
    that do.
    """
    ui, layout = screen.ui, screen.layout
    page, edges = ui.page, ui.edges
    left = (edges.left + layout.size[0] / 2) / layout.zoom - layout.width / 2

    def part(window: Rect, tiles: list[Tile], **more: object) -> dict[str, Any]:
        boxes = [_box(tile, ui.text_scale) for tile in tiles]
        return {"rect": window.moved(left, edges.top / layout.zoom), "tiles": boxes, **more}

    def layer_part(layer: Layer) -> dict[str, Any]:
        return part(layout.window(layer), layer.tiles)

    def dock_parts(layer: Layer) -> list[dict[str, Any]]:
        tiles = [tile for tile in layer.tiles if not (dice and tile.role is Role.FACE)]
        window = layout.window(layer)
        return [part(window, [tile for tile in tiles if _waits(tile) == dim], dim=dim) for dim in (False, True)]

    dice = _dice_offer(screen)
    return {
        "size": (page.width, page.height),
        "zoom": layout.zoom,
        "dark": ui.palette is DARK,
        "language": ui.words.language,
        "rtl": ui.words.rtl,
        "notTaken": ui.words("starting.not-taken"),
        "parts": [
            layer_part(layout.head),
            part(layout.window(layout.body), layout.body.tiles, scrolled=layout.opening_scroll),
            part(layout.dock_rect, [], fill=ui.palette.dock, corners=layout.dock_corners),
            part(layout.bar_rect, _bar(screen)),
            layer_part(layout.latest),
            part(layout.window(layout.panel), [], fill=ui.palette.dock, corners=(20, 20)),
            *(one for layer in layout.dock for one in dock_parts(layer)),
        ],
        "dice": dice and dice | {"rect": part(layout.window(layout.keys), [])["rect"]},
    }


def _waits(tile: Tile) -> bool:
    """Whether this element is a button, which the start-up picture dims until the app has loaded.

    An entered die takes taps too, but must stay easy to read.
    """
    return bool(tile.tap) and (tile.role is Role.FACE or not all(run.font for run in tile.runs))


def _dice_offer(screen: GameScreen) -> dict[str, Any] | None:
    """Describes how dice can be entered on the start-up picture, or returns None if they can't.

    It gives the die buttons that work, where tapped dice are drawn, and how many may be tapped. `tray` has tiles to
    draw under the dice, once there is one.
    """
    ui, table, tiles = screen.ui, screen.table, screen.layout.keys.tiles
    keys = {int(tile.shortcuts[0]): tile for tile in tiles if tile.role is Role.FACE and tile.enabled}
    # After a correction that was cut short, the app takes no die until it has said so.
    if not keys or ui.correcting == table.id:
        return None
    places, tray = [tile.rect for tile in tiles if tile.role is Role.DIE_PLACE], list[Tile]()
    steps = last_faces(screen.actions.pad, list(keys), len(places) or MOST_DICE)
    if not steps:
        return None
    if not places:
        area, places = _places_beside_undo(screen, len(steps))
        tray = [Tile("tray", area, skin=Skin(ui.palette.dock))]
        for place in places:
            tray.append(Tile("place", place, (dice_run(Icon.NO_DIE, _die_size(place), ui.palette.edge),), padding=0))
    return {
        "id": uuid.uuid4().hex,
        "position": position_mark(table, table.position),
        "lastFaces": steps,
        "keys": [
            {"face": face, "name": key.name, "die": ui.words("play.die", face=face), "tile": _box(key, ui.text_scale)}
            for face, key in keys.items()
        ],
        "places": [([round(side) for side in place], _die_size(place)) for place in places],
        "tray": [_box(tile, 1) for tile in tray],
    }


def _places_beside_undo(screen: GameScreen, count: int) -> tuple[Rect, list[Rect]]:
    """Returns where the start-up picture draws tapped dice: the area beside Undo, and `count` slots that fill it.

    The buttons in that area don't work until the app has loaded.
    """
    layout = screen.layout
    undo = layout.keys.with_role(Role.UNDO)
    assert undo
    left = undo.rect.right + layout.gap
    area = undo.rect._replace(left=left, width=layout.dock_width - layout.margin - left)
    step = min((area.width + layout.gap) / count, area.height + layout.gap)
    return area.inset(-1, -1), [area._replace(left=left + at * step, width=step - layout.gap) for at in range(count)]


def _die_size(place: Rect) -> float:
    return round(min(place.width, place.height) - 4)


def _bar(screen: GameScreen) -> list[Tile]:
    """The tiles of the picture's title bar: the title, and in place of the menu a note that the app is starting."""
    ui, width = screen.ui, screen.layout.bar_rect.width
    title = screen.title._replace(size=screen.title.size / ui.text_scale)
    runs: tuple[Run, ...] = (title,)
    if below := screen.subtitle:
        title = title._replace(size=min(title.size, 19 / ui.text_scale))
        runs = title, below._replace(text=f"\n{below.text}", size=below.size / ui.text_scale)
    note = Run(ui.words("starting.note"), 15, ui.palette.muted, bold=True)
    start = TARGET + 2
    needed = max(ems(run.text) * run.size for run in runs) * ui.text_scale * BOLD_WIDTH
    end = min(start + needed + 8, width - LEAST_NOTE)
    tiles = [
        Tile("title", Rect(start, 0, end - start, BAR), runs, align=START, lines=len(runs), padding=0),
        Tile("note", Rect(end, 0, width - end - 8, BAR), (note,), align=END),
    ]
    return [tile._replace(rect=tile.rect.mirrored(width)) for tile in tiles] if ui.words.rtl else tiles


def _box(tile: Tile, text_scale: float) -> tuple[object, ...]:
    scale = fitted_scale(tile.runs, *tile.room, tile.lines, text_scale) if tile.runs else 1
    runs = [(run.text, round(run.size * scale, 1), *run[2:]) for run in tile.runs]
    return [round(side) for side in tile.rect], tile.skin, runs, tile.align, tile.lines, tile.padding, tile.strokes


class PictureKeeper:
    """Stores a picture of the game that the app would open on.

    Every save deletes the picture in its own transaction, and a new one is stored once the taps pause. So a picture is
    either true to the saved games or not there.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._shown: tuple[Ui, Screen] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._saving = False
        self._kept: Hashable = None
        """A key made of everything besides the saved games that the stored start-up picture depends on."""

    async def save(self, chunks: Chunks, count: int) -> bool:
        """Saves the database in the browser, which deletes the picture, and schedules a new one.

        Returns whether the browser kept the save.
        """
        self._saving, self._kept = True, None
        try:
            outcome = await self._host.keep(chunks, count)
            if outcome == "lost":
                raise Refusal("storage-lost-browser")
            return outcome == "kept"
        finally:
            self._saving = False
            self._wait_for_pause()

    def follow(self, ui: Ui, screen: Screen) -> None:
        self._shown = ui, screen
        self._wait_for_pause()

    def _wait_for_pause(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._keep)

    def _keep(self) -> None:
        if self._saving or self._shown is None:
            return
        ui, screen = self._shown
        resumed = game_to_resume(ui.store)
        game_ids = filter(None, (game_at(ui.navigation.route)[0], resumed.id if resumed else None))
        table = next(filter(None, (_in_play(ui, game_id) for game_id in game_ids)), None)
        facts = table and table.id, ui.words.language, ui.size, ui.palette, ui.text_scale
        if table is None or facts == self._kept:
            return
        if table.is_busy:
            self._wait_for_pause()
            return
        picture = picture_of(_as_it_opens(ui, screen, table)) | {"route": f"/game/{table.id}"}
        if resumed and resumed.played and resumed.id == table.id:
            until = resumed.played + RESUME_SECONDS - LONGEST_START_SECONDS
            picture["resumes"] = resumed.played - CLOCK_SLACK_SECONDS, until
        self._kept = facts
        self._host.keep_picture(json.dumps(picture))


def _in_play(ui: Ui, game_id: int) -> Table | None:
    try:
        table = ui.tables.open(game_id)
    except Refusal:
        return None
    return None if table.position.game.state.finished else table


def _as_it_opens(ui: Ui, screen: Screen, table: Table) -> GameScreen:
    """The game's screen as it would look just after a start.

    The one shown is reused unless it has anything unsaved, such as secret dice.
    """
    if isinstance(screen, GameScreen) and screen.table is table and not screen.board:
        view, layout = screen.view, screen.layout
        is_plain = view == View(view.game, view.played_at) and not (layout.cursor_target or ui.unsaved)
        if is_plain and layout.size == ui.size:
            return screen
    fresh = copy(ui)  # a new `Ui` would make a second camera, which would take the page's news from the first
    fresh.memory, fresh.unsaved = {}, None
    unseen = GameScreen(fresh, table, "")
    unseen.close()
    return unseen
