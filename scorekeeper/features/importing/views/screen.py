"""The import screen: it previews a spreadsheet or a BG Stats file, adds its games, and can undo that."""

from collections import Counter
from functools import partial

import flet as ft

from scorekeeper.core.game import Record
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.importing.report import doubts, omissions, refusal_text, unreachable_totals
from scorekeeper.features.importing.storing import AddedResults, has_changed
from scorekeeper.features.importing.views.job import ImportJob
from scorekeeper.features.importing.views.lists import column_row, list_in_pages, name_row, sentence
from scorekeeper.features.importing.views.questions import Questions
from scorekeeper.features.merging.games import Fate
from scorekeeper.features.merging.wording import arrival_scores, arrival_title
from scorekeeper.language.dates import day_facts
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import button, card, column, main_button, text
from scorekeeper.ui.widgets.dialogs import closing, confirm, show_sheet
from scorekeeper.ui.widgets.frame import MARGIN, framed, title_bar
from scorekeeper.ui.widgets.progress import progress_card

MOST_GAMES_NAMED = 6
MOST_TOTALS_NAMED = 3


class ImportScreen(Screen):
    def __init__(self, ui: Ui, job: ImportJob) -> None:
        self.ui, self.job, self.questions = ui, job, Questions(ui, job)
        self._added_earlier = job.added
        self.body, self.foot = column([]), ft.Container(padding=ui.sides(MARGIN, MARGIN, 8, 10))
        self.root = framed(ui, title_bar(ui, ui.words("import.title"), "/backup"), [self.body], self.foot)
        self._fill()
        job.changed = self._redraw

    def close(self) -> None:
        self.job.changed = lambda: None

    def _redraw(self) -> None:
        self._fill()
        self.ui.page.update(self.body, self.foot)

    def _fill(self) -> None:
        ui, job = self.ui, self.job
        # The lists stay while the file is read again, so that the screen keeps its place.
        self.body.disabled = job.share is not None
        if job.share is not None:
            self.foot.content = progress_card(ui, "progress.reading", job.share)
        elif job.added:
            self.body.controls = self._done(job.added)
            self.foot.content = main_button(ui, ui.words("problem.history"), partial(ui.navigation.go, "/history"))
        else:
            self.body.controls, self.foot.content = self._preview(), self._next_step()
        self.foot.visible = self.foot.content is not None

    def _next_step(self) -> ft.Control | None:
        ui, job = self.ui, self.job
        if job.reading.refusal:  # it stands at the top, out of sight of someone who has just changed a column
            return text(ui.words("import.see-top"), 15, ui.palette.red) if job.answers.columns else None
        if any(game.fate is not Fate.ALREADY_THERE for game in job.preview.games):
            return main_button(ui, ui.words("backup.add"), self._add)
        return button(ui, ui.words("app.close"), partial(ui.navigation.back, "/backup"))

    def _preview(self) -> list[ft.Control]:
        ui, job, reading = self.ui, self.job, self.job.reading
        names = list({fold(name): name for name in reading.names}.values())
        columns = "import.rows" if reading.is_turned else "import.columns"
        return [
            text(ui.words.typed(job.file_name), 14, ui.palette.muted),
            self._obstacle(reading.refusal) if reading.refusal else self._summary(),
            *self._earlier(),
            *list_in_pages(ui, "import.doubts", doubts(ui.words, reading), partial(sentence, ui)),
            *self.questions.rows(),
            *list_in_pages(ui, "import.left-out", omissions(ui.words, reading), partial(sentence, ui)),
            *list_in_pages(ui, "players.title", names, partial(name_row, ui, job)),
            *list_in_pages(ui, columns, reading.columns, partial(column_row, ui, job)),
            *list_in_pages(ui, "import.games", reading.records, self._game),
        ]

    def _earlier(self) -> list[ft.Control]:
        earlier = self.job.earlier and self.job.earlier.undoable
        return [button(self.ui, self.ui.words("import.last"), earlier.show)] if earlier else []

    async def _add(self) -> None:
        ui, words = self.ui, self.ui.words
        if odd := unreachable_totals(words, self.job.reading):
            more = [words("fix.more", count=len(odd) - MOST_TOTALS_NAMED)] if odd[MOST_TOTALS_NAMED:] else []
            lines = [text(line, 15) for line in (*odd[:MOST_TOTALS_NAMED], *more)]
            keys = [button(ui, words("import.add-anyway"), closing(ui, self.job.add))]
            show_sheet(ui, words("import.doubts"), [*lines, *keys])
        else:
            await self.job.add()

    def _obstacle(self, refusal: Refusal) -> ft.Control:
        ui, words, reading = self.ui, self.ui.words, self.job.reading
        for question, cause in reading.questions.items():
            if cause.code == refusal.code and (asked := self.questions.asked(question, cause)):
                return asked
        lines: list[ft.Control] = [text(refusal_text(words, reading, refusal), 16, ui.palette.red)]
        lines.append(text(words("backup.unchanged"), 15))
        if refusal.code == "no-excel":
            lines.append(button(ui, words("offline.try-again"), self.job.answer))
        return card(ui, column(lines))

    def _summary(self) -> ft.Control:
        words, records = self.ui.words, self.job.reading.records
        lines = self._counts(self.job.preview, "backup.will")
        if self.job.was_undone:
            lines.insert(0, text(words("import.undone")))
        games = Counter(record.game.rules for record in records)
        if named := list(dict.fromkeys(words.game(rules) for rules, _ in games.most_common())):
            more = [words("fix.more", count=len(named) - MOST_GAMES_NAMED)] if named[MOST_GAMES_NAMED:] else []
            lines += [text(words.dotted([*named[:MOST_GAMES_NAMED], *more])), text(self._span(records), 15)]
        return card(self.ui, column(lines, 6))

    def _span(self, records: list[Record]) -> str:
        words, days = self.ui.words, [record.date.date() for record in records if record.date]
        if not days:
            return words("date.none")
        first, last = (words("date.day-and-year", **day_facts(words, day)) for day in (min(days), max(days)))
        span = first if first == last else words("import.span", first=first, last=last)
        undated = len(records) - len(days)
        return words.dotted([span, words("import.undated", count=undated) if undated else ""])

    def _game(self, record: Record) -> ft.Control:
        words, state = self.ui.words, record.game.state
        names = [self.job.called(name) for name in state.names]
        scores = arrival_scores(words, names, state.shown_totals, state.named_winners)
        return sentence(self.ui, words.dotted([*arrival_title(words, record.game.rules, record.date), *scores]))

    def _counts(self, results: AddedResults, tense: str) -> list[ft.Control]:
        counts = Counter(game.fate for game in results.games)
        lines = [self.ui.words(f"{tense}.{fate}", count=counts[fate]) for fate in Fate if counts[fate]]
        return [text(line, 17, bold=True) for line in lines or [self.ui.words("import.no-games")]]

    def _done(self, added: AddedResults) -> list[ft.Control]:
        ui, words = self.ui, self.ui.words
        lines = self._counts(added, "backup.did")
        if added.new_players:
            lines.append(text(words("backup.did.players", count=len(added.new_players))))
        name = text(words.typed(self.job.file_name), 14, ui.palette.muted)
        undo = [button(ui, words("import.undo"), self._undo)] if added.game_ids else self._earlier()
        return [name, card(ui, column(lines, 6)), *undo]

    async def _undo(self) -> None:
        ui, words = self.ui, self.ui.words
        if self.job.added and (self.job.added is self._added_earlier or has_changed(ui.store, self.job.added)):
            confirm(ui, words("import.undo"), words("import.undo.warning"), words("delete.confirm"), self.job.undo)
        else:
            await self.job.undo()
