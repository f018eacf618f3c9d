"""The screen that reviews a finished game: how it went, and whether it was luck or skill."""

from concurrent.futures import Future
from dataclasses import dataclass
from datetime import date
from functools import partial

import flet as ft

from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.coach import amount, fine_amount, move_words
from scorekeeper.family.narration import how_won
from scorekeeper.family.solver import Measure
from scorekeeper.features.play.ending import SCORES, lesson_after, record_line
from scorekeeper.features.play.views.winners import winner_banner
from scorekeeper.features.review.luck_and_skill import Review, Slip, review, solved_by
from scorekeeper.features.sharing.views import show_share
from scorekeeper.features.statistics.records import head_to_head, records_set
from scorekeeper.language.dates import day_heading
from scorekeeper.language.short_names import short_names
from scorekeeper.live.table import Table
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.charts import Series, line_chart
from scorekeeper.ui.widgets.controls import button, card, column, heading, main_button, pressable, text
from scorekeeper.ui.widgets.figures import figure_table
from scorekeeper.ui.widgets.frame import MARGIN, bar_action, framed, title_bar

MOST_LINES = 6
NAME_EMS = 5.5
ENDS = ("start", "result")


@dataclass
class LastReview:
    """The last game reviewed in this session and its review, kept because working one out takes seconds."""

    game: AnyGame | None = None
    review: Review | None = None


