"""The standings in words: one table for the screen, the picture and the terminal."""

from scorekeeper.family.coach import amount
from scorekeeper.family.solver import Measure
from scorekeeper.language.dates import full_day
from scorekeeper.language.words import DASH, Words
from scorekeeper.store.statistics.league import Days, League, Ranked


def figure_heads(words: Words, league: League) -> list[str]:
    last = ("statistics.average", "statistics.best") if league.has_totals else ("statistics.win-share",)
    return [words(key) for key in ("standings.wins", "statistics.games", *last)]


def figures(words: Words, league: League, one: Ranked) -> list[str]:
    """One for each head."""
    counts = [words.number(one.wins), words.number(one.played)]
    if not league.has_totals:
        return [*counts, amount(words, Measure.WIN, one.wins / one.played)]
    if one.average is None or one.best is None:
        return [*counts, DASH, DASH]
    return [*counts, amount(words, None, one.average, 1), words.number(one.best)]


def footnotes(words: Words, league: League) -> list[str]:
    notes = []
    if league.has_totals and any(one.scored != one.played for one in league.ranked):
        notes.append(words("standings.unscored"))
    if league.has_totals and league.mixes_rules:
        notes.append(words("standings.mixed-rules"))
    return notes


def days_in_words(words: Words, days: Days) -> str:
    first, last = (full_day(words, day) if day else "" for day in (days.first, days.last))
    if first == last:
        return first or words("standings.period.all")
    key = "between" if first and last else "since" if first else "until"
    return words(f"standings.{key}", first=first, last=last)
