"""Moves between routes, and keeps the list of visited ones in step with the browser's history."""

from collections.abc import Callable

import flet as ft

from scorekeeper.ui.shell import Shell


class Navigation:
    def __init__(self, page: ft.Page, shell: Shell, show: Callable[[], None]) -> None:
        self._page, self._shell, self._show = page, shell, show
        self._trail = [page.route or "/"]
        self._addresses: dict[int, str] = {}
        """The routes that the browser's history still has after `move` replaced them, by place in the history."""
        self.scrolled: dict[str, float] = {}
        """How far down each list was left, by its route. Back finds it there; going to it anew starts at the top."""

    @property
    def route(self) -> str:
        return self._trail[-1]

    def is_previous(self, route: str) -> bool:
        at = len(self._trail) - 2
        return route != self.route and at >= 0 and route == self._addresses.get(at, self._trail[at])

    def redraw(self) -> None:
        self._show()

    async def go(self, route: str) -> None:
        if route != self.route:
            self._trail.append(route)
            self.scrolled.pop(route, None)
            self._show()
            await self._page.push_route(route)

    async def replace(self, route: str, redraw: bool = True) -> None:
        """Goes to a route in place of the current one, so that Back skips the current one."""
        if route != self.route:
            self._trail[-1] = route
            self._addresses.pop(len(self._trail) - 1, None)
            self.scrolled.pop(route, None)
            if redraw:
                self._show()
            await self._replace_address()

    def correct(self, route: str) -> None:
        """Changes the current route without redrawing, for use while a screen is being built."""
        self._trail[-1] = route
        self._page.run_task(self._replace_address)

    async def move(self, old: str, new: str) -> None:
        """Replaces the route prefix `old` with `new`, as when a rematch replaces a game.

        It does so for this screen, and for the run of screens under `old` that Back would return to.
        """
        for at, route in reversed(list(enumerate(self._trail[:-1]))):
            if not _lies_under(route, old):
                break
            self._addresses.setdefault(at, route)
            self._trail[at] = new + route.removeprefix(old)
        await self.replace(new + self.route.removeprefix(old))

    async def _replace_address(self) -> None:
        await self._shell.command("replace")
        await self._page.push_route(self.route)

    async def back(self, otherwise: str = "/", past: str | None = None) -> None:
        """Goes back to the previous screen, skipping any at or under the route `past`.

        With none left, goes to `otherwise`.
        """
        earlier = self._trail[:-1]
        while past and earlier and _lies_under(earlier[-1], past):
            earlier.pop()
        if not earlier:
            await self.replace(otherwise)
            return
        steps, self._trail = len(self._trail) - len(earlier), earlier
        self._addresses = {at: address for at, address in self._addresses.items() if at < len(earlier)}
        self._show()
        if self._shell.in_browser:
            await self._shell.command("back", steps)
        else:
            await self._page.push_route(self.route)

    def arrived(self, route: str) -> bool:
        """Records a route that the browser went to by Back, Forward or its address bar.

        Returns whether the screen must change.
        """
        is_back = self.is_previous(route)
        if is_back:
            self._trail.pop()
            self._addresses.pop(len(self._trail), None)
        if route == self._addresses.get(len(self._trail) - 1):
            del self._addresses[len(self._trail) - 1]
            self._page.run_task(self._replace_address)
        elif route != self.route:
            self._trail.append(route)
            return True
        return is_back


def _lies_under(route: str, parent: str) -> bool:
    return f"{route}/".startswith(f"{parent}/")
