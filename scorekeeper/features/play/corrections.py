"""Supports correcting an earlier turn: the buttons that preview it, and keeping it open while other phones play on."""

from dataclasses import replace
from functools import partial
from typing import Any

from scorekeeper.core.correction import Correction, Misfit
from scorekeeper.core.entries import TABLE, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Kind, difference
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import TurnOrder
from scorekeeper.core.state import Turn
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.family.narration import misfit_line, narrator_of, turn_title, winners_line
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import Dock, Interrupted, Looking, Mode, Scene
from scorekeeper.family.screen.tile import ENTER, ESCAPE, START, TARGET, Line, Pixels, Run, Share, Skin, Tile
from scorekeeper.family.screen.widgets import RADIUS

MOST_LISTED = 6


class Restarted(Interrupted):
    """The play screen's mode when the app has restarted and lost a correction that was open.

    It blocks the keypad, so that taps meant for the correction don't go to the live game.
    """


def carried_over(mode: Mode, old: AnyGame, new: AnyGame) -> Mode:
    """The screen's mode after the game changed from `old` to `new`.

    A correction that no longer fits becomes `Interrupted`, and never None, or its next taps would count as live dice.
    """
    if isinstance(mode, Correction):
        if any(was != now for was, now in zip(old.state.names, new.state.names, strict=False)):
            return Interrupted()  # applying it would seat the old name as a new player
        return _with_later_entries(mode, old, new)
    if not isinstance(mode, Looking | Reentry):
        return mode
    turn, end = mode.turn, max(mode.turn.indexes, default=-1) + 1
    if old.entries[:end] != new.entries[:end] or not still_stands(new, turn):
        return Interrupted()
    try:
        return mode.in_game(new) if isinstance(mode, Reentry) else mode
    except Refusal:
        return Interrupted()


def still_stands(game: AnyGame, turn: Turn) -> bool:
    """Whether the game still has this turn, unchanged."""
    if turn.seat == TABLE:
        at = turn.indexes[0]
        return game.entries[at : at + 1] == (Throw(TABLE, turn.throws[0]),)
    return turn in game.state.shown_turns


def _with_later_entries(correction: Correction, old: AnyGame, new: AnyGame) -> Correction | Interrupted:
    change, game = difference(Kind.ENTER, old.entries, new.entries), correction.game
    taken_back = old.entries[change.at :]
    stays = len(game.entries) - len(taken_back)
    if game.rules.round_of(game.state) != old.rules.round_of(old.state) or (
        taken_back and (correction.misfits or game.entries[stays:] != taken_back)
    ):
        return Interrupted()
    try:
        return replace(correction, game=game.replay(game.entries[:stays] + new.entries[change.at :]))
    except Refusal:
        return Interrupted()


def reentry_banner(scene: Scene[Any], reentry: Reentry) -> Line:
    words, palette = scene.words, scene.palette
    goes_on = reentry.turn.seat == TABLE and reentry.scratch.log.inverses
    text = (
        words("fix.finish-round")
        if goes_on
        else words("fix.redoing", turn=turn_title(words, reentry.game, reentry.turn))
    )
    runs, skin = (Run(text, 15, palette.ink, bold=True),), Skin(palette.gold_tint, None, RADIUS)
    banner = Tile("reentering", runs=runs, skin=skin, align=START, lines=2, padding=10, announces=True)
    cancel = widgets.key(scene, "cancel", words("fix.cancel"), partial(scene.actions.set_mode, None), shortcuts=ESCAPE)
    return Line(TARGET, [(banner, Share(1)), (cancel, Pixels(78))])


def preview_dock(scene: Scene[Any], before: AnyGame, correction: Correction) -> Dock:
    """Returns the control panel that lists what a correction would change, with buttons to apply or cancel it."""
    words, palette, misfits = scene.words, scene.palette, correction.misfits
    changes = "\n".join(_changes(scene, before, correction.game))
    panel = [widgets.paragraph(scene, "changes", changes, palette.ink, palette.gold_tint, bold=True)]
    for fate in ("lost", "owed", "dropped"):
        if alike := [misfit for misfit in misfits if _fate(before, misfit) == fate]:
            lines = [words(f"misfit.{fate}", count=len(alike))]
            lines += [misfit_line(words, before, misfit) for misfit in alike[:MOST_LISTED]]
            if len(alike) > MOST_LISTED:
                lines.append(words("fix.more", count=len(alike) - MOST_LISTED))
            panel.append(widgets.paragraph(scene, f"misfits-{fate}", "\n".join(lines), palette.red, palette.red_tint))
    dropped = sum(not misfit.lost for misfit in misfits)
    label = words("fix.drop-and-apply", count=dropped) if dropped else words("fix.apply")
    cancel = widgets.key(
        scene, "cancel-fix", words("fix.cancel"), partial(scene.actions.set_mode, None), shortcuts=ESCAPE
    )
    accept = widgets.key(scene, "accept", label, scene.actions.accept, green=True, shortcuts=ENTER)
    return Dock(panel, [Line(scene.room.key_height + 4, [(cancel, Share(1)), (accept, Share(2))])])


def _fate(game: AnyGame, misfit: Misfit) -> str:
    """Returns what becomes of a later move that a correction makes illegal.

    That is "lost", "dropped", or "owed" if it can be entered later.
    """
    if misfit.lost:
        return "lost"
    any_order = game.rules.turn_order is TurnOrder.FREE
    return "owed" if misfit.turn and any_order and misfit.reason.code != "game-over" else "dropped"


def _changes(scene: Scene[Any], before: AnyGame, after: AnyGame) -> list[str]:
    words, old, new = scene.words, before.state, after.state
    lines = narrator_of(before.rules).changes(words, before, after)
    totals = zip(old.names, old.totals, new.totals, strict=False)
    lines += [words("fix.total", name=name, old=was, new=now) for name, was, now in totals if was != now]
    if len(lines) > MOST_LISTED:
        lines[MOST_LISTED:] = [words("fix.more", count=len(lines) - MOST_LISTED)]
    if new.winners != old.winners:
        lines.append(winners_line(words, after) if new.finished else words("fix.reopens"))
    return lines or [words("fix.no-change")]
