"""The phone's camera, which reads QR codes or dice. Frames stay in the page: see assets/web/camera.js."""

import asyncio
import json
from collections.abc import Callable, Iterable, Sequence
from inspect import isawaitable
from typing import Any, Literal, NamedTuple

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.tile import Rect
from scorekeeper.ui.flet_private.script_events import hear_from_script
from scorekeeper.ui.old_dice import Doubt, OldDice, SeenDie, faces_of
from scorekeeper.ui.shell import Shell

Hint = Literal["few", "spare", "flatter", "light"] | Doubt
"""Why no dice are offered: too few or too many are in view, the phone is tilted, it is dark, or they may be old."""
Failed = Callable[[Refusal], object]

CORNER = 18
MOST_DICE = 12
_PAGES_HINTS = ("few", "spare", "flatter", "light")
_FAILURES = ("camera-refused", "camera-busy", "camera-not-loaded")


class Sight(NamedTuple):
    """What several frames agree on: the faces to offer, in rising order, or else a hint."""

    faces: tuple[int, ...] = ()
    hint: Hint | None = None
    seen: int = 0
    """How many dice are in view, for the hints "few" and "spare"."""
    wanted: int = 0
    """The allowed number of dice that is nearest to `seen`."""

    @property
    def may_be_old(self) -> bool:
        """Whether the dice are withheld only because they may not have been thrown."""
        return self.hint in ("old", "moved")


class _Search(NamedTuple):
    """What the camera looks for: one of these numbers of dice, or QR codes if there are none."""

    counts: tuple[int, ...] = ()
    last: tuple[int, ...] = ()
    kept: tuple[int, ...] = ()
    held: bool = False


def camera_window(rect: Rect, label: str) -> ft.Container:
    """Returns a hole in the screen, through which the camera's picture shows, for a Stack that fills the screen.

    The picture lies under the app, so dialogs, messages and later controls of the Stack are drawn over it.
    """
    return ft.Container(
        ft.Semantics(content=ft.Container(), label=label, image=True),
        left=rect.left,
        top=rect.top,
        width=rect.width,
        height=rect.height,
        bgcolor=ft.Colors.BLACK,
        blend_mode=ft.BlendMode.CLEAR,
        border_radius=CORNER,
    )


