"""The types for drawing the play screen: a `Scene` goes in, and a `Board` (scores) or `Dock` (keys) comes out."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from scorekeeper.core.correction import Correction, Edits
from scorekeeper.core.entries import Adjust
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.family.screen.palette import Look, Palette
from scorekeeper.family.screen.tile import (
    TARGET,
    Line,
    Tap,
    Tile,
)
from scorekeeper.language.short_names import initials, short_names
from scorekeeper.language.words import Words

P = TypeVar("P", bound=Pad[Any])
SHORT_NAME = 12


@dataclass(frozen=True)
class Looking:
    """The mode in which the user has tapped a past turn, and the dock shows it."""

    turn: Turn


class Interrupted:
    """The mode after another phone changed the turn that was being corrected.

    The keys are off until the user closes its message.
    """


Mode = Looking | Reentry | Correction | Interrupted | None
"""What the user is doing instead of entering the current turn. None is ordinary play."""


class DockState:
    """State of the play screen's keys that must not be saved or shown on other phones, such as secret dice.

    A family subclasses it as a frozen dataclass, and stores one with `Actions.set_dock_state`.
    """

    outlasts_entries: ClassVar[bool] = False
    """Whether this state survives a tap that enters something into the game. Otherwise such a tap clears it."""


@dataclass(slots=True)
class View:
    """The state of one phone's play screen, such as its open correction or its page. None of it is part of the game."""

    game: AnyGame | None = None
    """The game as this screen last saw it, which `mode` refers to."""
    played_at: float = 0
    """The time when this screen last saw the game in play, or changed it."""
    mode: Mode = None
    refusal: Refusal | None = None
    """Why the last tap was refused. The dock shows it until the next tap."""
    first_column: int | None = None
    """The seat of the first column shown, where not all players fit. None follows the player who is to move."""
    page: int = 0
    """The page shown of a long board. It is 0 until the user turns it."""
    shows_date: bool = False
    """Whether a finished game is shown as a page of the history: its sheet, its date, and arrows to other games."""
    dock_state: DockState | None = None


class Actions(Protocol):
    """What tapping a tile can ask of the screen. Any of these may raise a `Refusal`, which the dock then shows."""

    async def enter(self, tap: Callable[[Any], Position]) -> None:
        """Applies a tap to the game: calls `tap` with the current `Pad`, and saves the position that it returns."""

    async def undo(self) -> None:
        """Takes back the last tap."""

    def set_mode(self, mode: Mode) -> None:
        """Switches the screen to showing or correcting a past turn, as `mode` says.

        None returns to the game in play.
        """

    def set_dock_state(self, state: DockState | None) -> None:
        """Replaces the unsaved state that the keys keep on this screen, such as secret dice."""

    def show_page(self, page: int) -> None:
        """Turns a long board to this page."""

    def show_columns(self, first: int) -> None:
        """Shows the players' columns from this seat on."""

    def reenter(self, turn: Turn) -> None:
        """Starts entering a past turn again."""

    def propose(self, edits: Callable[[AnyGame], Edits]) -> None:
        """Shows what these edits would change, and waits for `accept`."""

    async def accept(self) -> None:
        """Saves the correction that is being previewed."""

    def readjust(self, index: int, adjust: Adjust) -> None:
        """Opens the dialog that corrects the adjustment at this index of the entries."""

    def show_player(self, seat: int) -> None:
        """Opens the menu that offers to make it this player's turn, or to rename them."""

    def share(self) -> None:
        """Opens the dialog that shares the game."""

    def name_winner(self) -> None:
        """Asks which of the tied players won the roll-off."""

    def choose_seat(self) -> None:
        """Asks a guest which player they are."""

    async def go(self, route: str) -> None:
        """Opens another screen. `{game}` in the route stands for this game's id."""

    async def rematch(self) -> None:
        """Starts and opens a new game with the same players and rules."""


class Board(NamedTuple):
    """A drawing of the scores: tiles that have their places, in a fixed head and a scrolling body."""

    head: list[Tile]
    """The tiles at the top, which stay put while the body scrolls."""
    head_height: float
    body: list[Tile]
    body_height: float
    focus: float | None = None
    """The distance down the body of the point to keep in view, if there is one."""


class Prompt(NamedTuple):
    """The line above the keys: whom they enter for, and what is asked. Messages and Redo appear in it too."""

    seat: int | None
    """The player whose animal and name begin the line, if any."""
    text: str
    key: Tile | None = None
    """A key at the line's end. It is made as wide as its label needs."""


