"""The top of the score sheet: the players and their totals, arrows to those out of sight, and the columns' heads."""

from functools import partial

from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.tile import START, TARGET, Rect, Role, Run, Skin, Tile
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.sums import column_head
from scorekeeper.games.sheets.screen.board_plan import Plan

LEAST_TAB = 62
ARROW_ROOM = TARGET + 6


def head_tiles(plan: Plan) -> list[Tile]:
    scene = plan.scene
    whole, players = Rect(0, 0, scene.room.width, plan.head), Rect(0, 0, scene.room.width, plan.players_height)
    tiles = [Tile("paper", whole, skin=Skin(scene.palette.card))]
    all_fit = len(plan.seats) == len(scene.pad.state.names)
    if plan.has_columns and not all_fit:
        below = _below_players(plan)
        tiles += [plan.mover_light(below), *plan.winner_lights(below), *_tabs(plan, players)]
    else:
        tiles += [plan.mover_light(whole), *plan.winner_lights(whole)]
        tiles += [] if all_fit else _arrows(plan, plan.seats, 3 + 47, len(plan.seats))
        tiles += _players(plan, {seat: plan.span(seat, players) for seat in plan.seats})
    return [*tiles, *_column_heads(plan)] if plan.has_columns else tiles


def _tabs(plan: Plan, line: Rect) -> list[Tile]:
    """A tab for each player across the whole width, for a sheet that shows only one player's columns."""
    scene, palette, shown = plan.scene, plan.scene.palette, plan.seats.start
    seats, least, arrows = scene.pad.state.seats, LEAST_TAB * min(scene.room.text_scale, 1.4), []
    tabs, room = range(len(seats)), line
    if len(seats) * least > line.width:
        room = line.inset(ARROW_ROOM)
        count = max(int(room.width / least), 1)
        first = min(shown // count * count, len(seats) - count)
        tabs = range(first, first + count)
        arrows = _arrows(plan, tabs, room.right + 3, 1)
    width = room.width / len(tabs)
    places = {seat: room._replace(left=room.left + index * width, width=width) for index, seat in enumerate(tabs)}
    return [
        Tile("tabs", line, skin=Skin(palette.dock)),
        Tile("tab", places[shown], skin=Skin(palette.card, scene.colour_of(shown), 10, 1.5)),
        *arrows,
        *_players(plan, places),
    ]


def _players(plan: Plan, places: dict[int, Rect]) -> list[Tile]:
    """The tiles with each player's name and total.

    A tap shows their columns or, if those are in sight, gives them the turn.
    """
    scene, state, words, palette = plan.scene, plan.scene.pad.state, plan.scene.words, plan.scene.palette
    owing = set() if state.finished else scene.pad.rules.owing(state)
    tiles = []
    for index, (seat, place) in enumerate(places.items()):
        above = place._replace(top=1, height=place.height * 0.42)
        below = place._replace(top=above.height, height=place.height - above.height - 3)
        name, total = scene.name(seat), words.number(state.totals[seat])
        mark = words("play.left") if seat in state.left else words("play.owes") if seat in owing else ""
        who = (Run(scene.short_name(seat, 12, place.width - 4), 15, scene.colour_of(seat), True),)
        won = seat in state.counted_winners
        score: tuple[Run, ...] = (Run(total, 20, palette.on_amber if won else palette.ink, True),)
        if mark:
            score += (Run(f" {mark}", 11, palette.red, True),)
        spoken = [
            words("summary.score", name=name, total=total),
            mark,
            words("sheet.winner") if won else "",
            words("play.to-move") if seat == plan.mover else "",
        ]
        tap = scene.entering(partial(SheetPad.name, seat=seat))
        if seat not in plan.seats:
            spoken.append(words("play.show-columns"))
            tap = partial(scene.actions.show_columns, seat)
        if won:
            medal = below.inset(max((below.width - 72 * scene.room.text_scale) / 2, 2))
            tiles.append(Tile(f"medal-{index}", medal, skin=Skin(palette.amber, None, medal.height / 2)))
        tiles += [
            Tile(f"who-{index}", above, who, name=" ", padding=1),
            Tile(f"total-{index}", below, score, name=" ", padding=1),
            Tile(f"head-{index}", place, name=words.dotted(spoken), tap=tap),
        ]
    if plan.mover is not None and plan.mover in places:
        under = places[plan.mover]._replace(top=plan.players_height - 3, height=3)
        tiles.append(
            Tile("underline", under.inset(6 if plan.has_columns else 0), skin=Skin(scene.colour_of(plan.mover)))
        )
    return tiles


def _arrows(plan: Plan, named: range, later_left: float, step: int) -> list[Tile]:
    """The two arrows that move the sheet by `step` players. Each says how many players lie beyond those `named`."""
    scene, words, count = plan.scene, plan.scene.words, len(plan.scene.pad.state.names)
    ways = (
        ("earlier", Role.EARLIER_COLUMNS, 3, named.start, plan.seats.start > 0, -step),
        ("later", Role.LATER_COLUMNS, later_left, count - named.stop, plan.seats.stop < count, step),
    )
    tiles = []
    for way, role, left, hidden, enabled, move in ways:
        turn = partial(scene.actions.show_columns, plan.seats.start + move)
        key = widgets.key(scene, way, words(f"play.{way}", count=hidden or "").strip(), turn, enabled=enabled)
        rect, runs = Rect(left, 3, TARGET, plan.players_height - 6), (key.runs[0]._replace(size=14),)
        tiles.append(
            key._replace(rect=rect, runs=runs, name=words(f"play.{way}-name"), repeats=True, lines=1, role=role)
        )
    return tiles


def _below_players(plan: Plan) -> Rect:
    return Rect(0, plan.players_height, plan.scene.room.width, plan.head - plan.players_height)


def _column_heads(plan: Plan) -> list[Tile]:
    scene, line, tiles = plan.scene, _below_players(plan), []
    if len(plan.seats) < len(scene.pad.state.names):
        seat = plan.seats.start
        whose = (Run(scene.short_name(seat, 12, plan.names_width - 12), 14, scene.colour_of(seat), True),)
        tiles.append(
            Tile("whose", line._replace(width=plan.names_width), whose, name=scene.name(seat), align=START, padding=6)
        )
    for index, lane in enumerate(plan.lanes):
        head = (Run(column_head(scene.words, plan.definition, lane.column), 15, scene.colour_of(lane.seat), True),)
        tiles.append(Tile(f"column-{index}", plan.place(lane, line), head, name=" ", padding=1))
    return tiles
