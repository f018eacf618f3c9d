"""A game's outcome in a few words."""

from scorekeeper.core.game import AnyGame, Record
from scorekeeper.text.dates import day_facts
from scorekeeper.text.narration import verdict_line
from scorekeeper.text.words import Words


def ranked_seats(game: AnyGame) -> list[int]:
    return sorted(game.state.seats, key=game.state.places.__getitem__)


def totals_of(words: Words, game: AnyGame) -> list[str]:
    """As "Ines 231", the best first."""
    state = game.state
    return [words("summary.score", name=state.names[seat], total=state.totals[seat]) for seat in ranked_seats(game)]


def chat_lines(words: Words, record: Record) -> list[str]:
    """What was played and when, who won, and the totals."""
    game = record.game
    verdict = verdict_line(words, game) if game.state.finished else words("summary.in-progress")
    return [words.dotted([words.game(game.rules), _day(words, record)]), verdict, *totals_of(words, game)]


def result_line(words: Words, record: Record) -> str:
    """The totals first, since a long line is cut short."""
    day = _day(words, record) or words("date.none")
    return words.dotted([*totals_of(words, record.game), words.game(record.game.rules), day])


def _day(words: Words, record: Record) -> str:
    return words("sheet.day", **day_facts(words, record.date.date())) if record.date else ""