class Camera:
    """One phone's camera, for use where `Preferences.has_camera`.

    A screen says what it wants at each redraw, and the page hears only of changes, so a rebuilt screen keeps its
    picture. Callbacks may return an awaitable. After a failure the camera is off until it is asked for again.
    """

    def __init__(self, page: ft.Page, shell: Shell, corner: Callable[[], tuple[float, float]]) -> None:
        """`corner` gives where in the page the screen begins, beside the notch."""
        self._shell, self._corner = shell, corner
        self._sending: set[asyncio.Task[None]] = set()  # The event loop holds its tasks only weakly.
        self._rect: Rect | None = None
        self._search = _Search()
        self._number = 0
        """The number of the search, which the page repeats, so that a late answer to an earlier one is dropped."""
        self._sent: dict[str, object] | None = None
        self._heard: Callable[[Any], object] = lambda _: None
        self._failed: Failed = lambda _: None
        self._offered: Sequence[SeenDie] = ()
        self._reading = 0
        """The page's number for the picture that showed the offered dice."""
        self._old = OldDice()
        self._takes_old = False
        self._hearing = asyncio.Lock()
        hear_from_script(page, "camera", self._hear)

    def read_codes(self, rect: Rect, heard: Callable[[str], object], failed: Failed) -> None:
        """Shows the picture in this part of the screen, and gives the text of each QR code that isn't the last one."""
        self._show(rect, _Search(), heard, failed)

    def read_dice(
        self,
        rect: Rect,
        counts: Iterable[int],
        heard: Callable[[Sight], object],
        failed: Failed,
        last: Iterable[int] = (),
        kept: Iterable[int] = (),
        held: bool = False,
    ) -> None:
        """Shows the picture in this part of the screen, and tells what it sees of one of these numbers of dice.

        `last` are the faces that lay on the table before this throw, and `kept` those of them that may have stayed.
        Dice that could be those are not offered. `held` says that the offered dice were taken: their picture stands
        still with a tick, and nothing is read.
        """
        search = _Search(tuple(sorted(counts)), tuple(sorted(last)), tuple(sorted(kept)), held)
        if held and self._offered:
            self._old.lying, self._offered = self._offered, ()
        if held or search.last != self._search.last:
            self._takes_old = False
        self._show(rect, search, heard, failed)

    def look_again(self) -> None:
        """Offers the next dice that are seen even if they seem old, since the player has asked for them."""
        self._takes_old = True
        self._number += 1
        self._send_soon()

    def stop(self) -> None:
        """Turns the camera off. A screen that uses it must call this when it closes."""
        self._takes_old = False
        if self._rect:
            self._rect, self._heard, self._failed = None, lambda _: None, lambda _: None
            self._send_soon()

    def page_reloaded(self) -> None:
        """Forgets what the page was told, since it has started afresh."""
        self._sent = None

    def _show(self, rect: Rect, search: _Search, heard: Callable[[Any], object], failed: Failed) -> None:
        self._heard, self._failed = heard, failed
        if (rect, search) != (self._rect, self._search):
            self._number += search != self._search
            self._rect, self._search = rect, search
            self._send_soon()

    def _send_soon(self) -> None:
        # Not by Flet's `run_task`, which fails once the phone has gone: just when its screen closes.
        task = asyncio.create_task(self._send())
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)

    async def _send(self) -> None:
        view: dict[str, object] | None = self._rect and {
            "search": self._number,
            "rect": self._rect.moved(*self._corner()),
            "counts": self._search.counts,
            "held": self._reading if self._search.held else None,
        }
        if view != self._sent:
            self._sent = view
            await self._shell.command("camera", view)

    async def _hear(self, data: object) -> None:
        # One at a time, or a second reading would replace the picture of one that is still being saved.
        async with self._hearing:
            if isawaitable(result := self._act_on(data)):
                await result

    def _act_on(self, data: object) -> object:
        """Acts on the page's news, and ignores any that our own script would not send."""
        try:
            news: Any = json.loads(data) if isinstance(data, str) and self._rect else None
        except (ValueError, RecursionError):
            return None
        match news:
            case {"failed": code} if code in _FAILURES:
                failed, self._sent = self._failed, {}  # so that even the same orders are sent again
                self.stop()
                return failed(Refusal(code))
            case {"search": number} if number == self._number and not self._search.held:
                told = self._sight(news) if self._search.counts else news.get("text")
                if isinstance(told, Sight if self._search.counts else str):
                    return self._heard(told)
        return None

    def _sight(self, news: dict[str, Any]) -> Sight | None:
        match news:
            case {"hint": hint, "seen": int(seen), "wanted": int(wanted)} if hint in _PAGES_HINTS:
                return Sight((), hint, min(max(seen, 0), MOST_DICE), wanted) if wanted in self._search.counts else None
            case {"dice": list(rows), "reading": int(reading)} if len(rows) in self._search.counts:
                dice = [die for die in map(_die_from, rows) if die]
                if len(dice) != len(rows):
                    return None
                last, kept = self._search.last, self._search.kept
                if not self._takes_old and (doubt := self._old.doubt_about(dice, last, kept)):
                    return Sight(hint=doubt)
                self._offered, self._reading = dice, reading
                return Sight(faces_of(dice))
        return None


def _die_from(row: object) -> SeenDie | None:
    """Returns a die from the page's face and position, in tenths of an edge, or None if those are not valid."""
    match row:
        case [int(face), int(x), int(y)] if face in range(1, 7) and max(abs(x), abs(y)) < 10_000:
            return SeenDie(int(face), complex(x, y) / 10)
    return None
