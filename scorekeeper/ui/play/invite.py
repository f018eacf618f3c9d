"""Other phones at the table: the owner's invitation, and a guest's choice of seat."""

from functools import lru_cache, partial
from io import BytesIO

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.table.table import Table
from scorekeeper.ui.context import Ui
from scorekeeper.ui.parts.controls import button, chip, text, wrapped
from scorekeeper.ui.parts.dialogs import closing, show_sheet


def guests_seat(ui: Ui, table: Table) -> int | None:
    """None for the owner, and for a guest who only watches. Refuses a guest who is not invited to this game."""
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
    invitation = await invitations.invite(table.id)
    address = invitations.address(invitation) or ""

    async def free(player_id: int) -> None:
        await invitations.free_seat(table.id, player_id)
        await show_invitation(ui, table)

    seats = zip(table.player_ids, table.position.game.state.names, strict=True)
    taken = [
        chip(ui, words("invite.free", name=name), partial(free, player_id))
        for player_id, name in seats
        if player_id in invitation.holders.values()
    ]
    body = [
        qr_code(ui, address, min(ui.size[0] - 90, ui.size[1] * 0.4, 280)),
        text(words("invite.about"), 15),
        ft.Text(address, size=12, color=ui.palette.muted, rtl=False),
        wrapped(taken),
        button(ui, words("menu.big-screen"), closing(ui, partial(ui.navigation.go, f"/game/{table.id}/tv"))),
        button(ui, words("invite.end"), closing(ui, partial(invitations.end, table.id))),
    ]
    show_sheet(ui, words("invite.title"), body)


def ask_for_seat(ui: Ui, table: Table) -> None:
    assert ui.ticket is not None
    invitations, words, state = ui.tables.invitations, ui.words, table.position.game.state
    mine, held = guests_seat(ui, table), invitations.of(ui.ticket).holders.values()
    take = partial(invitations.take_seat, ui.ticket)
    chips = [
        chip(ui, words.name(state.names[seat]), closing(ui, partial(take, player_id)), selected=seat == mine)
        for seat, player_id in enumerate(table.player_ids)
        if seat == mine or (player_id not in held and seat not in state.left)
    ]
    about = text(words("guest.which-seat" if chips else "guest.no-seat"), 15, ui.palette.muted)
    watch = button(ui, words("guest.watch"), closing(ui, partial(take, None)))
    show_sheet(ui, words("guest.who"), [about, wrapped(chips), watch])
