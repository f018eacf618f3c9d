"""Draws the classroom lesson after a game such as Pig, in three panels: the scores, how strategies such as "stop at 20"
would have done, and where each player stopped.
"""

from math import ceil
from typing import Any, NamedTuple

from scorekeeper.family.coach import amount
from scorekeeper.family.screen.fitting import lines_needed
from scorekeeper.family.screen.scene import Board, Scene
from scorekeeper.family.screen.tile import END, START, Rect, Run, Skin, Tile
from scorekeeper.games.banking.lesson.figures import Trial, mean, trials, turns_without_dice
from scorekeeper.games.banking.rules import BankingTurn, Outcome

DOT_SIZES = (24, 20, 16, 12, 9)
STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
LABEL_WIDTH, LABEL_HEIGHT = 44, 26
GAP, EDGE, HEAD = 10, 12, 40
SIDE_BY_SIDE, COLUMN_GAP = 700, 36
FIGURE_WIDTH = 84
ROW, STOP_WIDTH, TOTAL_WIDTH, LEAST_NAME = 23, 36, 40, 84
LEAST_PLOT = 130


def dot_plot(scene: Scene[Any], scores: list[int], width: float, height: float) -> tuple[list[Tile], float]:
    """A number line with a dot for each score, and its height.

    Dots that would overlap are stacked, which may make the plot taller.
    """
    palette, length = scene.palette, width - LABEL_WIDTH
    low, high = min(0, *scores), max(10, *scores)
    step = next((step for step in STEPS if (high - low) / step <= length / LABEL_WIDTH - 1), high - low)
    low, high = low // step * step, -(-high // step) * step

    def across(score: float) -> float:
        share = (score - low) / (high - low)
        # The screen is mirrored for Persian, but its number lines rise to the right too.
        return LABEL_WIDTH / 2 + length * (1 - share if scene.words.rtl else share)

    places = sorted(map(across, scores))
    size = next((size for size in DOT_SIZES if (max(_levels(places, size)) + 1) * size <= height - LABEL_HEIGHT), 9)
    levels = _levels(places, size)
    line = max(height - LABEL_HEIGHT, (max(levels) + 1) * size)
    tiles = [Tile("axis", Rect(LABEL_WIDTH / 2, line, length, 2), skin=Skin(palette.ink))]
    for score in range(low, high + 1, step):
        label = Rect(across(score) - LABEL_WIDTH / 2, line + 6, LABEL_WIDTH, LABEL_HEIGHT - 6)
        tiles += [
            Tile(f"tick-{score}", Rect(across(score) - 1, line, 2, 6), skin=Skin(palette.ink)),
            Tile(f"label-{score}", label, (Run(scene.words.number(score), 15, palette.ink),), name=" ", padding=0),
        ]
    for index, (place, level) in enumerate(zip(places, levels, strict=True)):
        dot = Rect(place - size / 2, line - (level + 1) * size, size, size).inset(0.5, 0.5)
        tiles.append(Tile(f"dot-{index}", dot, skin=Skin(palette.accent, None, size)))
    return tiles, line + LABEL_HEIGHT


def _levels(places: list[float], size: float) -> list[int]:
    last: dict[int, float] = {}
    levels = []
    for place in places:
        level = next(level for level in range(len(places)) if level not in last or place - last[level] >= size - 1)
        last[level] = place
        levels.append(level)
    return levels


class Part(NamedTuple):
    """Some tiles and the height that they take."""

    tiles: list[Tile]
    height: float


def lesson_board(scene: Scene[Any]) -> Board:
    beside = scene.room.width >= SIDE_BY_SIDE
    half = (scene.room.width - GAP) / 2 if beside else scene.room.width
    rules = _rules(scene, half - 2 * EDGE)
    scores = _scores(scene, half - 2 * EDGE, rules.height if beside else 0)
    if beside:
        rules = rules._replace(height=scores.height)
    left, top = (half + GAP, 0) if beside else (0, scores.height + HEAD + EDGE + GAP)
    below, stops = top + rules.height + HEAD + EDGE + GAP, _stops(scene, scene.room.width - 2 * EDGE)
    tiles = [
        *_card(scene, "scores", scores, Rect(0, 0, half)),
        *_card(scene, "rules", rules, Rect(left, top, half)),
        *_card(scene, "sat" if scene.game.rules.all_at_once else "held", stops, Rect(0, below, scene.room.width)),
    ]
    return Board([], 0, tiles, below + stops.height + HEAD + EDGE)


