"""Telling the owner that a seat has changed hands, and a guest that theirs was freed."""

from scorekeeper.live.invitations import guest_number
from scorekeeper.store.games.history import standings
from scorekeeper.ui.context import Ui


class SeatNews:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._known = {one.token: one.guests for one in ui.tables.invitations.all}

    def take(self) -> list[str]:
        """What this phone has not been told yet."""
        ui, invitations = self._ui, self._ui.tables.invitations
        if ui.ticket:
            return [ui.words("guest.freed")] if invitations.take_freed(ui.ticket) else []
        lines = []
        for invitation in invitations.all:
            before, after = self._known.get(invitation.token, {}).items(), invitation.guests.items()
            self._known[invitation.token] = invitation.guests
            if before != after:
                names = {one.player.id: one.player.name for one in standings(ui.store, invitation.game_id)}
                lines += [
                    ui.words(message, number=guest_number(key), name=names[player_id])
                    for message, seats in (("invite.left", before - after), ("invite.taken", after - before))
                    for key, player_id in seats
                    if player_id in names
                ]
        return lines
