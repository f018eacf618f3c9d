"""`Ui`, which gives a screen its page, games, words and dialogs, and `Screen`, the base class of all screens."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from inspect import isawaitable
from typing import Any, TypeVar, cast

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.palette import DARK, LIGHT, Palette
from scorekeeper.language.words import Words
from scorekeeper.live.invitations import Ticket
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from scorekeeper.ui.camera import Camera
from scorekeeper.ui.device import Device, Edges
from scorekeeper.ui.guard import Guard, Touch
from scorekeeper.ui.navigation import Navigation
from scorekeeper.ui.preferences import Preferences
from scorekeeper.ui.shell import Shell
from scorekeeper.ui.unsaved import Unsaved, is_from_storage

T = TypeVar("T")

Action = Callable[[], object]
"""A function that a tap runs. If it returns an awaitable, that is awaited."""


@dataclass
class Ui:
    """All that a screen needs from its session: the Flet page, the games, the words, navigation and dialogs."""

    page: ft.Page
    tables: Tables
    words: Words
    shell: Shell
    navigation: Navigation
    device: Device
    preferences: Preferences
    ticket: Ticket | None = None
    """The proof of invitation, if this phone is a guest's. None on the owner's."""
    seat_offered: bool = False
    correcting: int | None = None
    """The id of the game that this phone is correcting, if any."""
    guard: Guard = field(default_factory=Guard)
    taps: asyncio.Lock = field(default_factory=asyncio.Lock)
    """A lock held while a tap of the play screen is being saved. Later taps wait for it, in order."""
    unsaved: Unsaved | None = None
    show_unsaved: Callable[[], None] = lambda: None
    """A callback that shows or removes the message about a failed save, according to `Ui.unsaved`."""
    dialog: ft.DialogControl | None = None
    memory: dict[str, Any] = field(default_factory=dict)
    """Values that a screen keeps when it is rebuilt, as after a rotation. They last until the route changes."""
    _kept: dict[type, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.camera = Camera(self.page, self.shell, lambda: (self.edges.left, self.edges.top))

    def kept(self, kind: type[T]) -> T:
        """Returns this session's one instance of `kind`, made on first use: a feature's state that outlasts routes."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        return cast(T, self._kept[kind])

    @property
    def store(self) -> Store:
        return self.tables.store

    @property
    def palette(self) -> Palette:
        theme = self.preferences.theme
        is_dark = theme == "dark" if theme else self.page.platform_brightness == ft.Brightness.DARK
        return DARK if is_dark else LIGHT

    @property
    def in_dialog(self) -> bool:
        return self.dialog is not None and self.dialog.open

    def sides(self, start: float, end: float, top: float = 0, bottom: float = 0) -> ft.Padding:
        """Returns padding whose `start` and `end` follow the writing direction of the language."""
        left, right = (end, start) if self.words.rtl else (start, end)
        return ft.Padding(left=left, right=right, top=top, bottom=bottom)

    @property
    def text_scale(self) -> float:
        """How much larger than normal the user has set text."""
        return self.preferences.text_scale

    @property
    def large_text(self) -> bool:
        """Whether the user's text size is too large for controls to stand side by side."""
        return self.text_scale > 1.3

    @property
    def edges(self) -> Edges | ft.Padding:
        return self.device.edges if any(self.device.edges) else self.page.media.view_padding

    @property
    def size(self) -> tuple[float, float]:
        """The page's usable width and height, without the notch and the system's bars."""
        edges = self.edges
        return (self.page.width or 390) - edges.left - edges.right, (self.page.height or 844) - edges.top - edges.bottom

    def handler(self, action: Action) -> Callable[[ft.Event[Any]], Awaitable[None]]:
        """Returns a Flet event handler that runs the action, only once for a double tap, and shows any refusal."""

        async def handle(event: ft.Event[Any]) -> None:
            if event.name == "click" and not await self.counts(event.data):
                return
            if event.name == "submit":
                self._move_on()
            try:
                await perform(action)
            except Refusal as refusal:
                self.report(refusal)

        return handle

    async def counts(self, data: object) -> bool:
        """Returns whether a click should be acted on, after waiting for earlier taps.

        It should not if it is the second half of a double tap, or was made before a failed save could be seen.
        """
        touch = self.guard.touch(data)
        async with self.taps:
            touch.changed_screen = not (touch.is_double() or self.drops(touch))
            if touch.changed_screen:
                self._move_on()
        return touch.changed_screen

    def _move_on(self) -> None:
        """Closes the message about a failed save, unless it lists a game's lost taps, being their only record."""
        if self.unsaved and not self.unsaved.keys:
            self.dismiss_unsaved()

    def drops(self, touch: Touch, key: str | None = None) -> bool:
        """Returns whether to ignore a tap because it was made before a failed save could be seen.

        If so, the failure's message mentions the tap, by the name `key` if there is one.
        """
        if self.unsaved is None or not self.guard.is_blind(touch):
            return False
        if key:
            self.unsaved.keys.append(key)
            self.show_unsaved()
        elif not self.unsaved.other_taps:
            self.unsaved.other_taps = True
            self.show_unsaved()
        return True

    def save_failed(self, refusal: Refusal, key: str | None = None) -> None:
        """Tells the player that a save failed, and ignores the taps made before they could see that."""
        guard, cause = self.guard, self.fit_to_show(refusal)
        if "path" in cause.facts:  # a whole path is one long word, and a dock would shrink the message to fit it
            cause = Refusal(cause.code, **{**cause.facts, "path": self.store.path.name})

        async def confirm() -> None:
            await self.shell.echo()  # messages keep their order, so every tap made before now has arrived
            guard.failure_shown()

        earlier = self.unsaved.keys if self.unsaved else []
        self.unsaved = Unsaved(cause, [*earlier, key] if key else earlier)
        guard.save_failed()
        self.show_unsaved()
        self.page.run_task(confirm)

    def dismiss_unsaved(self) -> None:
        self.unsaved = None
        self.guard.failure_read()
        self.show_unsaved()

    def report(self, refusal: Refusal) -> None:
        """Shows a refusal in a bar, for screens that have no place of their own for it."""
        if is_from_storage(refusal):
            self.save_failed(refusal)
        else:
            self.tell(self.words.refusal(refusal))

    def explain(self, refusal: Refusal) -> str:
        """Returns a refusal's message, to show under a field. A storage error is also reported as by `save_failed`."""
        if is_from_storage(refusal):
            self.save_failed(refusal)
        return self.words.refusal(self.fit_to_show(refusal))

    def note_correction(self, game_id: int | None) -> None:
        """Stores which game this phone is correcting, if any. If that fails, the correction goes on."""

        async def make_durable() -> None:
            with suppress(Refusal):
                await self.store.durable()

        before, self.correcting = self.correcting, game_id
        if before != game_id:
            with suppress(Refusal):
                for changed in filter(None, (before, game_id)):
                    self.tables.note_correction(changed, is_open=changed == game_id)
                self.page.run_task(make_durable)

    def fit_to_show(self, refusal: Refusal) -> Refusal:
        """Returns the refusal as this phone may see it.

        A storage error names the owner's file, so a guest gets a general one.
        """
        return Refusal("host-cannot-save") if self.ticket and is_from_storage(refusal) else refusal

    def tell(self, message: str) -> None:
        self.page.show_dialog(self.message_bar(message))

    def message_bar(self, message: str) -> ft.SnackBar:
        text = ft.Container(ft.Text(message, size=16, color=self.palette.paper), rtl=self.words.rtl)
        # Clear of the buttons at the foot of a screen.
        margin = ft.Margin(left=12, top=0, right=12, bottom=84)
        return ft.SnackBar(text, bgcolor=self.palette.ink, behavior=ft.SnackBarBehavior.FLOATING, margin=margin)

    def open_dialog(self, dialog: ft.DialogControl) -> None:
        self.close_dialog()
        self.dialog = dialog
        self.page.show_dialog(dialog)

    def close_dialog(self) -> None:
        dialog, self.dialog = self.dialog, None
        if dialog and dialog.open:
            dialog.open = False
            dialog.update()


async def perform(action: Action) -> None:
    if isawaitable(result := action()):
        await result


class Screen:
    """The base class of screens. One is built when its route opens, and the session then calls these hooks."""

    root: ft.Control
    keeps_awake = False
    on_back: Action | None = None
    """What the device's Back button does in place of leaving, on a screen that may hold unsaved work."""

    def shown(self) -> None:
        """Called once the screen is on the page."""

    async def key_pressed(self, key: str) -> None:
        """Called when a key of a real keyboard is pressed, with Flutter's name for the key."""

    def device_changed(self) -> None:
        """Called when `Ui.device` has changed, as when an update is ready."""

    def show_unsaved(self) -> bool:
        """Shows the message about a failed save, if this screen has a place for it, and returns whether it has."""
        return False

    def result_changed(self, game_id: int | None) -> None:
        """Called when a game's result has appeared, gone or changed. None means that any game's may have."""

    def resized(self) -> bool:
        """Called when the page's size changes. Returns whether the screen must be rebuilt."""
        return False

    def close(self) -> None:
        """Called when the screen leaves the page."""