class ReviewScreen(Screen):
    def __init__(self, ui: Ui, table: Table) -> None:
        self.ui, self.table, self.game, words = ui, table, table.position.game, ui.words
        if not self.game.state.finished:
            raise Refusal("no-review")
        self._work: Future[None] | None = None
        self._open, self._width = True, ui.size[0]
        self.findings = column([card(ui, text(words("review.working"), 15, ui.palette.muted))])
        home = f"/game/{table.id}"
        keys = [
            button(ui, words("review.full-sheet"), partial(ui.navigation.replace, f"{home}/{SCORES}")),
            main_button(ui, words("key.rematch"), self._rematch),
        ]
        foot = ft.Container(ft.Row([ft.Container(key, expand=True) for key in keys]), padding=MARGIN)
        share = bar_action(ui, words("ending.send"), partial(show_share, ui, table))
        bar = title_bar(ui, words.game(self.game.rules), home, [share])
        opening = partial(ui.navigation.go, f"{home}/lesson")
        lesson = [button(ui, words("lesson.open"), opening)] if lesson_after(self.game) else []
        self.root = framed(ui, bar, [self._result(), *lesson, self.findings], foot)

    def shown(self) -> None:
        self._work = self.ui.page.run_task(self._work_it_out)

    def resized(self) -> bool:
        return self.ui.size[0] != self._width

    def close(self) -> None:
        self._open = False
        if self._work:
            self._work.cancel()

    async def _rematch(self) -> None:
        game_id = await self.ui.tables.rematch(self.table)  # a second tap joins the same one
        if self._open:
            await self.ui.navigation.replace(f"/game/{game_id}")

    async def _work_it_out(self) -> None:
        ui = self.ui
        try:
            solver = solved_by(self.game)
            await ui.device.fetch_tables(solver.tables if solver else ())
            last = ui.kept(LastReview)
            if last.review is None or last.game != self.game:
                last.game, last.review = self.game, await review(self.game)
            found = last.review
            self.findings.controls = [self._chart(found)]
            if found.accounts:
                self.findings.controls += [self._accounts(found), self._slips(found)]
            if found.limit:
                self.findings.controls.append(card(ui, text(ui.words(f"review.{found.limit}"), 15, ui.palette.muted)))
        except Refusal as refusal:
            self.findings.controls = [card(ui, text(ui.words.refusal(refusal)))]
        except Exception:  # such as a damaged table; the screen must not say for ever that it is working
            self.findings.controls = [card(ui, text(ui.words("review.failed")))]
            raise
        finally:
            if self._open:
                self.findings.update()

    def _result(self) -> ft.Control:
        ui, words, state = self.ui, self.ui.words, self.game.state
        ranked = sorted(state.seats, key=state.places.__getitem__)[:MOST_LINES]
        notes = [
            words.dotted(words("summary.score", name=state.names[seat], total=state.totals[seat]) for seat in ranked)
        ]
        if how := how_won(words, self.game):
            notes.insert(0, how)
        if wins := head_to_head(ui.store, self.table.id):
            ahead = int(wins[1] > wins[0])
            facts = {"name": state.names[ahead], "mover": state.names[1 - ahead], "won": max(wins), "lost": min(wins)}
            notes.append(words("review.level" if wins[0] == wins[1] else "review.leads", **facts))
        notes += [record_line(words, self.game, record) for record in records_set(ui.store, self.table.id)[:MOST_LINES]]
        if began := self.table.date:
            notes.append(day_heading(words, began.date(), date.today()))
        return winner_banner(ui, self.table, notes)

    def _chart(self, found: Review) -> ft.Control:
        ui, words, state, rivals = self.ui, self.ui.words, self.game.state, found.measure is Measure.WIN
        seats = sorted(state.seats, key=state.places.__getitem__)[: 1 if rivals else MOST_LINES]
        series = [
            Series(words.name(state.names[seat]), ui.palette.player(self.table.looks[seat].colour), found.lines[seat])
            for seat in sorted(seats)
        ]
        title = words(f"review.chart-{found.measure or 'scores'}", name=state.names[seats[0]])
        label = partial(amount, words, found.measure)
        chart = line_chart(ui, series, title, low=0 if rivals else None, high=1 if rivals else None, label=label)
        return self._card(title, chart)

    def _card(self, title: str, *parts: ft.Control) -> ft.Control:
        return card(self.ui, column([heading(self.ui, title), *parts], spacing=6), self.ui.sides(14, 14, 4, 12))

    def _accounts(self, found: Review) -> ft.Control:
        """The panel of tables that break each player's result down into luck and skill, two players to a table."""
        ui, words, rivals = self.ui, self.ui.words, found.measure is Measure.WIN
        accounts = {seat: account.rounded(3 if rivals else 1) for seat, account in found.accounts.items()}
        terms = {
            "start": [one.start for one in accounts.values()],
            "luck": [one.luck for one in accounts.values()],
            "cost": [-one.cost for one in accounts.values()],
            "opponent": [one.opponents_cost for one in accounts.values()],
            "adjusted": [one.adjusted for one in accounts.values()],
            "result": [one.result for one in accounts.values()],
        }
        rows = [
            (words(f"review.{term}"), [amount(words, found.measure, one, 1, term not in ENDS) for one in figures])
            for term, figures in terms.items()
            if any(figures) or term not in ("opponent", "adjusted")
        ]
        short = short_names(words, self.game.state.names, NAME_EMS, self.table.own_short_names)
        names, parts = [short[seat] for seat in accounts], []
        for at in range(0, len(names), 2):
            pair = [(label, *figures[at : at + 2]) for label, figures in rows]
            parts.append(figure_table(ui, names[at : at + 2], pair, with_total=True))
        return self._card(words("review.luck-or-skill"), column(parts, 18))

    def _slips(self, found: Review) -> ft.Control:
        ui = self.ui
        rows = [self._slip(found, slip) for slip in found.slips] or [text(ui.words("review.flawless"), 15)]
        return self._card(ui.words("review.slips"), *rows)

    def _slip(self, found: Review, slip: Slip) -> ft.Control:
        ui, words = self.ui, self.ui.words
        made, best = (move_words(words, self.game, choice.move) for choice in (slip.made, slip.best))
        lines = [
            text(words("turn.title", name=self.game.state.names[slip.seat], turn=slip.turn), 16, bold=True),
            text(words("review.slip-on" if slip.stake else "review.slip", made=made, best=best, points=slip.stake), 14),
        ]
        cost = text(fine_amount(words, found.measure, -slip.cost, places=1), 16, ui.palette.red, bold=True)
        row = ft.Row([ft.Container(column(lines, spacing=2), expand=True), cost])
        opening = partial(ui.navigation.go, f"/game/{self.table.id}/at-{slip.index}")
        return pressable(ui, ft.Container(row, padding=ft.Padding.symmetric(vertical=6)), opening)
