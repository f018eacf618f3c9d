"""The periods that standings can cover: days, seasons, and the evenings into which History groups its games too.

An evening is the games that each began within six hours of the one before, whoever played, for at most 24 hours.
Games with a day and no time make an evening of that day.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from scorekeeper.features.statistics.comparable import HAS_RIVAL, had_turn
from scorekeeper.features.statistics.contests import AMONG, Days, games_won
from scorekeeper.features.statistics.evening import LONGEST_EVENING_SECONDS
from scorekeeper.language.dates import day_heading, full_day, known_time, week_span, year_span
from scorekeeper.language.words import Words
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.rematches import SITTING_SECONDS
from scorekeeper.store.games.stored import ORDER, read_date
from scorekeeper.store.people.players import Player, read_player
from scorekeeper.store.seasons import Season, find_season

DAYTIME_HOURS = range(5, 16)


@dataclass(eq=False, slots=True)
class EveningOfGames:
    """One evening: when its first and last games began, in their own time zones, and the ids of all its games."""

    first: datetime
    last: datetime
    games: list[int] = field(default_factory=list)

    @property
    def is_by_day(self) -> bool:
        """Whether it was played too early to be called an evening, as in a lesson."""
        return self.last.hour in DAYTIME_HOURS

    @property
    def is_tonight(self) -> bool:
        """Whether it is late in the day, and so recent that one more game would join it."""
        if self.last.time() == time() or self.is_by_day:
            return False
        return abs(datetime.now().timestamp() - self.last.timestamp()) <= SITTING_SECONDS


class Period(NamedTuple):
    """A time that standings can cover."""

    name: str
    """Its name for a menu, such as "This week" or a season's."""
    when: Days | Sequence[int]
    """Its days, or the ids of an evening's games."""
    detail: str
    """Its days in words, which a picture of the standings still needs next week."""
    choice: Mapping[str, str]
    """The fields of a route's query that choose it."""


def evenings_by_game(store: Store) -> dict[int, EveningOfGames]:
    """Returns the evening of every game that has a date, by the game's id."""
    found = store.columns(f"SELECT id, began, date FROM games WHERE date IS NOT NULL ORDER BY {ORDER}")
    evenings: dict[int, EveningOfGames] = {}
    whole_days: dict[int, EveningOfGames] = {}
    timed, opened, latest = None, 0.0, 0.0
    for game_id, began, written in zip(found["id"], found["began"], found["date"], strict=True):
        if (moment := read_date(written)) is None:
            continue
        if moment.time() == time():
            evening = whole_days.setdefault(moment.toordinal(), EveningOfGames(moment, moment))
        else:
            if timed is None or began - latest > SITTING_SECONDS or began - opened > LONGEST_EVENING_SECONDS:
                timed, opened = EveningOfGames(moment, moment), began
            evening, latest = timed, began
        evening.last = moment
        evening.games.append(game_id)
        evenings[game_id] = evening
    return evenings


def tally(store: Store, evening: EveningOfGames) -> list[tuple[Player, int]]:
    """Returns an evening's winners and their wins, the most first."""
    sql = f"""
        SELECT players.*, count(*) AS wins
        FROM games CROSS JOIN seats ON game_id = games.id JOIN players ON players.id = player_id
        WHERE {AMONG} AND place = 1 GROUP BY players.id ORDER BY wins DESC, folded
    """
    return [(read_player(row), row["wins"]) for row in store.rows(sql, [json.dumps(games_won(store, evening.games))])]


def evening_title(words: Words, evening: EveningOfGames | None) -> str:
    """Returns "Tonight", or else the day on which an evening began. None stands for the games without a date."""
    if evening and evening.is_tonight:
        return words("history.tonight")
    return day_heading(words, evening.first.date() if evening else None, date.today())


def chosen_period(store: Store, words: Words, query: Mapping[str, str]) -> Period:
    """Returns the period that a route's query chooses. If that is gone, as a deleted season is, it is all time."""
    if query.get("period") == "tonight" and (latest := last_evening(store, words)):
        return latest
    game = query.get("evening", "")
    if game.isdecimal() and len(game) < 18 and (evening := evenings_by_game(store).get(int(game))):
        return _evening(words, evening, evening_title(words, evening), {"evening": game})
    if "season" in query and (season := find_season(store, query["season"])):
        return season_period(words, season)
    for period in recent_periods(words):
        if query.get("period") == period.choice["period"]:
            return period
    moments = (read_date(query.get(end)) for end in ("from", "to"))
    return days_period(words, Days(*(moment.date() if moment else None for moment in moments)))


def last_evening(store: Store, words: Words) -> Period | None:
    """Returns the latest evening in which a game was won, if there is one. A date in the future is passed over."""
    sql = f"""
        SELECT id FROM games WHERE date IS NOT NULL AND began < ? AND finished AND {HAS_RIVAL} AND {had_turn(store)}
        ORDER BY began DESC LIMIT 1
    """
    found = store.rows(sql, [datetime.now().timestamp() + LONGEST_EVENING_SECONDS])
    if not found or not (evening := evenings_by_game(store).get(found[0]["id"])):
        return None
    key = "standings.period.last-games" if evening.is_by_day else "standings.period.last-evening"
    return _evening(words, evening, words("history.tonight" if evening.is_tonight else key), {"period": "tonight"})


def recent_periods(words: Words) -> list[Period]:
    """Returns today, this week and this year, in the language's calendar."""
    today, day = date.today(), timedelta(1)
    spans = {"today": (today, today + day), "week": week_span(words, today), "year": year_span(words, today)}
    return [
        days_period(words, Days(first, after - day))._replace(
            name=words(f"standings.period.{key}"), choice={"period": key}
        )
        for key, (first, after) in spans.items()
    ]


def season_period(words: Words, season: Season) -> Period:
    period = days_period(words, Days(season.first, season.last))
    return period._replace(name=words.name(season.name), choice={"season": season.name})


def days_period(words: Words, days: Days) -> Period:
    first, last = (full_day(words, day) if day else "" for day in (days.first, days.last))
    if first == last:
        name = first or words("standings.period.all")
    else:
        key = "between" if first and last else "since" if first else "until"
        name = words(f"standings.{key}", first=first, last=last)
    return Period(name, days, name, {end: str(day) for end, day in (("from", days.first), ("to", days.last)) if day})


def _evening(words: Words, evening: EveningOfGames, name: str, choice: Mapping[str, str]) -> Period:
    began = words.dotted([full_day(words, evening.first.date()), known_time(words, evening.first)])
    return Period(name, evening.games, began, choice)
