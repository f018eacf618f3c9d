"""The base class of every game's rules, with the rules that all games share, such as joining and leaving."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from scorekeeper.core.dice import Dice, check_faces
from scorekeeper.core.entries import (
    TABLE,
    Adjust,
    Amendment,
    End,
    Entry,
    Join,
    Keep,
    Leave,
    Move,
    Throw,
    Total,
    Winner,
)
from scorekeeper.core.family import Family
from scorekeeper.core.names import clean_names, clean_title
from scorekeeper.core.options import Option, Options, settle
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.results_only import check_may_follow_totals, with_total, with_winner
from scorekeeper.core.state import State, Turn, with_item

S = TypeVar("S", bound=State)
TITLE, OWN_ROWS = "title", "rows"
"""The keys of the two settings that are not options: a game's title, and the text of its `row:` lines."""
MOST_ADJUSTED = 100_000


class TurnOrder(Enum):
    """How the players of a game take their turns."""

    FIXED = auto()
    """One after another, by seat."""
    FREE = auto()
    """One after another, but a player's turn may be entered before it is due."""
    TOGETHER = auto()
    """Everyone plays a round at once, and a latecomer waits for the next one."""
    NONE = auto()
    """Nobody has turns of their own: each entry says how a round ended, and may be anyone's."""


class Poster(NamedTuple):
    """The look of a featured game's large button on the home screen, which also shows the game's `emblem` dice."""

    colour: str
    """The background colour of the game's button on the home screen, dark enough for white text."""
    mascot: str = ""
    """An emoji to show beside the dice. It must be one of the emoji that come with the app's first download."""


