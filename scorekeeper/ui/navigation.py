"""Routes, and the way back."""

from collections.abc import Callable

import flet as ft

from scorekeeper.ui.shell import Shell


class Navigation:
    def __init__(self, page: ft.Page, shell: Shell, show: Callable[[], None]) -> None:
        self._page, self._shell, self._show = page, shell, show
        self._trail = [page.route or "/"]
        self.scrolled: dict[str, float] = {}
        """How far down each list was left, by its route. Back finds it there; going to it anew starts at the top."""

    @property
    def route(self) -> str:
        return self._trail[-1]

    def is_previous(self, route: str) -> bool:
        return route != self.route and self._trail[-2:-1] == [route]

    def redraw(self) -> None:
        self._show()

    async def go(self, route: str) -> None:
        if route != self.route:
            self._trail.append(route)
            self.scrolled.pop(route, None)
            self._show()
            await self._page.push_route(route)

    async def replace(self, route: str, redraw: bool = True) -> None:
        """Goes on without leaving this screen to come back to."""
        if route != self.route:
            self._trail[-1] = route
            self.scrolled.pop(route, None)
            if redraw:
                self._show()
            await self._shell.command("replace")
            await self._page.push_route(route)

    async def back(self, otherwise: str = "/", past: str | None = None) -> None:
        """To the screen before this one, and before any whose route is `past` or lies under it."""
        earlier = self._trail[:-1]
        while past and earlier and f"{earlier[-1]}/".startswith(f"{past}/"):
            earlier.pop()
        if not earlier:
            await self.replace(otherwise)
            return
        steps, self._trail = len(self._trail) - len(earlier), earlier
        self._show()
        if self._shell.in_browser:
            await self._shell.command("back", steps)
        else:
            await self._page.push_route(self.route)

    def arrived(self, route: str) -> bool:
        """Follows the browser's own Back, Forward and address bar. True if the screen must change."""
        if route == self.route:
            return False
        if self.is_previous(route):
            self._trail.pop()
        else:
            self._trail.append(route)
        return True
