"""What a backup holds beside its games, as comments: `#@player {"name": "Anna", "colour": 0}`.

Fields and kinds that this version doesn't know are skipped, so a later one may add them.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from scorekeeper.core.game import Record
from scorekeeper.core.names import clean_name
from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.reader import checked_text, games_in
from scorekeeper.notation.refusals import LineRefusal

PLAYER, SETTING = "player", "setting"
COLOURS = range(1000)
# Comments too must keep to the limit on a line's length.
_PIECE = 9000
_GOES_ON = "#@+"
_DATA = re.compile(rf"^[ \t]*#@({PLAYER}|{SETTING}) (\{{.*(?:\n[ \t]*#@\+.*)*)", re.MULTILINE)
_JOINT = re.compile(r"\n[ \t]*#@\+")


@dataclass(frozen=True, slots=True)
class PlayerLine:
    """The fields are the line's keys. One added later needs a default, for older backups."""

    name: str
    colour: int
    hidden: int = 0


@dataclass(frozen=True, slots=True)
class SettingLine:
    name: str
    value: Any


@dataclass(frozen=True, slots=True)
class Backup:
    """Any file of games. One that a person typed has no players or settings."""

    players: list[PlayerLine]
    settings: list[SettingLine]
    games: Iterator[Record | LineRefusal]
    """Read as they are asked for."""


def data_line(kind: str, fields: Mapping[str, object]) -> str:
    text = json.dumps(fields, ensure_ascii=False, default=repr)
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    return f"#@{kind} " + f"\n{_GOES_ON}".join(pieces) + "\n"


def read_backup(source: str | bytes, encoding: str | None = None) -> Backup:
    """Raises a `LineRefusal` for a file that is refused whole."""
    text = checked_text(source, encoding)
    lines = list(_data_lines(text))
    games = games_in(text)
    first = next(games)
    # A history may have players and no game that replays.
    if not (lines and isinstance(first, LineRefusal) and first.code == "no-game"):
        games = chain([first], games)
    players = [line for line in lines if isinstance(line, PlayerLine)]
    return Backup(players, [line for line in lines if isinstance(line, SettingLine)], games)


def _data_lines(text: str) -> Iterator[PlayerLine | SettingLine]:
    for match in _DATA.finditer(text):
        try:
            fields = json.loads(_JOINT.sub("", match[2]))
            json.dumps(fields, ensure_ascii=False).encode()  # JSON can spell half a character, which can't be stored
            yield _player(fields) if match[1] == PLAYER else _setting(fields)
        except (ValueError, RecursionError):
            raise LineRefusal(1 + text.count("\n", 0, match.start()), Refusal("bad-backup-line")) from None


def _player(fields: object) -> PlayerLine:
    match fields:
        case {"name": str(name), "colour": int(colour), **others} if colour in COLOURS:
            return PlayerLine(clean_name(name), colour, int(others.get("hidden") == 1))
    raise ValueError(fields)


def _setting(fields: object) -> SettingLine:
    match fields:
        case {"name": str(name), "value": value}:
            return SettingLine(name, value)
    raise ValueError(fields)
