"""A game's headers, each checked on its own line."""

import re
import unicodedata
from datetime import datetime
from typing import Any

from scorekeeper.core.game import AnyGame, Game, Record
from scorekeeper.core.names import without_direction_marks
from scorekeeper.core.options import Option, Value, find_option
from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.core.registry import RULESETS, find_ruleset
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.notation.dates import read_date
from scorekeeper.notation.lines import Line, trimmed
from scorekeeper.notation.names import HEADERS, read_names
from scorekeeper.notation.refusals import quoted
from scorekeeper.notation.vocabulary import key, matching, plain, slug, spellings

LONGEST_ID = 64
_REPEATABLE = ("option", "note")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def ruleset_named(typed: str) -> type[Ruleset[Any]]:
    return find_ruleset(spellings("game", tuple(RULESETS)).get(key(typed)) or quoted(slug(typed)))


class Headers:
    def __init__(self, game: str) -> None:
        self._ruleset = ruleset_named(game.rstrip(",; \t"))
        self._seen: set[str | None] = set()
        self._names: tuple[str, ...] = ()
        self._options: dict[str, Value] = {}
        self._date: datetime | None = None
        self._id: str | None = None
        self._notes: list[str] = []

    def read(self, line: Line) -> None:
        if line.keyword in self._seen and line.keyword not in _REPEATABLE:
            raise Refusal("repeated-header", header=line.keyword)
        self._seen.add(line.keyword)
        text = without_direction_marks(line.body).strip()
        match line.keyword:
            case "players":
                self._names = self._ruleset().start(read_names(text)).names
            case "option":
                for setting in re.split("[,;]", plain(text)):
                    self._set_option(setting.strip())
            case "date" if text:
                self._date = read_date(text)
            case "id" if text:
                self._id = _checked_id(text)
            case "note":
                # Direction marks inside a note are part of it.
                self._notes.append(trimmed(line.body))

    def start(self, line: Line) -> AnyGame:
        """The game before its first turn. The headers end at `line`, which may be a misspelt `players:`."""
        if not self._names:
            raise Refusal("players-missing", hint=None if line.is_header else nearest(key(line.label or ""), HEADERS))
        return Game.start(self._ruleset(self._options), self._names)

    def record(self, game: AnyGame) -> Record:
        return Record(game, self._id, self._date, "\n".join(self._notes).strip("\n"))

    def _set_option(self, setting: str) -> None:
        if not setting:
            return
        typed_name, _, typed_value = (part.strip() for part in setting.partition("="))
        if not typed_name or not typed_value:
            raise Refusal("bad-option", text=quoted(setting))
        known = self._ruleset.known_options
        option = find_option(known, quoted(matching(typed_name, (option.name for option in known))))
        value = option.check(_value(option, typed_value))
        if self._options.setdefault(option.name, value) != value:
            raise Refusal("repeated-option", option=option.name)


def _value(option: Option, typed: str) -> Value:
    """What was typed, as the option's kind of value if it is one."""
    if isinstance(option.default, bool):
        answer = spellings("word", ("yes", "no")).get(key(typed))
        return answer == "yes" if answer else quoted(typed)
    if isinstance(option.default, int):
        return int(typed) if _NUMBER.fullmatch(typed) else quoted(typed)
    return quoted(matching(typed, map(str, option.values)))


def _checked_id(text: str) -> str:
    if len(text) > LONGEST_ID or any(char.isspace() or unicodedata.category(char) == "Cc" for char in text):
        raise Refusal("bad-id", most=LONGEST_ID)
    return text
