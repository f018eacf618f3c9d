"""One phone's session: shows the current route's screen, and rebuilds it when size, theme or language change."""

import time
from collections.abc import Awaitable, Callable

import flet as ft

from scorekeeper.app.routes import ProblemScreen, game_at, screen_at
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.palette import DARK, LIGHT
from scorekeeper.family.screen.scene import Looking, View
from scorekeeper.features.play.views.invite import SeatNews
from scorekeeper.language.words import ENGLISH
from scorekeeper.live.invitations import Ticket
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.history import Summary, games_in_progress
from scorekeeper.store.games.rematches import latest_rematch
from scorekeeper.store.games.stored import is_abandoned
from scorekeeper.ui.context import Screen, Ui, perform
from scorekeeper.ui.device import Device
from scorekeeper.ui.emoji_font import EmojiFont
from scorekeeper.ui.flet_private.mounting import skip_unset_fields
from scorekeeper.ui.flet_private.patching import hear_missed_clicks, remember_event_types
from scorekeeper.ui.navigation import Navigation
from scorekeeper.ui.preferences import Preferences
from scorekeeper.ui.shell import Shell, best_effort
from scorekeeper.ui.theme import flet_theme
from scorekeeper.ui.widgets.banner import Banner
from scorekeeper.ui.widgets.frame import TABS

RESUME_SECONDS = 6 * 60 * 60
PROBE_SIZE = 20
FORMS = ("/new", "/backup", "/history/add")
GAME_LISTS = ("/", "/history")

# Screens send their own changes. Flet would compare the whole page after each event, which takes five times as long
# as a tap's own work. This must be called at import: inside a session it has no effect on events.
ft.context.disable_auto_update()
skip_unset_fields()
remember_event_types()


OnScreen = Callable[[Ui, Screen], None]
"""A function to call with each new screen, and again whenever the page's size changes."""


def session_starter(
    store: Store, device: Device | None = None, tables: Tables | None = None, on_screen: OnScreen | None = None
) -> Callable[[ft.Page], Awaitable[None]]:
    """Returns the app's `main` for Flet, which starts a `Session` for each page that connects."""
    shared = tables or Tables(store)

    async def main(page: ft.Page) -> None:
        # The server puts a guest's ticket there, out of the client's reach.
        await Session(page, shared, device, page.session.store.get("ticket"), on_screen).start()

    return main


def game_to_resume(store: Store) -> Summary | None:
    """Returns the unfinished game that was played in the last few hours, unless a later one has been finished since.

    The app opens on it in place of Home.
    """
    recent = (one for one in games_in_progress(store, 1) if time.time() - (one.played or 0) < RESUME_SECONDS)
    return next((one for one in recent if not is_abandoned(store, one.id)), None)


