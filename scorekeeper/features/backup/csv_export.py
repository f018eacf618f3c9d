"""Exporting the games' results as CSV. It is for spreadsheets, and is no backup: it holds no turns."""

import csv
from collections.abc import Generator, Iterable
from io import StringIO
from typing import Any

from scorekeeper.features.importing.own_csv import formula_safe, game_cell
from scorekeeper.notation.spreadsheets import COLUMNS
from scorekeeper.store.database.connection import Store, snapshot
from scorekeeper.store.games.naming import stored_game
from scorekeeper.store.games.stored import oldest_first

# Without the BOM, Excel reads the file in the computer's old code page.
CSV_HEAD = f"\ufeff{','.join(COLUMNS)}\r\n"
_RESULTS = """
    SELECT uid, date, ruleset, CASE WHEN finished THEN 'yes' ELSE 'no' END AS finished, name,
        CASE WHEN NOT scoreless THEN total END AS total, place, options
    FROM games JOIN seats ON game_id = games.id JOIN players ON player_id = players.id
    WHERE games.id = ? ORDER BY seat
"""


def csv_text(store: Store, game_ids: Iterable[int] | None = None, *, alone: bool = False) -> Generator[str, None, None]:
    """Yields the CSV in chunks: the header, then each game, oldest first, with a row for each player.

    `game_ids` chooses some of the games. Lines end in CRLF.
    """
    with snapshot(store, alone=alone) as moment:
        games = oldest_first(moment, game_ids)  # the snapshot starts at the first read
        yield CSV_HEAD
        for game_id in games:
            yield _lines(map(_cells, moment.rows(_RESULTS, [game_id])))


def _cells(row: dict[str, Any]) -> Iterable[object]:
    if game := stored_game(row["ruleset"], row.pop("options")):
        row["ruleset"] = game_cell(game)
    return row.values()


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(map(formula_safe, row) for row in rows)
    return text.getvalue()
