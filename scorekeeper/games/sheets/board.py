"""The score sheet. Row names stay put; when the players don't all fit, a window of columns follows the mover."""

from functools import partial
from typing import cast

from scorekeeper.core.correction import Correction
from scorekeeper.games.sheets.edits import unticking
from scorekeeper.games.sheets.pad import SheetPad
from scorekeeper.games.sheets.state import SheetTurn
from scorekeeper.games.sheets.sums import block_bonus, block_sum, pace, to_go
from scorekeeper.text.widths import ems
from scorekeeper.tiles.fitting import shortened
from scorekeeper.tiles.scene import Board, Looking, Scene
from scorekeeper.tiles.tile import START, TARGET, Rect, Run, Skin, Tile

LEAST_ROW, SCROLLED_ROW, MOST_ROW = 17, 26, 44
LEAST_COLUMN = 54
UNTICK_SHARE = 0.36


def columns_shown(scene: Scene[SheetPad]) -> range:
    seats = len(scene.pad.state.names)
    count = min(
        seats, max(int((scene.width - _least_names_width(scene)) / (LEAST_COLUMN * min(scene.text_scale, 1.4))), 1)
    )
    first = scene.view.first_column
    if first is None:
        mode = scene.view.mode
        first = (mode.turn.seat if isinstance(mode, Looking) else scene.pad.seat) // count * count
    first = max(min(first, seats - count), 0)
    return range(first, first + count)


def sheet_board(scene: Scene[SheetPad]) -> Board:
    pad, mode = scene.pad, scene.view.mode
    mover = None if pad.state.finished or isinstance(mode, Correction) else pad.seat
    marked = (
        cast(SheetTurn, mode.turn).cell
        if isinstance(mode, Looking)
        else pad.target and pad.rules.cell_for(pad.state, pad.seat, pad.target)
    )
    # Most taps enter a face and don't change the sheet, so the last drawing is reused.
    key = (
        pad.state.turns,
        pad.state.ticks,
        pad.state.left,
        pad.state.names,
        tuple(scene.colours),
        mover,
        marked,
        columns_shown(scene),
        scene.height,
    )
    if scene.memo.get("drawn") != key:
        scene.memo.update(drawn=key, board=_Drawing(scene, mover).board(marked))
    board: Board = scene.memo["board"]
    return board


def _least_names_width(scene: Scene[SheetPad]) -> float:
    return (118 if scene.width >= 360 else 100) * min(scene.text_scale, 1.6)


