"""A tap that is too easily a slip to count at once."""

from collections.abc import Callable
from typing import Any

from scorekeeper.core.refusal import Refusal
from scorekeeper.taps.pad import Pad
from scorekeeper.taps.position import Position


class Question(Refusal):
    """Nothing was changed. The screen offers a key in another place, whose tap is `confirmed`."""

    def __init__(self, code: str, confirmed: Callable[[Pad[Any]], Position], /, **facts: object) -> None:
        super().__init__(code, **facts)
        self.confirmed = confirmed
