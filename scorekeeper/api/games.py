"""The API's `Game` and `Player`, and the functions that read games from text and write them back."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from scorekeeper.api.refusals import Refused, as_refused, explained
from scorekeeper.core.game import Record
from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.notation.reader import read_games
from scorekeeper.notation.writer import write_game
from scorekeeper.store.games.history import Summary


@dataclass(frozen=True, kw_only=True)
class Player:
    """One player's standing in a `Game`."""

    name: str
    total: int
    """The player's score so far, with bonuses and without the points of an open turn."""
    place: int
    left: bool
    details: Mapping[str, Any]
    """The fields of `score --json` that depend on the game, such as `turns` or `cells`."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """A game and where it stands. Games come from `read`, `score` and `history`."""

    ruleset: str
    options: Mapping[str, bool | int | str]
    players: tuple[Player, ...]
    """The players in seat order, which is also the order of `winners` and `to_move`."""
    finished: bool
    ended_early: bool
    winners: tuple[str, ...]
    to_move: tuple[str, ...]
    id: str | None
    date: datetime | None
    note: str
    title: str = ""
    """The name that the players gave the game, such as "Rummy" on a score pad. Empty if it has none."""
    error: Refused | None = None
    """Why a stored game can no longer be replayed, if it can't.

    It then has its last totals, but no options or details.
    """
    _text: str = field(default="", repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The object that `score --json` and `history --json` print."""
        return {
            "game": self.ruleset,
            "options": dict(self.options),
            "finished": self.finished,
            "ended_early": self.ended_early,
            "winners": list(self.winners),
            "to_move": list(self.to_move),
            "players": [
                {
                    "name": player.name,
                    "total": player.total,
                    "place": player.place,
                    "left": player.left,
                    **player.details,
                }
                for player in self.players
            ],
            "id": self.id,
            "date": self.date.isoformat() if self.date else None,
            "note": self.note,
            **({"title": self.title} if self.title else {}),
            **({"error": self.error.code, "message": self.error.message} if self.error else {}),
        }


def game_of(record: Record) -> Game:
    """The API's view of a recorded game. The commands print the same fields."""
    game, state = record.game, record.game.state
    places = state.places
    players = (
        Player(
            name=name,
            total=state.totals[seat],
            place=places[seat],
            left=seat in state.left,
            details=game.rules.facts(state, seat) | ({"adjusted": state.adjusted(seat)} if state.adjustments else {}),
        )
        for seat, name in enumerate(state.names)
    )
    return Game(
        ruleset=game.rules.name,
        options=dict(game.rules.options),
        players=tuple(players),
        finished=state.finished,
        ended_early=state.ended_early,
        winners=tuple(state.names[seat] for seat in state.winners),
        to_move=tuple(state.names[seat] for seat in game.to_move),
        id=record.id,
        date=record.date,
        note=record.note,
        title=game.rules.title,
        _text=write_game(record),
    )


def unplayable(summary: Summary, refusal: Refusal) -> Game:
    """The API's view of a stored game that can no longer be replayed: its saved totals, and the reason."""
    players = tuple(
        Player(name=seat.player.name, total=seat.total, place=seat.place, left=seat.has_left, details={})
        for seat in summary.standings
    )
    return Game(
        ruleset=summary.ruleset,
        options={},
        players=players,
        finished=summary.finished,
        ended_early=summary.ended_early,
        winners=tuple(player.name for player in players if summary.finished and player.place == 1),
        to_move=(),
        id=summary.uid,
        date=summary.date,
        note=summary.note,
        error=as_refused(refusal),
    )


def score(text: str | bytes, *, encoding: str | None = None) -> Iterator[Game | Refused]:
    """Yields each game of the text, or why it is refused. Bytes are UTF-8, unless a BOM or `encoding` differs."""
    for result in read_games(text, encoding):
        yield game_of(result) if isinstance(result, Record) else as_refused(result)


def read(text: str | bytes, *, encoding: str | None = None) -> list[Game]:
    """Returns all the games in the text. Raises `Refused` at the first that is not legal."""
    with explained():
        return [game_of(record) for record in _records(text, encoding)]


def write(games: Game | Iterable[Game]) -> str:
    """The games as text that reads back to the same games. Raises `Refused` for one that has an `error`."""
    texts = []
    for game in [games] if isinstance(games, Game) else games:
        if game.error:
            raise game.error
        texts.append(game._text)
    return "\n".join(texts)


def _records(text: str | bytes, encoding: str | None) -> Iterator[Record]:
    for result in read_games(text, encoding):
        if isinstance(result, LineRefusal):
            raise result
        yield result
