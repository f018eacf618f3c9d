"""The latest turns, in the room that a dock beside the board leaves free."""

from typing import Any

from scorekeeper.family.narration import narrator_of, turn_result
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import START, Rect, Run, Tile

LINE = 30
LEAST_TURNS, MOST_TURNS = 2, 10


def latest_turns(scene: Scene[Any], room: Rect) -> list[Tile]:
    """Oldest first. A screen reader skips them, since it has announced each."""
    words, palette, game = scene.words, scene.palette, scene.game
    line = room._replace(height=LINE * min(scene.text_scale, 1.5))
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
