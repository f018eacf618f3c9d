"""The app's colours, in a light and a dark palette."""

from dataclasses import dataclass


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