def _card(scene: Scene[Any], name: str, part: Part, place: Rect) -> list[Tile]:
    palette = scene.palette
    title = (Run(scene.words(f"lesson.{name}"), 19, palette.ink, bold=True),)
    return [
        Tile(
            f"card-{name}", place._replace(height=part.height + HEAD + EDGE), skin=Skin(palette.card, palette.line, 16)
        ),
        Tile(f"title-{name}", place._replace(height=HEAD).moved(0, 2), title, align=START, padding=EDGE),
        *(tile._replace(rect=tile.rect.moved(place.left + EDGE, place.top + HEAD)) for tile in part.tiles),
    ]


def _note(scene: Scene[Any], tile_id: str, text: str, place: Rect) -> Tile:
    lines = lines_needed(text, 14, place.width)
    runs = (Run(text, 14, scene.palette.muted),)
    return Tile(tile_id, place._replace(height=lines * 19), runs, align=START, lines=lines, padding=0)


def _figure(scene: Scene[Any], value: float) -> str:
    return amount(scene.words, None, value, 0 if value == round(value) else 1)


def _scores(scene: Scene[Any], width: float, least_height: float) -> Part:
    state = scene.game.state
    scores = sorted(state.totals[seat] for seat in state.playing or state.seats)
    median = (scores[len(scores) // 2] + scores[(len(scores) - 1) // 2]) / 2
    middle = scene.words("lesson.middle", mean=_figure(scene, mean(scores)), median=_figure(scene, median))
    note = _note(scene, "middle", middle, Rect(0, 0, width))
    top = note.rect.height + 6
    dots, height = dot_plot(scene, scores, width, max(least_height - top, LEAST_PLOT))
    return Part([note, *(tile._replace(rect=tile.rect.moved(0, top)) for tile in dots)], top + height)


def _rules(scene: Scene[Any], width: float) -> Part:
    words, palette, game = scene.words, scene.palette, scene.game
    if scene.memo.get("tried") is not game:
        scene.memo.update(tried=game, trials=trials(game))
    tried: list[Trial] = scene.memo["trials"]
    tiles, notes, top = [], [], 0.0
    if tried:
        heads = Run(words("lesson.these-dice"), 14, palette.accent, True), Run(words("lesson.theory"), 14, palette.gold)
        tiles, top = _figures("heads", heads, Rect(0, 0, width, 18)), 18
        notes.append(words("lesson.theory-help"))
    most = max((max(one.scored, one.theory) for one in tried), default=0)
    for trial in tried:
        part = _trial(scene, trial, Rect(0, top, width, 26), most)
        tiles, top = tiles + part.tiles, top + part.height
    if tried and not game.rules.table_throws and len(game.state.names) > 1:
        notes.append(words("lesson.own-dice"))
    if any(trial.ran_out for trial in tried):
        notes.append(words("lesson.ran-out-help"))
    if (unrecorded := turns_without_dice(game)) or not tried:
        notes.append(words("lesson.no-dice", count=unrecorded or len(game.state.turns)))
    note = _note(scene, "rules-help", " ".join(notes), Rect(0, top + 4, width))
    return Part([*tiles, note], top + 4 + note.rect.height)


def _trial(scene: Scene[Any], trial: Trial, line: Rect, most: float) -> Part:
    """Draws the row for one strategy, such as "stop at 20": its score on this game's dice and in theory, as numbers and
    bars.
    """
    words, palette, limit = scene.words, scene.palette, trial.limit
    label = words("lesson.sit-at" if scene.game.rules.all_at_once else "lesson.hold-at", points=limit)
    scored, theory = _figure(scene, trial.scored), amount(words, None, trial.theory, 1)
    scored = words("lesson.unknown", points=scored) if trial.ran_out else scored
    spoken = words.dotted([label, f"{words('lesson.these-dice')} {scored}", f"{words('lesson.theory')} {theory}"])
    bar = Rect(0, line.top + line.height, 0, 6)
    tiles = [
        Tile(
            f"rule-{limit}",
            line._replace(width=line.width - 2 * FIGURE_WIDTH),
            (Run(label, 17, palette.ink, True),),
            name=spoken,
            align=START,
            padding=0,
        ),
        *_figures(f"rule-{limit}", (Run(scored, 18, palette.accent, True), Run(theory, 18, palette.gold)), line),
        Tile(f"bar-{limit}", bar._replace(width=line.width * trial.scored / most), skin=Skin(palette.accent, None, 3)),
        Tile(
            f"theory-{limit}",
            bar._replace(width=line.width * trial.theory / most).moved(0, 7),
            skin=Skin(None, palette.gold, 3, 1.5),
        ),
    ]
    if not trial.ran_out:
        return Part(tiles, line.height + 17)
    ran_out = words("lesson.ran-out", count=trial.ran_out, points=_figure(scene, trial.at_stake))
    note = _note(scene, f"ran-out-{limit}", ran_out, line.moved(0, line.height + 14))
    return Part([*tiles, note], line.height + 15 + note.rect.height)


def _figures(tile_id: str, runs: tuple[Run, Run], line: Rect) -> list[Tile]:
    first = line._replace(left=line.right - 2 * FIGURE_WIDTH, width=FIGURE_WIDTH)
    return [
        Tile(f"{tile_id}-{index}", first.moved(index * FIGURE_WIDTH, 0), (run,), name=" ", align=END, padding=0)
        for index, run in enumerate(runs)
    ]


def _stops(scene: Scene[Any], width: float) -> Part:
    """The card that shows where each player's turns ended: a line each, best first, in as many columns as fit."""
    state, by_round = scene.game.state, scene.game.rules.all_at_once
    turns = {
        seat: {turn.round if by_round else index: turn for index, turn in enumerate(state.turns_of(seat))}
        for seat in sorted(state.seats, key=state.places.__getitem__)
    }
    count = max(max(own, default=0) + 1 for own in turns.values())
    least = LEAST_NAME + TOTAL_WIDTH + min(count, 10) * STOP_WIDTH
    columns = max(min(int((width + COLUMN_GAP) / (least + COLUMN_GAP)), ceil(len(turns) / 4)), 1)
    each, rows = (width + COLUMN_GAP) / columns - COLUMN_GAP, ceil(len(turns) / columns)
    # A narrow phone squeezes five stops into a line, rather than wrap the last.
    stop_width = min(STOP_WIDTH, (each - LEAST_NAME - TOTAL_WIDTH) / min(count, 5))
    abreast = min(count, round((each - LEAST_NAME - TOTAL_WIDTH) / stop_width - 0.49))
    height, tiles = ceil(count / abreast) * ROW, []
    name_width = min(each - TOTAL_WIDTH - abreast * stop_width, 2 * LEAST_NAME)
    for index, (seat, own) in enumerate(turns.items()):
        line = Rect(index // rows * (each + COLUMN_GAP), index % rows * height, each, ROW)
        tiles += _player(scene, seat, list(own.values()), line, name_width)
        for at, turn in own.items():
            left = line.left + name_width + TOTAL_WIDTH + at % abreast * stop_width
            place = Rect(left, line.top + at // abreast * ROW, stop_width, ROW)
            tiles.append(Tile(f"stop-{seat}-{at}", place, (_stop(scene, turn),), name=" ", align=END, padding=0))
    has_wipes = any(turn.outcome is Outcome.WIPED for turn in state.turns)
    key = scene.words("lesson.stops-help" if has_wipes else "lesson.stops-help-plain")
    note = _note(scene, "stops-help", key, Rect(0, rows * height + 4, width))
    return Part([*tiles, note], note.rect.top + note.rect.height)


def _player(scene: Scene[Any], seat: int, turns: list[BankingTurn], line: Rect, name_width: float) -> list[Tile]:
    words, palette, state = scene.words, scene.palette, scene.game.state
    stops = [
        words.number(turn.points) if turn.outcome is Outcome.SCORED else words("lesson.lost", points=turn.lost)
        for turn in turns
    ]
    standing = words("ending.place-name", place=state.places[seat], name=state.names[seat], total=state.totals[seat])
    name = (Run(scene.short_name(seat, 14, name_width - 4), 15, palette.ink),)
    total = (Run(words.number(state.totals[seat]), 16, palette.ink, bold=True),)
    return [
        Tile(f"line-{seat}", line._replace(height=1), skin=Skin(palette.line)),
        Tile(
            f"player-{seat}",
            line._replace(width=name_width),
            name,
            name=words.dotted([standing, *stops]),
            align=START,
            padding=0,
        ),
        Tile(f"score-{seat}", Rect(line.left + name_width, line.top, TOTAL_WIDTH, ROW), total, name=" ", align=END),
    ]


def _stop(scene: Scene[Any], turn: BankingTurn) -> Run:
    if turn.outcome is Outcome.SCORED:
        return Run(scene.words.number(turn.points), 15, scene.palette.ink)
    cross = "××" if turn.outcome is Outcome.WIPED else "×"
    return Run(cross + scene.words.number(turn.stake), 15, scene.palette.red)
