"""Seasons: named ranges of days for the standings. Each is one setting, and travels in backups."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from scorekeeper.core.names import clean_name, fold, new_name
from scorekeeper.core.refusal import Refusal
from scorekeeper.store.database.connection import Store
from scorekeeper.store.settings import delete_named, save_named

SEASON = "season"


@dataclass(frozen=True, slots=True)
class Season:
    """A name and two days, both included. Making one whose days are reversed raises a `Refusal`."""

    name: str
    first: date
    last: date

    def __post_init__(self) -> None:
        if self.first > self.last:
            raise Refusal("dates-reversed")


def season_in(value: Any) -> Season | None:
    """Returns the season that a setting's value describes, or None. It may be any JSON, since backups can be edited."""
    with suppress(ValueError, TypeError, KeyError, AttributeError):
        return Season(clean_name(value["name"]), date.fromisoformat(value["first"]), date.fromisoformat(value["last"]))
    return None


def load_seasons(store: Store) -> list[Season]:
    """Returns the saved seasons, the latest first."""
    sql = "SELECT value FROM settings WHERE instr(name, ?) = 1 AND json_valid(value) ORDER BY name"
    seasons = (season_in(json.loads(row["value"])) for row in store.rows(sql, [f"{SEASON}."]))
    return sorted(filter(None, seasons), key=lambda season: season.first, reverse=True)


def find_season(store: Store, name: str) -> Season | None:
    return next((season for season in load_seasons(store) if fold(season.name) == fold(name)), None)


def save_season(store: Store, typed: str, first: date, last: date, replacing: str | None = None) -> Season:
    """Saves a new season, or changes the one named `replacing`, and returns it. Another season's name is refused."""
    season = Season(new_name(typed), first, last)
    with store.writing():
        if (replacing is None or fold(replacing) != fold(season.name)) and (taken := find_season(store, season.name)):
            raise Refusal("season-name-taken", name=taken.name)
        save_named(store, SEASON, season.name, {"first": str(first), "last": str(last)}, replacing)
    return season


def delete_season(store: Store, name: str) -> None:
    """Deletes a season. Its games stay."""
    delete_named(store, SEASON, name)
