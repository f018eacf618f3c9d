"""The play screen of the score pad: its board and its dock."""

from collections import defaultdict
from functools import partial
from typing import cast

from scorekeeper.core.entries import Adjust
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.family.narration import amendment_line, last_event
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.display import Display
from scorekeeper.family.screen.scene import Board, Dock, Looking, Prompt, Scene
from scorekeeper.family.screen.tile import (
    ENTER,
    MINUS_KEYS,
    TARGET,
    Icon,
    Line,
    Rect,
    Role,
    Run,
    Share,
    Skin,
    Tap,
    Tile,
    grid,
)
from scorekeeper.family.screen.turn_list import removing_panel, turns_without_dice
from scorekeeper.family.screen.widgets import RADIUS, SIDE_KEY
from scorekeeper.games.points.input import PointsPad
from scorekeeper.games.points.rules import ScorePad
from scorekeeper.language.words import MINUS

ROUNDS_A_PAGE = 10
MARGIN = 8
NUMBERS_WIDTH = 34
LEAST_COLUMN = 62
ARROW_WIDTH = 58
TOTALS_A_LINE, TOTALS_HEIGHT = 6, 26


def rounds_board(scene: Scene[PointsPad]) -> Board:
    """The score pad's table: a column for each player under their total, and a row for each round.

    Only a page of rounds and the columns that fit are drawn, so a long game costs a tap no more than a short one.
    """
    game, view = scene.game, scene.view
    key = (
        game.entries,
        game.state.names,
        scene.looks,
        scene.own_short_names,
        scene.pad.seat,
        view.page,
        view.first_column,
        view.mode,
    )
    if scene.memo.get("drawn") != key:
        scene.memo.update(drawn=key, board=_Table(scene).board())
    board: Board = scene.memo["board"]
    return board


