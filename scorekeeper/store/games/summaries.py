"""The copies of a game's outcome that lists and statistics read, so that they replay nothing."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from scorekeeper.core.dice import FACES, all_throws
from scorekeeper.core.game import AnyGame
from scorekeeper.games.banking.race import Race
from scorekeeper.games.sheets.rules import DICE, UPPER_ROWS, Sheet
from scorekeeper.games.sheets.upper_bonus import PAR
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.dice import write_dice
from scorekeeper.store.people.players import player_named


class _Feats(NamedTuple):
    """The last columns of a seat."""

    counted: bool = False
    best_turn: int | None = None
    won_in: int | None = None
    rows_made: int | None = None
    bonus: bool | None = None


def write_summary(store: Store, game_id: int, game: AnyGame) -> None:
    """Part of the caller's transaction."""
    state = game.state
    places, ids = state.places, [player_named(store, name).id for name in state.names]
    seats = [
        (game_id, seat, ids[seat], state.totals[seat], places[seat], seat in state.left, *_feats(game, seat, place))
        for seat, place in enumerate(places)
    ]
    store.db.execute("DELETE FROM seats WHERE game_id = ?", [game_id])
    store.db.conn.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", seats)
    store.db.execute(
        "UPDATE games SET finished = ?, ended_early = ?, turn = ?, turns = ? WHERE id = ?",
        [state.finished, state.ended_early, *game.rules.progress(state), game_id],
    )
    write_dice(store, game_id, game)


@cache
def least_made(rules: Sheet) -> Mapping[str, int]:
    """The least score that makes each row: in an upper row, three of its face. Rows that can't miss are left out."""
    upper = {
        row: rules.score(row, (face,) * PAR + (face % len(FACES) + 1,) * (DICE - PAR), False)
        for face, row in zip(FACES, UPPER_ROWS, strict=True)
    }
    lower = (row for row in rules.rows if row not in upper)
    return upper | {row: 1 for row in lower if not all(rules.score(row, dice, False) for dice in all_throws(DICE))}


def _feats(game: AnyGame, seat: int, place: int) -> _Feats:
    rules, state = game.rules, game.state
    if not state.finished or state.ended_early or seat in state.left:
        return _Feats()
    turns = state.turns_of(seat)
    feats = _Feats(True, max([0, *(turn.points + turn.extra for turn in turns)]))
    if isinstance(rules, Race) and place == 1 and state.totals[seat] >= rules.target:
        return feats._replace(won_in=len(turns))
    if isinstance(rules, Sheet):
        least, cells = least_made(rules), state.cells[seat]
        made = {turn.row for turn in turns if turn.row in least and turn.points >= least[turn.row]}
        bonus = rules.upper_sum(cells) >= sum(least[row] for row in UPPER_ROWS)
        return feats._replace(rows_made=sum(1 << rules.rows.index(row) for row in made), bonus=bonus)
    return feats
