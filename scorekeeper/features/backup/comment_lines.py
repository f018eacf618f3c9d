"""Defines the `#@` comment lines in which a backup file keeps data other than games, and opens backup files.

One looks like `#@player {"name": "Anna", "colour": 0}`. The kinds are:

- `#@player`: a player, with their earlier names in `formerly`, and their `animal` if they chose one.
- `#@setting`: a setting or saved house rules; taken only if this device has none of that name.
- `#@earlier`: a game's earlier versions as `steps`, used only while `mark` fits; and `date_changes`.
- `#@stored-games`, `-seats`, `-log`, `-drafts`: the rows of a game that no longer replays; never imported.
- `#@+`: the rest of the line above, past 9,000 characters.

A damaged line of a known kind refuses the import. Unknown fields and kinds are skipped, so a later version may add
them. `notation/seal.py` adds the file's first and last lines.
"""

import json
import re
from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Any

from scorekeeper.core.game import Record
from scorekeeper.core.names import clean_name, clean_short_name
from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.family.screen.palette import ANIMALS
from scorekeeper.features.merging.players import PlayerLine
from scorekeeper.notation.decoding import MEGABYTE, Source, Text
from scorekeeper.notation.limits import Limits
from scorekeeper.notation.reader import checking, games_in
from scorekeeper.notation.seal import START, Seal, checking_seal
from scorekeeper.notation.steps import Steps

PLAYER, SETTING, EARLIER = "player", "setting", "earlier"
MOST_DATE_CHANGES = 10**9
COLOURS = range(1000)
# Comments too must keep to the limit on a line's length.
_PIECE = 9000
_CONTINUATION = "#@+"
_DATA = re.compile(
    rf"^[ \t]*#@(?:({PLAYER}|{SETTING}|{EARLIER}) (?=\{{)|\+)(.*)|^[ \t\ufeff]*(?P<start>{START})", re.MULTILINE
)
MOST_DATA = 10 * MEGABYTE
"""The most characters that a backup's player and setting lines may have in all, since they are held in memory."""


@dataclass(frozen=True, slots=True)
class SettingLine:
    """One setting, as a backup's `#@setting` line has it."""

    name: str
    value: Any


@dataclass(frozen=True, slots=True)
class EarlierLine:
    """A backup's `#@earlier` line: what one game was before each undo or correction. See `Lineage`."""

    id: str
    mark: str
    steps: list[Any]
    date_changes: int = 0


@dataclass(frozen=True, slots=True)
class Backup:
    """An opened file of games, with any players and settings that it holds. One that a person typed has only games."""

    players: list[PlayerLine]
    settings: list[SettingLine]
    games: Iterator[Record | LineRefusal]
    """The file's games, or the refusal of each bad one. Each is parsed only when it is asked for."""
    game_count: int
    seal: Seal = Seal.TYPED
    earlier: Mapping[tuple[str, str], list[Any]] = field(default_factory=dict)
    """Each game's states before undos and corrections, as the edits in its `EarlierLine`, by game id and content hash.
    """
    date_changes: Mapping[str, int] = field(default_factory=dict)
    """How many times each game's date was changed, by the game's id."""
    joins: Sequence[tuple[int, int, int]] = ()
    """For a file of several backups joined together: how many players, settings and games precede each later one."""

    def parts(self) -> Iterator[tuple[list[PlayerLine], list[SettingLine], slice]]:
        """Yields each backup in the file as its players, its settings, and the slice of the file's games that are its
        own.
        """
        bounds: list[Sequence[int | None]] = [(0, 0, 0), *self.joins, (None, None, None)]
        for start, end in pairwise(bounds):
            players, settings, games = map(slice, start, end)
            yield self.players[players], self.settings[settings], games


def data_line(kind: str, fields: Mapping[str, object]) -> str:
    text = json.dumps(fields, ensure_ascii=False, default=repr)
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    return f"#@{kind} " + f"\n{_CONTINUATION}".join(pieces) + "\n"


