"""Formats games for the terminal: one game's score sheet, and the history as a list."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import zip_longest

from scorekeeper.cli import terminal as columns
from scorekeeper.cli.terminal import isolated, table
from scorekeeper.core.game import Record
from scorekeeper.family.narration import who_wins
from scorekeeper.family.printout import Cell, PrintedTable
from scorekeeper.features.sharing.describe import describe
from scorekeeper.language.words import Words
from scorekeeper.store.games.history import Summary

# A longer turn goes on in the next row.
DICE_WIDTH = 40
NARROWEST_HEAD = 3
LONGEST_NOTE = 40


def sheet(record: Record, words: Words) -> str:
    """A game's score sheet as text for the terminal."""
    described = describe(words, record, columns.isolated)
    title = words.dotted([described.title, short_date(described.date) if described.date else ""])
    blocks = [
        [line for line in (title, words.dotted(described.house_rules), described.note) if line],
        *(columns.table(list(_rows(table, words)), table.aligns) for table in described.body.tables),
        described.body.footnotes,
        [*described.events, described.verdict],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def short_date(date: datetime) -> str:
    """A game's date as "2025-03-14 20:15", in the time zone where it began. Midnight means no time, and is left out."""
    return date.replace(tzinfo=None).isoformat(" ", "minutes").removesuffix(" 00:00")


def _rows(table: PrintedTable, words: Words) -> Iterator[columns.Row]:
    def lines(cell: Cell, align: str) -> list[str]:
        if cell.throws and not cell.text:
            return _dice_lines(cell, words)
        if table.has_marks and align == ">":
            return [cell.text + (cell.mark or " ")]
        return [cell.text + cell.mark]

    head = (lines(cell, align)[0] for cell, align in zip(table.head, table.aligns, strict=True))
    yield [text.rjust(NARROWEST_HEAD) if len(text) == 1 else text for text in head]
    yield columns.RULE
    for row in table.rows:
        if row.opens_section:
            yield columns.RULE
        yield from zip_longest(*map(lines, row.cells, table.aligns), fillvalue="")


def _dice_lines(cell: Cell, words: Words) -> list[str]:
    throws = ["".join(map(words.number, dice)) for dice in cell.throws]
    if len(throws) == 1 and len(throws[0]) > 2:
        throws = list(throws[0])  # one throw of many dice is easier to read with spaces
    fitting = DICE_WIDTH // (len(throws[0]) + 1)
    return [" ".join(throws[start : start + fitting]) for start in range(0, len(throws), fitting)]


def listing(summaries: Sequence[Summary], words: Words) -> str:
    """The history as text, with a line for each game."""
    return "\n".join(table([_row(summary, words) for summary in summaries], "<<<"))


def _row(summary: Summary, words: Words) -> list[str]:
    """One game's cells in the list: its date, its name, and its scores with the status and the note."""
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
