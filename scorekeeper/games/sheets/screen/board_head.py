"""The top of the score sheet: each player's animal, name and total, and the columns' headings."""

from functools import partial
from math import ceil

from scorekeeper.family.screen.fitting import BOLD_WIDTH
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import ROUND, START, Rect, Role, Run, Skin, Tile
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.state import SheetState
from scorekeeper.games.sheets.rules.sums import column_head
from scorekeeper.games.sheets.screen.board_plan import ANIMAL_EMS, HEAD_GROWTH, Plan
from scorekeeper.language.widths import ems

NAME_SIZE, SMALLEST_NAME, TOTAL_SIZE, MARK_SIZE = 15, 11, 23, 11


def turn_count(scene: Scene[SheetPad]) -> str:
    """The title's second line, such as "Turn 6 of 18"."""
    turn, turns = scene.pad.rules.progress(scene.pad.state)
    return scene.words("sheet.turn-of", turn=turn, turns=turns)


class Head:
    """The score sheet's header, which never scrolls.

    Each player's total stands above their column or, if some columns are out of sight, in a tab that shows them.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._players = Rect(0, 0, plan.paper.width, plan.players_height)
        self._columns = self._players._replace(top=plan.players_height, height=plan.head - plan.players_height)
        self._places = [self._place(seat) for seat in plan.scene.pad.state.seats]
        self._labels = [*self._names(), *self._column_heads()]

    def tiles(self, state: SheetState, lit: int | None) -> list[Tile]:
        """The drawn elements of the sheet's header, with the player at index `lit` highlighted.

        The state may be a correction's preview.
        """
        plan, scene, palette = self._plan, self._plan.scene, self._plan.scene.palette
        whole = self._players._replace(height=plan.head)
        tiles = [Tile("paper", whole, skin=Skin(palette.card))]
        tiles += plan.tints(state, lit, self._columns if plan.has_tabs else whole)
        if plan.has_tabs:
            tiles.append(Tile("tabs", self._players, skin=Skin(palette.dock)))
            for at, seat in enumerate(plan.seats):
                tiles.append(Tile(f"tab-{at}", self._places[seat].inset(1, 1), skin=Skin(palette.card, None, 8)))
            skin = Skin() if lit is None else Skin(scene.tint_of(lit), scene.colour_of(lit), 8, 2)
            tiles.append(Tile("movers-tab", self._places[lit or 0].inset(1, 1), skin=skin))
        owing = set() if state.finished else scene.pad.rules.owing(state)
        totals = (tile for seat in state.seats for tile in self._total(state, seat, seat in owing, lit))
        return [*tiles, *self._labels, *totals]

    def _place(self, seat: int) -> Rect:
        plan = self._plan
        if not plan.has_tabs:
            return plan.span(seat, self._players)
        line, at = divmod(seat, ceil(len(plan.scene.pad.state.names) / plan.tab_lines))
        height = plan.players_height / plan.tab_lines
        return Rect(at * plan.head_width, line * height, plan.head_width, height)

    def _split(self, seat: int) -> tuple[Rect, Rect]:
        """Two rectangles in the sheet's header: one for the player's name or animal, and one for their total.

        In a tab of little height they lie side by side.
        """
        place = self._places[seat]
        if self._plan.tab_lines > 1:
            who = place._replace(left=place.left + 3, width=place.width * 0.36)
            return who, place._replace(left=who.right, width=place.right - who.right - 2)
        total = 28 * min(max(self._plan.scene.room.text_scale, 1), HEAD_GROWTH)
        who = place._replace(top=3, height=place.height - total - 4)
        return who, place._replace(top=place.height - total - 1, height=total)

    def _names(self) -> list[Tile]:
        plan, scene, tiles = self._plan, self._plan.scene, []
        for seat in scene.pad.state.seats:
            place = self._split(seat)[0]
            if plan.tab_lines > 1:
                animal = Run(scene.animal_of(seat), NAME_SIZE, scene.colour_of(seat), True)
                tiles.append(Tile(f"who-{seat}", place, (animal,), name=" ", padding=0))
            else:
                tiles.append(self._name(f"who-{seat}", seat, place, plan.animals_above))
        return tiles

    def _name(self, tile_id: str, seat: int, place: Rect, animal_above: bool = False) -> Tile:
        """Draws a player's animal avatar and name. All names get one size, and those still too long are shortened."""
        scene, animal = self._plan.scene, 0 if animal_above else ANIMAL_EMS
        room = (place.width - 2) / BOLD_WIDTH
        size = max(room / (max(map(ems, scene.pad.state.names)) + animal), SMALLEST_NAME + (not animal_above))
        name = scene.short_name(seat, size, room - animal * size + 0.01)
        text = scene.animal_of(seat) + ("\n" if animal_above else " ") + name
        label = Run(text, min(size / scene.room.text_scale, NAME_SIZE), scene.colour_of(seat), True)
        return Tile(tile_id, place, (label,), name=" ", lines=1 + animal_above, padding=0)

    def _column_heads(self) -> list[Tile]:
        plan, scene, line = self._plan, self._plan.scene, self._columns
        if not plan.has_columns:
            lanes, above = plan.lanes if plan.has_tabs else [], plan.animals_above_columns
            return [
                self._name(f"column-{at}", lane.seat, plan.place(lane, line), above) for at, lane in enumerate(lanes)
            ]
        tiles = []
        if plan.has_tabs:
            whose = self._name("whose", plan.seats.start, line._replace(left=6, width=plan.names_width - 6))
            tiles.append(whose._replace(name=scene.name(plan.seats.start), align=START))
        for at, lane in enumerate(plan.lanes):
            head = Run(column_head(scene.words, plan.definition, lane.column), 15, scene.colour_of(lane.seat), True)
            tiles.append(Tile(f"column-{at}", plan.place(lane, line), (head,), name=" ", padding=1))
        return tiles

    def _total(self, state: SheetState, seat: int, owes: bool, lit: int | None) -> list[Tile]:
        """The drawn elements for a player's total in the header, and for the button that covers their part of the
        header.
        """
        plan, scene, words, palette = self._plan, self._plan.scene, self._plan.scene.words, self._plan.scene.palette
        place, total, won = self._split(seat)[1], words.number(state.totals[seat]), seat in state.counted_winners
        would_change = state.totals[seat] != scene.pad.state.totals[seat]
        ink = palette.gold if would_change else palette.on_amber if won else palette.ink
        has_left, scale = seat in state.left, scene.room.text_scale
        size = min(TOTAL_SIZE, place.width / 2.6 / scale)  # the same for all: three figures, and a gap
        runs: tuple[Run, ...] = (Run(total, size, palette.muted if has_left else ink, True, struck=has_left),)
        mark = words("play.left") if has_left else words("play.owes") if owes else ""
        if mark and (ems(total) * size + ems(f" {mark}") * MARK_SIZE) * scale * BOLD_WIDTH <= place.width - 2:
            runs += (Run(f" {mark}", MARK_SIZE, palette.red, True),)
        elif owes:
            runs += (Run("!", size * 0.7, palette.red, True),)
        skin = Skin(palette.amber, None, ROUND) if won and not would_change else Skin()
        spoken = [
            words("summary.score", name=scene.name(seat), total=total),
            mark,
            words("sheet.winner") if won else "",
            words("play.to-move") if seat == lit and not scene.view.mode else "",
        ]
        tap, role = scene.naming(seat), Role.PLAIN
        if seat not in plan.seats:
            spoken.append(words("play.show-columns"))
            tap = partial(scene.actions.show_columns, seat // len(plan.seats) * len(plan.seats))
            role = {plan.seats.start - 1: Role.EARLIER_COLUMNS, plan.seats.stop: Role.LATER_COLUMNS}.get(seat, role)
        pill = place.inset(max((place.width - 72 * scale) / 2, 1) if won else 1)
        return [
            Tile(f"total-{seat}", pill, runs, skin, name=" ", padding=2),
            Tile(f"head-{seat}", self._places[seat], name=words.dotted(spoken), tap=tap, role=role),
        ]
