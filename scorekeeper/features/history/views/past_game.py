"""The screen that adds a past game from paper, and is then ready for the next one."""

from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from scorekeeper.core.names import fold
from scorekeeper.family.narration import result_line
from scorekeeper.features.history.past_game import Cell, FieldRefusal, PastGame
from scorekeeper.features.history.views.past_fields import GameChoice, ScoreFields, difference_line
from scorekeeper.features.setup.name_lists import names_in
from scorekeeper.store.people.players import known_players
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.shell import best_effort
from scorekeeper.ui.widgets.avatars import avatar
from scorekeeper.ui.widgets.controls import chip, column, main_button, text, wrapped
from scorekeeper.ui.widgets.date_field import DateField
from scorekeeper.ui.widgets.frame import MARGIN, framed, title_bar
from scorekeeper.ui.widgets.name_field import NameField

MOST_CHIPS = 12


@dataclass(frozen=True, slots=True)
class Saved:
    """The past game that was just saved, kept so that the screen can report it and take it back."""

    game_id: int
    past: PastGame
    """The form as it was typed, to be restored if the game is taken back."""
    what: str
    differences: tuple[str, ...]


@dataclass
class UnsavedCard:
    """A past game that was half typed when its screen was left, kept for when the user comes back."""

    game: PastGame | None = None


class PastGameScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        self.ui, self._open = ui, True
        self.past: PastGame = ui.memory.get("past") or ui.kept(UnsavedCard).game or PastGame.blank(ui.store)
        ui.memory["past"] = self.past
        self.choice = GameChoice(ui, self.past, self._redraw)
        self.scores = ScoreFields(ui, self.past, self._remove, self._redraw, self._save)
        self.date = DateField(ui, self.past.date)
        self.date.field.on_submit = ui.handler(self._after_date)
        self.name = NameField(ui, self._add_typed)
        self.name.field.value = ui.memory.get("name", "")
        self.game, self.rows, self.others, self.news = wrapped([]), column([]), column([]), column([])
        self._fill()
        self._tell_of_saved()
        foot = column([self.news, main_button(ui, ui.words("app.save"), self._save)], spacing=0)
        body = [
            self.game,
            ft.Container(self.date.root, padding=ft.Padding(top=4, bottom=6)),
            self.rows,
            self.others,
            self.name.root,
        ]
        padding = ft.Padding.symmetric(horizontal=MARGIN, vertical=8)
        bar = title_bar(ui, ui.words("past.title"), "/history")
        self.root = framed(ui, bar, body, ft.Container(foot, padding=padding))

    def close(self) -> None:
        self._read()
        self._open, self.ui.memory["name"] = False, self.name.field.value
        self.ui.kept(UnsavedCard).game = self.past if self.past.is_begun else None

    def _read(self) -> None:
        if self._open and not self.past.is_saving:
            self.past.date = self.date.field.value
            self.scores.read()

    def _fill(self) -> None:
        ui, past = self.ui, self.past
        self.game.controls, self.rows.controls = self.choice.chips(), self.scores.controls()
        self.others.controls = []
        if past.lineup.names:
            hint = ui.words("past.tap-winner" if past.winner_only else "past.sat-out")
            self.others.controls.append(text(hint, 14, ui.palette.muted))
        if past.lineup.names and past.card and not past.winner_only:
            fold_key = chip(ui, ui.words("past.fold" if past.unfolded else "past.unfold"), self._fold_or_unfold)
            self.game.controls.append(fold_key)
        if past.lineup.names:
            label = ui.words("past.with-totals" if past.winner_only else "past.winner-only")
            self.game.controls.append(chip(ui, label, self._switch_winner_only))
        seated = set(map(fold, past.lineup.names))
        recent = known_players(ui.store, most=MOST_CHIPS + len(seated))
        chips = [
            chip(ui, ui.words.name(one.name), partial(self._seat, one.name), before=avatar(ui, one.name, one.look))
            for one in [one for one in recent if fold(one.name) not in seated][:MOST_CHIPS]
        ]
        self.others.controls.append(wrapped(chips))

    def _redraw(self) -> None:
        self._read()
        self._fill()
        self.ui.page.update(self.game, self.rows, self.others)

    async def _after_date(self) -> None:
        await (self.scores.focus_first() if self.date.check() else best_effort(self.date.field.focus()))

    def _seat(self, *names: str) -> None:
        self.past.lineup = self.past.lineup.adding(self.ui.store, *names)
        self._redraw()

    async def _add_typed(self, typed: str) -> None:
        self._seat(*names_in(self.ui.store, typed))

    def _remove(self, name: str) -> None:
        """Takes a player off the form. Their typed scores come back if they are added again before it is saved."""
        self.past.lineup = self.past.lineup.removing(name)
        self._redraw()

    def _fold_or_unfold(self) -> None:
        self.past.unfolded = not self.past.unfolded
        self._redraw()

    def _switch_winner_only(self) -> None:
        self.past.winner_only = not self.past.winner_only
        self._redraw()

    async def _save(self) -> None:
        ui, past = self.ui, self.past
        if past.is_saving:
            return
        if self.name.field.value.strip():  # surely meant to play, and still without a total
            await self.name.submit()
            return
        self._read()
        try:
            record = past.record(ui.preferences.day_first)
        except FieldRefusal as refusal:
            await self._point_at(refusal)
            return
        if doubt := past.question(record.game):
            await self.scores.fields[Cell(doubt[0])].refuse(ui.words("totals.unreachable", total=doubt[1]))
            return
        differences = tuple(filter(None, (difference_line(ui.words, past, name) for name in past.lineup.names)))
        typed, past.is_saving = replace(past, typed=dict(past.typed)), True
        try:
            saved = Saved(await ui.tables.add(record), typed, result_line(ui.words, record), differences)
            past.clear()
            ui.kept(UnsavedCard).game = None
            if ui.memory.get("past") is past:
                ui.memory["saved"] = saved
                if not self._open:
                    ui.navigation.redraw()  # the screen that was built meanwhile still shows the card
        finally:
            past.is_saving = False
        if self._open:
            self.scores.show()
            if past.winner_only:
                self.rows.controls = self.scores.controls()
            self._tell_of_saved()
            ui.page.update(self.rows, self.news)
            await self.scores.focus_first()

    async def _point_at(self, refusal: FieldRefusal) -> None:
        if refusal.cell:
            await self.scores.fields[refusal.cell].refuse(self.ui.words.refusal(refusal))
        else:
            self.date.refuse(refusal)
            await best_effort(self.date.field.focus())

    def _tell_of_saved(self) -> None:
        ui, saved, taken_back = self.ui, self.ui.memory.get("saved"), self.ui.memory.get("taken back")
        if not (saved or taken_back):
            return
        said = ui.words("past.saved", what=saved.what) if saved else ui.words("past.taken-back", what=taken_back)
        lines = [ft.Text(said, size=14, max_lines=3, overflow=ft.TextOverflow.ELLIPSIS)]
        if saved and saved.differences:
            warning = " ".join(saved.differences)
            lines.append(
                ft.Text(warning, size=14, color=ui.palette.red, max_lines=4, overflow=ft.TextOverflow.ELLIPSIS)
            )
        parts: list[ft.Control] = [
            ft.Semantics(content=column(lines, 2), live_region=True, container=True, expand=True)
        ]
        if saved:
            parts.append(chip(ui, ui.words("past.take-back"), partial(self._take_back, saved)))
        self.news.controls = [ft.Container(ft.Row(parts), padding=ft.Padding(bottom=8))]

    async def _take_back(self, saved: Saved) -> None:
        """Deletes the game just saved, and puts it back in the form unless the next one is already begun."""
        ui, memory = self.ui, self.ui.memory
        if not ui.tables.is_deleted(saved.game_id):
            await ui.tables.delete(saved.game_id)
        memory.pop("saved", None)
        self._read()
        memory["taken back"] = saved.what
        if not self.past.is_begun:
            memory["past"] = saved.past
        if ui.memory is memory:
            ui.navigation.redraw()
