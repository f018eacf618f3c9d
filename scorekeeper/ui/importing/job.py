"""One file on its way into the history. It outlives the screen, which a rotation or a reload builds anew."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from scorekeeper.core.names import clean_name, fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import TITLE, Ruleset
from scorekeeper.spreadsheets.files import reading_file
from scorekeeper.spreadsheets.reading import Answers, Format, Reading
from scorekeeper.spreadsheets.rules import game_cell, rules_named
from scorekeeper.store.exchange.importing import Fate
from scorekeeper.store.exchange.results import AddedResults, adding_results, earlier_matches, undo_results
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.progress import REST_SECONDS, run_steps


class ImportJob:
    def __init__(self, ui: Ui, file_name: str, data: bytes, kind: Format) -> None:
        self._ui, self.file_name, self.data = ui, file_name, data
        self.answers, self.reading = Answers(format=kind), Reading(kind)
        self.matches: dict[str, str] = {}
        """Who a name in the file is here, where the user has said so. The keys are folded."""
        self.preview = AddedResults()
        self.added: AddedResults | None = None
        self.was_undone = False
        self.share: float | None = None
        """How far the work has got, while there is any."""
        self.changed: Callable[[], None] = lambda: None

    @property
    def rules(self) -> Ruleset[Any] | None:
        """Those that the user chose, or else those of the file's one game."""
        if game := self.answers.game:
            try:
                return rules_named([game], self.answers.options)[game]
            except Refusal:  # the reading has it too, and the screen shows that
                return None
        found = {record.game.rules for record in self.reading.records}
        return found.pop() if len(found) == 1 else None

    async def answer(self, **answers: Any) -> None:
        """Reads the file again, with these fields of `Answers` changed."""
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
                await self._try_out()
                if any(game.fate is not Fate.ADDED for game in self.preview.games):
                    self.matches = earlier_matches(self._ui.store, self.reading.records) | self.matches
            except Refusal as refusal:
                self.reading.refusal = refusal

    async def choose_rules(self, rules: Ruleset[Any]) -> None:
        # As an option, the title would also be given to the games that the file names.
        options = {name: value for name, value in rules.settings.items() if name != TITLE}
        await self.answer(game=game_cell(rules.name if rules.title else rules.called, rules.title), options=options)

    def called(self, name: str) -> str:
        return self.matches.get(fold(name), name)

    def match(self, name: str, typed: str) -> None:
        player = clean_name(typed)
        for names in {record.game.state.names for record in self.reading.records}:
            others = [other for other in names if fold(other) != fold(name)]
            if len(others) < len(names) and (twin := [one for one in others if fold(self.called(one)) == fold(player)]):
                raise Refusal("played-together", name=name, other=twin[0])
        self.matches[fold(name)] = player
        self.changed()

    async def add(self) -> None:
        if self.share is not None or self.added:
            return
        store = self._ui.store
        with self._working():
            added = await run_steps(adding_results(store, self.reading.records, self.matches), self._advance)
            await store.durable()
            self.added = added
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
        steps = adding_results(self._ui.store, self.reading.records, dry_run=True)
        self.preview = await run_steps(steps, lambda share: None)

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
