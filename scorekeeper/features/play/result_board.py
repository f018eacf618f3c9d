"""Draws a finished game's result: the winner's card, a score chart, tallies of wins, and buttons to see more."""

import math
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any, NamedTuple

from scorekeeper.family.narration import how_won, ranked_seats
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.display import display_of
from scorekeeper.family.screen.fitting import lines_needed
from scorekeeper.family.screen.palette import LIGHT
from scorekeeper.family.screen.scene import Board, Scene
from scorekeeper.family.screen.tile import (
    END,
    LINE_HEIGHT,
    ROUND,
    START,
    TARGET,
    Icon,
    Line,
    Rect,
    Run,
    Share,
    Skin,
    Stroke,
    Tile,
    lay_out,
)
from scorekeeper.family.screen.turn_list import turns_board
from scorekeeper.features.play.ending import (
    SCORES,
    Aftermath,
    evening_lines,
    headline,
    is_tied,
    lesson_after,
    record_line,
)
from scorekeeper.features.play.score_chart import running_totals, score_chart
from scorekeeper.language.widths import ems

MARGIN, PADDING = 12, 12
ROOM_FOR_ICON = 280
"""The least width of the board at which the key that sends a game has room for an icon beside its label."""
MOST_ON_CARD, PODIUM = 5, 3
"""The most players whose scores the winner's card lists in full, and how many leaders it lists if there are more."""
MOST_IN_CHART = MOST_IN_TALLY = 6
CHART_HEIGHTS = (116, 176)
CONFETTI = ("#F2B441", "#FFFFFF", "#F79BB5", "#94B9F7")
"""The colours of the confetti on a dark winner's card. A pale card uses the light palette's first player colours."""
PIECES = 30


class Part(NamedTuple):
    """One section of the result screen: its drawn elements, placed from the section's own top left, and its height."""

    tiles: list[Tile]
    height: float


def result_board(scene: Scene[Any], aftermath: Aftermath) -> Board:
    """Lays out the result screen of a finished game. The chart takes the height that the other sections leave."""
    inner, state = scene.resized(scene.room.width - 2 * MARGIN), scene.game.state
    gap = 10 if scene.room.is_tall else 6
    above = [winner_card(inner, aftermath), *_questions(inner)]
    tally, keys = tallies(inner, aftermath), _keys(inner)
    top = 6.0 if scene.room.beside else 0.0
    spare = scene.room.height - top - sum(part.height + gap for part in (*above, *tally, keys)) - gap
    least, most = CHART_HEIGHTS
    chart = [_chart(inner, min(max(spare, least), most))] if len(state.shown_turns) > len(state.names) else []
    # Where the board scrolls, its keys come early, so as to be in sight.
    middle = [*chart, *tally, keys] if spare >= (least if chart else 0) else [keys, *tally, *chart]
    places = [_places(inner)] if state.contested and len(state.names) > MOST_ON_CARD else []
    tiles = []
    for part in (*above, *middle, *_note(inner, aftermath.note), *places):
        tiles += [tile._replace(rect=tile.rect.moved(MARGIN, top)) for tile in part.tiles]
        top += part.height + gap
    return Board([], 0, tiles, top)


