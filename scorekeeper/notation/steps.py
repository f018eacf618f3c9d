"""Long work as a generator, so that whoever runs it can show progress, or do something else between its steps."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[float, None, T]
"""A generator of long work, which yields the share that is done, from 0 to 1, and returns the result."""


def finish(steps: Steps[T], show: Callable[[float], None] = lambda share: None) -> T:
    """Runs a generator of long work to its end and returns its result, calling `show` with each fraction done."""
    with closing(steps):
        while True:
            try:
                share = next(steps)
            except StopIteration as end:
                result: T = end.value
                return result
            show(share)


def joining(chunks: Iterable[str], count: int) -> Steps[str]:
    """Joins about `count` chunks into one text, a chunk at each step."""
    parts: list[str] = []
    for chunk in chunks:
        parts.append(chunk)
        yield len(parts) / max(count, len(parts))
    return "".join(parts)
