"""A field for a date that is typed or picked from a calendar. Flet's own picker has only the Gregorian calendar."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import partial

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.tile import TARGET
from scorekeeper.language.dates import day_facts, day_figures, full_day, month_name, month_span, week_span
from scorekeeper.language.typed_fields import read_local_date, read_past_date
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import column, icon_button, pressable, text, text_field

EARLIEST = date(1922, 1, 1)
"""The earliest day on offer. An earlier one can't be typed in the Solar Hijri calendar."""
FURTHEST = timedelta(3653)
"""How far ahead the calendar goes, where it offers days to come."""
WEEK = 7
MOST_WEEKS = 6


class DateField:
    def __init__(
        self, ui: Ui, value: str = "", label: str = "date.field", hint: str = "date.may-be-empty", future: bool = False
    ) -> None:
        """Builds the field. `label` and `hint` are keys of messages; the hint shows until a day is typed.

        With `future`, the calendar also offers days to come.
        """
        self.ui, self._seen, self._hint = ui, value, hint
        self._ahead = FURTHEST if future else timedelta(0)
        self.field = field = text_field(ui, ui.words(label), value)
        field.expand, field.helper_max_lines = True, 2
        field.helper, field.on_change = self._understood(), ui.handler(self._typed)
        key = icon_button(ui, ft.Icons.CALENDAR_MONTH_ROUNDED, ui.words("date.pick"), self._fold_or_unfold)
        key.bgcolor, key.border_radius, key.margin = ui.palette.dock, 12, ft.Margin(top=2)
        self.calendar = column([], spacing=0)
        row = ft.Row([field, key], spacing=6, vertical_alignment=ft.CrossAxisAlignment.START)
        self.root = column([row, self.calendar], spacing=0)

    def refuse(self, refusal: Refusal) -> None:
        self._seen, self.field.error = self.field.value, self.ui.explain(refusal)
        self.field.update()

    def read_past(self, was: datetime | None = None) -> datetime | None:
        """Returns the typed date as that of a past game, or None if the field is empty.

        Raises a `Refusal` for a bad one.
        """
        return read_past_date(self.field.value, was, self.ui.preferences.day_first)

    def read_day(self) -> date | None:
        """Returns the typed day, past or future, or None if the field is empty. Raises a `Refusal` if it is no date."""
        moment = read_local_date(self.field.value, self.ui.preferences.day_first)
        return moment.date() if moment else None

    def check(self) -> bool:
        try:
            self.read_past()
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    @property
    def _day(self) -> date | None:
        with suppress(Refusal):
            return self.read_day()
        return None

    def _understood(self) -> str:
        words = self.ui.words
        return words("date.day-and-year", **day_facts(words, day)) if (day := self._day) else words(self._hint)

    def _typed(self) -> None:
        if self.field.value != self._seen:
            self._seen, self.field.error, self.field.helper = self.field.value, None, self._understood()
            self.field.update()

    def _fold_or_unfold(self) -> None:
        self._show(None if self.calendar.controls else self._day or date.today())

    def _pick(self, day: date) -> None:
        self.field.value = day_figures(self.ui.words, day)
        self._typed()
        self._show(None)

    def _show(self, day: date | None) -> None:
        self.calendar.controls = self._month(min(max(day, EARLIEST), date.today() + self._ahead)) if day else []
        self.calendar.update()

    def _month(self, day: date) -> list[ft.Control]:
        """Returns the calendar of the month that holds this day.

        It is always six weeks tall, so that the arrows stay put.
        """
        words, chosen = self.ui.words, self._day
        first, after = month_span(words, day)
        start = week_span(words, first)[0]
        weeks = [[start + timedelta(week * WEEK + at) for at in range(WEEK)] for week in range(MOST_WEEKS)]
        initials = [self._cell(words(f"date.weekday.{one.isoweekday()}")[0].upper(), muted=True) for one in weeks[0]]
        rows = [
            [self._key(one, one == chosen) if first <= one < after else self._cell("") for one in week]
            for week in weeks
        ]
        return [self._arrows(first), *(ft.Row(list(row), spacing=0) for row in (initials, *rows))]

    def _arrows(self, first: date) -> ft.Control:
        def arrow(name: str, icon: ft.IconData, days: int) -> ft.Control:
            key = icon_button(ui, icon, ui.words(f"date.{name}"), partial(self._show, first + timedelta(days)))
            key.on_click = lambda: self._show(first + timedelta(days))  # every quick tap counts
            return key

        ui, icons = self.ui, ft.Icons
        title = text(month_name(ui.words, first), 15 / ui.text_scale, bold=True, expand=True)
        title.text_align = ft.TextAlign.CENTER
        # Each step lands in the middle of a month, whatever its length.
        earlier = arrow("previous-year", icons.FIRST_PAGE, -350), arrow("previous-month", icons.CHEVRON_LEFT, -15)
        later = arrow("next-month", icons.CHEVRON_RIGHT, 45), arrow("next-year", icons.LAST_PAGE, 380)
        return ft.Row([*earlier, title, *later], spacing=0)

    def _cell(self, label: str, muted: bool = False) -> ft.Container:
        ui = self.ui
        content = text(label, 16 / ui.text_scale, ui.palette.muted if muted else None)
        return ft.Container(content, expand=True, height=TARGET - 4, border_radius=12, alignment=ft.Alignment.CENTER)

    def _key(self, day: date, chosen: bool) -> ft.Container:
        ui, facts, too_late = self.ui, day_facts(self.ui.words, day), day > date.today() + self._ahead
        cell = self._cell(ui.words.digits(str(facts["day"])), muted=too_late)
        cell.bgcolor = ui.palette.tint if chosen else None
        return cell if too_late else pressable(ui, cell, partial(self._pick, day), full_day(ui.words, day), chosen)
