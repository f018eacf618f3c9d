"""The history as a list for the terminal, from the stored summaries: no game is replayed."""

from collections.abc import Sequence

from scorekeeper.cli.columns import isolated, table
from scorekeeper.cli.sheets import short_date
from scorekeeper.family.narration import who_wins
from scorekeeper.language.words import Words
from scorekeeper.store.games.history import Summary

LONGEST_NOTE = 40


def listing(summaries: Sequence[Summary], words: Words) -> str:
    return "\n".join(table([_row(summary, words) for summary in summaries], "<<<"))


def _row(summary: Summary, words: Words) -> list[str]:
    """The date, the game, and then the scores in order of place, the status and the note."""
    by_place = sorted(summary.standings, key=lambda seat: seat.place)
    names = [isolated(seat.player.name) for seat in by_place]
    scores = (
        names
        if summary.scoreless
        else [f"{name} {words.number(seat.total)}" for name, seat in zip(names, by_place, strict=True)]
    )
    parts = [words("word.comma").join(scores), _status(summary, words), _shortened(" ".join(summary.note.split()))]
    return [
        short_date(summary.date) if summary.date else words("cli.undated"),
        words.game(summary.rules) if summary.rules else summary.ruleset,
        words.dotted(parts),
    ]


def _status(summary: Summary, words: Words) -> str:
    if not summary.finished:
        return words("cli.status.unfinished")
    winners = [isolated(seat.player.name) for seat in summary.standings if seat.place == 1]
    verdict = who_wins(words, winners) if summary.winner_named else ""
    return words.dotted([words("cli.status.ended-early") if summary.ended_early else "", verdict])


def _shortened(note: str) -> str:
    return note if len(note) <= LONGEST_NOTE else note[: LONGEST_NOTE - 1].rstrip() + "…"
