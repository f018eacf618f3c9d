"""Invitations that let guests join a game from their own phones, and which player each guest plays as."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256

from scorekeeper.core.refusal import Refusal
from scorekeeper.live.news import tell_all
from scorekeeper.store.database.connection import Store
from scorekeeper.store.settings import KEPT, Invitation, load_invitations, save_invitations

SECRET_BYTES = 16


@dataclass(frozen=True, slots=True)
class Ticket:
    """A guest's proof of entry: the invitation's secret `token`, and a secret `key` that identifies their phone."""

    token: str = field(repr=False)
    key: str = field(repr=False)


def guest_number(key: str) -> int:
    """Returns the three-digit number by which screens name a guest's phone. The key can't be worked out from it."""
    return 100 + int.from_bytes(sha256(key.encode()).digest()) % 900


class Invitations:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._all = load_invitations(store)
        self._freed: set[str] = set()
        self.listeners: list[Callable[[], None]] = []
        self.origin: Callable[[], str] | None = None
        """Returns the URL at which other phones reach the app. None if they can't reach it."""

    @property
    def all(self) -> tuple[Invitation, ...]:
        return tuple(self._all)

    def reload(self) -> None:
        self._all = load_invitations(self._store)
        tell_all(self.listeners)

    def to_game(self, game_id: int) -> Invitation | None:
        return next((one for one in self._all if one.game_id == game_id), None)

    def with_token(self, token: str) -> Invitation | None:
        return next((one for one in self._all if secrets.compare_digest(one.token.encode(), token.encode())), None)

    def of(self, ticket: Ticket) -> Invitation:
        if invitation := self.with_token(ticket.token):
            return invitation
        raise Refusal("invitation-ended")

    def address(self, invitation: Invitation) -> str | None:
        return f"{self.origin()}/?invite={invitation.token}" if self.origin else None

    async def invite(self, game_id: int) -> Invitation:
        invitation = self.to_game(game_id) or Invitation(secrets.token_urlsafe(SECRET_BYTES), game_id, {})
        await self._put(invitation)
        return invitation

    async def end(self, game_id: int) -> None:
        await self._save([one for one in self._all if one.game_id != game_id])

    async def resume(self, invitation: Invitation) -> None:
        """Reopens an invitation that has ended, with the same link and the same seats."""
        await self._put(invitation)

    async def end_all(self) -> None:
        await self._save([])

    def carry_over(self, series: Sequence[int], rematch_id: int) -> None:
        """Moves the newest invitation of a series of games to their rematch, so that the guests follow.

        It writes in the caller's transaction; call `reload` afterwards.
        """
        newest = next(filter(None, map(self.to_game, reversed(series))), None)
        if newest and not self.to_game(rematch_id):
            moved = replace(newest, game_id=rematch_id)
            save_invitations(self._store, [moved if one is newest else one for one in self._all])

    async def take_seat(self, ticket: Ticket, player_id: int | None) -> None:
        """Lets a guest's phone play as this player, or refuses if the player is taken.

        With None, the guest only watches.
        """
        invitation = self.of(ticket)
        others = {key: held for key, held in invitation.holders.items() if key != ticket.key}
        if player_id in others.values():
            raise Refusal("seat-taken")
        await self._put(replace(invitation, holders=others if player_id is None else {**others, ticket.key: player_id}))

    async def free_seat(self, game_id: int, player_id: int) -> None:
        await self._hand_over(game_id, player_id, {})

    async def keep_seat(self, game_id: int, player_id: int) -> None:
        """Reserves a player's seat for the owner's phone until it is freed. A guest who holds it loses it."""
        await self._hand_over(game_id, player_id, {KEPT + secrets.token_urlsafe(SECRET_BYTES): player_id})

    def take_freed(self, ticket: Ticket) -> bool:
        """Returns whether the owner has taken away the player that this guest played as, since the last call."""
        freed = ticket.key in self._freed
        self._freed.discard(ticket.key)
        return freed

    async def _hand_over(self, game_id: int, player_id: int, to: dict[str, int]) -> None:
        if invitation := self.to_game(game_id):
            others = {key: held for key, held in invitation.holders.items() if held != player_id}
            freed = invitation.guests.keys() - others.keys()
            await self._put(replace(invitation, holders={**others, **to}), freed)

    async def _put(self, invitation: Invitation, freed: Iterable[str] = ()) -> None:
        if invitation not in self._all:
            await self._save([*(one for one in self._all if one.token != invitation.token), invitation], freed)

    async def _save(self, invitations: list[Invitation], freed: Iterable[str] = ()) -> None:
        save_invitations(self._store, invitations)
        self._all = invitations
        try:
            await self._store.durable()
        except Refusal:
            self._all = load_invitations(self._store)
            raise
        self._freed.update(freed)
        tell_all(self.listeners)
