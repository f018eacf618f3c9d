"""What a ruleset must say, and the rules that every game shares."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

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


class Ruleset(ABC, Generic[S]):
    """The rules of one game, under one choice of its options."""

    name: ClassVar[str]
    family: ClassVar[Family]
    takes: ClassVar[tuple[type[Move | Amendment], ...]]
    """The kinds of entry, beside leaving, joining, ending and naming a winner, which every game has."""
    emblem: ClassVar[Dice]
    """The dice that picture the game."""
    known_options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[Mapping[str, Options]] = {}
    named_presets: ClassVar[tuple[str, ...]] = ()
    """Presets that are known as games of their own, with a card on Home and a name in the notation."""
    other_names: ClassVar[tuple[str, ...]] = ()
    """What else `game:` may call it."""
    for_a_crowd: ClassVar[str | None] = None
    """The game to play instead when too many sit down."""
    needs_title: ClassVar[bool] = False
    """Set-up asks what the game is called."""
    takes_own_rows: ClassVar[bool] = False
    most_players: ClassVar[int] = 12
    turn_order: ClassVar[TurnOrder] = TurnOrder.FIXED
    any_order: ClassVar[bool] = False
    outcomes_only: ClassVar[bool] = False

    def __init__(self, chosen: Options | None = None) -> None:
        """`chosen` may also hold a title and a table's own rows, as `settings` does."""
        options = dict(chosen or {})
        title = str(options.pop(TITLE, ""))
        self.title = clean_title(title) if title else ""
        """What the table calls this game, if it has a name of its own."""
        self.own_rows = tuple(str(options.pop(OWN_ROWS, "")).splitlines()) if self.takes_own_rows else ()
        """The table's changes to the sheet, each as the text after `row:`."""
        self.options: Options = settle(self.known_options, options)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        return self.name, self.title, self.own_rows, *self.options.values()

    @property
    def settings(self) -> Options:
        """All that makes these rules again: every option, and the title and own rows if there are any."""
        own = {TITLE: self.title, OWN_ROWS: "\n".join(self.own_rows)}
        return {**self.options, **{name: text for name, text in own.items() if text}}

    @property
    def changed_settings(self) -> Options:
        """The settings that are not at their default."""
        defaults = {option.name: option.default for option in self.known_options}
        return {name: value for name, value in self.settings.items() if value != defaults.get(name)}

    @cached_property
    def called(self) -> str:
        """The game's name, or that of a preset which is known as a game of its own."""
        return next(filter(self._matches_preset, self.named_presets), self.name)

    def _matches_preset(self, preset: str) -> bool:
        """Options that the preset leaves alone may have any value."""
        return self.presets[preset].items() <= self.options.items()

    def number(self, option: str) -> int:
        return int(self.options[option])

    @property
    def shown_target(self) -> int | None:
        """The total to reach, for the screen's title."""
        return int(self.options.get("target", 0)) or None

    @classmethod
    def proposed_options(cls, players: int) -> Options:
        """What set-up proposes to a table of this size, where it differs from the defaults."""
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

    @property
    def is_open_ended(self) -> bool:
        """Whether only the table can end the game, so that doing so is not an early end."""
        return False

    def can_total(self, total: int) -> bool:
        """Whether a whole game could end on this total. One that can't is questioned, not refused."""
        return True

    def rank(self, state: S, seat: int) -> tuple[int, ...]:
        """What places the players who stayed: the higher, the better."""
        return (state.totals[seat],)

    def at_stake(self, state: S, seat: int) -> int:
        """The points that the seat's open turn could still lose."""
        return 0

    def round_of(self, state: S) -> int:
        """Where all play at once, the round being played. A correction keeps each move in its round."""
        return 0

    @abstractmethod
    def to_move(self, state: S) -> tuple[int, ...]: ...

    def gets_a_turn(self, state: S, seat: int) -> bool:
        """Whether a player who has just joined will move before the game ends. By default a game waits for everyone."""
        return True

    def open_turn(self, state: S, seat: int) -> Turn | None:
        """The seat's turn, if it has begun and not ended."""
        return None

    @abstractmethod
    def progress(self, state: S) -> tuple[int, int | None]:
        """The turn being played, and how many there are if that is fixed."""

    def facts(self, state: S, seat: int) -> dict[str, object]:
        """A player's fields in the JSON result, beyond name, total and place."""
        return {"turns": [turn.points for turn in state.turns_of(seat)]}

    @abstractmethod
    def _start(self, names: tuple[str, ...]) -> S: ...

    @abstractmethod
    def _move(self, state: S, move: Move) -> S: ...

    @abstractmethod
    def _after_leave(self, state: S, seat: int) -> S: ...

    def _end(self, state: S) -> S:
        """The state after the players stop the game themselves."""
        return replace(self._drop_open_turns(state), finished=True, ended_early=True)

    def _drop_open_turns(self, state: S) -> S:
        return state

    def _after_join(self, state: S, seat: int) -> S:
        return state

    def _adjust(self, state: S, adjust: Adjust) -> S:
        """Changes a total and nothing else: it ends no game, and sets off no rule."""
        if abs(adjust.points) > MOST_ADJUSTED:
            raise Refusal("adjust-range", most=MOST_ADJUSTED)
        totals = with_item(state.totals, adjust.seat, state.totals[adjust.seat] + adjust.points)
        return replace(state, totals=totals, adjustments=(*state.adjustments, (state.entry_count, adjust)))

    def _amend(self, state: S, amendment: Amendment) -> S:
        """Does not change whose turn it is, or reopen a finished game."""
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
"""A ruleset, with its options chosen or not."""