class Session:
    """The app as one phone or browser tab has it: its current screen, and the Flet events that change it."""

    def __init__(
        self,
        page: ft.Page,
        tables: Tables,
        device: Device | None = None,
        ticket: Ticket | None = None,
        on_screen: OnScreen | None = None,
    ) -> None:
        self.page = page
        self._on_screen = on_screen or (lambda _ui, _screen: None)
        shell = Shell(page)
        navigation = Navigation(page, shell, self.show)
        self.ui = Ui(page, tables, ENGLISH, shell, navigation, device or Device(), Preferences(), ticket)
        self.ui.show_unsaved = self._show_unsaved
        self._unsaved_bar: ft.SnackBar | None = None
        self.screen = Screen()
        self._drawn_width = 0.0
        self.frame = ft.SafeArea(ft.Container(), expand=True, maintain_bottom_view_padding=True)
        self.banner, self._seat_news = Banner(self.ui), SeatNews(self.ui)
        self._invited_as = self._invitation()
        self._emoji = EmojiFont(page, self._emoji_arrived)
        self._is_connected = True
        self._scripts_language: str | None = None

    async def start(self) -> None:
        page, ui = self.page, self.ui
        page.theme, page.dark_theme = flet_theme(LIGHT), flet_theme(DARK)
        page.padding = page.spacing = 0
        # Nothing refers to the session until the phone has answered, so one that drops now leaves nothing behind.
        await ui.preferences.load(page)
        page.on_disconnect = self._disconnected
        page.on_connect = self._connected
        self._listen()
        ui.navigation.arrived(page.route or "/")  # it may have changed meanwhile
        page.on_route_change = self._route_changed
        page.on_platform_brightness_change = self._brightness_changed
        page.on_resize = self._resized
        page.on_keyboard_event = self._key_pressed
        if not page.web:
            page.views[0].on_confirm_pop = self._back_pressed
        hear_missed_clicks(page, self._missed)
        layers = [self._text_scale_probe(), self._emoji.probe, self.frame, self.banner.root]
        page.controls = [ft.Stack(layers, expand=True, fit=ft.StackFit.EXPAND)]
        if ui.navigation.route == "/" and not ui.ticket and (recent := game_to_resume(ui.store)):
            await ui.navigation.go(f"/game/{recent.id}")
        else:
            self.show()
        await self._catch_up()

    def show(self) -> None:
        ui, page = self.ui, self.page
        if not self._is_connected:
            return
        ui.close_dialog()
        self.screen.close()
        if ui.memory.get("route") != ui.navigation.route:
            ui.memory = {"route": ui.navigation.route, **self._kept_within_a_game()}
        if "view" not in ui.memory:
            ui.note_correction(None)  # one that was open has gone with its screen
        self._invited_as, ui.words = self._invitation(), self._emoji.words(ui.preferences.words.language)
        try:
            self.screen = screen_at(ui, ui.navigation.route)
        except Refusal as refusal:
            self.screen = ProblemScreen(ui, ui.fit_to_show(refusal))
        page.title, page.rtl, page.bgcolor = ui.words("app.name"), ui.words.rtl, ui.palette.paper
        page.theme_mode = ft.ThemeMode(ui.preferences.theme or "system")
        self.frame.minimum_padding = ft.Padding(*ui.device.edges)
        self.frame.content, self._drawn_width = self.screen.root, ui.size[0]
        page.views[0].can_pop = page.web or ui.navigation.route == "/"
        page.update()
        self.screen.shown()
        if ui.unsaved:
            self._show_unsaved()
        self._on_screen(ui, self.screen)
        if self._scripts_language not in (None, ui.words.language):
            page.run_task(self._send_words_to_scripts)
        if self.screen.keeps_awake != ui.shell.wants_awake:
            page.run_task(ui.shell.stay_awake, self.screen.keeps_awake)

    def _show_unsaved(self) -> None:
        """Shows or removes the message about a failed save: by the play screen's keypad, or in a lasting bar."""
        ui, old, self._unsaved_bar = self.ui, self._unsaved_bar, None
        if old and old.open:
            old.open = False
            old.update()
        if not self._is_connected or self.screen.show_unsaved() or ui.unsaved is None:
            return
        offers_backup = ui.unsaved.offers_backup and ui.navigation.route != "/backup"

        async def answered() -> None:
            ui.dismiss_unsaved()
            if offers_backup:
                await ui.navigation.go("/backup")

        bar = self._unsaved_bar = ui.message_bar(ui.unsaved.message(ui.words))
        bar.persist, bar.dismiss_direction = True, ft.DismissDirection.NONE
        bar.action, bar.on_action = ui.words("notice.back-up" if offers_backup else "unsaved.read"), answered
        self.page.show_dialog(bar)

    def _kept_within_a_game(self) -> dict[str, View]:
        """Returns the part of `Ui.memory` that survives a move between two views of the same game.

        An open correction must stay open, or its next die would count as a new throw.
        """
        memory = self.ui.memory
        (was, old_board), (now, board) = game_at(memory.get("route", "/")), game_at(self.ui.navigation.route)
        if was is None or was != now or "view" not in memory or "at-" in (old_board[:3], board[:3]):
            return {}
        view = memory["view"]
        return {"view": View(view.game, view.played_at, None if isinstance(view.mode, Looking) else view.mode)}

    def _listen(self) -> None:
        self.ui.device.listeners.append(self._device_changed)
        self.ui.tables.invitations.listeners.append(self._invitations_changed)
        self.ui.tables.listeners.append(self._game_changed)
        self.ui.tables.result_listeners.append(self._result_changed)

    def _result_changed(self, game_id: int | None) -> None:
        self.screen.result_changed(game_id)

    def _device_changed(self) -> None:
        if self.frame.minimum_padding != ft.Padding(*self.ui.device.edges):
            self.show()
        else:
            self.screen.device_changed()

    def _invitation(self) -> tuple[int, int | None] | None:
        """Returns the id of the game that this guest is invited to, and of the player they hold. None for the owner."""
        ticket = self.ui.ticket
        invitation = self.ui.tables.invitations.with_token(ticket.token) if ticket else None
        return (invitation.game_id, invitation.holders.get(ticket.key)) if invitation and ticket else None

    def _invitations_changed(self) -> None:
        if self._invitation() != self._invited_as:
            self.ui.memory = {}
            self.show()
        self._tell_of_seats()

    def _tell_of_seats(self) -> None:
        if lines := self._seat_news.take():
            self.banner.say(lines)

    def _game_changed(self, game_id: int) -> None:
        """Updates the screen after a game has been added, redated, deleted, restored or started as a rematch."""
        ui, route = self.ui, self.ui.navigation.route
        if ui.ticket:
            return  # a guest's screen follows the invitation
        shown, view = game_at(route)
        if shown == game_id:
            if ui.tables.is_deleted(game_id) or isinstance(self.screen, ProblemScreen):
                self.show()
        elif shown and view == "tv" and latest_rematch(ui.store, shown) == game_id:
            self.page.run_task(self._follow_rematch)
        elif route.partition("?")[0] in GAME_LISTS and not ui.in_dialog:
            self.show()

    async def _follow_rematch(self) -> None:
        """Switches a TV or projector view to its game's rematch, if there is one, since nobody is there to tap."""
        game_id, view = game_at(self.ui.navigation.route)
        if game_id and view == "tv" and not self.ui.ticket and (rematch := latest_rematch(self.ui.store, game_id)):
            await self.ui.navigation.move(f"/game/{game_id}", f"/game/{rematch}")

    async def _missed(self, click: object) -> None:
        """Tells the player that their tap hit a button that had already left the screen."""
        if await self.ui.counts(click) and self._is_connected:
            self.banner.say([self.ui.words.refusal(Refusal("key-gone"))])

    async def _route_changed(self, event: ft.RouteChangeEvent) -> None:
        on_back = self.ui.close_dialog if self.ui.in_dialog else self.screen.on_back
        if on_back and self.ui.navigation.is_previous(event.route):
            await self.page.push_route(self.ui.navigation.route)  # the browser has already gone back
            await perform(on_back)
        elif self.ui.navigation.arrived(event.route):
            self.show()

    async def _back_pressed(self) -> None:
        """Handles Android's Back button, which would otherwise close the app from any screen."""
        await best_effort(self.page.views[0].confirm_pop(False))
        await perform(self.screen.on_back or self.ui.navigation.back)

    async def _connected(self) -> None:
        """Redraws the screen when a reloaded page gets its old session back."""
        if not self._is_connected:
            self._listen()
        self._is_connected, self.ui.shell.wants_awake = True, False
        self._emoji.page_reloaded()
        self.ui.camera.page_reloaded()
        self.ui.navigation.arrived(self.page.route)
        self.show()
        await self._catch_up()

    async def _catch_up(self) -> None:
        """Brings a page that has just connected up to date: changes of seats, a rematch, and its scripts' messages."""
        self._tell_of_seats()
        await self._follow_rematch()
        await self._send_words_to_scripts()

    def _disconnected(self) -> None:
        if self._is_connected:
            self._is_connected = False
            self.ui.close_dialog()
            self.banner.clear()
            self.screen.close()
            # Flet keeps the session for an hour, and the screen takes nearly all of its memory.
            self.screen, self.frame.content = Screen(), ft.Container()
            self.frame.update()
            self.ui.device.listeners.remove(self._device_changed)
            self.ui.tables.invitations.listeners.remove(self._invitations_changed)
            self.ui.tables.listeners.remove(self._game_changed)
            self.ui.tables.result_listeners.remove(self._result_changed)

    def _emoji_arrived(self) -> None:
        """Redraws the screen now that the emoji font has loaded, unless that could lose something half typed."""
        ui = self.ui
        ui.words = self._emoji.words(ui.words.language)
        if not (ui.in_dialog or self.screen.on_back or ui.navigation.route.startswith(FORMS)):
            self.show()

    def _brightness_changed(self) -> None:
        if self.page.bgcolor != self.ui.palette.paper:  # Flet also reports it at every start
            self.show()

    def _resized(self) -> None:
        self._on_screen(self.ui, self.screen)
        has_tabs = self.ui.navigation.route.partition("?")[0] in TABS  # their labels are sized to the width
        if self.screen.resized() or (has_tabs and self.ui.size[0] != self._drawn_width):
            self.show()

    async def _key_pressed(self, event: ft.KeyboardEvent) -> None:
        if not (event.ctrl or event.alt or event.meta or self.ui.in_dialog):
            if game_at(self.ui.navigation.route)[0]:  # elsewhere it may be a key of the phone's own keyboard
                self.ui.preferences.has_keyboard = True
            await self.screen.key_pressed(event.key)

    async def _send_words_to_scripts(self) -> None:
        words = self.ui.words
        self._scripts_language = words.language
        phrases = {"reconnecting": words("app.reconnecting"), "tooLarge": words("app.too-large")}
        # The page replaces the % with the number of taps.
        phrases |= {name: words(f"link.{name}", taps="%") for name in ("silent", "waiting", "lost", "unsure")}
        await self.ui.shell.command("ready", {**phrases, "language": words.language})

    def _text_scale_probe(self) -> ft.Control:
        """Returns an invisible line of text whose height gives the user's text size, which Flet doesn't report."""

        def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
            if self.ui.preferences.take_text_scale(round(event.height / PROBE_SIZE, 1)):
                self.show()
                self.page.run_task(self.ui.preferences.save)

        line = ft.Text(" ", style=ft.TextStyle(size=PROBE_SIZE, height=1), on_size_change=measured)
        return ft.Container(ft.Semantics(content=line, exclude_semantics=True), left=0, top=0)
