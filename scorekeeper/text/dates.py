"""Dates in words."""

from datetime import date, datetime, timedelta

from scorekeeper.text.words import Words


def day_heading(words: Words, day: date | None, today: date) -> str:
    if day is None:
        return words("date.none")
    if today - day in (timedelta(0), timedelta(1)):
        return words("date.today" if day == today else "date.yesterday")
    weekday, month = words(f"date.weekday.{day.isoweekday()}"), words(f"date.of-month.{day.month}")
    key = "date.day" if day.year == today.year else "date.day-and-year"
    return words(key, weekday=weekday, day=day.day, month=month, year=day.year)


def month_name(words: Words, month: str) -> str:
    """For a month written as `2026-12`."""
    year, number = map(int, month.split("-"))
    return words("date.month-and-year", month=words(f"date.month.{number}"), year=year)


def clock_time(words: Words, moment: datetime) -> str:
    return words("date.time", hour=f"{moment:%H}", minute=f"{moment:%M}")
