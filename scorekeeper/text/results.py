"""A game's outcome in a few words."""

from scorekeeper.core.game import AnyGame, Record
from scorekeeper.language.dates import day_facts
from scorekeeper.language.words import Words
from scorekeeper.text.narration import verdict_line, winners_line


def ranked_seats(game: AnyGame) -> list[int]:
    return sorted(game.state.seats, key=game.state.places.__getitem__)


def totals_of(words: Words, game: AnyGame) -> list[str]:
    """As "Ines 231", the best first. A game without scores gives only the names."""
    state = game.state
    if state.scoreless:
        return [words.name(state.names[seat]) for seat in ranked_seats(game)]
    return [words("summary.score", name=state.names[seat], total=state.totals[seat]) for seat in ranked_seats(game)]


def chat_lines(words: Words, record: Record) -> list[str]:
    """What was played and when, who won, and the totals."""
    game = record.game
    verdict = verdict_line(words, game) if game.state.finished else words("summary.in-progress")
    return [words.dotted([words.game(game.rules), _day(words, record)]), verdict, *totals_of(words, game)]


def result_line(words: Words, record: Record) -> str:
    """The outcome first, since a long line is cut short."""
    day = _day(words, record) or words("date.none")
    game = record.game
    verdict = winners_line(words, game) if game.state.named_winners else ""
    return words.dotted(
        [verdict, *([] if game.state.scoreless else totals_of(words, game)), words.game(game.rules), day]
    )


def _day(words: Words, record: Record) -> str:
    return words("sheet.day", **day_facts(words, record.date.date())) if record.date else ""
