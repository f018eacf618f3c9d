"""The open invitations, which are one setting."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, field, replace

from scorekeeper.store.database.connection import Store
from scorekeeper.store.database.schema import INVITATIONS
from scorekeeper.store.settings.values import remember, setting

KEPT = "kept:"
"""The prefix of a key in `holders` for a seat that the owner keeps. Guests' keys never contain a colon."""


@dataclass(frozen=True, slots=True)
class Invitation:
    token: str = field(repr=False)
    game_id: int
    holders: dict[str, int] = field(repr=False)
    """Each guest's key and their player's id. Not a seat number, since a rematch changes the order."""

    @property
    def guests(self) -> dict[str, int]:
        return {key: held for key, held in self.holders.items() if not key.startswith(KEPT)}


def load_invitations(store: Store) -> list[Invitation]:
    return [Invitation(**one) for one in setting(store, INVITATIONS, [])]


def save_invitations(store: Store, invitations: Iterable[Invitation]) -> None:
    remember(store, INVITATIONS, [asdict(one) for one in invitations])


def follow_merge(store: Store, games: Collection[int], gone_id: int, kept_id: int) -> None:
    """In these games, the guest who held `gone_id` now holds `kept_id`, and any older claim on `kept_id` is dropped."""

    def followed(one: Invitation) -> Invitation:
        holders = {key: kept_id if held == gone_id else held for key, held in one.holders.items() if held != kept_id}
        return replace(one, holders=holders) if one.game_id in games else one

    if invitations := load_invitations(store):
        save_invitations(store, map(followed, invitations))
