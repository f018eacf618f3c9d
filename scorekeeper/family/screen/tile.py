"""Tiles: boxes of text or dice at known places, so that the text can be sized to fit."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from scorekeeper.core.dice import Dice

TARGET = 44
"""The least width and height, in pixels, of anything to tap among the play screen's keys."""
LINE_HEIGHT = 1.2
START, CENTRE, END = -1, 0, 1
DICE_FONT = "Dice"
OUTLINED, SOLID, BARE = 0xE020, 0xE000, 0xE010
"""The three styles of die in the dice font: outlined, solid, and pips alone. Each is the code point of its 1."""


class Icon(StrEnum):
    """A symbol in the dice font. `dice_run` draws it."""

    UNDO = "\ue030"
    REDO = "\ue031"
    HOLD = "\ue032"
    SEND = "\ue033"
    TICK = "\ue034"
    CROSS = "\ue035"
    FLAG = "\ue036"
    LEFT = "\ue037"
    RIGHT = "\ue038"
    MORE = "\ue039"
    STAR = "\ue03a"
    NO_DIE = "\ue03b"
    CAMERA = "\ue03c"


def glyphs(dice: Dice, style: int = OUTLINED) -> str:
    """The dice as text in the dice font. They run left to right in every language."""
    return "".join(chr(style + face - 1) for face in dice)


def are_glyphs(text: str) -> bool:
    """Whether the text begins with a die."""
    return SOLID <= ord(text[0]) < OUTLINED + 6


def throws_glyphs(throws: Iterable[Dice], style: int = OUTLINED) -> str:
    return " ".join(glyphs(dice, style) for dice in throws)


class Rect(NamedTuple):
    """A rectangle in pixels, measured from the top left."""

    left: float = 0
    top: float = 0
    width: float = 0
    height: float = 0

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def mirrored(self, within: float) -> "Rect":
        return self._replace(left=within - self.right)

    def moved(self, right: float, down: float) -> "Rect":
        return Rect(self.left + right, self.top + down, self.width, self.height)

    def inset(self, sides: float, ends: float = 0) -> "Rect":
        return Rect(self.left + sides, self.top + ends, self.width - 2 * sides, self.height - 2 * ends)

    def overlaps(self, other: "Rect") -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.top + self.height, other.top + other.height) - max(self.top, other.top)
        return across > 1 and down > 1


class Run(NamedTuple):
    """A stretch of text in one style."""

    text: str
    size: float
    colour: str
    bold: bool = False
    font: str | None = None
    struck: bool = False


def dice_run(text: str, size: float, colour: str) -> Run:
    return Run(str(text), size, colour, font=DICE_FONT)


class Skin(NamedTuple):
    """A tile's background, outline and rounding."""

    fill: str | None = None
    edge: str | None = None
    radius: float = 0
    edge_width: float = 1
    tilt: float = 0
    """How far the tile is turned clockwise, in radians."""


class Stroke(NamedTuple):
    """A line through points, which are measured from its tile's top left."""

    points: tuple[tuple[float, float], ...]
    colour: str
    width: float = 1
    dashed: bool = False


ROUND = 999
"""The radius that makes a square tile a circle, and a wide one a pill."""


class Role(Enum):
    """The kinds of key that the screen treats specially."""

    PLAIN = auto()
    FACE = auto()
    """A key that enters a die. Quick taps all count, except after one that ends a throw. The big screen hides it."""
    DIE_PLACE = auto()
    """An empty place beside the keys, which the next die entered will fill.

    The offline app's first picture draws them.
    """
    DIGIT = auto()
    """A key that types a figure. The big screen hides it, since the keyboard has one."""
    UNDO = auto()
    """The Undo key, which stays on while a guest waits for their turn."""
    PLAYER = auto()
    """A player's card on the big screen. The keyboard's cursor starts on it, and stays there after a tap."""
    SCORE = auto()
    """A key that records one of the scores that the current dice allow. The big screen's cursor starts on it."""
    EARLIER_COLUMNS = auto()
    """The arrow to the players before those in sight. A swipe across the board taps it."""
    LATER_COLUMNS = auto()
    """The arrow to the players after those in sight. A swipe across the board taps it."""
    FAILED_SAVE = auto()
    """A key in the message about a failed save. It works while that message blocks the other keys."""


