"""A game's menu, for what is needed rarely."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import partial

import flet as ft

from scorekeeper.core.entries import Adjust, End, Join, Leave
from scorekeeper.core.game import AnyGame
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.coach import coach_of
from scorekeeper.family.input.pad import pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.undoing import can_undo, undo
from scorekeeper.family.narration import game_title
from scorekeeper.family.screen.display import display_of
from scorekeeper.features.play.views.adjusting import ask_to_adjust
from scorekeeper.features.play.views.invite import ask_for_seat, show_invitation
from scorekeeper.features.play.views.winners import ask_who_won
from scorekeeper.features.sharing.views import show_share
from scorekeeper.language.dates import when_played
from scorekeeper.live.table import CoachLevel, Table
from scorekeeper.store.people.players import bring_back, find_player, known_players
from scorekeeper.store.settings import set_enters_every_throw
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.controls import chip, text_field, wrapped
from scorekeeper.ui.widgets.dialogs import Item, ask, closing, confirm, show_menu, show_sheet
from scorekeeper.ui.widgets.phone_settings import phone_settings

MOST_CHIPS = 8
MOST_LINES = 7


def too_late(game: AnyGame, join: Join) -> bool:
    """Whether the game would end before this newcomer's first turn. Raises a `Refusal` if the rules forbid the join."""
    game = game.play(join)
    return not game.rules.gets_a_turn(game.state, join.seat)


def show_game_menu(ui: Ui, table: Table, boards: Iterable[str]) -> None:
    """Opens a game's menu, showing the most used items. Its last item opens the rest."""
    words, game = ui.words, table.position.game
    title, played = game_title(words, game), when_played(words, table.date, date.today())
    items = [_link(ui, table, f"menu.{view}", ft.Icons.LIST_ROUNDED, view) for view in boards]
    items.append(_link(ui, table, "menu.rules", ft.Icons.BOOK_ROUNDED, "rules"))
    if ui.ticket:
        show_menu(ui, title, [*items, *_big_screen(ui, table), *_for_a_guest(ui, table)])
        return
    first, rest = _after_play(ui, table) if game.state.finished or game.state.totalled else _in_play(ui, table)
    items += first
    rest = [*items[MOST_LINES - 1 :], *rest]
    more = _item(ui, "menu.more", ft.Icons.MORE_HORIZ_ROUNDED, partial(show_menu, ui, title, rest, played))
    show_menu(ui, title, [*items[: MOST_LINES - 1], more])


def _item(ui: Ui, key: str, icon: ft.IconData, action: Action, **facts: object) -> Item:
    return Item(ui.words(key, **facts), action, icon=icon)


def _for_a_guest(ui: Ui, table: Table) -> list[Item]:
    def show_settings() -> None:
        show_sheet(ui, ui.words("guest.this-phone"), phone_settings(ui))

    return [
        _item(ui, "guest.change-seat", ft.Icons.CHAIR_ROUNDED, partial(ask_for_seat, ui, table)),
        _item(ui, "guest.this-phone", ft.Icons.SMARTPHONE_ROUNDED, show_settings),
    ]


def _in_play(ui: Ui, table: Table) -> tuple[list[Item], list[Item]]:
    """The owner's items for a game in play: those that the menu opens with, and the rest."""
    rules, first = table.position.game.rules, []
    if coach_of(rules):
        choose, level = partial(_ask_for_coach, ui, table), ui.words(f"coach.{table.coach}")
        first.append(_item(ui, "menu.coach", ft.Icons.LIGHTBULB_ROUNDED, choose, level=level))
    if display_of(rules).every_throw_help:
        way = "way.final" if table.position.every_throw else "way.every"
        first.append(_item(ui, f"{way}.switch", ft.Icons.CASINO_ROUNDED, partial(_switch_way_in, ui, table)))
    end = _item(ui, "menu.end", ft.Icons.FLAG_ROUNDED, partial(table.submit, _entering(End()), by=ui))
    return [*first, *_invite(ui, table), end._replace(detail=ui.words("menu.end.help"))], [
        _item(ui, "menu.join", ft.Icons.PERSON_ADD_ROUNDED, partial(_ask_who_joins, ui, table)),
        _item(ui, "menu.leave", ft.Icons.PERSON_REMOVE_ROUNDED, partial(_ask_who_leaves, ui, table)),
        *_adjust(ui, table),
        *_big_screen(ui, table),
        *_share_and_note(ui, table),
        *_date_and_delete(ui, table),
    ]


