"""Games to text, always in the English words. What is written reads back to an equal game."""

import re
import textwrap
from collections.abc import Iterator
from typing import Any

from scorekeeper.core.entries import (
    TABLE,
    Adjust,
    End,
    Entry,
    Join,
    Leave,
    Move,
    Total,
    Winner,
)
from scorekeeper.core.game import AnyGame, Record
from scorekeeper.core.options import Value
from scorekeeper.core.ruleset import OWN_ROWS, Ruleset
from scorekeeper.family.grammar import grammar_of
from scorekeeper.language.vocabulary import ADJUST, ENDS, JOINS, LEAVES, TOTAL, is_joining
from scorekeeper.notation.headers import PADDING
from scorekeeper.notation.lines import EVERYONE, LONGEST_LINE, in_quotes, trimmed, write_name
from scorekeeper.notation.turns import WINNER

# Far inside the limit on a line's length, however long a lucky turn runs.
MOST_ENTRIES_A_LINE = 1000
_EVENTS: dict[type[Entry], str] = {Leave: LEAVES, Join: JOINS, End: ENDS}


def write_game(record: Record) -> str:
    """Returns a game as the text of a game file, ending in a newline.

    To join games, put one more newline between them.
    """
    turns = list(_turn_lines(record.game))
    return "\n".join([*_header_lines(record), *([""] if turns else []), *turns]) + "\n"


def _house_rules(rules: Ruleset[Any]) -> list[str]:
    """The options that are not at their default, as `name = value`."""
    changed = (option.name for option in rules.known_options if rules.options[option.name] != option.default)
    return [f"{name} = {_value(rules.options[name])}" for name in changed]


def _value(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def rules_lines(rules: Ruleset[Any], *players: str) -> Iterator[str]:
    """The header lines for a game's name, title, options and rows, with the `players` lines after the title."""
    yield f"game: {rules.name}"
    if rules.title:
        is_misread = rules.title[0] == '"' or rules.title[-1] in PADDING or is_joining(rules.title)
        yield f"title: {in_quotes(rules.title) if is_misread else rules.title}"
    yield from players
    yield from (f"option: {setting}" for setting in _house_rules(rules))
    yield from (f"row: {row}" for row in str(rules.settings.get(OWN_ROWS, "")).splitlines())


def _header_lines(record: Record) -> Iterator[str]:
    game = record.game
    yield from rules_lines(game.rules, f"players: {', '.join(map(write_name, game.starters))}")
    if record.date:
        yield f"date: {record.date.isoformat()}"
    if record.id:
        yield f"id: {record.id}"
    yield from (f"note: {line}".rstrip() for line in note_lines(record.note))


def note_lines(note: str) -> list[str]:
    """A note's lines, trimmed as the reader would, so that a restored game is written just as it was."""
    if not note:
        return []
    width = LONGEST_LINE - len("note: ")
    lines = re.split(r"\r\n?|\n", note)
    parts = (part for line in lines for part in (textwrap.wrap(line, width) if len(line) > width else [line]))
    text = "\n".join(map(trimmed, parts)).strip("\n")
    return text.split("\n") if text else []


def _turn_lines(game: AnyGame) -> Iterator[str]:
    turns = {turn.indexes[-1]: turn for turn in game.state.turns if turn.indexes}
    unfinished: set[int] = set()
    grammar = grammar_of(game.rules)
    for start, end in _spans(game, set(turns)):
        entries = game.entries[start:end]
        seat = entries[0].seat
        if type(entries[0]) in _EVENTS:
            unfinished.discard(seat)
            words = [_EVENTS[type(entries[0])]]
        elif isinstance(entries[0], Adjust):
            words = [f"{ADJUST} = {entries[0].points:+}"]
        elif isinstance(entries[0], Total):
            words = [f"{TOTAL} = {entries[0].points}"]
        elif isinstance(entries[0], Winner):
            names = (write_name(game.state.names[winner]) for winner in sorted(entries[0].seats))
            words = [f"{WINNER} = {', '.join(names)}"]
        else:
            turn = turns.get(end - 1)
            words = grammar.write(game.rules, entries, turn, resumed=seat in unfinished)
            if isinstance(entries[0], Move):
                unfinished = set() if turn else {seat}
        yield f"{EVERYONE if seat == TABLE else write_name(game.state.names[seat])}: {' '.join(words)}"


def _spans(game: AnyGame, turn_ends: set[int]) -> Iterator[tuple[int, int]]:
    """Yields, for each turn line to write, the start and end indexes of its moves in the game's list of entries."""
    start, grammar = 0, grammar_of(game.rules)
    for index, entry in enumerate(game.entries):
        following = game.entries[index + 1] if index + 1 < len(game.entries) else End()
        if (
            index in turn_ends
            or following.seat != entry.seat
            or not isinstance(entry, Move)
            or not isinstance(following, Move)
            or grammar.ends_line(game.rules, entry)
            or index + 1 - start == MOST_ENTRIES_A_LINE
        ):
            yield start, index + 1
            start = index + 1