def winner_card(scene: Scene[Any], aftermath: Aftermath) -> Part:
    """The card in the winner's colour, with their animal, confetti, the scores and any records.

    A shared win has each winner's animal on green. A game that nobody won has no confetti.
    """
    state, words, palette, room = scene.game.state, scene.words, scene.palette, scene.room
    seats: tuple[int, ...] = state.counted_winners or (state.winners if state.shown_turns else ())
    fill, ink = (scene.colour_of(seats[0]), palette.on_player) if len(seats) == 1 else (palette.felt, palette.on_felt)
    shown, edge = seats[:MOST_ON_CARD], 24 if room.is_tall else 10
    size = min(100 if room.is_tall else 60, (room.width - 2 * PADDING) / max(len(shown), 1) - 6)
    left = (room.width - len(shown) * (size + 6) + 6) / 2
    tiles = [
        widgets.avatar(scene, f"winner-{seat}", seat, size, left + index * (size + 6), edge)
        for index, seat in enumerate(shown)
    ]
    top = edge + (size + 4 if shown else 0)
    if state.counted_winners:
        pieces = _confetti(room.width, top, CONFETTI if ink == palette.on_felt else LIGHT.players[:6])
        tiles.insert(0, Tile("confetti", Rect(0, 0, room.width, top), name=" ", strokes=pieces))
    said, large = headline(words, scene.game), (34 if room.is_tall else 26) if len(seats) == 1 else 22
    texts = [("winner", Run(scene.briefly(said), large / max(room.text_scale, 1), ink, bold=True), said)]
    if was_played := bool(state.shown_turns or state.totalled):
        scores, spoken = _scores(scene)
        texts.append(("scores", Run(scores, 17 if room.is_tall else 15, ink), spoken))
    early = words("ending.ended-early") if state.ended_early else ""
    how = how_won(words, scene.game) or (early if was_played else words("ending.unplayed"))
    texts.append(("how", Run(how, 14, ink), how))
    for tile_id, run, name in texts:
        if run.text:
            lines = lines_needed(run.text, run.size * room.text_scale * 1.07, room.width - 2 * PADDING)
            lines = 1 if tile_id == "winner" and len(seats) == 1 else lines  # one name shrinks to fit
            rect = Rect(0, top, room.width, lines * run.size * room.text_scale * LINE_HEIGHT + 6)
            tiles.append(Tile(tile_id, rect, (run,), name=name, lines=lines, padding=PADDING))
            top += rect.height
    for index, record in enumerate(aftermath.records):
        feat = words(f"ending.record.{record.kind}", value=record.value)
        text = feat if (record.seat,) == seats else f"{scene.animal_of(record.seat)}  {feat}"
        run = Run(text, 15, palette.on_amber, bold=True)
        width = min(ems(run.text) * 16 * room.text_scale + 28, room.width - 2 * PADDING)
        rect = Rect((room.width - width) / 2, top + 6, width, 10 + 18 * room.text_scale)
        name = record_line(words, scene.game, record)
        tiles.append(Tile(f"record-{index}", rect, (run,), Skin(palette.amber, None, ROUND), name, padding=10))
        top += rect.height + 6
    top += edge
    return Part([Tile("winner-card", Rect(0, 0, room.width, top), skin=Skin(fill, None, 18)), *tiles], top)


def tallies(scene: Scene[Any], aftermath: Aftermath) -> list[Part]:
    """Returns the card that shows who won this evening's games and, for two players, their all-time wins.

    The list is empty if there is nothing to tally.
    """
    words, state = scene.words, scene.game.state
    rows: list[tuple[str, Mapping[int, int], str]] = []
    if evening := aftermath.evening:
        wins, *points = evening_lines(words, scene.game, evening, scene.room.width, scene.own_short_names)
        when = "that-evening" if aftermath.is_past else "tonight"
        rows += [(when, evening.wins, words.dotted([words(f"ending.{when}"), wins]))]
        rows += [("points", evening.points, said) for said in points]
    if (won := aftermath.all_time) and any(won):
        figures = {seat: won[seat] for seat in (evening.wins if evening else ranked_seats(scene.game))}
        scores = (words("summary.score", name=state.names[seat], total=won[seat]) for seat in figures)
        rows += [("all-time", figures, words.dotted([words("ending.all-time"), *scores]))]
    widest = max((ems(words.number(one)) for _, row, _ in rows for one in row.values()), default=0)
    tiles, top = [], 6.0
    for row in rows:
        part = _tally(scene, *row, widest)
        tiles += [tile._replace(rect=tile.rect.moved(0, top)) for tile in part.tiles]
        top += part.height
    return [_on_card(scene, "tallies", tiles, top + 6)] if tiles else []


