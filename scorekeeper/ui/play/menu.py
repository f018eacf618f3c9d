"""A game's menu, for what is needed rarely."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import partial

from scorekeeper.core.entries import Adjust, End, Join, Leave
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.store.people.players import bring_back, find_player, known_players
from scorekeeper.table.table import CoachLevel, Table
from scorekeeper.taps.latecomers import too_late
from scorekeeper.taps.position import Position
from scorekeeper.text.dates import when_played
from scorekeeper.text.narration import game_title
from scorekeeper.ui.context import Ui
from scorekeeper.ui.play.adjusting import ask_to_adjust
from scorekeeper.ui.play.invite import ask_for_seat, show_invitation
from scorekeeper.ui.play.share import show_share
from scorekeeper.ui.widgets.controls import chip, text_field, wrapped
from scorekeeper.ui.widgets.dialogs import Item, ask, closing, confirm, show_menu, show_sheet
from scorekeeper.ui.widgets.phone_settings import phone_settings

MOST_CHIPS = 8


def show_game_menu(ui: Ui, table: Table, boards: Iterable[str]) -> None:
    words, game = ui.words, table.position.game

    def link(key: str, view: str) -> Item:
        return Item(words(key), partial(ui.navigation.go, f"/game/{table.id}/{view}"))

    items = [link(f"menu.{view}", view) for view in (*boards, "rules")]
    if game.state.totalled and ui.ticket is None:
        items = [*_any_time(ui, table), *items]
    elif ui.ticket is None:
        first = [link("key.review", "review")] if game.state.finished else _during_play(ui, table)
        items = [*first, *items, link("menu.big-screen", "tv"), *_any_time(ui, table)]
    else:
        seat = Item(words("guest.change-seat"), partial(ask_for_seat, ui, table))
        phone = Item(words("guest.this-phone"), lambda: show_sheet(ui, words("guest.this-phone"), phone_settings(ui)))
        items = [seat, *items, link("menu.big-screen", "tv"), phone]
    show_menu(ui, game_title(words, game), items, when_played(words, table.date, date.today()))


def _during_play(ui: Ui, table: Table) -> list[Item]:
    words, family, items = ui.words, table.position.game.rules.family, []
    if family.coach():
        items.append(Item(words("menu.coach", level=words(f"coach.{table.coach}")), partial(_ask_for_coach, ui, table)))
    if family.display().every_throw_help:
        way = "way.final" if table.position.every_throw else "way.every"
        items.append(Item(words(f"{way}.switch"), partial(table.submit, _other_way_in, by=ui)))
    return [
        *items,
        Item(words("menu.join"), partial(_ask_who_joins, ui, table)),
        Item(words("menu.leave"), partial(_ask_who_leaves, ui, table)),
        Item(words("menu.end"), partial(table.submit, _seating(End()), by=ui), detail=words("menu.end.help")),
    ]


def _any_time(ui: Ui, table: Table) -> list[Item]:
    words, note = ui.words, "menu.edit-note" if table.note else "menu.add-note"
    may_invite = ui.tables.invitations.origin and not table.position.game.state.totalled
    invite = [Item(words("menu.invite"), partial(show_invitation, ui, table))] if may_invite else []
    adjust = Item(words("menu.adjust"), partial(ask_to_adjust, ui, table))
    return [
        *([adjust] if Adjust in table.position.game.rules.takes else []),
        *invite,
        Item(words(note), partial(_ask_for_note, ui, table), detail=words.typed(table.note[:300])),
        Item(words("menu.date"), partial(_ask_for_date, ui, table)),
        Item(words("menu.share"), partial(show_share, ui, table)),
        Item(words("menu.delete"), partial(ask_to_delete, ui, table.id)),
    ]


def ask_to_delete(ui: Ui, game_id: int) -> None:
    async def delete() -> None:
        ui.memory["deleted"] = await ui.tables.delete(game_id)
        ui.navigation.redraw()

    confirm(ui, ui.words("delete.title"), ui.words("delete.warning"), ui.words("delete.confirm"), delete)


def _seating(entry: Join | Leave | End) -> Callable[[Position], Position]:
    return lambda position: position.seating(entry)


def _other_way_in(position: Position) -> Position:
    if position.game.state.open or (position.draft and position.draft.faces):
        raise Refusal("switch-between-turns")
    return replace(position, every_throw=not position.every_throw)


def _ask_for_coach(ui: Ui, table: Table) -> None:
    words = ui.words
    items = [
        Item(
            words(f"coach.{level}"), partial(table.set_coach, level), level is table.coach, words(f"coach.{level}.help")
        )
        for level in CoachLevel
    ]
    show_menu(ui, words("coach.title"), items)


def _ask_who_leaves(ui: Ui, table: Table) -> None:
    state = table.position.game.state
    items = [
        Item(ui.words.name(state.names[seat]), partial(table.submit, _seating(Leave(seat)), by=ui))
        for seat in state.playing
    ]
    show_menu(ui, ui.words("menu.leave.title"), items, ui.words("menu.leave.help"))


def _ask_who_joins(ui: Ui, table: Table) -> None:
    async def join(typed: str) -> None:
        words, game = ui.words, table.position.game
        name = known.name if (known := find_player(ui.store, typed)) else typed
        if too_late(game, game.joining(name)):
            title, warning = words("menu.join.late.title", name=name.strip()), words("menu.join.late.warning")
            confirm(ui, title, warning, words("menu.join.late.confirm"), partial(seat, name))
        else:
            await seat(name)

    async def seat(name: str) -> None:
        await table.submit(lambda position: position.seating(position.game.joining(name)), by=ui)
        bring_back(ui.store, [name])
        await ui.store.durable()

    state = table.position.game.state
    seated = set(map(fold, state.names))
    recent = known_players(ui.store, most=MOST_CHIPS + len(seated))
    others = [player.name for player in recent if fold(player.name) not in seated]
    names = [state.names[seat] for seat in sorted(state.left)] + others[:MOST_CHIPS]
    chips = [chip(ui, ui.words.name(name), closing(ui, partial(join, name))) for name in names]
    field = text_field(ui, ui.words("setup.new-player"))
    ask(ui, ui.words("menu.join.title"), field, ui.words("menu.join.action"), join, [wrapped(chips)])


def _ask_for_date(ui: Ui, table: Table) -> None:
    from scorekeeper.ui.play.dating import ask_for_date  # late, to keep the reading of dates out of start-up

    ask_for_date(ui, table)


def _ask_for_note(ui: Ui, table: Table) -> None:
    field = text_field(ui, ui.words("menu.note"), table.note)
    field.multiline, field.min_lines, field.max_lines, field.autofocus = True, 2, 5, True
    ask(ui, ui.words("menu.note"), field, ui.words("app.save"), table.set_note)
