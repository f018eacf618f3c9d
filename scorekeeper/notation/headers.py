"""Reads and checks the header lines of a game in a text file, such as `game:` and `players:`."""

import re
import unicodedata
from datetime import datetime
from typing import Any

from scorekeeper.core.game import AnyGame, Game, Record
from scorekeeper.core.names import clean_title, fold, without_direction_marks
from scorekeeper.core.options import Option, Value, find_option
from scorekeeper.core.refusal import Refusal, nearest, quoted
from scorekeeper.core.registry import RULESETS, find_ruleset, game_called, game_names
from scorekeeper.core.ruleset import OWN_ROWS, TITLE, Ruleset
from scorekeeper.family.grammar import grammar_of
from scorekeeper.language.typed_dates import read_date
from scorekeeper.language.vocabulary import is_joining, key, matching, plain, slug, spellings
from scorekeeper.notation.lines import (
    HEADERS,
    IN_QUOTES,
    LATER_HEADERS,
    Line,
    out_of_quotes,
    read_names,
    trimmed,
    unquoted_names,
)

LONGEST_ID = 64
PADDING = ",; \t"
"""The characters that a spreadsheet adds to the end of a short line."""
_REPEATABLE = ("option", "note", "row")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def game_named(typed: str) -> str:
    """The name of the ruleset or named preset that this spells, in any language."""
    others = {key(other): ruleset.name for ruleset in RULESETS.values() for other in ruleset.other_names}
    name = spellings("game", game_names()).get(key(typed)) or others.get(key(typed))
    return name or find_ruleset(quoted(slug(typed))).name


class Headers:
    """The reader of one game's header lines, which collects its rules, players, date, id and note."""

    def __init__(self, lines: list[Line]) -> None:
        """Prepares to read the lines of one game, the first of which is its `game:` line."""
        self.ruleset, self._preset = game_called(game_named(lines[0].body.rstrip(PADDING)))
        players = (line.body for line in lines if line.keyword == "players")
        self._unquoted = unquoted_names(next(players, ""))
        self._title = ""
        self._rows: list[str] = []
        self._seen: set[str | None] = set()
        self._names: tuple[str, ...] = ()
        self._options: dict[str, Value] = {}
        self._date: datetime | None = None
        self._id: str | None = None
        self._notes: list[str] = []

    def takes(self, line: Line) -> bool:
        """Whether the line is a header. `title:` and `row:` are not if the game has a player of that name."""
        if line.is_header:
            return True
        label = fold(line.label or "")
        if line.is_quoted or label not in LATER_HEADERS or label in self._unquoted:
            return False
        return not is_joining(line.body)

    def read(self, line: Line) -> None:
        keyword = line.keyword or fold(line.label or "")
        if keyword in self._seen and keyword not in _REPEATABLE:
            raise Refusal("repeated-header", header=keyword)
        self._seen.add(keyword)
        text = without_direction_marks(line.body).strip()
        match keyword:
            case "title" if text := text.rstrip(PADDING):
                inside = re.fullmatch(IN_QUOTES, text)
                self._title = clean_title(out_of_quotes(inside[1]) if inside else text)
            case "row":
                self._rows.append(grammar_of(self.ruleset).own_row(self.ruleset, tuple(self._rows), text))
            case "players":
                self._names = self.ruleset().start(read_names(text)).names
            case "option":
                for setting in re.split("[,;]", plain(text)):
                    self._set_option(setting.strip())
            case "date" if text:
                self._date = read_date(text)
            case "id" if text:
                self._id = checked_id(text)
            case "note":
                # Direction marks inside a note are part of it.
                self._notes.append(trimmed(line.body))

    @property
    def rules(self) -> Ruleset[Any]:
        own = {OWN_ROWS: "\n".join(self._rows)} if self._rows else {}
        return self.ruleset({**self._preset, **self._options, TITLE: self._title, **own})

    def start(self, line: Line) -> AnyGame:
        """Returns the new game that the headers describe, before its first turn.

        `line` is the line at which the headers end, which may be a misspelt `players:`.
        """
        if not self._names:
            raise Refusal("players-missing", hint=None if line.is_header else nearest(key(line.label or ""), HEADERS))
        return Game.start(self.rules, self._names)

    def record(self, game: AnyGame) -> Record:
        return Record(game, self._id, self._date, "\n".join(self._notes).strip("\n"))

    def _set_option(self, setting: str) -> None:
        if not setting:
            return
        typed_name, _, typed_value = (part.strip() for part in setting.partition("="))
        if not typed_name or not typed_value:
            raise Refusal("bad-option", text=quoted(setting))
        name, value = read_option(self.ruleset, typed_name, typed_value)
        if self._options.setdefault(name, value) != value:
            raise Refusal("repeated-option", option=name)


def read_option(ruleset: type[Ruleset[Any]], typed_name: str, typed_value: str) -> tuple[str, Value]:
    known = ruleset.known_options
    option = find_option(known, quoted(matching(typed_name, (option.name for option in known))))
    return option.name, option.check(_value(option, plain(typed_value)))


def _value(option: Option, typed: str) -> Value:
    """Converts typed text to the type of value that a rule's option takes.

    Text that doesn't convert is returned in quotes, for the option to refuse.
    """
    if isinstance(option.default, bool):
        answer = spellings("word", ("yes", "no")).get(key(typed))
        return answer == "yes" if answer else quoted(typed)
    if isinstance(option.default, int):
        return int(typed) if _NUMBER.fullmatch(typed) else quoted(typed)
    return quoted(matching(typed, map(str, option.values)))


def checked_id(text: str) -> str:
    if len(text) > LONGEST_ID or any(char.isspace() or unicodedata.category(char) == "Cc" for char in text):
        raise Refusal("bad-id", most=LONGEST_ID)
    return text
