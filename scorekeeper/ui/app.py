"""One phone's session: which screen is up, and building it anew when the phone changes."""

import time
from collections.abc import Awaitable, Callable
from urllib.parse import parse_qsl, urlsplit

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.rules.registry import find_ruleset
from scorekeeper.store.database import Store
from scorekeeper.store.history import games_in_progress
from scorekeeper.table.lineup import Lineup
from scorekeeper.table.table import Tables
from scorekeeper.text.words import ENGLISH
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.device import Device
from scorekeeper.ui.navigation import Navigation
from scorekeeper.ui.screens.deleted import DeletedScreen
from scorekeeper.ui.screens.game import GameScreen
from scorekeeper.ui.screens.history import HistoryScreen
from scorekeeper.ui.screens.home import HomeScreen
from scorekeeper.ui.screens.problem import ProblemScreen
from scorekeeper.ui.screens.rules import RulesScreen
from scorekeeper.ui.screens.setup import SetupScreen
from scorekeeper.ui.shell import Shell
from scorekeeper.ui.theme import DARK, LIGHT, flet_theme

RESUME_SECONDS = 6 * 60 * 60
PROBE_SIZE = 20


def session_starter(store: Store, device: Device | None = None) -> Callable[[ft.Page], Awaitable[None]]:
    tables = Tables(store)

    async def main(page: ft.Page) -> None:
        await Session(page, tables, device).start()

    return main


def screen_at(ui: Ui, route: str) -> Screen:
    if deleted := ui.memory.get("deleted"):
        return DeletedScreen(ui, deleted)
    address = urlsplit(route)
    match [part for part in address.path.split("/") if part]:
        case []:
            return HomeScreen(ui)
        case ["history"]:
            return HistoryScreen(ui, dict(parse_qsl(address.query)))
        case ["backup"]:
            from scorekeeper.ui.screens.backup import BackupScreen  # with the whole notation: not at start-up

            return BackupScreen(ui)
        case ["new", name]:
            return SetupScreen(ui, Lineup.last(ui.store, find_ruleset(name)))
        case ["new", name, "rules"]:
            return RulesScreen(ui, Lineup.last(ui.store, find_ruleset(name)).rules, f"/new/{name}")
        case ["game", number, *view] if number.isdecimal() and len(number) < 18 and len(view) < 2:
            table = ui.tables.open(int(number))
            if view == ["rules"]:
                return RulesScreen(ui, table.position.game.rules, f"/game/{number}")
            return GameScreen(ui, table, "".join(view))
    raise Refusal("no-such-page")


class Session:
    def __init__(self, page: ft.Page, tables: Tables, device: Device | None = None) -> None:
        self.page = page
        shell = Shell(page)
        self.ui = Ui(page, tables, ENGLISH, shell, Navigation(page, shell, self.show), device or Device())
        self.screen = Screen()
        self.frame = ft.SafeArea(ft.Container(), expand=True, maintain_bottom_view_padding=True)

    async def start(self) -> None:
        page = self.page
        ft.context.disable_auto_update()
        page.title = self.ui.words("app.name")
        page.theme, page.dark_theme = flet_theme(LIGHT), flet_theme(DARK)
        page.padding = page.spacing = 0
        page.on_route_change = self._route_changed
        page.on_connect = self._connected
        page.on_disconnect = self._disconnected
        page.on_platform_brightness_change = self._brightness_changed
        page.on_resize = self._resized
        page.on_app_lifecycle_state_change = self._woke
        self.ui.device.listeners.append(lambda: self.screen.device_changed())
        page.controls = [ft.Stack([self._text_scale_probe(), self.frame], expand=True, fit=ft.StackFit.EXPAND)]
        recent = games_in_progress(self.ui.store, 1) if self.ui.navigation.route == "/" else []
        if recent and time.time() - (recent[0].played or 0) < RESUME_SECONDS:
            await self.ui.navigation.go(f"/game/{recent[0].id}")
        else:
            self.show()
        await self._greet_shell()

    def show(self) -> None:
        ui = self.ui
        ui.close_dialog()
        self.screen.close()
        if ui.memory.get("route") != ui.navigation.route:
            ui.memory = {"route": ui.navigation.route}
        try:
            self.screen = screen_at(ui, ui.navigation.route)
        except Refusal as refusal:
            self.screen = ProblemScreen(ui, refusal)
        self.page.bgcolor = ui.palette.paper
        self.frame.content = self.screen.root
        self.page.update()
        self.screen.shown()
        if self.screen.keeps_awake != ui.shell.awake:
            self.page.run_task(ui.shell.stay_awake, self.screen.keeps_awake)

    def _route_changed(self, event: ft.RouteChangeEvent) -> None:
        if self.ui.navigation.arrived(event.route):
            self.show()

    async def _connected(self) -> None:
        """A reloaded page gets its old session back, and with it a screen that may be out of date."""
        self.ui.navigation.arrived(self.page.route)
        self.ui.shell.awake = False
        self.show()
        await self._greet_shell()

    def _disconnected(self) -> None:
        self.screen.close()

    def _brightness_changed(self) -> None:
        if self.page.bgcolor != self.ui.palette.paper:  # Flet also reports it at every start
            self.show()

    def _resized(self) -> None:
        if self.screen.resized():
            self.show()

    async def _woke(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        # A browser lets go of the lock whenever the page is hidden.
        if event.state == ft.AppLifecycleState.RESUME and self.screen.keeps_awake:
            await self.ui.shell.stay_awake(True)

    async def _greet_shell(self) -> None:
        await self.ui.shell.command("ready", {"reconnecting": self.ui.words("app.reconnecting")})

    def _text_scale_probe(self) -> ft.Control:
        """Flet doesn't report the user's text size, so an empty line is measured."""

        def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
            scale = round(event.height / PROBE_SIZE, 1)
            if scale and scale != self.ui.text_scale:
                self.ui.text_scale = scale
                self.show()

        line = ft.Text(" ", style=ft.TextStyle(size=PROBE_SIZE, height=1), on_size_change=measured)
        return ft.Container(ft.Semantics(content=line, exclude_semantics=True), left=0, top=0)
