"""Recognises Flet's messages on the websocket, and filters those that a guest's page sends.

Unfiltered, Flet would let a page set any attribute of any control, private ones included.
"""

import math
from collections.abc import Callable
from typing import Any

import flet as ft
import msgpack  # type: ignore[import-untyped]
from flet.messaging.protocol import MessageAction, decode_ext_from_msgpack

# The first bytes of a message tell its kind. A greeting opens a session, and events, values and answers follow it.
GREETING = b"\x00\x92\x01"
WITHIN_A_SESSION = (b"\x00\x92\x03", b"\x00\x92\x04", b"\x00\x92\x05")
CRASH = b"\x00\x92\x06"

TAP_COST, REDRAW_COST = 4, 10
"""How many messages a tap counts as towards a guest's rate limit, and how many an event that rebuilds the screen."""
LONGEST_TEXT = 200
LEAST_SIDE, MOST_SIDE, MOST_NOTCH = 240, 8000, 100
_REDRAWS = ("route_change", "resize", "size_change", "platform_brightness_change")
_COSTS = {
    **dict.fromkeys(("scroll", "dismiss", "app_lifecycle_state_change", "voice"), 1),
    **dict.fromkeys(("click", "keyboard_event", "horizontal_drag_end", "camera"), TAP_COST),
    **dict.fromkeys(_REDRAWS, REDRAW_COST),
}


class Malformed(Exception):
    """Raised for a websocket message that the app's own page would never send."""


def vetted(frame: bytes) -> tuple[bytes, int]:
    """Returns a guest's message with only its allowed fields, or empty to drop it, and its cost for the rate limit."""
    try:
        action, body = msgpack.unpackb(frame[1:], ext_hook=decode_ext_from_msgpack)
        kept, cost = _vet(MessageAction(action), body)
        return b"\0" + msgpack.packb([action, kept]) if kept else b"", cost
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        raise Malformed from error


def _vet(action: MessageAction, body: dict[str, Any]) -> tuple[dict[str, Any] | None, int]:
    if action is MessageAction.REGISTER_CLIENT:
        return {"session_id": _text(body["session_id"] or ""), "page_name": "", "page": _page(body["page"])}, 1
    page = ft.context.page
    if action is MessageAction.CONTROL_EVENT:
        name, data = body["name"], body["data"]
        # Drop events for unknown controls, since Flet would search the whole page for each.
        # Clicks can pass, because `patching.hear_missed_clicks` takes those before Flet does.
        if name not in _COSTS or (page.get_control(body["target"]) is None and name != "click"):
            return None, 1
        if name == "scroll":
            data["pixels"] = _within(data["pixels"], -math.inf, math.inf)
        elif name == "route_change":
            data = {"route": _text(data["route"])}
        elif name == "camera":
            data = _text(data)
        return {"target": body["target"], "name": name, "data": data}, _COSTS[name]
    if action is MessageAction.UPDATE_CONTROL_PROPS:
        control = page.get_control(body["id"])
        if isinstance(control, ft.DialogControl) and body["props"].get("open") is False:
            return {"id": body["id"], "props": {"open": False}}, 1
        return {"id": body["id"], "props": _page(body["props"])} if control is page else None, 1
    answer = {name: body[name] for name in ("control_id", "call_id", "result", "error")}
    return answer if _text(answer["call_id"]) and page.get_control(answer["control_id"]) else None, 1


def _page(values: dict[str, Any]) -> dict[str, Any]:
    return {name: clean(values[name]) for name, clean in _PAGE.items() if values.get(name) is not None}


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise Malformed
    return value[:LONGEST_TEXT]


def _within(value: float, least: float, most: float) -> float:
    if not math.isfinite(value):
        raise Malformed
    return min(max(value, least), most)


def _media(media: dict[str, Any]) -> dict[str, Any]:
    edges = media["view_padding"]
    return {"view_padding": {side: _within(edges[side], 0, MOST_NOTCH) for side in ("left", "top", "right", "bottom")}}


_PAGE: dict[str, Callable[[Any], object]] = {
    "route": _text,
    "web": bool,
    "platform": lambda name: ft.PagePlatform(name).value,
    "platform_brightness": lambda name: ft.Brightness(name).value,
    "width": lambda side: _within(side, LEAST_SIDE, MOST_SIDE),
    "height": lambda side: _within(side, LEAST_SIDE, MOST_SIDE),
    "media": _media,
}
