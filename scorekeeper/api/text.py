"""Games from text, and back."""

from collections.abc import Iterable, Iterator

from scorekeeper.api.games import Game, game_of
from scorekeeper.api.refusals import Refused, as_refused, explained
from scorekeeper.core.game import Record
from scorekeeper.core.refusal import LineRefusal
from scorekeeper.notation.reader import read_games


def score(text: str | bytes, *, encoding: str | None = None) -> Iterator[Game | Refused]:
    """Yields each game of the text, or why it is refused. Bytes are UTF-8, unless a BOM or `encoding` differs."""
    for result in read_games(text, encoding):
        yield game_of(result) if isinstance(result, Record) else as_refused(result)


def read(text: str | bytes, *, encoding: str | None = None) -> list[Game]:
    """The games of the text. Raises `Refused` at the first that is not legal."""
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