class _Drawing:
    def __init__(self, scene: Scene[SheetPad], mover: int | None) -> None:
        self.scene, self.mover = scene, mover
        self.rules, self.state, self.words, self.palette = scene.pad.rules, scene.pad.state, scene.words, scene.palette
        self.seats = columns_shown(scene)
        self.names_width = max(_least_names_width(scene), min(scene.width - 64 * len(self.seats), scene.width * 0.42))
        self.column = (scene.width - self.names_width) / len(self.seats)
        self.head = (52 if scene.roomy else 42) * min(scene.text_scale, 1.5)
        self.upper_block = self.rules.definition.upper()
        self.lines = self._lines()
        scrolls_anyway = scene.height <= max(330, 0.75 * scene.width)
        least = (SCROLLED_ROW if scrolls_anyway else LEAST_ROW) * scene.text_scale
        self.row = int(min(max((scene.height - self.head) / len(self.lines), least), MOST_ROW * scene.text_scale))
        self.size = min(self.row / scene.text_scale * 0.5 + 4, 18)
        longest = max(ems(self.words(f"row.{row}")) for row in self.rules.rows)
        self.name_size = min(self.size, 16, max((self.names_width - 12) / longest, 12) / scene.text_scale)

    def _lines(self) -> list[str]:
        """The cells and the summary lines, from the top."""
        upper = self.upper_block
        lines = [*upper.cells, "upper"]
        if upper.bonus and not upper.is_signed:
            lines.append("to-go")
        lines += [cell for cell in self.rules.cell_rows if cell not in upper.cells]
        if self.rules.has_extras:
            lines.append("extra")
        return lines

    def board(self, marked: str | None) -> Board:
        width, height, palette = self.scene.width, self.row * len(self.lines), self.palette
        tiles = [Tile("paper", Rect(0, 0, width, height), skin=Skin(palette.card)), self._mover_light(height)]
        for index, cell in enumerate(self.lines):
            line = Rect(0, index * self.row, width, self.row)
            tiles.append(Tile(f"rule-{index}", line._replace(height=1), skin=Skin(palette.line)))
            tiles += self._summary(cell, line) if cell in _SUMMARIES else self._row(cell, line)
        top = self.lines.index(marked) * self.row if marked else 0
        frame = Skin(None, palette.gold, 0, 2) if marked else Skin()
        tiles.insert(2, Tile("marked", Rect(0, top, width, self.row + 1), skin=frame))
        return Board(self._heads(), self.head, tiles, height, top + self.row / 2 if marked else None)

    def _place(self, seat: int, line: Rect) -> Rect:
        return Rect(self.names_width + self.seats.index(seat) * self.column, line.top, self.column, line.height)

    def _mover_light(self, height: float) -> Tile:
        if self.mover is None or self.mover not in self.seats:
            return Tile("mover", Rect(0, 0, 0, height))
        return Tile("mover", self._place(self.mover, Rect(height=height)), skin=Skin(self.palette.tint))

    def _heads(self) -> list[Tile]:
        scene, state, words, palette = self.scene, self.state, self.words, self.palette
        line = Rect(0, 0, scene.width, self.head)
        tiles = [Tile("paper", line, skin=Skin(palette.card)), self._mover_light(self.head), *self._arrows()]
        above = Rect(top=1, height=self.head * 0.42)
        below = Rect(top=above.height, height=self.head - above.height - 3)
        owing = set() if state.finished else self.rules.owing(state)
        for column, seat in enumerate(self.seats):
            name, total = scene.name(seat), words.number(state.totals[seat])
            mark = words("play.left") if seat in state.left else words("play.owes") if seat in owing else ""
            who = (Run(shortened(name, 12, self.column - 4), 15, scene.colour_of(seat), True),)
            score: tuple[Run, ...] = (Run(total, 20, palette.ink, True),)
            if mark:
                score += (Run(f" {mark}", 11, palette.red, True),)
            moving = words("play.to-move") if seat == self.mover else ""
            spoken = words.dotted([words("summary.score", name=name, total=total), mark, moving])
            tap = scene.entering(partial(SheetPad.name, seat=seat))
            tiles += [
                Tile(f"who-{column}", self._place(seat, above), who, name=" ", padding=1),
                Tile(f"total-{column}", self._place(seat, below), score, name=" ", padding=1),
                Tile(f"head-{column}", self._place(seat, line), name=spoken, tap=tap),
            ]
        if self.mover in self.seats and self.mover is not None:
            under = self._place(self.mover, Rect(0, self.head - 3, 0, 3))
            tiles.append(Tile("underline", under, skin=Skin(self.scene.colour_of(self.mover))))
        return tiles

    def _arrows(self) -> list[Tile]:
        seats, hidden_after = self.seats, len(self.state.names) - self.seats.stop
        tiles = []
        for index, (way, hidden) in enumerate((("earlier", seats.start), ("later", hidden_after))):
            if len(seats) < len(self.state.names):
                turn = partial(self.scene.actions.look, first_column=seats.start + len(seats) * (2 * index - 1))
                key = self.scene.key(
                    way, self.words(f"play.{way}", count=hidden or "").strip(), turn, enabled=hidden > 0
                )
                rect = Rect(3 + index * 47, 3, 44, self.head - 6)
                runs = (key.runs[0]._replace(size=14),)
                tiles.append(
                    key._replace(rect=rect, runs=runs, name=self.words(f"play.{way}-name"), repeats=True, lines=1)
                )
        return tiles

    def _row(self, cell: str, line: Rect) -> list[Tile]:
        scene, words, palette = self.scene, self.words, self.palette
        row, target = self.rules.cell_rows[cell], self.rules.definition.target_of(cell)
        label = (Run(words(f"row.{row}"), self.name_size, palette.ink),)
        tap = scene.entering(partial(SheetPad.tap_row, row=target))
        name = words("play.row-name", row=row)
        tiles = [
            Tile(
                f"row-{cell}", line._replace(width=self.names_width), label, name=name, tap=tap, align=START, padding=6
            )
        ]
        for column, seat in enumerate(self.seats):
            runs: tuple[Run, ...] = ()
            if turn := self.state.cells[seat].get(cell):
                score = words.cell(turn.points, signed=row in self.rules.signed_rows)
                runs = (Run(score, self.size, palette.red if turn.points < 0 else palette.ink),)
                if turn.first_throw:
                    runs += (Run(words("play.first-mark"), self.size * 0.62, palette.gold, True),)
                score, tap = score if turn.points else words.number(0), scene.looking_at(turn)
            else:
                score, tap = words("fix.empty"), scene.entering(partial(SheetPad.tap_row, row=target, seat=seat))
            name = words("play.cell", name=self.state.names[seat], row=row, score=score)
            tiles.append(Tile(f"cell-{column}-{cell}", self._place(seat, line), runs, name=name, tap=tap, padding=1))
        return tiles

    def _summary(self, kind: str, line: Rect) -> list[Tile]:
        """A shaded line that sums up each player's cells."""
        words, palette, rules = self.words, self.palette, self.rules
        title, terms = words(f"sheet.{kind}.{rules.name}" if kind == "upper" else f"sheet.{kind}"), ""
        if kind == "upper" and (bonus := self.upper_block.bonus) and bonus.reward:
            key = "sheet.terms.signed" if self.upper_block.is_signed else "sheet.terms.plain"
            terms = words(key if self.names_width > 150 else f"{key}.short", goal=bonus.goal, reward=bonus.reward)
        label = (
            Run(title, min(self.size, 16), palette.ink, True),
            Run(f" {terms}", min(self.size, 16) - 3, palette.muted),
        )
        takes_ticks = kind == "extra" and not self.scene.is_guest
        tap = self.scene.entering(SheetPad.tick) if takes_ticks else None
        tiles = [
            Tile(f"{kind}-band", line, skin=Skin(palette.dock)),
            Tile(kind, line._replace(width=self.names_width), label, tap=tap, align=START, padding=6),
        ]
        for column, seat in enumerate(self.seats):
            runs = _SUMMARIES[kind](self, seat)
            score = "".join(run.text for run in runs)
            name = words("play.upper-cell", name=self.state.names[seat], title=title, score=score)
            place, lines = self._place(seat, line), 1 + score.count("\n")
            tile = Tile(f"{kind}-{column}", place, runs, name=name, padding=1, lines=lines)
            tiles += self._tickable(tile, seat) if takes_ticks else [tile]
        return tiles

    def _tickable(self, cell: Tile, seat: int) -> list[Tile]:
        """A tap on the cell adds an extra Yahtzee. Once one is added, a × beside it takes one back."""
        scene, rect = self.scene, cell.rect
        cell = cell._replace(tap=scene.entering(partial(SheetPad.tick, seat=seat)))
        if not self.rules.ticked(self.state, seat):
            return [cell]
        width = min(rect.width * UNTICK_SHARE, TARGET)
        untick = Tile(
            f"un{cell.id}",
            rect._replace(left=rect.left + rect.width - width, width=width),
            (Run("×", self.size, self.palette.muted, True),),
            name=self.words("play.untick", name=self.state.names[seat]),
            tap=partial(scene.actions.propose, partial(unticking, seat=seat)),
            padding=0,
        )
        return [cell._replace(rect=rect._replace(width=rect.width - width)), untick]

    def upper(self, seat: int) -> tuple[Run, ...]:
        words, palette, block, cells = self.words, self.palette, self.upper_block, self.state.cells[seat]
        points, bonus = block_sum(block, cells), block_bonus(block, cells)
        shown = words.signed(points) if block.is_signed else words.number(points)
        if bonus:
            result = Run(words.number(points + bonus), self.size, palette.ink, True)
            return Run(words("sheet.becomes", points=shown), self.size - 4, palette.muted), result
        runs = (Run(shown, self.size, palette.red if points < 0 else palette.ink, True),)
        if not block.is_signed and bonus is None and (ahead := pace(block, cells)):
            return *runs, Run(
                f" {words.signed(ahead)}", self.size - 4, palette.red if ahead < 0 else palette.accent, True
            )
        return runs

    def to_go(self, seat: int) -> tuple[Run, ...]:
        block, words, palette, cells = self.upper_block, self.words, self.palette, self.state.cells[seat]
        if block_bonus(block, cells) is not None:
            earned = not to_go(block, cells)
            return (Run(words("sheet.bonus-earned" if earned else "sheet.bonus-missed"), self.size - 2, palette.muted),)
        behind, figure = pace(block, cells) < 0, Run(words.number(to_go(block, cells)), self.size, palette.ink, True)
        note = Run(words("sheet.behind" if behind else "sheet.on-pace"), 11, palette.red if behind else palette.accent)
        if self.row >= 32:
            return figure, note._replace(text=f"\n{note.text}")
        return (figure,) if behind else (figure, note._replace(text=" ✓"))

    def extra(self, seat: int) -> tuple[Run, ...]:
        return (Run(self.words.cell(self.rules.extras(self.state, seat)), self.size, self.palette.ink, True),)


_SUMMARIES = {"upper": _Drawing.upper, "to-go": _Drawing.to_go, "extra": _Drawing.extra}
