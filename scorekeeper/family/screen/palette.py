"""The app's colours, in a light and a dark palette, and the colour and animal that tell a player from the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

T = TypeVar("T")
ANIMALS = {
    **{"🐸": "frog", "🦊": "fox", "🐳": "whale", "🦉": "owl", "🐧": "penguin", "🐰": "rabbit"},
    **{"🐢": "turtle", "🐙": "octopus", "🐶": "dog", "🐼": "panda", "🐞": "ladybird", "🦁": "lion"},
}
"""The players' animals and their names, in the order of the colours that they come with."""
PIG = "🐷"
COLOURS = len(ANIMALS)


class Look(NamedTuple):
    """A player's colour, as an index into `Palette.players`, and animal. With no animal, their initial is shown."""

    colour: int
    animal: str


def usual_look(colour: int) -> Look:
    """Returns a colour with the animal that it comes with."""
    return Look(colour % COLOURS, list(ANIMALS)[colour % COLOURS])


def told_apart(looks: Sequence[Look]) -> list[Look]:
    """Returns each player's colour and animal, with any that an earlier player already has replaced by an unused one.

    Past twelve players none may be free, and looks repeat.
    """
    colours = _without_repeats([look.colour for look in looks], range(COLOURS), [])
    fitting = [usual_look(colour).animal for colour in colours]
    animals = _without_repeats([look.animal for look in looks], list(ANIMALS), fitting)
    return [Look(colour, look.animal and animal) for look, colour, animal in zip(looks, colours, animals, strict=True)]


def _without_repeats(wanted: Sequence[T], choices: Sequence[T], preferred: Sequence[T]) -> list[T]:
    given = list(wanted)
    free = [choice for choice in choices if choice not in wanted]
    for at, one in enumerate(wanted):
        if free and one in choices and one in wanted[:at]:
            given[at] = preferred[at] if preferred and preferred[at] in free else free[0]
            free.remove(given[at])
    return given


@dataclass(frozen=True)
class Palette:
    """A set of colours, named by their use."""

    paper: str
    card: str
    dock: str
    line: str
    edge: str
    """The colour of the outline around something to tap."""
    ink: str
    muted: str
    felt: str
    accent: str
    """The green for text and outlines."""
    tint: str
    red: str
    red_tint: str
    gold: str
    """The amber for text and outlines."""
    gold_tint: str
    players: tuple[str, ...]
    on_felt: str = "#FFFFFF"
    on_felt_muted: str = "#CFE5DA"
    amber: str = "#F2B441"
    on_amber: str = "#1F2A24"

    def player(self, colour: int) -> str:
        return self.players[colour % len(self.players)]

    def player_tint(self, colour: int) -> str:
        """Returns a pale wash of a player's colour, on which their colour and the ink can both be read."""
        pairs = zip(bytes.fromhex(self.player(colour)[1:]), bytes.fromhex(self.card[1:]), strict=True)
        return "#" + bytes(round(0.14 * strong + 0.86 * plain) for strong, plain in pairs).hex().upper()

    @property
    def on_player(self) -> str:
        """The colour of text on any player's colour."""
        return self.card


LIGHT = Palette(
    paper="#FAF6EE",
    card="#FFFFFF",
    dock="#EFE8D8",
    line="#E9E2D2",
    edge="#CBC2AC",
    ink="#1F2A24",
    muted="#5B635D",
    felt="#1B4D3C",
    accent="#1B4D3C",
    tint="#E1F0E8",
    red="#B3392F",
    red_tint="#FCEAE8",
    gold="#875A00",
    gold_tint="#FDEFCB",
    players=(
        *("#1D6B4F", "#A84B12", "#2D5BA8", "#8A3C8A", "#0B6B78", "#AE2F55"),
        *("#5F6510", "#5B4BB5", "#7A5230", "#44607A", "#A3332B", "#2F6E1E"),
    ),
)
DARK = Palette(
    paper="#121A16",
    card="#1C2721",
    dock="#26322B",
    line="#2E3B33",
    edge="#56665B",
    ink="#F1EEE4",
    muted="#ABB6AE",
    felt="#1F5A46",
    accent="#86D3B2",
    tint="#223D32",
    red="#FF9C91",
    red_tint="#412623",
    gold="#F2B441",
    gold_tint="#43361A",
    players=(
        *("#7DD3AE", "#F5A56E", "#94B9F7", "#DFA0DF", "#6FD0DE", "#F79BB5"),
        *("#CBD26B", "#B8ADF7", "#D9B48F", "#A6C0D8", "#FA9D94", "#9BD987"),
    ),
)
