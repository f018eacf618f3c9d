"""A game compared with earlier ones: personal records, and the score between two players."""

from dataclasses import dataclass

from scorekeeper.family.counting import RecordKind, counting_of
from scorekeeper.features.statistics.comparable import HAS_RIVAL, had_turn, variants_among
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.naming import HAS_RULES, keys_of, stored_game
from scorekeeper.store.games.stored import ORDER, ORDER_OF_GAME

RECORD_COLUMNS = f"total, best_turn, CASE WHEN {HAS_RIVAL} THEN won_in END AS won_in"
"""The SQL columns from which personal records are read. `won_in` is null for a game played alone."""
_SEATS = f"""
    SELECT seat, player_id, counted, ruleset, options, {RECORD_COLUMNS}
    FROM seats JOIN games ON id = game_id WHERE game_id = ? ORDER BY seat
"""


@dataclass(frozen=True, slots=True)
class PersonalRecord:
    """A personal best that a player set in one game, with the value that it beat."""

    seat: int
    kind: RecordKind
    value: int
    before: int


def records_set(store: Store, game_id: int) -> list[PersonalRecord]:
    """The personal records set in this game, in seat order. Only earlier games under the same rules are compared."""
    seats = [seat for seat in store.rows(_SEATS, [game_id]) if seat["counted"]]
    if not seats:
        return []
    game = seats[0]
    stored = store.rows("SELECT DISTINCT options FROM games WHERE ruleset = ?", [game["ruleset"]])
    variants = variants_among(game["ruleset"], (row["options"] for row in stored))
    variant = next((one for one in variants if game["options"] in one.stored_as), None)
    if variant is None or not (kinds := counting_of(variant.rules).records_under(variant.rules)):
        return []
    bests = ", ".join(f"{'max' if kind.sign > 0 else 'min'}({kind.column}) AS {kind.column}" for kind in kinds)
    sql = f"""
        SELECT {bests} FROM (
            SELECT {RECORD_COLUMNS} FROM seats JOIN games ON id = game_id
            WHERE player_id = ? AND counted AND {variant.test} AND ({ORDER}) < {ORDER_OF_GAME}
        )
    """
    records = []
    for seat in seats:
        best = store.rows(sql, [seat["player_id"], *variant.values, game_id])[0]
        for kind in kinds:
            value, before = seat[kind.column], best[kind.column]
            if value is not None and before is not None and kind.sign * (value - before) > 0:
                records.append(PersonalRecord(seat["seat"], kind, value, before))
    return records


def head_to_head(store: Store, game_id: int) -> tuple[int, int] | None:
    """How often each of this game's two players has beaten the other at it, up to this game.

    None unless there are two.
    """
    seats = store.rows(_SEATS, [game_id])
    if len(seats) != 2 or not (game := stored_game(seats[0]["ruleset"], seats[0]["options"])):
        return None
    first, second = seats
    sql = f"""
        SELECT total(one.place < other.place) AS ahead, total(one.place > other.place) AS behind
        FROM seats one JOIN games ON id = one.game_id CROSS JOIN seats other ON other.game_id = id
        WHERE one.player_id = ? AND other.player_id = ? AND finished AND {HAS_RULES}
            AND ({ORDER}) <= {ORDER_OF_GAME} AND {had_turn(store)}
    """
    players = first["player_id"], second["player_id"]
    row = store.rows(sql, [*players, keys_of(store, game), game_id])[0]
    return int(row["ahead"]), int(row["behind"])
