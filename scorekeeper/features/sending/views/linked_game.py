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
from scorekeeper.family.screen.tile import DICE_FONT, throws_glyphs
from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.features.backup.views import show_preview
from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.sending.packing import read_link
from scorekeeper.features.sharing.describe import describe
from scorekeeper.language.dates import when_played
from scorekeeper.language.short_names import short_names
from scorekeeper.notation.steps import finish
from scorekeeper.store.games.stored import find_game
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import card, column, main_button, text
from scorekeeper.ui.widgets.frame import MARGIN, WIDEST, framed, title_bar

ROUTE = "/receive/game"
ROW_HEIGHT, ROW_NAMES, CELL_TEXT = 30, 190, 15
LEAST_NAME = 3
"""The width that a player's name is given however many play, in ems."""
DIE, DICE_IN_LINE = 18, 7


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
        room = (min(ui.size[0], WIDEST) - ROW_NAMES) / len(names) / CELL_TEXT
        short = dict(zip(names, short_names(words, names, max(room, LEAST_NAME)), strict=True))
        sheet, narrow = describe(wording, record, words.name), describe(wording, record, short.__getitem__)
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

    def _table(self, table: PrintedTable) -> ft.Control:
        ui, height = self.ui, ROW_HEIGHT * self.ui.text_scale
        grid = ft.DataTable(
            [
                ft.DataColumn(label=self._cell(cell, bold=True), numeric=align == ">")
                for cell, align in zip(table.head, table.aligns, strict=True)
            ],
            [
                ft.DataRow(
                    [ft.DataCell(self._cell(cell, bold=row.weight is not Weight.PLAIN)) for cell in row.cells],
                    color=None if row.weight is Weight.PLAIN else ui.palette.tint,
                )
                for row in table.rows
            ],
            heading_row_height=height + 8,
            data_row_min_height=height,
            data_row_max_height=math.inf,
            column_spacing=12,
            horizontal_margin=12,
            horizontal_lines=ft.BorderSide(1, ui.palette.line),
        )
        # The empty box makes a narrow table fill the card. A wide one scrolls.
        least = ft.Container(width=min(ui.size[0], WIDEST) - 2 * MARGIN - 2)
        stretched = column([least, grid], 0)
        stretched.intrinsic_width = True
        box = card(ui, ft.Row([stretched], scroll=ft.ScrollMode.AUTO), 0)
        box.clip_behavior = ft.ClipBehavior.ANTI_ALIAS
        return box

    def _cell(self, cell: Cell, bold: bool) -> ft.Control:
        palette = self.ui.palette
        colour = {Tone.QUIET: palette.muted, Tone.LOSS: palette.red, Tone.WINNER: palette.accent}.get(cell.tone)
        shown = text(cell.text + cell.mark, CELL_TEXT, colour, bold or cell.tone is Tone.WINNER)
        if cell.throws and not cell.text:
            shown.value, shown.font_family, shown.size = throws_glyphs(cell.throws), DICE_FONT, DIE
            shown.width = DIE * DICE_IN_LINE if sum(map(len, cell.throws)) >= DICE_IN_LINE else None
            shown.semantics_label = self.ui.words.filled_in(cell.throws)
        return shown
