"""Makes new controls quicker to build and to send.

A control has some seventy fields, of which few are set. Flet assigns each to build one, and looks in each for its
children. This touches only those that are set, which more than halves the time that a screen takes to open.
"""

from collections.abc import Iterator
from typing import Any, TypeVar

import flet as ft
from flet.controls.base_control import BaseControl
from flet.controls.id_counter import ControlId
from flet.controls.object_patch import DiffBuilder

FLETS_OWN_WALK = DiffBuilder._configure_dataclass
_CHILDLESS = frozenset((type(None), bool, int, float, str))
Kind = TypeVar("Kind", bound=BaseControl)
_blanks: dict[type, BaseControl] = {}


def blank(kind: type[Kind]) -> Kind:
    """Returns a new control with nothing set, as `kind()` does, by copying one."""
    if kind not in _blanks:
        _blanks[kind] = kind()
    control = object.__new__(kind)
    for name, value in vars(_blanks[kind]).items():
        setattr(control, name, value.copy() if isinstance(value, dict | list) else value)
    control._i = ControlId.next()
    return control


def mount(parent: ft.Control, added: list[ft.Control], removed: list[ft.Control]) -> None:
    """Tells Flet which children a control has gained and lost, so that events reach the former and not the latter."""
    builder, index = DiffBuilder(None, None, BaseControl), parent.page.session.index
    for control in builder._removed_controls(removed, recurse=True):
        index.pop(control._i, None)
        control.will_unmount()
    for control in list(_walk(builder, added, parent, frozen=False)):
        index[control._i] = control
        control.did_mount()


def skip_unset_fields() -> None:
    DiffBuilder._configure_dataclass = _walk  # type: ignore[method-assign]


def _walk(
    self: DiffBuilder, item: Any, parent: Any, frozen: bool, configure_setattr_only: bool = False
) -> Iterator[Any]:
    if type(item) in _CHILDLESS:
        return iter(())
    if configure_setattr_only or frozen or not hasattr(item, "_values") or hasattr(item, "_frozen"):
        return FLETS_OWN_WALK(self, item, parent, frozen, configure_setattr_only)
    return _walk_set_fields(self, item, parent)


def _walk_set_fields(builder: DiffBuilder, item: Any, parent: Any) -> Iterator[Any]:
    """Walks a control, or a value such as a border or a text's style."""
    # With its last argument, Flet only ties the item to its parent.
    yield from FLETS_OWN_WALK(builder, item, parent, False, True)
    if isinstance(item, BaseControl):
        item.build()
        item._before_update_safe()
        object.__setattr__(item, "_initialized", True)
        parent = item
    elif parent is None and (tie := getattr(item, "_parent", None)):
        parent = tie()
    for value in [*item._values.values(), *(getattr(item, name) for name in item._structural_fields)]:
        if type(value) not in _CHILDLESS:
            yield from _walk(builder, value, parent, False)
    item._dirty.clear()
