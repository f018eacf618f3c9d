"""Inviting other phones to a game: the invitation, a guest's choice of which player to be, and news of such choices."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from io import BytesIO

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.live.invitations import guest_number
from scorekeeper.live.table import Table
from scorekeeper.store.games.history import standings
from scorekeeper.store.settings import Invitation
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import button, chip, column, heading, text, wrapped
from scorekeeper.ui.widgets.dialogs import closing, show_sheet


def guests_seat(ui: Ui, table: Table) -> int | None:
    """Returns the index of the player that this guest's phone plays as.

    None for the owner, and for a guest who only watches. Refuses a guest who is not invited to this game.
    """
    if ui.ticket is None:
        return None
    invitation = ui.tables.invitations.of(ui.ticket)
    if invitation.game_id != table.id:
        raise Refusal("owner-only")
    held = invitation.holders.get(ui.ticket.key)
    return table.player_ids.index(held) if held in table.player_ids else None


def qr_code(ui: Ui, address: str, size: float) -> ft.Control:
    return ft.Image(
        _qr_png(address), width=size, height=size, fit=ft.BoxFit.CONTAIN, semantics_label=ui.words("invite.code")
    )


@lru_cache(maxsize=4)
def _qr_png(address: str) -> bytes:
    import segno  # only a server invites

    picture = BytesIO()
    segno.make_qr(address).save(picture, kind="png", scale=12, border=3)
    return picture.getvalue()


async def show_invitation(ui: Ui, table: Table) -> None:
    invitations, words = ui.tables.invitations, ui.words
    address = invitations.address(await invitations.invite(table.id)) or ""
    rows, row = column([], spacing=4), cache(partial(_seat_row, ui, table))

    def fill(invitation: Invitation) -> None:
        guests = {player_id: guest_number(key) for key, player_id in invitation.guests.items()}
        rows.controls = [
            row(player_id, name, player_id in invitation.holders.values(), guests.get(player_id))
            for player_id, name in zip(table.player_ids, table.position.game.state.names, strict=True)
        ]

    body = [
        qr_code(ui, address, min(ui.size[0] - 90, ui.size[1] * 0.3, 280)),
        text(words("invite.about"), 15),
        ft.Text(address, size=12, color=ui.palette.muted, rtl=False),
        heading(ui, words("invite.seats")),
        text(words("invite.seats.help"), 14, ui.palette.muted),
        rows,
        button(ui, words("menu.big-screen"), closing(ui, partial(ui.navigation.go, f"/game/{table.id}/tv"))),
        button(ui, words("invite.end"), closing(ui, partial(invitations.end, table.id))),
    ]
    _show_following_seats(ui, table, words("invite.title"), body, fill)


def _seat_row(ui: Ui, table: Table, player_id: int, name: str, held: bool, guest: int | None) -> ft.Control:
    invitations, words = ui.tables.invitations, ui.words
    holder = words("invite.seat.guest", number=guest) if guest else words(f"invite.seat.{'kept' if held else 'open'}")
    verb, act = ("free", invitations.free_seat) if held else ("keep", invitations.keep_seat)
    key = chip(
        ui, words(f"invite.{verb}.short"), partial(act, table.id, player_id), name=words(f"invite.{verb}", name=name)
    )
    about = column([text(words.name(name), bold=True), text(holder, 14, ui.palette.muted)], spacing=0)
    return ft.Row([ft.Container(about, expand=True), key])


def ask_for_seat(ui: Ui, table: Table) -> None:
    assert ui.ticket is not None
    ticket, words = ui.ticket, ui.words
    take = partial(ui.tables.invitations.take_seat, ticket)
    about, chips = text("", 15, ui.palette.muted), wrapped([])

    @cache
    def seat_chip(player_id: int, name: str, mine: bool, taken: bool) -> ft.Control:
        box = chip(ui, words.name(name), closing(ui, partial(take, player_id)), selected=mine)
        if not taken:
            return box
        # It keeps its place, or another name would slide under a finger.
        box.on_click, box.ink, box.opacity = None, False, 0.35
        return ft.Semantics(content=box, label=words("guest.taken", name=name), exclude_semantics=True, container=True)

    def fill(invitation: Invitation) -> None:
        state, mine = table.position.game.state, invitation.holders.get(ticket.key)
        taken = set(invitation.holders.values()) - {mine}
        seats = {one: seat for seat, one in enumerate(table.player_ids) if one == mine or seat not in state.left}
        chips.controls = [seat_chip(one, state.names[seat], one == mine, one in taken) for one, seat in seats.items()]
        about.value = words("guest.which-seat" if seats.keys() - taken else "guest.no-seat")

    watch = button(ui, words("guest.watch"), closing(ui, partial(take, None)))
    number = text(words("guest.number", number=guest_number(ticket.key)), 13, ui.palette.muted)
    _show_following_seats(ui, table, words("guest.who"), [about, chips, watch, number], fill)


def _show_following_seats(
    ui: Ui, table: Table, title: str, body: Sequence[ft.Control], fill: Callable[[Invitation], None]
) -> None:
    """Opens a dialog that stays up to date with which guest plays as which player.

    `fill` rebuilds its content at each change. The dialog closes when the invitation ends.
    """
    invitations = ui.tables.invitations

    def seats_now() -> tuple[Invitation | None, tuple[str, ...], frozenset[int]]:
        return invitations.to_game(table.id), table.position.game.state.names, table.position.game.state.left

    shown = seats_now()

    def follow(*_: object) -> None:
        nonlocal shown
        if not (sheet and sheet is ui.dialog and sheet.open):
            for listeners in (invitations.listeners, table.listeners):
                if follow in listeners:
                    listeners.remove(follow)
        elif shown != (shown := seats_now()):
            if shown[0]:
                fill(shown[0])
                sheet.update()
            else:
                ui.close_dialog()

    if shown[0] is None:
        raise Refusal("invitation-ended")
    fill(shown[0])
    show_sheet(ui, title, body)
    sheet = ui.dialog
    invitations.listeners.append(follow)
    table.listeners.append(follow)


class SeatNews:
    """Tracks guests taking or giving up players in a game, so that this phone is told of each change once."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._known = {one.token: one.guests for one in ui.tables.invitations.all}

    def take(self) -> list[str]:
        """Returns the messages about guests who have taken or given up a player since the last call."""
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
