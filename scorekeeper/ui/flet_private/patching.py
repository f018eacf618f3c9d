"""Uses Flet's internals to send changes quickly, to catch clicks on removed controls, and to read locales.

Flet's diff is most of a tap's cost when many phones are connected, so `send_values` and `set_children` write the patch
message themselves, and update Flet's record of what has been sent.
"""

from collections.abc import Awaitable, Callable, Iterable
from itertools import count
from typing import Any

import flet as ft
from flet.controls import base_control
from flet.controls.context import _context_page
from flet.controls.control_event import get_event_field_type
from flet.controls.object_patch import Operation
from flet.messaging.protocol import Message, MessageAction, PatchControlBody

from scorekeeper.ui.flet_private.mounting import mount

Path = tuple[str | int, ...]
UNUSED = -1
"""The placeholder id for each node of a Flet patch message's tree that no operation refers to.

One number for all compresses best.
"""


def is_on_page(control: ft.Control) -> bool:
    try:
        return control.page.session.connection is not None
    except RuntimeError:
        return False


def has_unsent_changes(control: ft.Control) -> bool:
    return bool(control._dirty)


def remember_event_types() -> None:
    """Has Flet work out the type of each kind of event once, and not from every annotation at every tap."""
    known: dict[tuple[type, str], object] = {}

    def event_type(control: object, handler: str) -> object:
        if (kind := (type(control), handler)) not in known:
            known[kind] = get_event_field_type(control, handler)
        return known[kind]

    vars(base_control)["get_event_field_type"] = event_type


def hear_missed_clicks(page: ft.Page, missed: Callable[[object], Awaitable[None]]) -> None:
    """Calls `missed` with the data of each click on a control that has left the page. Flet would drop such a click."""
    session, dispatch = page.session, page.session.dispatch_event

    async def dispatch_event(control_id: int, event_name: str, event_data: object) -> None:
        if event_name == "click" and control_id not in session.index:
            _context_page.set(page)  # type: ignore[arg-type]
            await missed(event_data)
        else:
            await dispatch(control_id, event_name, event_data)

    vars(session)["dispatch_event"] = dispatch_event


def send_values(root: ft.Control, controls: Iterable[tuple[Path, ft.Control]]) -> None:
    """Sends these controls' changed values to the page, in one message.

    Each comes with its path under `root`. None may have gained or lost a child or a handler.
    """
    # A patch is a tree that numbers the paths, and then operations that use those numbers.
    tree: list[Any] = [0]
    numbers, operations = count(1), []
    for path, control in controls:
        if changes := _take_changes(control):
            node = node_at(tree, path)
            node[0] = next(numbers) if path else 0
            operations += [[Operation.Replace, node[0], name, value] for name, value in changes.items()]
    _send(root, tree, operations)


def set_children(stack: ft.Stack, children: list[ft.Control]) -> None:
    """Gives a stack these children and, if it is on the page, sends which came, went and moved."""
    if not is_on_page(stack):
        stack.controls = children
        return
    had, wanted = {id(child) for child in stack.controls}, {id(child) for child in children}
    gone = [at for at, child in enumerate(stack.controls) if id(child) not in wanted]
    operations: list[list[Any]] = [[Operation.Remove, 1, at] for at in reversed(gone)]
    unplaced = [id(child) for child in stack.controls if id(child) in wanted]
    for at, child in enumerate(children):
        if id(child) not in had:
            operations.append([Operation.Add, 1, at, child])
            continue
        if further := unplaced.index(id(child)):
            operations.append([Operation.Move, 1, at + further, 1, at])
        del unplaced[further]
    if not had:  # Flet leaves an empty list out, so the page has none to add to
        operations = [[Operation.Replace, 0, "controls", list(children)]]
    mount(stack, [child for child in children if id(child) not in had], [stack.controls[at] for at in gone])
    stack.controls, getattr(stack, "__prev_lists")["controls"] = children, list(children)
    _send(stack, [0, {"controls": [1]}], operations)


def _send(root: ft.Control, tree: list[Any], operations: list[list[Any]]) -> None:
    if operations:
        body = PatchControlBody(root._i, [tree, *operations])
        root.page.session.connection.send_message(Message(MessageAction.PATCH_CONTROL, body))


def node_at(tree: list[Any], path: Path) -> list[Any]:
    for step in path:
        if len(tree) == 1:
            tree.append({})
        tree = tree[1].setdefault(step, [UNUSED])
    return tree


def _take_changes(control: ft.Control) -> dict[str, Any]:
    changes = {name: getattr(control, name) for name in control._dirty}
    control._dirty.clear()
    sent = getattr(control, "__prev_classes")
    for name, value in changes.items():
        if hasattr(value, "__dataclass_fields__"):
            sent[name] = value
        else:
            sent.pop(name, None)
    if isinstance(control, ft.Text) and control.spans:
        # Flutter redraws spans only when their Text changes, so if any span changed, send them all.
        parts: list[Any] = [part for span in control.spans for part in (span, span.style)]
        if any(part._dirty for part in parts):
            changes["spans"] = control.spans
            for part in parts:
                part._dirty.clear()
    return changes


async def locale_tags(page: ft.Page) -> tuple[str, ...]:
    """Returns the device's locales, such as `en-GB` or `de`, the preferred one first."""
    # Not get_device_info(), which fails on a browser that leaves out any one of its other fields.
    info = await page._invoke_method("get_device_info")
    locales = info.get("locales") if isinstance(info, dict) else None
    return tuple(
        "-".join(str(locale[part]) for part in ("language_code", "country_code") if locale.get(part))
        for locale in locales or ()
        if isinstance(locale, dict)
    )
