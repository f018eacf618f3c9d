"""Defines the `#@` comment lines in which a backup file keeps data other than games, and opens backup files.

One looks like `#@player {"name": "Anna", "colour": 0}`. The kinds are:

- `#@player`: a player, with their `animal` if they chose one. The second format listed earlier names in `formerly`.
- `#@setting`: the groups, a season or a saved sheet; or a choice, which only a phone without games takes.
- `#@past`: the `ids` and `edits` of the thing that `of` names, and why it is `gone` if it is; see `store/pasts.py`.
- `#@earlier`: the edits of a game's turns as `steps`, used only while `mark` fits. The second format counted
  `date_changes` there.
- `#@sequence`: a game's `number` among those that began at once, such as a day's without a time, unless it is 0.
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
from itertools import chain
from typing import Any

from scorekeeper.core.game import Record
from scorekeeper.core.names import clean_name, clean_short_name
from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.core.versions import counted_edits, edits_of_names
from scorekeeper.family.screen.palette import ANIMALS
from scorekeeper.notation.decoding import MEGABYTE, Source, Text
from scorekeeper.notation.headers import checked_id
from scorekeeper.notation.limits import Limits
from scorekeeper.notation.reader import checking, games_in
from scorekeeper.notation.seal import OPENING, START, Seal, checking_seal
from scorekeeper.notation.steps import Steps
from scorekeeper.store.games.versions import GAME, game_thing
from scorekeeper.store.pasts import DELETED, DOUBLED, Past, thing_named
from scorekeeper.store.people.players import PLAYER, Player

SETTING, PAST, EARLIER, SEQUENCE = "setting", "past", "earlier", "sequence"
COLOURS, LAST_SEQUENCE = range(1000), 10**9
# Comments too must keep to the limit on a line's length.
_PIECE = 9000
_CONTINUATION = "#@+"
_DATA = re.compile(
    rf"^[ \t]*#@(?:({PLAYER}|{SETTING}|{PAST}|{EARLIER}|{SEQUENCE}) (?=\{{)|\+)(.*)|^[ \t\ufeff]*(?P<start>{START})",
    re.MULTILINE,
)
MOST_DATA = 10 * MEGABYTE
"""The most characters that a backup's player and setting lines may have in all, since they are held in memory."""


@dataclass(slots=True)
class Extras:
    """What one backup holds beside its games."""

    first_game: int = 0
    """The place of its first game in the file, which may be several backups joined together."""
    players: list[Player] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    pasts: dict[str, Past] = field(default_factory=dict)
    earlier: dict[str, dict[str, list[Any]]] = field(default_factory=dict)
    """The steps of the edits of each game's turns, by its id and then the checksum of those turns."""
    sequences: dict[str, int] = field(default_factory=dict)
    has_sequences: bool = False
    """Whether its format records them, so that a game without one has 0. Otherwise new games go after those here."""


@dataclass(frozen=True, slots=True)
class Backup:
    """An opened file of games. One that a person typed has nothing else."""

    games: Iterator[Record | LineRefusal]
    """The file's games, or the refusal of each bad one. Each is parsed only when it is asked for."""
    game_count: int = 0
    seal: Seal = Seal.TYPED
    extras: Sequence[Extras] = field(default_factory=lambda: [Extras()])
    """Those of each backup in the file."""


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
    lines, starts, latest_formats = yield from _data_lines(text)
    game_lines = (yield from _game_lines(text)) if starts else []
    extras = [Extras(), *(Extras(bisect(game_lines, start)) for start in starts)]
    for number in latest_formats:
        extras[bisect(starts, number)].has_sequences = True
    for number, kind, parts in lines:
        try:
            fields = json.loads("".join(parts))
            json.dumps(fields, ensure_ascii=False).encode()  # rejects lone surrogates, which SQLite can't store
            _read(kind, fields, extras[bisect(starts, number)])
        except (ValueError, RecursionError):
            raise LineRefusal(number, Refusal("bad-backup-line")) from None
    games = games_in(text)
    first = next(games)
    # A history may have players and no game that replays.
    if not (lines and isinstance(first, LineRefusal) and first.code == "no-game"):
        games = chain([first], games)
    return Backup(games, count, seal, extras)


