"""One open game, shared by every phone that shows it.

Taps queue up, and each is checked, saved, and only then shown.
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from enum import StrEnum

from scorekeeper.core.draft import Draft, Trail
from scorekeeper.core.entries import TABLE, Join, Throw
from scorekeeper.core.game import Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.undoing import given_back, recorded
from scorekeeper.live.news import News, tell_all
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games import stored as games
from scorekeeper.store.games.history import standings
from scorekeeper.store.games.trails import load_trail, save_trail
from scorekeeper.store.people.players import Player, looks_together
from scorekeeper.store.settings import remember, setting

LONGEST_NOTE = 2000


class CoachLevel(StrEnum):
    OFF = "off"
    ODDS = "odds"
    ADVICE = "advice"


def remember_coach(store: Store, game_id: int, level: CoachLevel) -> None:
    remember(store, f"device.coach.{game_id}", level)


class Table:
    position: Position
    """The game as the owner's phone has it, with that phone's half-entered turn."""
    note: str
    date: datetime | None
    by_points: set[int]
    """The phones that enter each turn as a number of points instead of as dice.

    A guest's phone is given by its player's index, and the owner's as `TABLE`.
    """
    _guests_drafts: dict[int, Draft]
    _guests_trails: dict[int, Trail]

    def __init__(self, store: Store, game_id: int, result_listeners: list[Callable[[int | None], None]]) -> None:
        self.store, self._result_listeners = store, result_listeners
        self.id = game_id
        self.listeners: list[Callable[[News], None]] = []
        self._queue = asyncio.Lock()  # first come, first served
        self._load()

    def catch_up(self) -> None:
        """Reloads the game if an import, an edit of a player or another program has changed it.

        Refuses one that is gone.
        """
        if self.is_busy:
            return  # the database holds a tap that may yet fail to be saved
        stored = games.revision_note_and_date(self.store, self.id), self._stored_players()
        # Someone whose joining was undone has no seat, so a rename of theirs doesn't show among the players.
        may_rejoin = any(isinstance(entry, Join) for change in self.position.log.undone for entry in change.entries)
        if may_rejoin or stored != ((self.position.log.revision, self.note, self.date), self._players):
            self._load()
            self._tell(News())

    @property
    def is_busy(self) -> bool:
        """Whether a change is being saved, which the screens don't show yet."""
        return self._queue.locked()

    @property
    def record(self) -> Record:
        return Record(self.position.game, self.uid, self.date, self.note)

    def position_of(self, guest: int | None) -> Position:
        if guest is None:
            return self.position
        return replace(
            self.position,
            draft=self._guests_drafts.get(guest),
            guest=guest,
            trail=self._guests_trails.get(guest, Trail()),
            by_points=guest in self.by_points,
        )

    async def submit(self, tap: Callable[[Position], Position], guest: int | None = None, by: object = None) -> None:
        """Applies a tap to the game, saves the result, and tells every screen.

        Raises a `Refusal`, with nothing changed, if the tap is not allowed or can't be saved.
        """
        async with self._queue:
            before = self.position_of(guest)
            after = tap(before)
            if after == before:
                return
            news = News.between(before, after, by)
            self._check_between_throws(after, news)
            drafts = self._drafts_after(before, after, news)
            trails = self._trails_after(before, after, news, drafts)
            owners = replace(after, draft=drafts.pop(TABLE, None), guest=None, trail=trails.pop(TABLE, Trail()))
            by_points = self.by_points | {news.phone} if after.by_points else self.by_points - {news.phone}
            owners = replace(owners, by_points=TABLE in by_points)
            try:
                self._write(owners, drafts, by_points)
                await self.store.durable()
            except Refusal as refusal:
                if refusal.code == "outdated":
                    self._load()
                    self._tell(News())
                raise
            self.position, self._guests_drafts, self._guests_trails = owners, drafts, trails
            self.by_points = by_points
            if after.game.state.names != before.game.state.names:
                self._load_players()
            self._tell(news)
            if before.game.state.finished or after.game.state.finished:
                tell_all(self._result_listeners, self.id)

    async def set_note(self, typed: str) -> None:
        note = "\n".join(" ".join(line.split()) for line in typed.splitlines() if line.strip())
        if len(note) > max(LONGEST_NOTE, len(self.note)):
            raise Refusal("long-note", most=LONGEST_NOTE, given=len(note))
        async with self._queue:
            games.set_note(self.store, self.id, note)
            await self.store.durable()
            self.note = note
            self._tell(News())

    async def set_date(self, date: datetime | None) -> None:
        async with self._queue:
            games.set_date(self.store, self.id, date)
            await self.store.durable()
            self.date = date
            self._tell(News())

    async def set_coach(self, level: CoachLevel) -> None:
        async with self._queue:
            remember_coach(self.store, self.id, level)
            await self.store.durable()
            self.coach = level
            self._tell(News())

    def _load(self) -> None:
        with self.store.reading():
            stored = games.load_game(self.store, self.id)
            trail = load_trail(self.store, self.id)
            self.by_points = games.phones_by_points(self.store, self.id)
            self._load_players()
        self.uid, self.date, self.note = stored.record.id, stored.record.date, stored.record.note
        self.position = Position(
            stored.record.game,
            stored.log,
            stored.draft,
            stored.every_throw,
            trail=trail,
            by_points=TABLE in self.by_points,
        )
        self._guests_drafts = stored.guests_drafts
        self._guests_trails = {}
        self.coach = CoachLevel(setting(self.store, f"device.coach.{self.id}", CoachLevel.OFF))

    def _tell(self, news: News) -> None:
        tell_all(self.listeners, news)

    def _check_between_throws(self, after: Position, news: News) -> None:
        """Refuses a guest's hold or undo while the owner is entering a throw, which has already happened."""
        draft, change = self.position.draft, after.log.last
        if news.phone == TABLE or not (news.seats and change and draft and draft.faces):
            return
        if draft.seat in (TABLE, *news.seats) and not any(isinstance(entry, Throw) for entry in change.entries):
            raise Refusal("throw-under-way")

    def _trails_after(
        self, before: Position, after: Position, news: News, drafts: dict[int, Draft]
    ) -> dict[int, Trail]:
        """Returns each phone's Undo and Redo steps after a tap.

        A change to the game clears those of the other phones.
        """
        overtaken = tuple(one for seat, one in self._guests_drafts.items() if seat not in (*drafts, news.phone))
        others = {} if news.seats else {TABLE: self.position.trail, **self._guests_trails}
        return {**others, news.phone: recorded(before, after, overtaken).trail}

    def _drafts_after(self, before: Position, after: Position, news: News) -> dict[int, Draft]:
        """Returns each phone's half-entered turn after a tap, without those that the tap has made pointless."""
        drafts: dict[int, Draft | None] = {TABLE: self.position.draft, **self._guests_drafts}
        if news.seats:
            if news.phone != TABLE and after.game.rules.all_at_once:
                # The owner's keys would otherwise follow whichever guest threw last.
                drafts[TABLE] = pad_for(self.position).draft
            for phone, draft in drafts.items():
                overtaken = draft is None or draft.seat in news.seats
                drafts[phone] = None if overtaken else replace(self.position, draft=draft).draft_in(after.game)
            if drafts[TABLE] == pad_for(Position(after.game, after.log)).blank:
                drafts[TABLE] = None
            drafts.update({draft.seat: draft for draft in given_back(before, after)})
        return {phone: draft for phone, draft in {**drafts, news.phone: after.draft}.items() if draft}

    def _write(self, after: Position, guests_drafts: dict[int, Draft], by_points: set[int]) -> None:
        before = self.position
        with self.store.writing():
            games.check_revision(self.store, self.id, before.log.revision)
            # Seats are written by name, so a name from before a rename would seat a new player.
            if self._stored_players() != self._players:
                raise Refusal("outdated")
            if after.log.last and after.log.revision != before.log.revision:
                games.append_change(self.store, self.id, after.log.revision, after.log.last, after.game)
            if after.every_throw != before.every_throw:
                games.set_every_throw(self.store, self.id, after.every_throw)
            if by_points != self.by_points:
                games.set_phones_by_points(self.store, self.id, by_points)
            games.save_draft(self.store, self.id, after.draft, guests_drafts.values())
            if not after.game.state.finished:  # a finished game is kept small
                save_trail(self.store, self.id, after.trail)

    def _load_players(self) -> None:
        self._players = players = self._stored_players()
        self.player_ids, self.looks = [one.id for one in players], looks_together(players)
        self.own_short_names = tuple(one.short_name for one in players)

    def _stored_players(self) -> list[Player]:
        return [standing.player for standing in standings(self.store, self.id)]
