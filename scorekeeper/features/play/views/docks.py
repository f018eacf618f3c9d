"""Chooses what the dock, the play screen's area of input buttons, shows.

That is the game's keypad, the buttons for a finished game or a correction, or a guest's wait for their turn. Also draws
the list of the latest turns.
"""

from functools import partial
from typing import Any, NamedTuple

from scorekeeper.core.correction import Correction
from scorekeeper.core.entries import TABLE
from scorekeeper.core.log import Kind
from scorekeeper.family.coach import move_words
from scorekeeper.family.input.pad import Question
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.family.input.undoing import redo
from scorekeeper.family.narration import narrator_of, turn_result, whose_move
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.consequences import with_consequences
from scorekeeper.family.screen.display import Display
from scorekeeper.family.screen.scene import Dock, Interrupted, Looking, Prompt, Scene
from scorekeeper.family.screen.tile import ESCAPE, START, TARGET, Icon, Line, Pixels, Rect, Role, Run, Share, Tile, grid
from scorekeeper.features.play.corrections import Restarted, preview_dock, reentry_banner
from scorekeeper.features.play.ending import album_dock, ending_dock
from scorekeeper.features.play.views.actions import GameActions
from scorekeeper.ui.context import Ui

TURN_HEIGHT = 30
LEAST_TURNS, MOST_TURNS = 2, 10


class PlacedDock(NamedTuple):
    """The play screen's input area, ready to draw, with any message and the Redo button put into its prompt line."""

    panel: list[Line]
    prompt: list[Tile]
    keys: list[Line]


def dock_for(scene: Scene[Any], actions: GameActions, display: Display) -> Dock:
    """Returns the game's input area (the dock) for a screen that has no separate line for the prompt.

    The prompt and any message become lines of the panel above its buttons.
    """
    dock = with_consequences(scene, _dock(scene, actions, display))
    panel = _with_messages(scene, actions, dock._replace(prompt=None)).panel
    if prompt := dock.prompt:
        text = widgets.prompt_tiles(scene, prompt)[0]
        key = [(prompt.key, Pixels(scene.room.width - text.rect.right))] if prompt.key else []
        panel.append(Line(TARGET, [(text._replace(rect=Rect()), Share(1)), *key]))
    return Dock(panel, dock.keys)


def placed_dock(scene: Scene[Any], actions: GameActions, display: Display) -> PlacedDock:
    return _with_messages(scene, actions, with_consequences(scene, _dock(scene, actions, display)))


def _with_messages(scene: Scene[Any], actions: GameActions, dock: Dock) -> PlacedDock:
    """Returns the input area with the Redo button and any error or undo message added.

    A message that is too long for the prompt line lies over the score board.
    """
    panel, prompt, refusal = [*unsaved_lines(scene, actions.ui), *dock.panel], dock.prompt, scene.view.refusal
    keys, message, colour = [], "", scene.palette.red
    forward = scene.pad.position.trail.forward
    if forward and not (actions.watching or isinstance(scene.view.mode, Looking)):
        is_crowded = bool(prompt and prompt.key) and scene.room.width < widgets.NARROW
        undone, keys = _undone(scene), [_redo_key(scene, is_crowded)]
        if prompt is None:
            runs = (Run(scene.briefly(undone), 14, scene.palette.muted),)
            label = Tile("undone", runs=runs, name=undone, align=START, lines=2, announces=True)
            panel.append(Line(TARGET, [(label, Share(1)), (keys[0], widgets.SIDE_KEY)]))
        elif forward[-1].logged and not refusal:
            message, colour = undone, scene.palette.muted
    if refusal and not isinstance(refusal, Question):
        message = scene.words.refusal(refusal)
    if prompt and message:
        text, *rest = widgets.prompt_tiles(scene, prompt._replace(text=message), *keys, colour=colour)
        if text.lines < 3 and widgets.is_readable(text):
            return PlacedDock(panel, [text._replace(id="notice", announces=True), *rest], dock.keys)
    panel += widgets.notice(scene, refusal) if refusal else []
    return PlacedDock(panel, widgets.prompt_tiles(scene, prompt, *keys) if prompt else [], dock.keys)


def unsaved_lines(scene: Scene[Any], ui: Ui) -> list[Line]:
    if ui.unsaved is None:
        return []

    async def back_up() -> None:
        ui.dismiss_unsaved()
        await ui.navigation.go("/backup")

    words, palette = scene.words, scene.palette
    keys = [widgets.key(scene, "read", words("unsaved.read"), ui.dismiss_unsaved)]
    if ui.unsaved.offers_backup:
        keys.append(widgets.key(scene, "back-up", words("notice.back-up"), back_up, strong=True))
    message = widgets.paragraph(scene, "unsaved", ui.unsaved.message(words), palette.red, palette.red_tint)
    return [message, Line(TARGET, [(key._replace(role=Role.FAILED_SAVE), Share(1)) for key in keys])]


