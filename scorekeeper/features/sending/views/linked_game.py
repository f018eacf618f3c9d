"""The screen that a link opens: one game's sheet, which is stored only if the player keeps it."""

import math
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import islice

import flet as ft

from scorekeeper.core.game import Record
from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.family.printout import Cell, PrintedTable, Tone, Weight
from scorekeeper.family.screen.fitting import BOLD_WIDTH
from scorekeeper.family.screen.tile import DICE_FONT, throws_glyphs
from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.features.backup.views import show_preview
from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.sending.packing import read_link
from scorekeeper.features.sharing.describe import describe
from scorekeeper.language.dates import when_played
from scorekeeper.language.short_names import short_names
from scorekeeper.language.widths import ems
from scorekeeper.notation.steps import finish
from scorekeeper.store.games.stored import find_game
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import card, column, main_button, text
from scorekeeper.ui.widgets.frame import MARGIN, WIDEST, framed, title_bar

ROUTE = "/receive/game"
ROW_HEIGHT, CELL_TEXT, GAP, EDGE = 30, 15, 6, 8
LEAST_NAME = 2
"""The width that a player's name is given however many play, in ems."""
DIE, FEWEST_DICE, MOST_DICE = 18, 3, 7
"""The size of a die, and how many a line holds in a narrow and in a wide column."""


@dataclass
class LastLink:
    """The link that this session opened last. It is kept here, so that the address bar need not hold the game."""

    address: str = ""


async def open_link(ui: Ui, pasted: str) -> None:
    """Opens the sheet of the game in a link, or raises a `Refusal` that says what is wrong with the link."""
    _game_in(read_link(pasted))
    ui.kept(LastLink).address = pasted
    await ui.navigation.go(ROUTE)


def _game_in(sent: bytes) -> Record:
    match list(islice(finish(opening(sent)).games, 2)):
        case [LineRefusal() as refusal, *_]:
            raise refusal
        case [Record() as record]:
            return record
    raise Refusal("link-foreign")


class LinkedGameScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        self.ui, words, last = ui, ui.words, ui.kept(LastLink)
        if ui.navigation.route != ROUTE:
            last.address = ui.navigation.route
            ui.navigation.correct(ROUTE)
        if not last.address:
            raise Refusal("link-closed")
        self._sent = read_link(last.address)
        record = _game_in(self._sent)
        names, wording = record.game.state.names, words.about(record.game.rules.name)
        self._width, self._em = min(ui.size[0], WIDEST) - 2 * MARGIN - 2, CELL_TEXT * ui.text_scale * BOLD_WIDTH
        sheet = describe(wording, record, words.name)
        labels, _ = self._span(sheet.body.tables[0], 0)
        room = min((self._width - 2 * EDGE - labels) / len(names) - GAP, self._width / 3) / self._em
        short = dict(zip(names, short_names(words, names, max(room, LEAST_NAME)), strict=True))
        narrow = describe(wording, record, short.__getitem__)
        verdict = text(sheet.verdict, 20, ui.palette.on_felt, bold=True)
        verdict.text_align = ft.TextAlign.CENTER
        remarks = [*sheet.body.footnotes, *sheet.events, *sheet.house_rules, *map(words.typed, sheet.note.splitlines())]
        body = [
            ft.Container(verdict, bgcolor=ui.palette.felt, border_radius=18, padding=14),
            *map(self._table, narrow.body.tables),
            *(text(remark, 14, ui.palette.muted) for remark in remarks),
        ]
        keep = main_button(ui, words("receive.keep" if sheet.finished else "receive.play-on"), self._keep)
        foot = column([text(words("receive.not-stored"), 14, ui.palette.muted), keep], 6)
        when = text(when_played(words, record.date, date.today()), 14, ui.palette.muted)
        bar = title_bar(ui, sheet.title, partial(ui.navigation.back, past=ROUTE), subtitle=when)
        self.root = framed(ui, bar, body, ft.Container(foot, padding=ui.sides(MARGIN, MARGIN, 6, 10)))

    def resized(self) -> bool:
        return True

    async def _keep(self) -> None:
        """Stores the game and opens it. If that would change anything else, the import's preview comes first."""
        ui = self.ui
        if not restore(ui.store, self._sent, dry_run=True).only_adds:
            await show_preview(ui, self._sent)
            return
        (game,) = restore(ui.store, self._sent).games
        await ui.store.durable()
        ui.tables.reload()
        await ui.navigation.replace(f"/game/{find_game(ui.store, game.uid)}")

    def _span(self, table: PrintedTable, at: int) -> tuple[float, float]:
        """Returns a column's width with its words and dice broken over lines, and without."""
        head, cells = ems(table.head[at].text), [row.cells[at] for row in table.rows]
        texts = {cell.text + cell.mark for cell in cells}
        pieces = {word for one in texts for word in one.split(" ")} if table.aligns[at] == "<" else texts
        dice = max((len(throws_glyphs(cell.throws)) for cell in cells if not cell.text), default=0)
        least, most = (
            max(max([head, *map(ems, some)]) * self._em, min(dice, in_line) * DIE * self.ui.text_scale + 1)
            for some, in_line in ((pieces, FEWEST_DICE), (texts, MOST_DICE))
        )
        return least, most

    def _widths(self, table: PrintedTable) -> list[float | None]:
        """Returns the width of each column of words or dice, broken over lines as far as the screen needs."""
        spans = [self._span(table, at) for at in range(len(table.head))]
        spare = self._width - 2 * EDGE - GAP * (len(spans) - 1) - sum(least for least, _ in spans)
        share = min(max(spare, 0) / (sum(most - least for least, most in spans) or 1), 1)
        return [
            least + share * (most - least) if align == "<" else None
            for (least, most), align in zip(spans, table.aligns, strict=True)
        ]

    def _table(self, table: PrintedTable) -> ft.Control:
        ui, height, widths = self.ui, ROW_HEIGHT * self.ui.text_scale, self._widths(table)
        grid = ft.DataTable(
            [
                ft.DataColumn(label=self._cell(cell, bold=True), numeric=align == ">")
                for cell, align in zip(table.head, table.aligns, strict=True)
            ],
            [
                ft.DataRow(
                    [
                        ft.DataCell(self._cell(cell, row.weight is not Weight.PLAIN, width))
                        for cell, width in zip(row.cells, widths, strict=True)
                    ],
                    color=None if row.weight is Weight.PLAIN else ui.palette.tint,
                )
                for row in table.rows
            ],
            heading_row_height=height + 8,
            data_row_min_height=height,
            data_row_max_height=math.inf,
            column_spacing=GAP,
            horizontal_margin=EDGE,
            horizontal_lines=ft.BorderSide(1, ui.palette.line),
        )
        # The empty box makes a narrow table fill the card. One that still doesn't fit scrolls.
        least = ft.Container(width=self._width)
        stretched = column([least, grid], 0)
        stretched.intrinsic_width = True
        box = card(ui, ft.Row([stretched], scroll=ft.ScrollMode.AUTO), 0)
        box.clip_behavior = ft.ClipBehavior.ANTI_ALIAS
        return box

    def _cell(self, cell: Cell, bold: bool, width: float | None = None) -> ft.Control:
        palette = self.ui.palette
        colour = {Tone.QUIET: palette.muted, Tone.LOSS: palette.red, Tone.WINNER: palette.accent}.get(cell.tone)
        shown = text(cell.text + cell.mark, CELL_TEXT, colour, bold or cell.tone is Tone.WINNER)
        shown.width = width
        if cell.throws and not cell.text:
            shown.value, shown.font_family, shown.size = throws_glyphs(cell.throws), DICE_FONT, DIE
            shown.semantics_label = self.ui.words.filled_in(cell.throws)
        return shown
