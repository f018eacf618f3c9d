"""The screen for making a backup or a spreadsheet, and for choosing a file to restore or import."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from datetime import date
from functools import partial
from typing import TypeVar

import flet as ft

from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.features.backup.comment_lines import Backup, opening
from scorekeeper.features.backup.csv_export import csv_text
from scorekeeper.features.backup.whole_history import Restore, Restored, backup_text
from scorekeeper.features.importing.files import format_of
from scorekeeper.features.importing.reading import Format
from scorekeeper.features.importing.views.job import ImportJob, LastImport
from scorekeeper.features.merging.games import Fate
from scorekeeper.features.merging.questions import Answer, Outline
from scorekeeper.features.merging.views import MOST_LISTED, question_cards
from scorekeeper.features.merging.wording import subject
from scorekeeper.features.setup.views.saved_rules import rules_preview
from scorekeeper.notation.decoding import Text
from scorekeeper.notation.reader import read_rules
from scorekeeper.notation.seal import START, Seal
from scorekeeper.notation.steps import Steps, joining
from scorekeeper.store.games.stored import game_count
from scorekeeper.store.settings import remember
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import button, card, column, file_button, heading, main_button, text, text_field
from scorekeeper.ui.widgets.device_notices import LAST_BACKUP, last_backup_line
from scorekeeper.ui.widgets.frame import framed, title_bar
from scorekeeper.ui.widgets.progress import REST_SECONDS, progress_card, run_steps

# These concern the whole file, so they are shown without a line number.
WHOLE_FILE = (
    "backup-cut-short",
    "backup-lines-missing",
    "damaged-backup",
    "picture",
    "workbook",
    "spreadsheet",
    "other-format",
)
# By these refusals, a table is known although it was pasted, or its file's name doesn't say so.
TABLES = {"spreadsheet": Format.CSV, "workbook": Format.XLSX}
T = TypeVar("T")


class _Receiving:
    """The hand-over between `show_preview` and the screen that it opens."""

    is_opening = False
    screen: "BackupScreen | None" = None


async def show_preview(ui: Ui, source: str | bytes, file_name: str = "", replacing: bool = False) -> None:
    """Shows what importing this text or file would do, and offers it.

    Back and Cancel return to the present screen, unless the preview of a text is `replacing` it.
    """
    if kind := _table_format(source, file_name):
        await _import_table(ui, file_name, source, kind)
        return
    receiving = ui.kept(_Receiving)
    receiving.is_opening = True
    await (ui.navigation.replace if replacing else ui.navigation.go)("/backup")
    screen, receiving.screen, receiving.is_opening = receiving.screen, None, False
    if screen:
        await screen.preview(source, file_name)


def _table_format(source: str | bytes, file_name: str) -> Format | None:
    """The format of a file of results, going by its name. None for a backup, whatever it is called."""
    return None if re.match(START, Text(source).beginning()) else format_of(file_name)


async def _import_table(ui: Ui, file_name: str, source: str | bytes, kind: Format) -> None:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    job = ImportJob(ui, file_name, data, kind)
    reading = asyncio.create_task(job.answer())
    await asyncio.sleep(0)  # so that the screen opens on the work, and not on an empty file
    await job.show()
    await reading


class BackupScreen(Screen):
    def __init__(self, ui: Ui, for_rules: bool = False) -> None:
        """Builds the screen. With `for_rules`, it only offers to take in house rules that a friend has sent."""
        self.ui, words = ui, ui.words
        self.last = text(last_backup_line(ui), 15, bold=True)
        self.typed = text_field(ui, words("backup.paste"))
        self.typed.multiline, self.typed.min_lines, self.typed.max_lines = True, 3, 8
        self.typed.autocorrect = False
        self.typed.hint_text = words("backup.example")
        self.outcome = column([])
        self._is_open, self._is_busy, self._for_rules = True, False, for_rules
        self._pending: Restore | None = None
        """The file being previewed, with all its games in memory, until the user adds it or cancels."""
        self._is_received = ui.kept(_Receiving).is_opening
        """Whether the screen was opened for one text only, so that closing its preview leaves the screen."""
        pick = file_button(ui, words("editor.receive.pick" if for_rules else "backup.pick"), self._picked)
        warning = [text(words("notice.may-clear"), 15, ui.palette.red)] if ui.device.may_clear_games else []
        title, above = (
            words("backup.title"),
            [
                heading(ui, words("backup.out")),
                card(ui, column([text(words("backup.about"), 15), *warning, self.last])),
                main_button(ui, words("backup.make"), self._back_up),
                button(ui, words("backup.csv"), self._spreadsheet),
                heading(ui, words("backup.in")),
                text(words("backup.in.about"), 15),
            ],
        )
        if for_rules:
            title, above = words("home.receive"), [text(words("editor.receive.about"), 15)]
            self.typed.label, self.typed.hint_text = words("editor.receive.paste"), None
        if self._is_received:
            title, ui.kept(_Receiving).screen = words("receive.title"), self
        check = button(ui, words("backup.check"), lambda: self.preview(self.typed.value))
        self.ways = column([*above, pick, self.typed, check])
        if (last := ui.kept(LastImport).job) and (undoable := last.undoable) and not for_rules:
            self.ways.controls.append(button(ui, words("import.last"), undoable.show))
        self.root = framed(ui, title_bar(ui, title, "/" if for_rules else "/history"), [self.outcome, self.ways])

    def close(self) -> None:
        self._is_open = False
        if not self._is_busy:
            self._drop_pending()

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
            whole = await self._run(joining(chunks, game_count(self.ui.store)), "progress.writing")
        finally:
            self._show()
        return await self.ui.shell.save(f"scorekeeper-{date.today().isoformat()}.{suffix}", whole)

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if not event.files or not self.ui.navigation.route.startswith(("/backup", "/import")):
            return
        name, data = event.files[0].name, event.files[0].bytes or b""
        if not self._for_rules and (kind := _table_format(data, name)):
            await _import_table(self.ui, name, data, kind)
        else:
            await self.preview(data, name)

    async def preview(self, source: str | bytes, file_name: str = "") -> None:
        ui, words = self.ui, self.ui.words
        if self._is_busy:
            return
        self._drop_pending()
        self._show(card(ui, text(words("backup.reading"))))
        backup = None
        try:
            backup = await self._run(opening(source), "progress.checking")
            if backup.game_count == 1 and backup.seal is Seal.TYPED and (rules := read_rules(source)):
                self._show(*rules_preview(ui, rules), button(ui, words("app.cancel"), self._cancel))
                return
            pending = self._pending = Restore(ui.store, backup, waits=True)
            await self._run(pending.reading(), "progress.reading")
            restored = pending.write(dry_run=True, answers={})
            await ui.store.durable()
        except Refusal as refusal:
            self._drop_pending()
            if refusal.code in TABLES and not self._for_rules:
                await _import_table(ui, file_name, source, TABLES[refusal.code])
            else:
                self._explain(refusal, backup)
            return
        if self._is_open:
            self._offer(backup.seal, restored, {})
        else:
            self._drop_pending()

    def _drop_pending(self) -> None:
        if self._pending:
            self._pending.close()
        self._pending = None

    async def _cancel(self) -> None:
        self._drop_pending()
        if self._is_received:
            await self.ui.navigation.back()
        else:
            self._show()

    def _offer(self, seal: Seal, restored: Restored, answers: Mapping[str, Answer]) -> None:
        ui, words = self.ui, self.ui.words
        warning = [card(ui, text(words("backup.edited"), 16, ui.palette.red))] if seal is Seal.EDITED else []
        lines = [text(line, 17, bold=True) for line in self._counts(restored, "backup.will")]
        asked = {one.about.uid for one in restored.questions if isinstance(one.about, Outline)}
        changing = [game for game in restored.games if game.fate not in (Fate.ALREADY_THERE, Fate.LEFT_OUT)]
        arriving = [game for game in changing if game.fate is not Fate.KEPT_BESIDE and game.uid not in asked]
        listed = [words("merge.renamed", old=old, new=new) for old, new in restored.renames.items()]
        rest = len(listed) + len(arriving) - MOST_LISTED
        listed = [*listed, *(subject(words, game) for game in arriving[:MOST_LISTED])][:MOST_LISTED]
        listed += [words("fix.more", count=rest)] if rest > 0 else []
        lines += [text(line, 14, ui.palette.muted) for line in listed]

        async def answer(more: Mapping[str, Answer]) -> None:
            if pending := self._pending:
                # One answer may settle or raise another question, so the whole merge is tried again.
                now = pending.write(dry_run=True, answers={**answers, **more})
                self._offer(seal, now, {**answers, **more})

        questions = question_cards(ui, restored.questions, answer)
        if changing or questions or restored.counts:
            label = words("app.save" if "removed" in restored.counts else "backup.add")  # "Add" must not delete
            keys = [main_button(ui, label, partial(self._add, answers))]
            keys.append(button(ui, words("app.cancel"), self._cancel))
        else:
            keys = [button(ui, words("app.close"), self._close_quietly)]
        # The counts change with each answer, so above the questions they would move them under the finger.
        self._show(*warning, *questions, *([card(ui, column(lines))] if lines else []), *keys)

    async def _close_quietly(self) -> None:
        """Closes the preview of a file that changes nothing to be seen. Its ids and edits spare later questions."""
        if (pending := self._pending) and pending.backup.seal is Seal.WHOLE:
            with suppress(Refusal):
                now = pending.write(dry_run=True, answers={})
                if not now.counts and all(game.fate is Fate.ALREADY_THERE for game in now.games):
                    pending.write(answers={})
                    await self.ui.store.durable()
        await self._cancel()

    async def _add(self, answers: Mapping[str, Answer]) -> None:
        ui, pending, self._pending = self.ui, self._pending, None
        if pending is None:
            return  # a second tap
        self._show(card(ui, text(ui.words("backup.reading"))))
        try:
            with closing(pending):
                await asyncio.sleep(REST_SECONDS)  # lets the message out before the long write
                restored = pending.write(answers=answers)
            await ui.store.durable()
        except Refusal as refusal:
            self._explain(refusal, pending.backup)
            return
        ui.tables.reload()
        self.typed.value = ""
        lines = [
            text(line, 17, bold=True) for line in self._counts(restored, "backup.did") or [ui.words("backup.done")]
        ]
        onward = main_button(ui, ui.words("problem.history"), partial(ui.navigation.replace, "/history"))
        self._show(card(ui, column(lines)), onward, button(ui, ui.words("app.close"), self._cancel))

    def _explain(self, refusal: Refusal, backup: Backup | None) -> None:
        ui, words = self.ui, self.ui.words
        lines = [text(line, 16, ui.palette.red) for line in self._explanation(refusal, backup)]
        lines.append(text(words("backup.unchanged"), 15))
        self._show(card(ui, column(lines)), button(ui, words("app.close"), self._cancel))

    def _explanation(self, refusal: Refusal, backup: Backup | None) -> list[str]:
        words = self.ui.words
        if refusal.code == "bad-encoding":  # its usual message suggests --encoding, which a phone lacks
            return [words("backup.not-text")]
        if not isinstance(refusal, LineRefusal) or refusal.code in WHOLE_FILE:
            return [self.ui.explain(refusal)]
        at_line = words("backup.at-line", line=refusal.line, message=words.refusal(refusal))
        # The app wrote this file, so a bad line means damage, not a typing mistake.
        return [words("backup.damaged"), at_line] if backup and backup.seal in (Seal.OLD, Seal.EDITED) else [at_line]

    async def _run(self, steps: Steps[T], message: str) -> T:
        self._is_busy = True
        try:
            return await run_steps(steps, lambda share: self._show(progress_card(self.ui, message, share)))
        finally:
            self._is_busy = False

    def _show(self, *outcome: ft.Control) -> None:
        self.outcome.controls, self.ways.visible = list(outcome), not outcome
        if self._is_open:
            self.ui.page.update()

    def _counts(self, restored: Restored, tense: str) -> list[str]:
        fates = Counter(game.fate for game in restored.games)
        counts = {fate.value: fates[fate] for fate in Fate if fates[fate]} | restored.counts
        lines = [self.ui.words(f"{tense}.{what}", count=count) for what, count in counts.items()]
        return lines if lines or restored.questions else [self.ui.words("backup.nothing")]