def _game_lines(text: Text) -> Steps[list[int]]:
    """The line number at which each game in the text begins."""
    numbers, limits = [], Limits()
    for piece in text.pieces():
        numbers += [line.number for line in limits.lines_of(piece) if line.keyword == "game"]
        yield 1
    return numbers


def _data_lines(text: Text) -> Steps[tuple[list[tuple[int, str, list[str]]], list[int], list[int]]]:
    """The number, kind and pieces of each `#@` line, the numbers at which the second and later backups start, and
    those of the lines that open one of the present format.
    """
    found: list[tuple[int, str, list[str]]] = []
    starts: list[int] = []
    latest_formats: list[int] = []
    size, goes_on_at = 0, 0
    for piece in text.pieces():
        number, position = piece.line, 0
        for match in _DATA.finditer(piece.text):
            number, position = number + piece.text.count("\n", position, match.start()), match.start()
            if match["start"]:
                if found and found[-1][0] > max(starts[-1:], default=0):
                    starts.append(number)
                if match["start"] == OPENING:
                    latest_formats.append(number)
                continue
            if match[1]:
                found.append((number, match[1], []))
            elif number != goes_on_at:
                continue  # continues a kind of line that we skip
            found[-1][2].append(match[2])
            goes_on_at = number + 1
            if found[-1][1] not in (PAST, EARLIER, SEQUENCE):  # these grow with the history, so they have no limit
                size += len(match[0])
            if size > MOST_DATA:
                raise LineRefusal(number, Refusal("too-many-settings", most=MOST_DATA))
        yield 1
    return found, starts, latest_formats


def _read(kind: str, fields: object, extras: Extras) -> None:
    """Adds what one line says to `extras`. Raises `ValueError` if the line is not valid."""
    match kind, fields:
        case "player", {"name": str(name), "colour": int(colour), **rest} if colour in COLOURS:
            (short,), formerly = _texts([rest.get("short_name", "")]), _texts(rest.get("formerly", []))
            # An animal that a later version added gives way to the one that comes with the colour.
            animal = next((one for one in ("", *ANIMALS) if one == rest.get("animal")), None)
            extras.players.append(
                Player(0, clean_name(name), colour, rest.get("hidden") == 1, clean_short_name(short), animal)
            )
            if formerly:
                extras.pasts[thing_named(PLAYER, name)] = Past(
                    edits={"name": edits_of_names(map(clean_name, formerly))}
                )
        case "setting", {"name": str(name), "value": value}:
            extras.settings[name] = value
        case "past", {"of": str(thing), **rest} if rest.get("gone", "") in ("", DELETED, DOUBLED):
            if not isinstance(edits := rest.get("edits", {}), dict):
                raise ValueError(fields)
            if thing.startswith(f"{GAME}."):
                checked_id(thing.removeprefix(f"{GAME}."))
            extras.pasts[thing] = Past.from_fields(
                {"ids": _texts(rest.get("ids", [])), "edits": edits, "gone": rest.get("gone", "")}
            )
        case "earlier", {"id": str(uid), "mark": str(mark), "steps": list(steps), **rest}:
            extras.earlier.setdefault(uid, {})[mark] = steps
            if not isinstance(changes := rest.get("date_changes", 0), int):
                raise ValueError(fields)
            if changes > 0:
                extras.pasts[game_thing(uid)] = Past(edits={"date": counted_edits(changes)})
        case "sequence", {"id": str(uid), "number": int(number)} if number >= 0:
            extras.sequences[uid] = min(number, LAST_SEQUENCE)
        case _:
            raise ValueError(fields)


def _texts(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(one, str) for one in value):
        raise ValueError(value)
    return value
