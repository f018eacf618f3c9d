"""Adds notes to the play screen's keys that warn when a tap would add extra points or end the game."""

from typing import Any

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.display import display_of
from scorekeeper.family.screen.scene import Dock, Scene
from scorekeeper.family.screen.tile import Line, Run, Tile

MOST_WIDE_KEYS = 3
"""The most keys in a line that can each have a full note. With more, a key has room for only one word."""


def with_consequences(scene: Scene[Any], dock: Dock) -> Dock:
    """A copy of the dock (the play screen's keys) in which each key says if it would add extra points or
    end the game.
    """

    def told(line: Line) -> Line:
        is_wide = len(line.tiles) <= MOST_WIDE_KEYS
        return line._replace(tiles=[(tile and telling(scene, tile, is_wide), size) for tile, size in line.tiles])

    if not display_of(scene.game.rules).is_eventful(scene.pad):
        return dock
    prompt = dock.prompt
    if prompt and prompt.key:
        prompt = prompt._replace(key=telling(scene, prompt.key))
    return Dock(list(map(told, dock.panel)), list(map(told, dock.keys)), prompt)


def telling(scene: Scene[Any], key: Tile, is_wide: bool = False, one_line: bool = False) -> Tile:
    """The key, with any extra points or the game's end added to its label and spoken name.

    These are found by trying the tap.
    """
    extra, ends = _consequences(scene, key)
    if not (extra or ends):
        return key
    words, label = scene.words, "".join(run.text for run in key.runs)
    is_short = one_line or "\n" in label
    ending = words("key.ends-game" if is_wide and not is_short else "key.ends-game.short")
    shown, spoken = [], [key.name or label]
    if extra:
        shown.append(words.signed(extra))
        spoken.append(words("key.adds", extra=extra))
    if ends:
        shown.append(ending)
        spoken.append(words("key.ends-game"))
    first, *rest = key.runs
    if first.font and not rest:  # a die that filled its key
        first = first._replace(size=first.size * 0.6)
    note = Run((" " if is_short else "\n") + " ".join(shown), 12, first.colour, bold=True)
    name = words("word.comma").join(spoken)
    return key._replace(runs=(first, *rest, note), name=name, lines=1 if one_line else 2)


def _consequences(scene: Scene[Any], key: Tile) -> tuple[int, bool]:
    """The extra points that the key's tap adds, and whether it ends the game."""
    pad, tap = scene.pad, scene.entry_of(key)
    if key.says_ending or not (key.enabled and tap):
        return 0, False
    try:
        after = tap(pad).game
    except Refusal:
        return 0, False
    ends = after.state.finished and not (pad.state.finished or pad.is_correcting)
    return display_of(after.rules).extra(pad.game, after), ends
