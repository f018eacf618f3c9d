"""Telling every screen of a change."""

import logging
from collections.abc import Callable, Sequence
from contextvars import copy_context


def tell_all(listeners: Sequence[Callable[..., None]], *news: object) -> None:
    """A screen that fails stops neither the other screens nor the one that made the change, unless they all fail."""
    told, errors = list(listeners), []
    for listener in told:
        try:
            copy_context().run(listener, *news)  # Flet keeps the current page in the context.
        except Exception as error:
            errors.append(error)
    if errors and len(errors) == len(told):
        raise errors[0]
    if errors:
        logging.getLogger(__name__).error("A screen could not be drawn", exc_info=errors[0])
