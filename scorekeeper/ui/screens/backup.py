"""Games in and out: a backup, a spreadsheet, and restoring with a preview."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TypeVar

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.backup_lines import Backup, opening
from scorekeeper.notation.reader import read_rules
from scorekeeper.notation.refusals import LineRefusal
from scorekeeper.notation.seal import Seal
from scorekeeper.notation.steps import Steps
from scorekeeper.store.exchange.backup import Arrival, Restored, backup_text, game_count, restoring
from scorekeeper.store.exchange.importing import FATES, CopyToKeep, Fate
from scorekeeper.store.exchange.spreadsheet import csv_text
from scorekeeper.store.settings.values import remember
from scorekeeper.text.dates import day_heading
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.editor.receiving import rules_preview
from scorekeeper.ui.widgets.controls import button, card, chip, column, heading, main_button, text, text_field, wrapped
from scorekeeper.ui.widgets.frame import framed, title_bar
from scorekeeper.ui.widgets.notices import LAST_BACKUP, last_backup_line

MOST_LISTED = 12
MOST_NAMED = 6
# Long work pauses so that other phones can play. A tap needs several turns of the event loop, so sleep(0) won't do.
WORK_SECONDS, REST_SECONDS = 0.03, 0.002
REDRAW_SECONDS = 0.2
# These concern the whole file, so they are shown without a line number.
WHOLE_FILE = ("backup-cut-short", "damaged-backup", "picture", "workbook", "spreadsheet")
T = TypeVar("T")


class BackupScreen(Screen):
    def __init__(self, ui: Ui, for_rules: bool = False) -> None:
        """With `for_rules` it offers only to take in a game that a friend has sent."""
        self.ui, words = ui, ui.words
        self.last = text(last_backup_line(ui), 15, bold=True)
        self.typed = text_field(ui, words("backup.paste"))
        self.typed.multiline, self.typed.min_lines, self.typed.max_lines = True, 3, 8
        self.typed.autocorrect = False
        self.typed.hint_text = words("backup.example")
        self.outcome = column([])
        self._is_open, self._is_busy = True, False
        ui.shell.files.on_result = self._picked
        pick = button(ui, words("editor.receive.pick" if for_rules else "backup.pick"), lambda: None)
        # iOS opens the file chooser only straight from a tap, so this runs in the client, not in Python.
        pick.action = ft.PickFiles(ui.shell.files, with_data=True, cancel_upload_on_window_blur=False)
        warning = [text(words("notice.may-clear"), 15, ui.palette.red)] if ui.device.may_clear_games else []
        title, above = (
            words("backup.title"),
            [
                heading(ui, words("backup.out")),
                card(ui, column([text(words("backup.about"), 15), *warning, self.last])),
                main_button(ui, words("backup.make"), self._back_up),
                button(ui, words("backup.csv"), self._spreadsheet),
                heading(ui, words("backup.in")),
            ],
        )
        if for_rules:
            title, above = words("home.receive"), [text(words("editor.receive.about"), 15)]
            self.typed.label, self.typed.hint_text = words("editor.receive.paste"), None
        check = button(ui, words("backup.check"), lambda: self._preview(self.typed.value))
        self.ways = column([*above, pick, self.typed, check])
        self.root = framed(ui, title_bar(ui, title, "/" if for_rules else "/history"), [self.outcome, self.ways])

    def close(self) -> None:
        self._is_open = False

    async def _back_up(self) -> None:
        if await self._export("txt", backup_text(self.ui.store)):
            ui, today = self.ui, date.today().isoformat()
            with suppress(Refusal):  # the backup is made even if storage is too full to record its date
                remember(ui.store, LAST_BACKUP, today)
                await ui.store.durable()
            self.last.value = last_backup_line(ui)
            self._show()

    async def _spreadsheet(self) -> None:
        await self._export("csv", csv_text(self.ui.store))

    async def _export(self, suffix: str, chunks: Iterable[str]) -> bool:
        if self._is_busy:
            return False
        try:
            whole = await self._run(_joining(chunks, game_count(self.ui.store)), "progress.writing")
        finally:
            self._show()
        return await self.ui.shell.save(f"scorekeeper-{date.today().isoformat()}.{suffix}", whole)

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if event.files and self.ui.navigation.route.startswith("/backup"):
            await self._preview(event.files[0].bytes or b"")

    async def _preview(self, source: str | bytes) -> None:
        if read := await self._restore(source, {}, dry_run=True):
            self._offer(source, *read, {})

    def _offer(self, source: str | bytes, seal: Seal, restored: Restored, choices: Mapping[int, CopyToKeep]) -> None:
        ui, words = self.ui, self.ui.words
        chosen = [
            replace(game, fate=FATES[choices[at]]) if at in choices else game for at, game in enumerate(restored.games)
        ]
        lines = [text(words("backup.edited"), 16, ui.palette.red)] if seal is Seal.EDITED else []
        lines += [text(line, 17, bold=True) for line in self._counts(replace(restored, games=chosen), "backup.will")]
        arriving = [game for game in restored.games if game.fate is not Fate.ALREADY_THERE and not game.conflict]
        lines += [text(self._arrival(arrival), 14, ui.palette.muted) for arrival in arriving[:MOST_LISTED]]
        if len(arriving) > MOST_LISTED:
            lines.append(text(words("fix.more", count=len(arriving) - MOST_LISTED), 14, ui.palette.muted))

        def choose(at: int, choice: CopyToKeep) -> None:
            self._offer(source, seal, restored, {**choices, at: choice})

        questions = [
            self._question(game, choices.get(at, CopyToKeep.BOTH), partial(choose, at))
            for at, game in enumerate(restored.games)
            if game.conflict
        ]
        keys = [button(ui, words("app.cancel"), self._show)]
        if arriving or questions or restored.players or restored.renamed or restored.settings or restored.notes:
            keys.insert(0, main_button(ui, words("backup.add"), partial(self._add, source, choices)))
        self._show(card(ui, column(lines)), *questions, *keys)

    def _question(self, game: Arrival, chosen: CopyToKeep, choose: Callable[[CopyToKeep], None]) -> ft.Control:
        ui, words = self.ui, self.ui.words
        assert game.conflict
        sides = {
            "mine": self._scores(game.conflict.names, game.conflict.totals),
            "theirs": self._scores(game.names, game.totals),
        }
        lines = [text(words.dotted(self._title(game)), 17, bold=True), text(words("backup.both-changed"), 15)]
        lines += [
            text(words(f"backup.{side}", scores=words.dotted(scores)), 15, ui.palette.muted)
            for side, scores in sides.items()
        ]
        chips = [
            chip(ui, words(f"backup.keep.{one}"), partial(choose, one), selected=one is chosen) for one in CopyToKeep
        ]
        return card(ui, column([*lines, wrapped(chips)]))

    async def _add(self, source: str | bytes, choices: Mapping[int, CopyToKeep]) -> None:
        if read := await self._restore(source, choices, dry_run=False):
            ui, (_, restored) = self.ui, read
            self.typed.value = ""
            lines = [text(line, 17, bold=True) for line in self._counts(restored, "backup.did")]
            onward = main_button(ui, ui.words("problem.history"), partial(ui.navigation.replace, "/history"))
            self._show(card(ui, column(lines)), onward, button(ui, ui.words("app.close"), self._show))

    async def _restore(
        self, source: str | bytes, choices: Mapping[int, CopyToKeep], dry_run: bool
    ) -> tuple[Seal, Restored] | None:
        ui, words = self.ui, self.ui.words
        if self._is_busy:
            return None
        self._show(card(ui, text(words("backup.reading"))))
        backup = None
        try:
            backup = await self._run(opening(source), "progress.checking")
            if backup.game_count == 1 and backup.seal is Seal.TYPED and (rules := read_rules(source)):
                self._show(*rules_preview(ui, rules), button(ui, words("app.cancel"), self._show))
                return None
            restored = await self._run(
                restoring(ui.store, backup, dry_run=dry_run, choices=choices), "progress.reading"
            )
            await ui.store.durable()
        except Refusal as refusal:
            lines = [text(line, 16, ui.palette.red) for line in self._explanation(refusal, backup)]
            self._show(
                card(ui, column([*lines, text(words("backup.unchanged"), 15)])),
                button(ui, words("app.close"), self._show),
            )
            return None
        if not dry_run:
            ui.tables.reload()
        return backup.seal, restored

    def _explanation(self, refusal: Refusal, backup: Backup | None) -> list[str]:
        words = self.ui.words
        if refusal.code == "bad-encoding":  # its usual message suggests --encoding, which a phone lacks
            return [words("backup.not-text")]
        if not isinstance(refusal, LineRefusal) or refusal.code in WHOLE_FILE:
            return [words.refusal(refusal)]
        at_line = words("backup.at-line", line=refusal.line, message=words.refusal(refusal))
        # The app wrote this file, so a bad line means damage, not a typing mistake.
        return [words("backup.damaged"), at_line] if backup and backup.seal in (Seal.OLD, Seal.EDITED) else [at_line]

    async def _run(self, steps: Steps[T], message: str) -> T:
        """Shows how far the work has got, and lets every other phone play between its steps."""
        self._is_busy = True
        rested = drawn = time.monotonic()
        try:
            with closing(steps):
                while True:
                    share = next(steps)
                    if time.monotonic() - drawn >= REDRAW_SECONDS:
                        line = text(self.ui.words(message, percent=int(share * 100)))
                        self._show(card(self.ui, column([line, ft.ProgressBar(value=share)])))
                        drawn = time.monotonic()
                    if time.monotonic() - rested >= WORK_SECONDS:
                        await asyncio.sleep(REST_SECONDS)
                        rested = time.monotonic()
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            self._is_busy = False

    def _show(self, *outcome: ft.Control) -> None:
        self.outcome.controls, self.ways.visible = list(outcome), not outcome
        if self._is_open:
            self.ui.page.update()

    def _counts(self, restored: Restored, tense: str) -> list[str]:
        counts = {fate.value: count for fate, count in Counter(game.fate for game in restored.games).items()}
        counts |= {"players": restored.players, "renamed": restored.renamed, "settings": restored.settings}
        counts["notes"] = restored.notes
        lines = [self.ui.words(f"{tense}.{what}", count=count) for what, count in counts.items() if count]
        return lines or [self.ui.words("backup.nothing")]

    def _arrival(self, arrival: Arrival) -> str:
        return self.ui.words.dotted([*self._title(arrival), *self._scores(arrival.names, arrival.totals)])

    def _title(self, arrival: Arrival) -> list[str]:
        words = self.ui.words
        day = day_heading(words, arrival.date.date(), date.today()) if arrival.date else ""
        return [words.game(arrival.rules), day]

    def _scores(self, names: Sequence[str], totals: Sequence[int]) -> list[str]:
        pairs = zip(names[:MOST_NAMED], totals, strict=False)
        return [self.ui.words("summary.score", name=name, total=total) for name, total in pairs]


def _joining(chunks: Iterable[str], count: int) -> Steps[str]:
    """Joins the chunks, since Flet can only save a file in one piece."""
    parts: list[str] = []
    for chunk in chunks:
        parts.append(chunk)
        yield len(parts) / max(count, len(parts))
    return "".join(parts)
