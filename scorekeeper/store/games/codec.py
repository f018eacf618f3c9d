"""Converts entries to and from the text in the database's log, such as `0 throw 66134; 0 row pair`.

Each entry starts with its seat, counted from 0; seat -1 is the whole table. The words never change their meaning.

    0 throw 66134    the dice thrown; after a `keep`, only the new ones
    0 late 22555     dice after unrecorded throws; in Zonk and Thousand, only the dice set aside
    0 keep 22        the dice kept for the next throw, which may be none
    0 row pair       the row is announced, or filled
    0 hold           the player stops throwing
    0 points -3 ones a whole turn as points, with its row on a sheet; after throws, 0 loses the turn
    0 first 12 pair  a row's points, made with the first throw
    0 total 231      a whole result, in a game without turns
    0 adjust -50     an adjustment to a total
    0 extras 200     extra Yahtzees that no entered dice have earned
    0 leave          the player leaves
    2 join 7         the player with id 7 takes seat 2
    -1 end           an early end
    -1 winner 0 2    the named winners; a correction that replaces it with itself says that it still holds
"""

from collections.abc import Callable

from scorekeeper.core.dice import digits, from_digits
from scorekeeper.core.entries import (
    Amendment,
    Choose,
    End,
    Entries,
    Entry,
    Hold,
    Join,
    Keep,
    Leave,
    Points,
    Throw,
    Total,
    Winner,
)
from scorekeeper.core.registry import amendment_called


def encode(entries: Entries, player_id: Callable[[str], int]) -> str:
    """Returns the entries as the log's text.

    A player who joins is written by id, so that a rename reaches old games.
    """
    return "; ".join(f"{entry.seat} {_encode(entry, player_id)}".strip() for entry in entries)


def decode(text: str, player_name: Callable[[int], str]) -> Entries:
    """Returns the entries in the log's text. Raises `ValueError` for text that `encode` did not write."""
    return tuple(_decode(part, player_name) for part in text.split("; ") if part)


def _encode(entry: Entry, player_id: Callable[[str], int]) -> str:
    match entry:
        case Throw():
            return f"{'late' if entry.late else 'throw'} {digits(entry.dice)}"
        case Keep():
            return f"keep {digits(entry.dice)}"
        case Choose():
            return f"row {entry.row}"
        case Hold():
            return "hold"
        case Points():
            return f"{'first' if entry.first_throw else 'points'} {entry.points} {entry.row or ''}"
        case Amendment():
            return f"{entry.word} {entry.points}"
        case Total():
            return f"total {entry.points}"
        case Leave():
            return "leave"
        case Join():
            return f"join {player_id(entry.name)}"
        case End():
            return "end"
        case Winner():
            return f"winner {' '.join(map(str, sorted(entry.seats)))}"


def _decode(text: str, player_name: Callable[[int], str]) -> Entry:
    seat_text, *words = text.split()
    seat = int(seat_text)
    match words:
        case ["throw" | "late" as kind, dice]:
            return Throw(seat, from_digits(dice), late=kind == "late")
        case ["keep", *dice_if_any] if len(dice_if_any) <= 1:
            return Keep(seat, from_digits("".join(dice_if_any)))
        case ["row", row]:
            return Choose(seat, row)
        case ["hold"]:
            return Hold(seat)
        case ["points", points, *row_if_any] if len(row_if_any) <= 1:
            return Points(seat, int(points), "".join(row_if_any) or None)
        case ["first", points, row]:
            return Points(seat, int(points), row, first_throw=True)
        case ["total", points]:
            return Total(seat, int(points))
        case ["leave"]:
            return Leave(seat)
        case ["join", player]:
            return Join(seat, player_name(int(player)))
        case ["end"]:
            return End()
        case ["winner", *seats]:
            return Winner(frozenset(map(int, seats)))
        case [word, points]:
            return amendment_called(word)(seat, int(points))
    raise ValueError(text)
