"""What a board or a dock is drawn from, and the keys that they all use."""

import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from scorekeeper.core.correction import Correction, Edits
from scorekeeper.core.entries import Entries
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.family.input.pad import Pad, Question
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.family.input.undoing import can_undo
from scorekeeper.family.screen.fitting import lines_needed
from scorekeeper.family.screen.palette import Palette
from scorekeeper.family.screen.tile import BARE, LINE_HEIGHT, START, TARGET, Line, Run, Skin, Tile, dice_run, glyphs
from scorekeeper.language.short_names import initials, short_names
from scorekeeper.language.words import Words

P = TypeVar("P", bound=Pad[Any])
Tap = Callable[[], object]
RADIUS = 12
SHORT_NAME = 12
SIDE_KEY = 62


@dataclass(frozen=True)
class Asking:
    """A move to another cell, while it waits for a score that no dice give."""

    cell: str
    answers: Mapping[str, Entries]
    """The turns that have their new score, by the cell that they leave."""
    turn: Turn
    """The one asked about. In a swap that may be the other turn."""
    position: Position
    """The game as it stood before that turn, with its new row tapped."""


@dataclass(frozen=True)
class Looking:
    """The user has opened a past turn. On a sheet, they may be choosing a row to move it to."""

    turn: Turn
    moving: bool = False
    column: int | None = None
    """The column to move it to, if not its own."""
    asking: Asking | None = None


class Interrupted:
    """Another phone changed the turn that was being corrected. The keys are off until this is acknowledged."""


Mode = Looking | Reentry | Correction | Interrupted | None


@dataclass
class View:
    """What only this screen knows. None of it is part of the game."""

    game: AnyGame | None = None
    """The game that the mode is about."""
    played_at: float = 0
    """When this screen last saw the game in play, or changed it."""
    mode: Mode = None
    refusal: Refusal | None = None
    striking: bool = False
    first_column: int | None = None
    """None follows the mover."""
    page: int = 0
    all_places: bool = False
    """A long result is unfolded."""
    private: object = None
    """For a family to keep what must be neither saved nor shown elsewhere, such as hidden dice."""


class Actions(Protocol):
    """What tapping a tile can ask of the screen."""

    async def enter(self, tap: Callable[[Any], Position]) -> None: ...
    async def undo(self) -> None: ...

    def look(self, **changes: Any) -> None: ...
    def reenter(self, turn: Turn) -> None: ...
    def propose(self, edits: Callable[[AnyGame], Edits]) -> None: ...
    def readjust(self, index: int, adjust: Any) -> None: ...

    async def accept(self) -> None: ...
    def share(self) -> None: ...
    def name_winner(self) -> None: ...
    def choose_seat(self) -> None: ...
    async def go(self, route: str) -> None: ...
    async def rematch(self) -> None: ...


class Board(NamedTuple):
    head: list[Tile]
    """Stays put while the body scrolls."""
    head_height: float
    body: list[Tile]
    body_height: float
    focus: float | None = None
    """How far down the body is the thing to keep in view."""
    offers: list[Tile] | None = None
    """Choices that lie over the body and come and go without redrawing it. None where the board can't show any."""


class Dock(NamedTuple):
    panel: list[Line]
    """Comes and goes above the keys, and scrolls if it must."""
    keys: list[Line]