class Ruleset(ABC, Generic[S]):
    """The rules of one game, under one choice of its options."""

    name: ClassVar[str]
    family: ClassVar[Family]
    takes: ClassVar[tuple[type[Move | Amendment], ...]]
    """The kinds of move and amendment that the game accepts. Any game accepts leaving, joining, ending and results."""
    emblem: ClassVar[Dice]
    """The dice faces that are drawn as the game's icon."""
    poster: ClassVar[Poster | None] = None
    """The colour and mascot of a featured game, which the home screen lists before all others. None for other games."""
    known_options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[Mapping[str, Options]] = {}
    named_presets: ClassVar[tuple[str, ...]] = ()
    """The presets that count as games of their own, each with a button on the home screen and a name in game files."""
    other_names: ClassVar[tuple[str, ...]] = ()
    """Further names by which a file's `game:` line may call the game."""
    for_a_crowd: ClassVar[str | None] = None
    """The name of the game that set-up suggests instead when there are too many players."""
    needs_title: ClassVar[bool] = False
    """Whether these rules stand in for any game, so that set-up asks what it is called."""
    most_players: ClassVar[int] = 12
    turn_order: ClassVar[TurnOrder] = TurnOrder.FIXED

    def __init__(self, chosen: Options | None = None) -> None:
        """Makes the rules with these options, and the others at their defaults. `chosen` may also hold a title."""
        options = dict(chosen or {})
        title = str(options.pop(TITLE, ""))
        self.title = clean_title(title) if title else ""
        """The title that the players gave this game, or an empty string."""
        self.options: Options = settle(self.known_options, options)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        return self.name, *self.settings.items()

    @property
    def settings(self) -> Options:
        """The constructor's argument that would recreate these rules: every option, and the title if there is one."""
        return {**self.options, TITLE: self.title} if self.title else {**self.options}

    @property
    def changed_settings(self) -> Options:
        """The settings that are not at their default."""
        defaults = {option.name: option.default for option in self.known_options}
        return {name: value for name, value in self.settings.items() if value != defaults.get(name)}

    @cached_property
    def called(self) -> str:
        """The name that the game goes by: the ruleset's, or that of a preset which counts as a game, such as Farkle."""
        return next(filter(self._matches_preset, self.named_presets), self.name)

    def _matches_preset(self, preset: str) -> bool:
        """Whether the options have the preset's values. Those that it leaves alone may have any."""
        return self.presets[preset].items() <= self.options.items()

    def number(self, option: str) -> int:
        return int(self.options[option])

    @property
    def shown_target(self) -> int | None:
        """The total to reach, for the screen's title."""
        return int(self.options.get("target", 0)) or None

    @classmethod
    def proposed_options(cls, players: int) -> Options:
        """The options that set-up proposes for this many players, where they differ from the defaults."""
        return {}

    def start(self, typed_names: Iterable[str]) -> S:
        names = self.check_names(typed_names)
        if not names:
            raise Refusal("no-players")
        return replace(self._start(names), rank=self.rank)

    def check_names(self, typed_names: Iterable[str]) -> tuple[str, ...]:
        names = clean_names(typed_names)
        if len(names) > self.most_players:
            raise Refusal("too-many-players", game=self.called, most=self.most_players)
        return names

    def apply(self, state: S, entry: Entry) -> S:
        """The state after the entry. Raises a `Refusal` if the rules forbid it."""
        if state.scoreless and not isinstance(entry, Winner):
            raise Refusal("no-scores")
        if state.totalled and not isinstance(entry, Total):
            check_may_follow_totals(state, entry)
        if isinstance(entry, Winner):
            after = with_winner(state, entry)
        elif isinstance(entry, Total):
            self._check_seated(state, entry.seat)
            after = with_total(state, entry)
        elif isinstance(entry, Amendment):
            self._check_seated(state, entry.seat)
            self._check_taken(entry)
            if isinstance(entry, Adjust):
                after = self._adjust(state, entry)
            else:
                after = state if state.totalled else self._amend(state, entry)
        elif isinstance(entry, Leave) and state.totalled:
            self._check_seat(state, entry)
            after = self._leave(state, entry.seat)
        elif state.finished:
            raise Refusal("game-over")
        elif isinstance(entry, End):
            after = self._end(state)
        elif isinstance(entry, Join):
            after = self._join(state, entry)
        else:
            self._check_seat(state, entry)
            after = self._leave(state, entry.seat) if isinstance(entry, Leave) else self._checked_move(state, entry)
        return replace(after, entry_count=state.entry_count + 1)

    def refusal(self, state: S, *entries: Entry) -> Refusal | None:
        """Why these entries would be refused, or None if they would not."""
        try:
            for entry in entries:
                state = self.apply(state, entry)
        except Refusal as refusal:
            return refusal
        return None

    @property
    def all_at_once(self) -> bool:
        """Whether everyone plays each round together."""
        return self.turn_order is TurnOrder.TOGETHER

    @property
    def table_throws(self) -> bool:
        """Whether one throw counts for everyone."""
        return False

    def can_total(self, total: int) -> bool:
        """Whether a player could finish the game with this total.

        The app queries an impossible total, but accepts it.
        """
        return True

    def rank(self, state: S, seat: int) -> tuple[int, ...]:
        """The key by which the player is ranked against the others: the higher, the better.

        It need not allow for leavers or named winners.
        """
        return (state.totals[seat],)

    def at_stake(self, state: S, seat: int) -> int:
        """The points that the player has gathered in their unfinished turn and could still lose."""
        return 0

    def round_of(self, state: S) -> int:
        """The index of the round being played, where all play at once; else 0.

        A correction keeps each move in its round.
        """
        return 0

    @abstractmethod
    def to_move(self, state: S) -> tuple[int, ...]:
        """The indexes of the players who may move now."""

    def gets_a_turn(self, state: S, seat: int) -> bool:
        """Whether a player who has just joined will move before the game ends. By default a game waits for everyone."""
        return True

    def open_turn(self, state: S, seat: int) -> Turn | None:
        """The player's turn that has begun and not yet ended, or None."""
        return None

    @abstractmethod
    def progress(self, state: S) -> tuple[int, int | None]:
        """The number of the round being played, from 1, and how many the game has if that is fixed."""

    def facts(self, state: S, seat: int) -> dict[str, object]:
        """A player's fields in the JSON result, beyond name, total and place."""
        return {"turns": [turn.points for turn in state.turns_of(seat)]}

    @abstractmethod
    def _start(self, names: tuple[str, ...]) -> S:
        """The state before the first entry."""

    @abstractmethod
    def _move(self, state: S, move: Move) -> S:
        """The state after a move of a kind that the game takes, by a player who is in it. Refuses an illegal one."""

    @abstractmethod
    def _after_leave(self, state: S, seat: int) -> S:
        """The state once play has gone on without this seat, which is already marked as left."""

    def _end(self, state: S) -> S:
        """The state after the players stop the game themselves."""
        return replace(self._drop_open_turns(state), finished=True, ended_early=True)

    def _drop_open_turns(self, state: S) -> S:
        return state

    def _after_join(self, state: S, seat: int) -> S:
        return state

    def _adjust(self, state: S, adjust: Adjust) -> S:
        """The state with an adjustment added to a total. It ends no game, and sets off no rule."""
        if abs(adjust.points) > MOST_ADJUSTED:
            raise Refusal("adjust-range", most=MOST_ADJUSTED)
        totals = with_item(state.totals, adjust.seat, state.totals[adjust.seat] + adjust.points)
        return replace(state, totals=totals, adjustments=(*state.adjustments, (state.entry_count, adjust)))

    def _amend(self, state: S, amendment: Amendment) -> S:
        """The state after points are added outside a turn by an entry specific to this game, such as an extra Yahtzee.

        It must not change who is to move, or reopen a game.
        """
        return state

    def _check_taken(self, entry: Move | Amendment) -> None:
        if not isinstance(entry, self.takes):
            raise entry.not_taken(self.called) if isinstance(entry, Amendment) else self._not_taken()

    def _not_taken(self) -> Refusal:
        return Refusal("not-in-this-game", game=self.called)

    def _check_seated(self, state: S, seat: int) -> None:
        if seat not in state.seats:
            raise Refusal("needs-player" if seat == TABLE else "no-such-seat")

    def _check_seat(self, state: S, entry: Move | Leave) -> None:
        if entry.seat == TABLE and self.table_throws and isinstance(entry, Throw):
            return
        self._check_seated(state, entry.seat)
        if entry.seat in state.left:
            raise Refusal("has-left", name=state.names[entry.seat])

    def _checked_move(self, state: S, move: Move) -> S:
        if isinstance(move, Throw | Keep):
            check_faces(move.dice)
        self._check_taken(move)
        return self._move(state, move)

    def _leave(self, state: S, seat: int) -> S:
        if len(state.playing) == 1:
            raise Refusal("last-player", name=state.names[seat])
        state = replace(state, left=state.left | {seat})
        return state if state.totalled else self._after_leave(state, seat)

    def _join(self, state: S, join: Join) -> S:
        if join.seat in state.left:
            state = replace(state, left=state.left - {join.seat})
        elif join.seat in state.seats:
            raise Refusal("already-playing", name=state.names[join.seat])
        elif join.seat == len(state.names):
            state = replace(state, names=self.check_names((*state.names, join.name)), totals=(*state.totals, 0))
        else:
            raise Refusal("no-such-seat")
        return self._after_join(state, join.seat)


AnyRules = Ruleset[Any] | type[Ruleset[Any]]
"""A ruleset's class, or an instance of it with its options chosen."""
