"""The state of an import in progress. It outlives the screen, which a rotation or a reload builds anew."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from scorekeeper.core.names import clean_name, fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import GameName
from scorekeeper.core.ruleset import TITLE, Ruleset
from scorekeeper.features.importing.files import reading_file
from scorekeeper.features.importing.game_names import rules_named
from scorekeeper.features.importing.known_results import ChangedGames
from scorekeeper.features.importing.reading import Answers, Column, Format, Question, Reading, Use
from scorekeeper.features.importing.storing import AddedResults, adding_results, earlier_matches, undo_results
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.progress import REST_SECONDS, run_steps


@dataclass
class LastImport:
    """The import that this session showed last, kept so that it can be reopened and undone."""

    job: "ImportJob | None" = None


class ImportJob:
    """One file being imported: the user's answers so far, its reading and preview, and what was added."""

    def __init__(self, ui: Ui, file_name: str, data: bytes, kind: Format) -> None:
        self._ui, self.file_name, self.data = ui, file_name, data
        self.answers, self.reading = Answers(format=kind), Reading(kind)
        self.matches: dict[str, str] = {}
        """The stored player whom the user has matched to each name in the file, keyed by that name as normalised by
        `fold`.
        """
        self.preview = AddedResults()
        self.added: AddedResults | None = None
        self.was_undone = False
        self.share: float | None = None
        """The share of the current work that is done, from 0 to 1. None while nothing is running."""
        self.changed: Callable[[], None] = lambda: None
        last = ui.kept(LastImport).job
        self.earlier = last.undoable if last else None
        """The previous import, which can be undone until this one adds something."""

    @property
    def undoable(self) -> "ImportJob | None":
        """The last import that added games, if it has not been undone."""
        if self.added and self.added.game_ids:
            return self
        return self.earlier.undoable if self.earlier else None

    async def show(self) -> None:
        self._ui.kept(LastImport).job, navigation = self, self._ui.navigation
        if navigation.route == "/import":
            navigation.redraw()
        await navigation.go("/import")

    @property
    def rules(self) -> Ruleset[Any] | None:
        """The rules that the user chose, or else those of the file's games if all have the same. Otherwise None."""
        if game := self.answers.game:
            try:
                return rules_named([game], self.answers.options)[game]
            except Refusal:  # the reading has it too, and the screen shows that
                return None
        found = {record.game.rules for record in self.reading.records}
        return found.pop() if len(found) == 1 else None

    async def answer(self, **answers: Any) -> None:
        """Records the user's answers, given as fields of `Answers`, and parses the file again with them."""
        if self.share is not None or self.added:
            return
        self.answers = replace(self.answers, **answers)
        with self._working():
            await asyncio.sleep(REST_SECONDS)  # a workbook is opened in one long step, so say first that work has begun
            self.reading, self.preview = Reading(self.reading.format), AddedResults()
            try:
                if self.reading.format is Format.XLSX and self._ui.device.fetch_excel:
                    await self._ui.device.fetch_excel()
                self.reading = await run_steps(reading_file(self.data, self.file_name, self.answers), self._advance)
                self.matches = earlier_matches(self._ui.store, self.reading.records) | self.matches
                await self._try_out()
            except Refusal as refusal:
                self.reading.refusal = refusal

    async def take_for(self, column: Column, use: Use) -> None:
        # The latest choice comes first, since of two columns for one thing the first is kept.
        earlier = {name: one for name, one in self.answers.columns.items() if name != column.name}
        await self.answer(columns={column.name: use, **earlier})

    async def choose_rules(self, rules: Ruleset[Any]) -> None:
        # As an option, the title would also be given to the games that the file names.
        options = {name: value for name, value in rules.settings.items() if name != TITLE}
        await self.answer(game=str(GameName.of(rules)), options=options)

    def called(self, name: str) -> str:
        return self.matches.get(fold(name), name)

    async def match(self, name: str, typed: str) -> None:
        player = clean_name(typed)
        for names in {record.game.state.names for record in self.reading.records}:
            others = [other for other in names if fold(other) != fold(name)]
            if len(others) < len(names) and (twin := [one for one in others if fold(self.called(one)) == fold(player)]):
                raise Refusal("played-together", name=name, other=twin[0])
        self.matches[fold(name)] = player
        if self.share is None:
            with self._working():
                await self._try_out()  # under this name, a game may be here already

    async def add(self) -> None:
        if self.share is not None or self.added:
            return
        with self._working():
            if added := await self._adding(dry_run=False):
                await self._ui.store.durable()
                self.added, self.earlier = added, None if added.game_ids else self.earlier
        self._ui.tables.reload()

    async def undo(self) -> None:
        if self.share is not None or not self.added:
            return
        with self._working():
            undo_results(self._ui.store, self.added)
            await self._ui.store.durable()
            self.added, self.was_undone = None, True
            self._ui.tables.reload()
            await self._try_out()

    async def _try_out(self) -> None:
        if self.reading.questions.pop(Question.CHANGED, None):
            self.reading.refusal = None
        self.preview = await self._adding(dry_run=True) or AddedResults()

    async def _adding(self, dry_run: bool) -> AddedResults | None:
        """Adds the games, or previews that in a dry run.

        None if the user must first say what to do with corrected ones.
        """
        store, reading, changed = self._ui.store, self.reading, self.answers.changed
        steps = adding_results(
            store, reading.records, self.matches, changed=changed, strangers=reading.strangers, dry_run=dry_run
        )
        try:
            return await run_steps(steps, (lambda share: None) if dry_run else self._advance)
        except ChangedGames as refusal:
            reading.refusal = reading.questions[Question.CHANGED] = refusal
            return None

    @contextmanager
    def _working(self) -> Iterator[None]:
        self._advance(0)
        try:
            yield
        finally:
            self.share = None
            self.changed()

    def _advance(self, share: float) -> None:
        self.share = share
        self.changed()