def _after_play(ui: Ui, table: Table) -> tuple[list[Item], list[Item]]:
    """The owner's items for a finished game: those that the menu opens with, and the rest."""
    state = table.position.game.state
    review = [] if state.totalled else [_link(ui, table, "key.review", ft.Icons.INSIGHTS_ROUNDED, "review")]
    key = "winner.change" if state.named_winners else "winner.name"
    winner = _item(ui, key, ft.Icons.EMOJI_EVENTS_ROUNDED, partial(ask_who_won, ui, table))
    take_back = partial(table.submit, lambda position: undo(pad_for(position)), by=ui)
    may_undo = not state.totalled and can_undo(pad_for(table.position))
    undoing = [_item(ui, "key.undo", ft.Icons.UNDO_ROUNDED, take_back)] if may_undo else []
    return [*undoing, *review, *_share_and_note(ui, table)], [
        *([winner] if state.finished and len(state.names) > 1 else []),
        *_adjust(ui, table),
        *_big_screen(ui, table),
        *_invite(ui, table),
        *_date_and_delete(ui, table),
    ]


def _link(ui: Ui, table: Table, key: str, icon: ft.IconData, view: str) -> Item:
    return _item(ui, key, icon, partial(ui.navigation.go, f"/game/{table.id}/{view}"))


def _adjust(ui: Ui, table: Table) -> list[Item]:
    game = table.position.game
    item = _item(ui, "menu.adjust", ft.Icons.EXPOSURE_ROUNDED, partial(ask_to_adjust, ui, table))
    return [item] if Adjust in game.rules.takes and not game.state.scoreless else []


def _big_screen(ui: Ui, table: Table) -> list[Item]:
    return (
        [] if table.position.game.state.totalled else [_link(ui, table, "menu.big-screen", ft.Icons.TV_ROUNDED, "tv")]
    )


def _invite(ui: Ui, table: Table) -> list[Item]:
    item = _item(ui, "menu.invite", ft.Icons.QR_CODE_ROUNDED, partial(show_invitation, ui, table))
    return [item] if ui.tables.invitations.origin and not table.position.game.state.totalled else []


def _share_and_note(ui: Ui, table: Table) -> list[Item]:
    key = "menu.edit-note" if table.note else "menu.add-note"
    note = _item(ui, key, ft.Icons.EDIT_ROUNDED, partial(_ask_for_note, ui, table))
    share = _item(ui, "menu.share", ft.Icons.SHARE_ROUNDED, partial(show_share, ui, table))
    return [share, note._replace(detail=ui.words.typed(table.note[:300]))]


def _date_and_delete(ui: Ui, table: Table) -> list[Item]:
    delete = _item(ui, "menu.delete", ft.Icons.DELETE_ROUNDED, partial(ask_to_delete, ui, table.id))
    redate = _item(ui, "menu.date", ft.Icons.EVENT_ROUNDED, partial(_ask_for_date, ui, table))
    return [redate, delete._replace(destroys=True)]


def ask_to_delete(ui: Ui, game_id: int) -> None:
    async def delete() -> None:
        ui.memory["deleted"] = await ui.tables.delete(game_id)
        ui.navigation.redraw()

    confirm(ui, ui.words("delete.title"), ui.words("delete.warning"), ui.words("delete.confirm"), delete)


def _entering(entry: Join | Leave | End) -> Callable[[Position], Position]:
    return lambda position: position.entering_with_draft(entry)


async def _switch_way_in(ui: Ui, table: Table) -> None:
    """Switches between entering only a turn's final dice and entering every throw.

    The choice holds for this game and for this device's next ones.
    """

    def switched(position: Position) -> Position:
        if position.game.state.open or (position.draft and position.draft.faces):
            raise Refusal("switch-between-turns")
        return replace(position, every_throw=not position.every_throw)

    await table.submit(switched, by=ui)
    set_enters_every_throw(ui.store, table.position.every_throw)
    await ui.store.durable()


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
    words, game = ui.words, table.position.game

    def item(leave: Leave) -> Item:
        ends = not game.rules.refusal(game.state, leave) and game.play(leave).state.finished
        name, action = words.name(game.state.names[leave.seat]), partial(table.submit, _entering(leave), by=ui)
        return Item(name, action, detail=words("key.ends-game") if ends else "")

    items = [item(Leave(seat)) for seat in game.state.playing]
    may_return = not all(item.detail for item in items)
    show_menu(ui, words("menu.leave.title"), items, words("menu.leave.help") if may_return else "")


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
        await table.submit(lambda position: position.entering_with_draft(position.game.joining(name)), by=ui)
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
    from scorekeeper.features.play.views.retyping import (
        ask_for_date,  # late, to keep the reading of dates out of start-up
    )

    ask_for_date(ui, table)


def _ask_for_note(ui: Ui, table: Table) -> None:
    field = text_field(ui, ui.words("menu.note"), table.note)
    field.multiline, field.min_lines, field.max_lines, field.autofocus = True, 2, 5, True
    ask(ui, ui.words("menu.note"), field, ui.words("app.save"), table.set_note)