def _tally(scene: Scene[Any], name: str, figures: Mapping[int, int], spoken: str, widest: float) -> Part:
    """Draws one row of a tally: its label, then the leading players' animal avatars, each with their number.

    `widest` is the width of the longest number, in ems.
    """
    words, ink, room = scene.words, scene.palette.ink, scene.room
    label, scale = words(f"ending.{name}"), min(room.text_scale, 1.3)
    height, size = (42 if room.is_tall else 34) * scale, 32 if room.is_tall else 28
    cell, seats = size + 16 + max(widest * 18, 20) * scale, list(figures)[:MOST_IN_TALLY]
    left, above = room.width - 4 - len(seats) * cell, 0.0
    beside = Rect(PADDING - 4, 0, left - PADDING + 4, height)
    if left < room.width / 4:  # the label then has a line of its own
        left, above = PADDING, 26 * scale
        beside = beside._replace(width=room.width - 2 * PADDING, height=above)
    columns = max(round(room.width - left) // int(cell), 1)
    runs = (Run(label, 16, ink, bold=True),)
    tiles = [Tile(name, beside, runs, name=spoken, align=START, lines=1 if above else 2)]
    for index, seat in enumerate(seats):
        across, top = left + index % columns * cell, above + index // columns * height
        figure, rect = (
            Run(words.number(figures[seat]), 17 if name == "points" else 21, ink, True),
            Rect(across + size, top, cell - size, height),
        )
        tiles.append(widgets.avatar(scene, f"{name}-animal-{seat}", seat, size, across, top + (height - size) / 2))
        tiles.append(Tile(f"{name}-{seat}", rect, (figure,), name=" ", align=START, padding=6))
    return Part(tiles, above + math.ceil(len(seats) / columns) * height)


def _scores(scene: Scene[Any]) -> tuple[str, str]:
    """The line of everyone's score, or of the leaders' at a large table, as shown and as spoken."""
    state, words, ranked = scene.game.state, scene.words, ranked_seats(scene.game)
    if state.scoreless:
        return "", ""
    ranked = ranked if len(ranked) <= MOST_ON_CARD else ranked[:PODIUM]
    shown = [f"{_name(scene, seat, 130)} {words.number(state.totals[seat])}".replace(" ", "\xa0") for seat in ranked]
    if len(state.winners) == 1:
        shown[0] = words.number(state.totals[ranked[0]])  # the name is just above
    return words.dotted(shown), words.dotted(_place_in_words(scene, seat) for seat in ranked)


def _name(scene: Scene[Any], seat: int, width: float) -> str:
    name = scene.short_name(seat, 17, width)
    return scene.words("play.name-left", name=name) if seat in scene.game.state.left else name


def _place_in_words(scene: Scene[Any], seat: int) -> str:
    state, words = scene.game.state, scene.words
    name = words("play.name-left", name=state.names[seat]) if seat in state.left else state.names[seat]
    return words("ending.place-name", place=state.places[seat], name=name, total=state.totals[seat])


def _confetti(width: float, height: float, colours: tuple[str, ...]) -> tuple[Stroke, ...]:
    """Returns confetti spread evenly over an area of this size. The pieces lie the same way at every drawing."""
    dice, pieces = Random(PIECES), []
    for index in range(PIECES):
        x, y = round(16 + (width - 32) * index / (PIECES - 1)), round(14 + (height - 22) * (index * 0.618 % 1))
        across, down = dice.choice(((4, 1), (-3, 3), (1, 4), (3, 3), (-1, 4), (4, -2)))
        pieces.append(Stroke(((x - across, y - down), (x + across, y + down)), dice.choice(colours), 6))
    return tuple(pieces)


def _chart(scene: Scene[Any], height: float) -> Part:
    if scene.memo.get("charted") != scene.game.entries:
        scene.memo.update(charted=scene.game.entries, totals=running_totals(scene.game))
    lines = {seat: scene.memo["totals"][seat] for seat in ranked_seats(scene.game)[:MOST_IN_CHART]}
    width, top = scene.room.width - 2 * PADDING, 12 + 20 * min(scene.room.text_scale, 1.5)
    runs = (Run(scene.words("ending.how-it-went"), 16, scene.palette.ink, bold=True),)
    title = Tile("chart-title", Rect(PADDING, 8, width, top - 8), runs, align=START, padding=0)
    chart = score_chart(scene, lines, Rect(PADDING, top, width, height - top - 6))
    return _on_card(scene, "chart", [title, *chart], height)


def _places(scene: Scene[Any]) -> Part:
    """Returns the card that lists the final ranking in a game with many players."""
    state, words, palette, width = scene.game.state, scene.words, scene.palette, scene.room.width
    tiles, height = [], 34 * min(scene.room.text_scale, 1.5)
    for index, seat in enumerate(ranked_seats(scene.game)):
        top = 6 + index * height
        place = Run(words("ending.place", place=state.places[seat]) + "  ", 15, palette.muted)
        name = Run(_name(scene, seat, (width - 170) / scene.room.text_scale), 17, scene.colour_of(seat), bold=True)
        total = Run(words.number(state.totals[seat]), 18, palette.ink, bold=True)
        spoken = _place_in_words(scene, seat)
        tiles += [
            widgets.avatar(scene, f"place-animal-{seat}", seat, 28, PADDING, top + (height - 28) / 2),
            Tile(f"place-{seat}", Rect(44, top, width - 124, height), (place, name), name=spoken, align=START),
            Tile(f"total-{seat}", Rect(width - 80, top, 72, height), (total,), name=" ", align=END),
        ]
    return _on_card(scene, "places", tiles, 12 + len(state.names) * height)


def _questions(scene: Scene[Any]) -> list[Part]:
    """Returns the buttons for what may follow the game: a roll-off to settle a tie, and a classroom lesson."""
    words, keys = scene.words, []
    if is_tied(scene.game) and not scene.is_guest:
        keys.append(widgets.key(scene, "roll-off", words("winner.roll-off"), scene.actions.name_winner, green=True))
    if scene.game.rules.all_at_once and lesson_after(scene.game):
        opening = partial(scene.actions.go, "/game/{game}/lesson")
        keys.append(widgets.key(scene, "lesson", words("lesson.open"), opening, green=True))
    return [_line_of(scene, key) for key in keys]


def _keys(scene: Scene[Any]) -> Part:
    words, go = scene.words, scene.actions.go
    display = display_of(scene.game.rules)
    lists_turns = display.finished_board in (turns_board, display.other_boards.get("turns"))
    scores = words("ending.every-turn" if lists_turns else "menu.sheet")
    keys = [widgets.key(scene, "every-turn", scores, partial(go, f"/game/{{game}}/{SCORES}"))]
    if not scene.is_guest:
        keys.append(widgets.key(scene, "review", words("key.review"), partial(go, "/game/{game}/review")))
        icon = Icon.SEND if scene.room.width >= ROOM_FOR_ICON else None
        keys.append(widgets.key(scene, "share", words("ending.send"), scene.actions.share, icon=icon))
    return _line_of(scene, *(key._replace(runs=tuple(run._replace(size=15) for run in key.runs)) for key in keys))


def _line_of(scene: Scene[Any], *keys: Tile) -> Part:
    line, gap = Line(TARGET * max(min(scene.room.text_scale, 1.3), 1), [(key, Share(1)) for key in keys]), 7
    return Part(*lay_out([line], 0, scene.room.width, gap, -gap))


def _note(scene: Scene[Any], note: str) -> list[Part]:
    if not note:
        return []
    line = widgets.paragraph(scene, "note", scene.words("summary.note", note=note), scene.palette.muted)
    return [Part(*lay_out([line], 0, scene.room.width, 0))]


def _on_card(scene: Scene[Any], name: str, tiles: list[Tile], height: float) -> Part:
    card = Tile(f"{name}-card", Rect(0, 0, scene.room.width, height), skin=Skin(scene.palette.card, None, 16))
    return Part([card, *tiles], height)