class Dock(NamedTuple):
    """The part of the play screen that is tapped on every turn. Its prompt and keys keep their height all game long."""

    panel: list[Line]
    """Lines that lie over the board without moving it, for choices that come and go. They scroll if they must."""
    keys: list[Line]
    """The lines that stay at the foot of the screen. They are not mirrored for a right-to-left language."""
    prompt: Prompt | None = None
    """The line above the keys that asks for the next tap, or None in a game whose board says whose turn it is.

    Messages then lie over the board's foot.
    """


class Room(NamedTuple):
    """The space in which a board or a dock is drawn, in pixels."""

    width: float
    height: float = 0
    """The height that a board, or a dock's panel, may fill without scrolling."""
    text_scale: float = 1.0
    """How much larger than usual the user wants text."""
    is_tall: bool = True
    """Whether the screen is tall enough for large keys."""
    beside: bool = False
    """Whether the keys lie beside the scores, and so never hide them."""
    gap: float = 7
    """The space between two keys."""

    @property
    def key_height(self) -> float:
        return 52 if self.is_tall else TARGET


class ReadKey(NamedTuple):
    """What the key that reads the dice with the camera does, and whether the camera's view is showing."""

    tap: Tap
    is_on: bool


@dataclass(frozen=True)
class Scene(Generic[P]):
    """Everything needed to draw the play screen: the game, this screen's state, the language and the space
    available.
    """

    pad: P
    view: View
    actions: Actions
    words: Words
    palette: Palette
    looks: Sequence[Look]
    """Each seat's colour and animal."""
    room: Room
    is_guest: bool = False
    coached: bool = False
    """Whether the coach is switched on."""
    read_key: ReadKey | None = None
    """None where the dice can't be read: without a camera, in a correction, and on the big screen."""
    own_short_names: tuple[str, ...] = ()
    """The short names that players have set for themselves, by seat. Empty for one who has set none."""
    memo: dict[Hashable, Any] = field(default_factory=dict)
    """A cache in which a board may keep its work from one tap to the next."""

    @property
    def game(self) -> AnyGame:
        return self.pad.game

    def resized(self, width: float, height: float = 0) -> "Scene[P]":
        """A copy of the scene with another width and height to draw in."""
        return replace(self, room=self.room._replace(width=width, height=height))

    def name(self, seat: int) -> str:
        return self.words.name(self.game.state.names[seat])

    def short_name(self, seat: int, size: float, width: float) -> str:
        """The player's name, shortened to fit this width at this size of text but unlike any other at the table."""
        return short_names(self.words, self.game.state.names, width / size, self.own_short_names)[seat]

    def initial(self, seat: int) -> str:
        return initials(self.words, self.game.state.names, self.own_short_names)[seat]

    def briefly(self, text: str) -> str:
        """The text with players' long names shortened, so that they push nothing else off the line."""
        names = self.game.state.names
        long = {self.name(seat): seat for seat, name in enumerate(names) if len(name) > SHORT_NAME}
        found = sorted((name for name in long if name in text), key=len, reverse=True)  # one may hold another
        if not found:
            return text
        pattern = "|".join(map(re.escape, found))
        return re.sub(pattern, lambda name: self.short_name(long[name[0]], 15, self.room.width / 3), text)

    def colour_of(self, seat: int) -> str:
        return self.palette.player(self._look(seat).colour)

    def tint_of(self, seat: int) -> str:
        """The pale form of the player's colour."""
        return self.palette.player_tint(self._look(seat).colour)

    def animal_of(self, seat: int) -> str:
        """The player's animal as text, or the initial that stands in for it."""
        return self._look(seat).animal or self.initial(seat)

    def _look(self, seat: int) -> Look:
        return self.looks[seat] if 0 <= seat < len(self.looks) else Look(seat, "")

    def entering(self, tap: Callable[[P], Position]) -> Tap:
        """Returns a tap handler that calls `tap` with the `Pad` and saves the resulting position.

        It gets the pad as it is by then, after any taps that were queued before it.
        """
        return partial(self.actions.enter, tap)

    def entry_of(self, key: Tile) -> Callable[[P], Position] | None:
        """The function from `Pad` to new position that this key runs, or None if its handler wasn't made by
        `entering`.
        """
        tap = key.tap
        return tap.args[0] if isinstance(tap, partial) and tap.func == self.actions.enter else None

    def naming(self, seat: int) -> Tap:
        """Returns the tap handler for a player's name, which opens the menu to give them the turn or rename them."""
        return partial(self.actions.show_player, seat)

    def looking_at(self, turn: Turn) -> Tap:
        """Returns a tap handler that shows this past turn in the panel above the keys."""
        return partial(self.actions.set_mode, Looking(turn))

    def refusal(self, tap: Callable[[P], Position]) -> Refusal | None:
        """Why the pad would refuse this tap, or None if it would take it. Nothing is saved."""
        try:
            tap(self.pad)
        except Refusal as refusal:
            return refusal
        return None
