"""The track of a race: a lane for each player, on which their animal runs to a flag."""

from typing import NamedTuple, cast

from scorekeeper.family.narration import standing, turn_result
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import END, ROUND, START, Icon, Rect, Run, Skin, Tile, dice_run
from scorekeeper.games.banking.input import BankingPad
from scorekeeper.games.banking.rules import Race
from scorekeeper.language.widths import ems

PADDING = 5
"""The space above the first lane and below the last."""
USUAL_LANE = 48
COLUMN_GAP = 12
LEAST_WIDTH_FOR_NAME, LEAST_WIDTH_FOR_FLAG = 125, 170


class _Lane(NamedTuple):
    """One player's lane, without the parts that move with every throw."""

    below: list[Tile]
    above: list[Tile]
    """The tiles that are drawn on top of the player's animal and the bar of their points at risk."""
    bar: Rect
    animal_size: float


def track_tiles(scene: Scene[BankingPad], rect: Rect, columns: int = 1, says_places: bool = False) -> list[Tile]:
    """The tiles of the whole track, on a card that fills the rectangle. The mover's stake is amber.

    With `says_places`, a screen reader gives each player's place too.
    """
    pad, state, rules = scene.pad, scene.pad.state, cast(Race, scene.pad.rules)
    mover, stake = (None, 0) if state.finished else (pad.seat, pad.stake)
    # Without a target, the lanes are measured against the leader's.
    goal = max(*state.totals, state.totals[pad.seat] + stake, 1) if rules.rounds else rules.target
    players = (state.names, state.left, scene.looks, scene.own_short_names)
    key = (state.turns, state.totals, mover, players, rect, columns, goal, scene.words)
    if scene.memo.get("lanes of") != key:
        rows = -(-len(state.names) // columns)
        width, height = (rect.width - 8 + COLUMN_GAP) / columns, (rect.height - 2 * PADDING) / rows
        first = Rect(rect.left + 4, rect.top + PADDING, width - COLUMN_GAP, height)
        places = (first.moved(seat // rows * width, seat % rows * height) for seat in state.seats)
        lanes = [_lane(scene, seat, place, goal, seat == mover, says_places) for seat, place in enumerate(places)]
        scene.memo.update({"lanes": lanes, "lanes of": key})
    tiles = [Tile("players", rect, skin=Skin(scene.palette.card, scene.palette.line, 18))]
    for seat, (below, above, bar, size) in enumerate(scene.memo["lanes"]):
        total, colour = state.totals[seat], scene.colour_of(seat)
        reached = _up_to(bar, total + (stake if seat == mover else 0), goal)
        tiles += [
            *below,
            Tile(f"stake-{seat}", reached, skin=Skin(scene.palette.amber if seat == mover else None, None, ROUND)),
            Tile(f"banked-{seat}", _up_to(bar, total, goal), skin=Skin(colour, None, ROUND)),
            widgets.avatar(scene, f"runner-{seat}", seat, size, reached.right - size / 2, bar.centre[1] - size / 2),
            *above,
        ]
    return tiles


def _up_to(bar: Rect, points: int, goal: int) -> Rect:
    return bar._replace(width=bar.width * min(max(points, 0) / goal, 1))


def _lane(scene: Scene[BankingPad], seat: int, rect: Rect, goal: int, is_moving: bool, says_place: bool) -> _Lane:
    words, palette, state = scene.words, scene.palette, scene.pad.state
    has_left, total, inner = seat in state.left, state.totals[seat], rect.inset(min(rect.width / 40, 8))
    note = words("play.left") if has_left else standing(words, scene.game, seat)
    line = inner._replace(height=inner.height * 0.64) if note else inner
    zoom = max(min(rect.height / USUAL_LANE, rect.width / 300), rect.width / 560, 1)
    animal = min(rect.height - 2, 36 * zoom, rect.width / 6)

    # Names and scores have columns of their own, alike in every lane, so that the tracks can be compared.
    name_size, score_size = min(16 * zoom, rect.width / 12), min(26 * zoom, rect.height * 0.7, rect.width / 9)
    longest_name = max(ems(scene.name(other)) for other in state.seats) * name_size * scene.room.text_scale * 1.1
    names = min(longest_name, inner.width * 0.24) if rect.width >= LEAST_WIDTH_FOR_NAME else 0
    longest_score = max(ems(words.number(points)) for points in (goal, *state.totals))
    scores = min(longest_score * score_size * min(scene.room.text_scale, 1.15) * 1.1, inner.width * 0.27)
    flag = min(22 * zoom, rect.height * 0.6) if rect.width >= LEAST_WIDTH_FOR_FLAG else 0
    start, end = line.left + names + animal / 2 + 2, line.right - scores - max(flag * 0.8, animal / 2) - 2
    bar = Rect(start, line.centre[1] - animal / 8, end - start, animal / 4)

    ink, colour = (palette.muted, palette.muted) if has_left else (palette.ink, scene.colour_of(seat))
    below = [Tile(f"track-{seat}", bar, skin=Skin(palette.line, None, ROUND))]
    if names:
        who = (Run(scene.short_name(seat, name_size * 0.85, names), name_size, colour, bold=True),)
        below.append(Tile(f"name-{seat}", line._replace(width=names), who, name=" ", align=START, padding=0))
    if flag and not cast(Race, scene.pad.rules).rounds:
        # The flag itself is not mirrored, so from right to left its pole is on the far side.
        pole = Rect(end - flag * (0.75 if words.rtl else 0.25), bar.top + bar.height - flag, flag, flag)
        below.append(Tile(f"flag-{seat}", pole, (dice_run(Icon.FLAG, flag, palette.muted),), name=" ", padding=0))
    score = (Run(words.number(total), score_size, ink, bold=True),)
    place = inner._replace(left=inner.right - scores, width=scores)
    above = [Tile(f"score-{seat}", place, score, name=" ", align=END, padding=0)]
    if note:
        place = Rect(inner.left, line.top + line.height, inner.width - scores, inner.height - line.height)
        runs = (Run(note, 13 * zoom, palette.muted),)
        above.append(Tile(f"note-{seat}", place, runs, name=" ", align=START, padding=0))

    last = next((turn for turn in reversed(state.shown_turns) if turn.seat == seat), None)
    news = note or (words("play.rolling") if is_moving else turn_result(words, scene.game, last) if last else "")
    key = "ending.place-name" if says_place else "summary.score"
    spoken = words.dotted([words(key, place=state.places[seat], name=state.names[seat], total=total), news])
    above.append(Tile(f"player-{seat}", rect, name=spoken, tap=scene.looking_at(last) if last else None))
    return _Lane(below, above, bar, min(animal, line.height - 2))
