"""Joins a tap's updates into one Flet message.

Flutter starts a frame at the first message, so a slow tap in the offline app would otherwise wait for a second frame.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

import flet as ft
from flet.controls.object_patch import Operation
from flet.messaging.protocol import Message, MessageAction, PatchControlBody

from scorekeeper.ui.flet_private.patching import UNUSED, Path, is_on_page, node_at


@contextmanager
def one_patch(root: ft.Control) -> Iterator[None]:
    """Sends all updates of controls under `root` as one message when the block ends.

    The block must not await, nor update a control twice.
    """
    if not is_on_page(root):
        yield
        return
    session = root.page.session
    connection, send = session.connection, session.connection.send_message
    tree: list[Any] = [0]
    numbers, operations = count(1), []

    def number(node: list[Any]) -> int:
        if node[0] == UNUSED:
            node[0] = next(numbers)
        return int(node[0])

    def hold(message: Message) -> None:
        is_patch = message.action is MessageAction.PATCH_CONTROL
        start = _path_to(session.index.get(message.body.id), root) if is_patch else None
        if start is None:
            send(message)
            return
        own_tree, *own_operations = message.body.patch
        nodes = dict(_grafted(own_tree, node_at(tree, start)))
        for kind, place, *rest in own_operations:
            if kind is Operation.Move:
                rest[1] = number(nodes[rest[1]])
            operations.append([kind, number(nodes[place]), *rest])

    vars(connection)["send_message"] = hold
    try:
        yield
    finally:
        vars(connection)["send_message"] = send
        if operations:
            send(Message(MessageAction.PATCH_CONTROL, PatchControlBody(root._i, [tree, *operations])))


def _path_to(control: Any, root: ft.Control) -> Path | None:
    path: Path = ()
    while control is not root:
        parent = control and control.parent
        if parent is None:
            return None
        if getattr(parent, "content", None) is control:
            path = ("content", *path)
        elif places := [at for at, child in enumerate(getattr(parent, "controls", ())) if child is control]:
            path = ("controls", places[0], *path)
        else:
            return None
        control = parent
    return path


def _grafted(branch: list[Any], node: list[Any]) -> Iterator[tuple[int, list[Any]]]:
    """Copies one message's tree into the joint tree at `node`, and yields each of its numbers with the joint node."""
    yield branch[0], node
    for step, child in branch[1].items() if len(branch) > 1 else ():
        yield from _grafted(child, node_at(node, (step,)))