def opening(source: Source, encoding: str | None = None) -> Steps[Backup]:
    """Checks a file of games and opens it as a `Backup`, in steps.

    Raises a `LineRefusal` if the whole file is refused.
    """
    text = Text(source, encoding)
    seal = yield from checking_seal(text)
    count = yield from checking(text)
    lines, starts = yield from _data_lines(text)
    games = games_in(text)
    first = next(games)
    # A history may have players and no game that replays.
    if not (lines and isinstance(first, LineRefusal) and first.code == "no-game"):
        games = chain([first], games)
    players = {number: line for number, line in lines.items() if isinstance(line, PlayerLine)}
    settings = {number: line for number, line in lines.items() if isinstance(line, SettingLine)}
    # If several backups in the file hold the same game, its longest history wins.
    earlier_lines = sorted(
        (line for line in lines.values() if isinstance(line, EarlierLine)), key=lambda line: len(line.steps)
    )
    earlier = {(line.id, line.mark): line.steps for line in earlier_lines}
    redated = {line.id: line.date_changes for line in lines.values() if isinstance(line, EarlierLine)}
    joins = []
    if starts:
        player_lines, setting_lines, game_lines = list(players), list(settings), (yield from _game_lines(text))
        joins = [(bisect(player_lines, at), bisect(setting_lines, at), bisect(game_lines, at)) for at in starts]
    return Backup(list(players.values()), list(settings.values()), games, count, seal, earlier, redated, joins)


def _game_lines(text: Text) -> Steps[list[int]]:
    """The line number at which each game in the text begins."""
    numbers, limits = [], Limits()
    for piece in text.pieces():
        numbers += [line.number for line in limits.lines_of(piece) if line.keyword == "game"]
        yield 1
    return numbers


def _data_lines(text: Text) -> Steps[tuple[dict[int, PlayerLine | SettingLine | EarlierLine], list[int]]]:
    """The parsed `#@` lines by line number, and the line numbers at which the second and later backups start."""
    found: list[tuple[int, str, list[str]]] = []
    starts: list[int] = []
    size, goes_on_at = 0, 0
    for piece in text.pieces():
        number, position = piece.line, 0
        for match in _DATA.finditer(piece.text):
            number, position = number + piece.text.count("\n", position, match.start()), match.start()
            if match["start"]:
                if found and found[-1][0] > max(starts[-1:], default=0):
                    starts.append(number)
                continue
            if match[1]:
                found.append((number, match[1], []))
            elif number != goes_on_at:
                continue  # continues a kind of line that we skip
            found[-1][2].append(match[2])
            goes_on_at = number + 1
            if found[-1][1] != EARLIER:  # these grow with the history, so they have no limit
                size += len(match[0])
            if size > MOST_DATA:
                raise LineRefusal(number, Refusal("too-many-settings", most=MOST_DATA))
        yield 1
    return {number: _data(number, kind, "".join(parts)) for number, kind, parts in found}, starts


def _data(number: int, kind: str, text: str) -> PlayerLine | SettingLine | EarlierLine:
    try:
        fields = json.loads(text)
        json.dumps(fields, ensure_ascii=False).encode()  # rejects lone surrogates, which SQLite can't store
        if kind == EARLIER:
            return _earlier(fields)
        return _player(fields) if kind == PLAYER else _setting(fields)
    except (ValueError, RecursionError):
        raise LineRefusal(number, Refusal("bad-backup-line")) from None


def _player(fields: object) -> PlayerLine:
    match fields:
        case {"name": str(name), "colour": int(colour), **others} if colour in COLOURS:
            formerly, short = others.get("formerly", []), others.get("short_name", "")
            if isinstance(formerly, list) and all(isinstance(one, str) for one in [*formerly, short]):
                hidden = int(others.get("hidden") == 1)
                earlier_names = tuple(map(clean_name, formerly))
                # An animal that a later version added gives way to the one that comes with the colour.
                animal = next((one for one in ("", *ANIMALS) if one == others.get("animal")), None)
                return PlayerLine(clean_name(name), colour, hidden, earlier_names, clean_short_name(str(short)), animal)
    raise ValueError(fields)


def _earlier(fields: object) -> EarlierLine:
    match fields:
        case {"id": str(uid), "mark": str(mark), "steps": list(steps), **rest}:
            changes = rest.get("date_changes", 0)
            if isinstance(changes, int) and 0 <= changes < MOST_DATE_CHANGES:
                return EarlierLine(uid, mark, steps, changes)
    raise ValueError(fields)


def _setting(fields: object) -> SettingLine:
    match fields:
        case {"name": str(name), "value": value}:
            return SettingLine(name, value)
    raise ValueError(fields)