def _dock(scene: Scene[Any], actions: GameActions, display: Display) -> Dock:
    mode, finished = scene.view.mode, scene.game.state.finished
    if actions.moment is not None and not finished:
        back = widgets.key(scene, "close", scene.words("review.back"), actions.back, strong=True, shortcuts=ESCAPE)
        keys = [_waiting(line, scene.palette.muted, but=None) for line in display.dock(scene).keys]
        return Dock([], keys, Prompt(None, _chosen(scene, actions), back))
    if isinstance(mode, Interrupted):
        said = scene.words("fix.restarted" if isinstance(mode, Restarted) else "fix.interrupted")
        why = widgets.paragraph(scene, "interrupted", said, scene.palette.red, scene.palette.red_tint)
        close = widgets.key(
            scene, "close", scene.words("app.close"), partial(actions.set_mode, None), strong=True, shortcuts=ESCAPE
        )
        dock = Dock([], []) if finished else display.dock(scene)
        keys = [_waiting(line, scene.palette.muted, but=None) for line in dock.keys]
        return Dock([why, Line(TARGET, [(close, Share(1))])], keys, dock.prompt and Prompt(dock.prompt.seat, ""))
    if isinstance(mode, Correction):
        dock = preview_dock(scene, actions.table.position.game, mode)
    else:
        dock = _finished_dock(scene, actions) if finished else display.dock(scene)
    if actions.watching:
        dock = Dock(dock.panel if finished else [], _watching(scene))
    elif not (finished or scene.pad.may_move):
        keys = [_waiting(line, scene.palette.muted) for line in dock.keys]
        dock = Dock([], keys, dock.prompt and _waiting_prompt(scene, dock.prompt))
    if isinstance(mode, Looking):
        dock = dock._replace(panel=display.looking(scene, mode))
    elif isinstance(mode, Reentry) and mode.outcome is None:  # one that waits for Save has its own Cancel
        dock.panel.insert(0, reentry_banner(scene, mode))
    return dock


def _finished_dock(scene: Scene[Any], actions: GameActions) -> Dock:
    if scene.view.shows_date:
        return album_dock(scene, actions.table, actions.ui.navigation.replace)
    return ending_dock(scene)


def _chosen(scene: Scene[Any], actions: GameActions) -> str:
    if actions.chosen is None:
        return ""
    name, move = scene.game.state.names[scene.pad.seat], move_words(scene.words, scene.game, actions.chosen)
    return scene.words("review.chose", name=name, move=move)


def _redo_key(scene: Scene[Any], is_crowded: bool) -> Tile:
    key = widgets.key(scene, "redo", scene.words("key.redo"), scene.entering(redo), shortcuts=("R",), above=Icon.REDO)
    return key._replace(runs=key.runs[:1] if is_crowded else key.runs, repeats=True, padding=2)


def _undone(scene: Scene[Any]) -> str:
    """The words for what Undo took back, and whose it was."""
    words, position, names = scene.words, scene.pad.position, scene.game.state.names
    what = words("undone.tap")
    if position.trail.forward[-1].logged and position.log.undone:
        change = position.log.undone[-1]
        seats = {entry.seat for entry in change.entries}
        what = words("undone.correction" if change.kind is Kind.CORRECT else "undone.entry")
        if change.kind is not Kind.CORRECT and len(seats) == 1 and TABLE < (seat := seats.pop()) < len(names):
            what = words("undone.entry-of", name=names[seat])
    return what


def _watching(scene: Scene[Any]) -> list[Line]:
    seat = widgets.key(scene, "seat", scene.words("guest.take-seat"), scene.actions.choose_seat, strong=True)
    screen = widgets.key(
        scene, "big-screen", scene.words("menu.big-screen"), partial(scene.actions.go, "/game/{game}/tv")
    )
    return grid([screen, seat], 2, TARGET + 4)


def _waiting_prompt(scene: Scene[Any], prompt: Prompt) -> Prompt:
    """Returns the prompt that tells a waiting guest whose turn it is.

    The prompt's button stays if the rules allow its action out of turn.
    """
    tap = prompt.key and scene.entry_of(prompt.key)
    key = prompt.key if tap and not scene.refusal(tap) else None
    if scene.game.rules.all_at_once:
        return prompt._replace(key=key)
    return Prompt(None, whose_move(scene.words, scene.game), key)


def _waiting(line: Line, ink: str, but: Role | None = Role.UNDO) -> Line:
    """Returns a row of buttons with each one dimmed in place, except any whose role is `but`."""
    return line._replace(
        tiles=[
            (tile.dimmed(ink) if tile and tile.tap and tile.role is not but else tile, size)
            for tile, size in line.tiles
        ]
    )


def latest_turns(scene: Scene[Any], room: Rect) -> list[Tile]:
    """Draws the list of the last few turns, oldest first, which a wide screen shows above the keypad.

    A screen reader skips the list, since it has announced each turn.
    """
    words, palette, game = scene.words, scene.palette, scene.game
    line = room._replace(height=TURN_HEIGHT * min(scene.room.text_scale, 1.5))
    count = min(int(room.height / line.height) - 1, MOST_TURNS)
    if count < LEAST_TURNS or game.state.finished:
        return []
    turns, narrator = game.state.shown_turns, narrator_of(game.rules)
    title = Run(words("play.latest" if turns else "turn.none-yet"), 14, palette.muted, bold=True)
    tiles = {-1: Tile("title", line, (title,), name=" ", align=START)}
    first = max(len(turns) - count, 0)
    for index, turn in enumerate(turns[first:], first):
        who = Run(scene.short_name(turn.seat, 16, room.width * 0.4) + "  ", 16, scene.colour_of(turn.seat), bold=True)
        what = Run(turn_result(words, game, turn), 16, palette.red if narrator.is_loss(turn) else palette.ink)
        # A new turn takes over the oldest one's tile, so the others are only moved.
        place = line.moved(0, (index - first + 1) * line.height)
        tiles[index % count] = Tile(f"latest-{index % count}", place, (who, what), name=" ", align=START)
    return [tiles[slot] for slot in sorted(tiles)]