ENTER = ("Enter", "Numpad Enter", " ")
"""The keyboard shortcuts of the play screen's main key.

If the keyboard's cursor is on another tile, they tap that one instead.
"""
ESCAPE = ("Escape",)
MINUS_KEYS, PLUS_KEYS = ("-", "Numpad Subtract"), ("+", "=", "Numpad Add")
Tap = Callable[[], object]


class Tile(NamedTuple):
    """A box of text or dice, which may take taps."""

    id: str
    """A name that is unique in its part of the screen. A tile that keeps its id is updated, and not built again.

    A key with a new id is deaf for a moment where it takes another's place in the dock.
    """
    rect: Rect = Rect()
    """Where the tile lies. A board sets it, and in a dock `lay_out` does."""
    runs: tuple[Run, ...] = ()
    skin: Skin = Skin()
    name: str | None = None
    """What a screen reader says, if not the text itself.

    A single space hides the tile from it, even if the name is changed later.
    """
    tap: Tap | None = None
    enabled: bool = True
    """Whether the key is shown as usable.

    A disabled key still takes taps, since one made just before the screen caught up must count.
    """
    repeats: bool = False
    """Whether quick taps on the key all count. Otherwise a double tap counts once."""
    align: int = CENTRE
    lines: int = 1
    padding: float = 4
    announces: bool = False
    """Whether a screen reader says the tile whenever it changes."""
    says_ending: bool = False
    """Whether the key's label already says that it ends the game, so that no note about that is added."""
    role: Role = Role.PLAIN
    shortcuts: tuple[str, ...] = ()
    """The keyboard's keys that tap this tile in a dock, as Flet names them. If tiles share one, the topmost gets it."""
    strokes: tuple[Stroke, ...] = ()
    """Lines drawn in place of text, as in a chart. They are not mirrored."""

    @property
    def spoken(self) -> str:
        """What a screen reader says."""
        return self.name or "".join(run.text for run in self.runs)

    @property
    def room(self) -> tuple[float, float]:
        """The width and height inside the tile that are left for its text.

        The tile's outline is subtracted if the text may reach it.
        """
        edge = self.skin.edge_width if self.skin.edge and self.is_padded else 0
        ends = 2 if self.tap and self.skin.radius and self.lines > 1 else 0  # two lines must not touch a key's outline
        return self.rect.width - 2 * (self.padding + edge), self.rect.height - 2 * ends

    @property
    def is_padded(self) -> bool:
        """Whether the text must stay inside the padding.

        A single centred line need not: it is only sized to leave it free.
        """
        return self.align != CENTRE or self.lines > 1

    def dimmed(self, ink: str) -> "Tile":
        """A disabled copy of the tile, drawn as an outline in this colour."""
        runs = tuple(run._replace(colour=ink) for run in self.runs)
        return self._replace(enabled=False, runs=runs, skin=self.skin._replace(fill=None, edge=ink, edge_width=1))


class Pixels(float):
    """A fixed width in a `Line`."""


class Share(float):
    """A width in a `Line` that is a part of what the fixed widths leave: `Share(2)` is twice `Share(1)`."""


Width = Pixels | Share


class Line(NamedTuple):
    """One line of a dock: tiles side by side, each with its width. None in place of a tile leaves a space."""

    height: float
    tiles: Sequence[tuple[Tile | None, Width]]


def lay_out(lines: Iterable[Line], left: float, width: float, gap: float, top: float = 0) -> tuple[list[Tile], float]:
    """Positions the lines' tiles, leaving a gap above each line, and returns the tiles and where the last line ends.

    A tile that comes with a size keeps it, in the middle of its place.
    """
    placed = []
    for line in lines:
        top += gap
        fixed = sum(size for _, size in line.tiles if isinstance(size, Pixels)) + gap * (len(line.tiles) - 1)
        shares = sum(size for _, size in line.tiles if isinstance(size, Share))
        x = left
        for tile, size in line.tiles:
            wide = size if isinstance(size, Pixels) else (width - fixed) * size / shares
            if tile:
                place, own = Rect(x, top, wide, line.height), tile.rect
                if own.width:
                    place = place.inset((wide - own.width) / 2, (line.height - own.height) / 2)
                placed.append(tile._replace(rect=place))
            x += wide + gap
        top += line.height
    return placed, top


def grid(tiles: Sequence[Tile], columns: int, height: float) -> list[Line]:
    """Lines that hold the tiles in this many equal columns."""
    padded = [*tiles, *[None] * (-len(tiles) % columns)]
    return [
        Line(height, [(tile, Share(1)) for tile in padded[start : start + columns]])
        for start in range(0, len(padded), columns)
    ]