@dataclass(frozen=True)
class Scene(Generic[P]):
    pad: P
    view: View
    actions: Actions
    words: Words
    palette: Palette
    colours: list[int]
    width: float
    """Of the board or the dock, whichever is being drawn."""
    height: float
    text_scale: float = 1.0
    lent_height: float = 0
    """What an open panel has taken from `height`, and will give back."""
    roomy: bool = True
    """The screen is tall enough for large keys."""
    beside: bool = False
    """The dock lies beside the board, and so never hides it."""
    gap: float = 7
    """Between two keys."""
    is_guest: bool = False
    coached: bool = False
    own_short_names: tuple[str, ...] = ()
    """By seat, and empty for a player who has set none."""
    board_offers: bool = False
    """The board shows the mover's choices, all in sight, and keys for them in the dock would only cover it."""
    memo: dict[Hashable, Any] = field(default_factory=dict)
    """For a board to keep work in from one tap to the next."""

    @property
    def game(self) -> AnyGame:
        return self.pad.game

    @property
    def key_height(self) -> float:
        return 52 if self.roomy else TARGET

    @property
    def whose_keys(self) -> str:
        """A guest's keys are their own even when it is not their turn."""
        seat = self.pad.seat
        return (
            self.words("play.turn-of", name=self.game.state.names[seat])
            if seat in self.game.to_move
            else self.name(seat)
        )

    def name(self, seat: int) -> str:
        return self.words.name(self.game.state.names[seat])

    def short_name(self, seat: int, size: float, width: float) -> str:
        """The name within this width at this size of text, and unlike any other at the table."""
        return short_names(self.words, self.game.state.names, width / size, self.own_short_names)[seat]

    def initial(self, seat: int) -> str:
        return initials(self.words, self.game.state.names, self.own_short_names)[seat]

    def briefly(self, text: str) -> str:
        """With long names cut, so that they push nothing else off the line."""
        names = self.game.state.names
        long = {self.name(seat): seat for seat, name in enumerate(names) if len(name) > SHORT_NAME}
        found = sorted((name for name in long if name in text), key=len, reverse=True)  # one may hold another
        if not found:
            return text
        pattern = "|".join(map(re.escape, found))
        return re.sub(pattern, lambda name: self.short_name(long[name[0]], 15, self.width / 3), text)

    def colour_of(self, seat: int) -> str:
        return self.palette.player(self.colours[seat] if 0 <= seat < len(self.colours) else seat)

    def entering(self, tap: Callable[[P], Position]) -> Tap:
        """The tap is given the pad as it is when its turn in the queue comes."""
        return partial(self.actions.enter, tap)

    def looking_at(self, turn: Turn) -> Tap:
        return partial(self.actions.look, mode=Looking(turn))

    def refusal(self, tap: Callable[[P], Position]) -> Refusal | None:
        try:
            tap(self.pad)
        except Refusal as refusal:
            return refusal
        return None

    def key(self, tile_id: str, label: str, tap: Tap, *, strong: bool = False, enabled: bool = True) -> Tile:
        palette = self.palette
        fill, edge, ink = (
            (palette.amber, None, palette.on_amber) if strong else (palette.card, palette.edge, palette.ink)
        )
        if not enabled:
            fill, edge, ink = palette.dock, palette.edge, palette.muted
        runs = (Run(label, 17, ink, bold=True),)
        return Tile(tile_id, runs=runs, skin=Skin(fill, edge, RADIUS), tap=tap, enabled=enabled, lines=2)

    def undo_key(self) -> Tile:
        return self.key("undo", self.words("key.undo"), self.actions.undo, enabled=can_undo(self.pad))._replace(
            repeats=True
        )

    def last_line(self, *keys: tuple[Tile, float]) -> Line:
        """The foot of every dock. Undo comes first, so it has the same place in every game."""
        return Line(self.key_height, [(self.undo_key(), SIDE_KEY), *keys])

    def face_key(self, face: int, size: float, *, bad: bool = False, enabled: bool = True) -> Tile:
        palette = self.palette
        fill, edge, ink = (
            (palette.red_tint, palette.red, palette.red) if bad else (palette.card, palette.edge, palette.ink)
        )
        if not enabled:
            fill, ink = palette.dock, palette.edge
        return Tile(
            f"face-{face}",
            runs=(dice_run(glyphs((face,), BARE), size, ink),),
            skin=Skin(fill, edge, round(size / 4.5), 1.5),
            name=self.words("key.face", face=face),
            tap=self.entering(lambda pad: pad.face(face)),
            enabled=enabled,
            padding=0,
        )

    def digit_key(self, digit: int) -> Tile:
        """For a pad that has a `digit` method."""

        def tap(pad: Any) -> Position:
            position: Position = pad.digit(digit)
            return position

        key = self.key(f"digit-{digit}", self.words.number(digit), self.entering(tap), enabled=not self.refusal(tap))
        name = self.words("key.digit", digit=digit)
        return key._replace(runs=(key.runs[0]._replace(size=26),), name=name, repeats=True, lines=1)

    def slot(self, index: int, face: int | None, size: float) -> Tile:
        """A place for a die that has been entered, or is still due."""
        palette = self.palette
        if face is None:
            return Tile(f"slot-{index}", skin=Skin(None, palette.edge, 10), name=self.words("play.no-die"), padding=0)
        runs = (dice_run(glyphs((face,), BARE), size, palette.ink),)
        name = self.words("play.die", face=face)
        return Tile(f"slot-{index}", runs=runs, skin=Skin(palette.card, palette.edge, 10), name=name, padding=0)

    def paragraph(self, tile_id: str, text: str, colour: str, fill: str | None = None, bold: bool = False) -> Line:
        """A line as tall as its text needs."""
        size, padding = 15, 10 if fill else 4
        lines = lines_needed(text, size * self.text_scale * (1.06 if bold else 1), self.width - 2 * padding)
        runs, skin = (Run(text, size, colour, bold),), Skin(fill, None, RADIUS)
        tile = Tile(tile_id, runs=runs, skin=skin, align=START, lines=lines, padding=padding, announces=bool(fill))
        return Line(lines * size * self.text_scale * LINE_HEIGHT + (16 if fill else 2), [(tile, 1)])

    def notice(self, refusal: Refusal) -> list[Line]:
        if isinstance(refusal, Question):
            cancel = self.key("cancel-question", self.words("app.cancel"), self.actions.look)
            label = self.words(f"confirm.{refusal.code}")
            confirm = self.key("confirm", label, self.entering(refusal.confirmed), strong=True)
            asked = self.paragraph("notice", self.words.refusal(refusal), self.palette.ink, self.palette.gold_tint)
            return [asked, Line(TARGET, [(cancel, 1), (confirm, 2)])]
        return [self.paragraph("notice", self.words.refusal(refusal), self.palette.red, self.palette.red_tint)]

    def status(self, *runs: Run) -> Line:
        brief = tuple(run._replace(text=self.briefly(run.text)) for run in runs)
        whole = "".join(run.text for run in runs) if brief != runs else None
        tile = Tile("status", runs=brief, name=whole, align=START)
        return Line((22 if self.roomy else 18) * min(self.text_scale, 1.5), [(tile, 1)])