class _Table:
    def __init__(self, scene: Scene[PointsPad]) -> None:
        self.scene, self.state, self.words, self.palette = scene, scene.pad.state, scene.words, scene.palette
        state, view, scale = self.state, scene.view, min(scene.room.text_scale, 1.5)
        self.mover = None if state.finished else scene.pad.seat
        self.row_height, self.head_height = (
            (40 if scene.room.is_tall else 32) * scale,
            (60 if scene.room.is_tall else 48) * scale,
        )

        room = scene.room.width - 2 * MARGIN - NUMBERS_WIDTH
        screens = -(-len(state.names) // max(int(room / LEAST_COLUMN), 1))
        across = -(-len(state.names) // screens)
        first = (self.mover or 0) // across * across if view.first_column is None else view.first_column
        first = max(min(first, len(state.names) - across), 0)
        self.seats, self.column_width = range(first, first + across), room / across

        # `View.page` counts from the page that is being written on.
        played, fixed = max(map(len, state.columns)), scene.game.rules.number("rounds")
        current = max(played, 1) if state.finished else scene.pad.round
        self.last_page = (max(played, current) - 1) // ROUNDS_A_PAGE
        self.own_page = (current - 1) // ROUNDS_A_PAGE
        turned = 0 if isinstance(view.mode, Reentry) else view.page
        self.page = max(min(self.own_page - turned, self.last_page), 0)
        self.last_round = current if state.finished else fixed or (self.last_page + 1) * ROUNDS_A_PAGE

    def board(self) -> Board:
        arrows = [*self._column_keys(), *self._page_keys()]
        top: float = TARGET + 4 if self.last_page or len(self.seats) < len(self.state.names) else 0
        totals, top = self._all_totals(top) if len(self.seats) < len(self.state.names) else ([], top)
        head = [tile for seat in self.seats for tile in self._head(seat, self._place(seat, top, self.head_height))]
        body, height, focus = self._body()
        return Board([*head, *arrows, *totals], top + self.head_height + 4, body, height + MARGIN, focus)

    def _all_totals(self, top: float) -> tuple[list[Tile], float]:
        """Every player's animal and total, for a table whose columns don't all fit, and where those lines end."""
        scene, state, tiles = self.scene, self.state, []
        lines = -(-len(state.names) // TOTALS_A_LINE)
        across = -(-len(state.names) // lines)
        first = Rect(MARGIN, top, (scene.room.width - 2 * MARGIN) / across, TOTALS_HEIGHT)
        for seat, total in enumerate(state.totals):
            rect = first.moved(seat % across * first.width, seat // across * first.height).inset(1, 1)
            runs = (Run(f"{scene.animal_of(seat)} {self.words.number(total)}", 15, scene.colour_of(seat), bold=True),)
            name = self.words("summary.score", name=state.names[seat], total=total)
            tiles.append(Tile(f"sum-{seat}", rect, runs, Skin(scene.tint_of(seat), None, 8), name, padding=1))
        return tiles, top + lines * TOTALS_HEIGHT + 4

    def _rounds(self, page: int) -> range:
        return range(page * ROUNDS_A_PAGE + 1, min((page + 1) * ROUNDS_A_PAGE, self.last_round) + 1)

    def _place(self, seat: int, top: float, height: float) -> Rect:
        left = MARGIN + NUMBERS_WIDTH + (seat - self.seats.start) * self.column_width
        return Rect(left, top, self.column_width, height)

    def _picking(self, seat: int) -> Tap:
        return self.scene.entering(partial(PointsPad.name, seat=seat))

    def _head(self, seat: int, rect: Rect) -> list[Tile]:
        scene, state, words, palette = self.scene, self.state, self.words, self.palette
        moving, left = seat == self.mover, seat in state.left
        colour, ink = (palette.muted, palette.muted) if left else (scene.colour_of(seat), palette.ink)
        if moving:
            colour = ink = palette.on_player
        who = Run(f"{scene.animal_of(seat)} {scene.short_name(seat, 12, rect.width - 30)}", 16, colour, bold=True)
        total = Run(words.number(state.totals[seat]), 23, ink, bold=True)
        above = rect.inset(2, 3)._replace(height=rect.height * 0.38)
        below = above.moved(0, above.height - 2)._replace(height=rect.height * 0.56)
        mark = words("play.left") if left else words("play.to-move") if moving else ""
        name = words.dotted([words("summary.score", name=state.names[seat], total=state.totals[seat]), mark])
        skin = Skin(scene.colour_of(seat), None, 14) if moving else Skin(palette.card, palette.line, 14)
        column = seat - self.seats.start
        return [
            Tile(f"lit-{column}", rect.inset(2), skin=skin),
            Tile(f"name-{column}", above, (who,), name=" "),
            Tile(f"total-{column}", below, (total,), name=" "),
            Tile(f"head-{column}", rect, name=name, tap=self._picking(seat)),
        ]

    def _body(self) -> tuple[list[Tile], float, float | None]:
        mode, adjustments = self.scene.view.mode, self._adjustments()
        marked = (self.mover, self.scene.pad.round)
        if isinstance(mode, Looking):
            marked = (mode.turn.seat, self.state.turns_by(mode.turn.seat, mode.turn.indexes[0]))
        tiles, top, focus = [], 0.0, None
        for row, number in enumerate(self._rounds(self.page)):
            tiles += self._row(f"round-{row}", self.words.number(number), top, self.palette.card if row % 2 else None)
            tiles += [self._cell(row, seat, number, top, (seat, number) == marked) for seat in self.seats]
            focus = top + self.row_height / 2 if number == marked[1] else focus
            top += self.row_height
            for index, adjust in adjustments[number]:
                tiles += self._adjustment(index, adjust, top)
                top += self.row_height
        return tiles, top, focus

    def _row(self, tile_id: str, label: str, top: float, fill: str | None) -> list[Tile]:
        whole = Rect(MARGIN, top, self.scene.room.width - 2 * MARGIN, self.row_height)
        runs = (Run(label, 14, self.palette.muted),)
        return [
            Tile(f"{tile_id}-stripe", whole, skin=Skin(fill, None, 8)),
            Tile(tile_id, whole._replace(width=NUMBERS_WIDTH), runs, name=" ", padding=0),
        ]

    def _cell(self, row: int, seat: int, number: int, top: float, marked: bool) -> Tile:
        words, palette, column = self.words, self.palette, self.state.columns[seat]
        turn = column[number - 1] if number <= len(column) else None
        figure = words.number(turn.points) if turn else ""
        title = words("turn.title-round", name=self.state.names[seat], round=number)
        fill, edge = (
            (palette.gold_tint, palette.gold) if turn else (self.scene.tint_of(seat), self.scene.colour_of(seat))
        )
        return Tile(
            f"cell-{row}-{seat - self.seats.start}",
            self._place(seat, top, self.row_height).inset(2, 1),
            (Run(figure or " ", 19, palette.ink),),
            Skin(fill, edge, 8) if marked else Skin(radius=8),
            name=words("word.comma").join([title, figure]) if turn else title,
            tap=self.scene.looking_at(turn) if turn else self._picking(seat),
        )

    def _adjustments(self) -> dict[int, list[tuple[int, Adjust]]]:
        """The adjustments of the players shown, by the round that each follows."""
        found = defaultdict(list)
        for index, adjust in self.state.adjustments:
            if adjust.seat in self.seats:
                found[max(self.state.turns_by(adjust.seat, index), 1)].append((index, adjust))
        return found

    def _adjustment(self, index: int, adjust: Adjust, top: float) -> list[Tile]:
        scene, palette = self.scene, self.palette
        cell = Tile(
            f"adjusted-{index}",
            self._place(adjust.seat, top, self.row_height),
            (Run(self.words.signed(adjust.points), 19, palette.gold, bold=True),),
            name=amendment_line(self.words, scene.game, adjust),
            tap=None if scene.is_guest else partial(scene.actions.readjust, index, adjust),
        )
        return [*self._row(f"adjustment-{index}", "±", top, palette.gold_tint), cell]

    def _column_keys(self) -> list[Tile]:
        scene, seats, count = self.scene, self.seats, len(self.state.names)
        if len(seats) == count:
            return []
        ways = (
            ("earlier", Role.EARLIER_COLUMNS, seats.start, max(seats.start - len(seats), 0), MARGIN),
            ("later", Role.LATER_COLUMNS, count - seats.stop, seats.stop, scene.room.width - MARGIN - ARROW_WIDTH),
        )
        return [
            widgets.key(
                scene,
                way,
                self.words(f"play.{way}", count=hidden),
                partial(scene.actions.show_columns, first),
                enabled=bool(hidden),
            )._replace(
                rect=Rect(left, 0, ARROW_WIDTH, TARGET), name=self.words(f"play.{way}-name"), repeats=True, role=role
            )
            for way, role, hidden, first, left in ways
        ]

    def _page_keys(self) -> list[Tile]:
        scene, words, keys = self.scene, self.words, []
        beside = MARGIN + (ARROW_WIDTH if len(self.seats) < len(self.state.names) else 0)
        width = min(scene.room.width / 2 - beside - 8, 110)
        for way, page, left in (("before", self.page - 1, -width - 2), ("after", self.page + 1, 2)):
            if 0 <= page <= self.last_page:
                rounds = self._rounds(page)
                span = {"first": rounds[0], "last": rounds[-1]}
                label, name = words(f"points.rounds-{way}", **span), words("points.rounds", **span)
                key = widgets.key(scene, way, label, partial(scene.actions.show_page, self.own_page - page))
                rect = Rect(scene.room.width / 2 + left, 0, width, TARGET)
                keys.append(
                    key._replace(runs=(key.runs[0]._replace(size=14),), name=name, rect=rect, lines=1, repeats=True)
                )
        return keys


def points_dock(scene: Scene[PointsPad]) -> Dock:
    digits = grid(widgets.digit_keys(scene), 5, 60 if scene.room.is_tall else TARGET)
    foot = widgets.last_line(scene, (_minus_key(scene), SIDE_KEY), (_score_key(scene), Share(1)))
    return Dock(_catching_up(scene), [*digits, foot], _prompt(scene))


def _prompt(scene: Scene[PointsPad]) -> Prompt:
    """The line above the keys that asks for a score.

    It ends in the number being typed or, before any is, in the key that ends a game with no fixed end.
    """
    pad, words, last = scene.pad, scene.words, None
    if pad.digits or pad.is_negative:
        figure = words.with_sign(True, words.digits(pad.digits)) if pad.is_negative else words.digits(pad.digits)
        runs = (Run(figure, 30, scene.palette.on_player, bold=True),)
        last = Tile("typed", runs=runs, skin=Skin(scene.colour_of(pad.seat), None, RADIUS))
    elif cast(ScorePad, scene.game.rules).is_open_ended and not (scene.is_guest or pad.is_correcting):
        finish = widgets.key(scene, "finish", words("key.finish"), scene.entering(PointsPad.finish))
        last = finish._replace(says_ending=True)
    return Prompt(pad.seat, last_event(words, scene.game) or words("why.no-points-typed"), last)


def _minus_key(scene: Scene[PointsPad]) -> Tile:
    key = widgets.key(
        scene, "minus", MINUS, scene.entering(PointsPad.minus), strong=scene.pad.is_negative, shortcuts=MINUS_KEYS
    )
    return key._replace(runs=(key.runs[0]._replace(size=26),), name=scene.words("key.minus"), lines=1)


def _score_key(scene: Scene[PointsPad]) -> Tile:
    pad, words, tap = scene.pad, scene.words, scene.entering(PointsPad.score)
    if not pad.digits:
        return widgets.key(scene, "hold", words("key.score"), tap, enabled=False, shortcuts=ENTER, icon=Icon.HOLD)
    points = int(pad.draft.typed or 0)
    label = words("key.score-points", points=points)
    makes = words("key.makes", total=pad.state.totals[pad.seat] + points)
    return widgets.key(scene, "hold", label, tap, strong=True, shortcuts=ENTER, icon=Icon.HOLD, note=makes)


def _catching_up(scene: Scene[PointsPad]) -> list[Line]:
    """The key that enters a 0 for each missed round, if the player is at least two behind.

    The last player in a round is always one behind.
    """
    pad = scene.pad
    if pad.missed < 2 or pad.is_correcting:
        return []
    label = scene.words("key.catch-up", count=pad.missed)
    return [Line(TARGET, [(widgets.key(scene, "catch-up", label, scene.entering(PointsPad.catch_up)), Share(1))])]


POINTS = Display(points_dock, rounds_board, rounds_board, {"turns": turns_without_dice}, looking=removing_panel)
