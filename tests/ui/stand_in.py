"""A phone without a browser: a real Flet session, whose controls are found by name and tapped."""

import asyncio

import flet as ft
import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session as FletSession
from flet.pubsub.pubsub_hub import PubSubHub

from scorekeeper.app.session import Session
from scorekeeper.ui.guard import Guard


class _Wire(Connection):
    def __init__(self):
        super().__init__()
        self.loop, self.pubsubhub = asyncio.get_running_loop(), PubSubHub()
        self.page_url = "http://127.0.0.1"
        self.crashes, self.calls = [], []
        self.answers = {name: {"status": "success", "raw": ""} for name in ("share_text", "share_files")}

    def send_message(self, message):
        # Flet learns what it has sent while encoding it.
        msgpack.packb([message.action, message.body], default=configure_encode_object_for_msgpack(BaseControl))
        body = message.body
        if message.action == MessageAction.SESSION_CRASHED:
            self.crashes.append(body.message)
        elif message.action == MessageAction.INVOKE_METHOD:
            self.calls.append((body.name, body.args))
            if body.name == "focus":
                self.focused = self.session.index[body.control_id]
            answer = self.answers.get(body.name)
            self.session.handle_invoke_method_results(body.control_id, body.call_id, answer, None)


class StandIn:
    @classmethod
    async def open(cls, tables, route="/", size=(390, 844), language="en", answers=(), **session):
        phone = cls()
        phone.wire = _Wire()
        phone.wire.answers["get_device_info"] = {"locales": [{"language_code": language}]}
        phone.wire.answers.update(answers)
        phone.flet = phone.wire.session = FletSession(phone.wire)
        phone.page = phone.flet.page
        # A page holds its session weakly. Without this, a phone that a test lets go of would vanish in mid-game.
        phone.page.data = phone.flet
        phone.flet.apply_page_patch({"route": route, "platform": "android", "width": size[0], "height": size[1]})
        msgpack.packb(phone.flet.get_page_patch(), default=configure_encode_object_for_msgpack(BaseControl))
        _context_page.set(phone.page)
        phone.session = Session(phone.page, tables, **session)
        phone.ui = phone.session.ui
        await phone.session.start()
        return phone

    @property
    def screen(self):
        return self.session.screen

    def controls(self):
        dialog, root = self.ui.dialog, self.screen.root
        if isinstance(root, ft.Stack) and root.controls[0].disabled:  # one page lies over another
            root = root.controls[-1]
        return _walk(dialog if dialog and dialog.open else root)

    def buttons(self):
        return [(_name(control), control) for control in self.controls() if getattr(control, "on_click", None)]

    def button(self, name):
        """The one of that very name, or else the first whose name starts so."""
        buttons = sorted(self.buttons(), key=lambda button: button[0] != name)
        found = [control for label, control in buttons if label.startswith(name)]
        assert found, f"no {name!r} among {[label for label, _ in self.buttons()]}"
        return found[0]

    def text(self):
        snacks = [bar for bar in self.page._dialogs.controls if isinstance(bar, ft.SnackBar)]
        errors = [field.error for field in self.controls() if isinstance(field, ft.TextField) and field.error]
        return " ".join([*(_said(control) for control in self.controls()), *map(_name, snacks), *errors]).replace(
            "\xa0", " "
        )

    async def send(self, control, event, data=None):
        await self.flet.dispatch_event(control._i, event, data)
        await asyncio.sleep(0)
        assert not self.wire.crashes, self.wire.crashes[0]

    async def tap(self, *names):
        """At a human pace: none of these is a double tap."""
        for name in names:
            self.ui.guard = Guard()
            await self.send(self.button(name) if isinstance(name, str) else name, "click")

    async def keys(self, *keys):
        for key in keys:
            self.ui.guard = Guard()
            modifiers = dict.fromkeys(("shift", "ctrl", "alt", "meta"), False)
            await self.send(self.page, "keyboard_event", {"key": key, **modifiers})

    async def type(self, words, event="submit"):
        field = next(control for control in self.controls() if isinstance(control, ft.TextField))
        field.value = words
        await self.send(field, event, words)


async def settled():
    """Lets every phone get, and confirm, what it has been sent."""
    for _ in range(50):  # turns of the loop, which a busy machine can't shorten
        await asyncio.sleep(0)


def _walk(control):
    yield control
    content = getattr(control, "content", None)
    for child in [*getattr(control, "controls", []), *([content] if isinstance(content, BaseControl) else [])]:
        if child.visible:
            yield from _walk(child)


def _said(control):
    if isinstance(control, ft.Text):
        return control.semantics_label or control.value + "".join(span.text for span in control.spans or [])
    return (control.label or "") if isinstance(control, ft.Semantics) else ""


def _name(control):
    return " ".join(" ".join(map(_said, _walk(control))).split())
