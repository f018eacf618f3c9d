"""Writes and reads each game's stored totals and counts of dice, so that lists and statistics needn't replay it."""

from dataclasses import dataclass
from itertools import chain

from scorekeeper.core.dice import FACES
from scorekeeper.core.game import AnyGame
from scorekeeper.family.counting import DEPTH, SUMS, Feats, Seen, counting_of, fresh_throws
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.naming import HAS_RULES, keys_where, stored_rules
from scorekeeper.store.people.players import player_named

_FACES = [f"face_{face}" for face in FACES]
_SUMS = [f"sum_{total}" for total in SUMS]
_TRIED = [f"tried_{depth + 1}" for depth in range(DEPTH)]
_SURVIVED = [f"survived_{depth + 1}" for depth in range(DEPTH)]
_SEEN = ["throws", "lost", "wiped", *_SUMS, *_TRIED, *_SURVIVED]
_COLUMNS = ["game_id", "seat", *_FACES, *_SEEN]
_READ = f"SELECT {', '.join(_COLUMNS)} FROM dice WHERE game_id = ?"
_WRITE = f"INSERT INTO dice ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))})"


@dataclass(frozen=True, slots=True)
class Sample:
    """A filter for which stored throws to count. Dice thrown for the whole table count for no player."""

    game: str | None = None
    """Counts only the games of this ruleset or named preset, under any title."""
    player_id: int | None = None
    since: float | None = None
    """Counts only the games begun at or after this Unix time."""


def write_dice(store: Store, game_id: int, game: AnyGame) -> None:
    """Updates the stored counts of the dice that each seat threw in a game, writing only the rows that changed."""
    wanted, stored = _rows(game_id, game), set(store.db.execute(_READ, [game_id]).fetchall())
    store.db.conn.executemany("DELETE FROM dice WHERE game_id = ? AND seat = ?", [row[:2] for row in stored - wanted])
    store.db.conn.executemany(_WRITE, sorted(wanted - stored))


def faces_thrown(store: Store, sample: Sample) -> dict[str, list[int]]:
    """Returns how often each face came up in the sample, for each ruleset or named preset."""
    source, values = _source(store, sample)
    faces: dict[str, list[int]] = {}
    for row in store.rows(f"SELECT ruleset, options, {_totals(_FACES)} {source} GROUP BY ruleset, options", values):
        if rules := stored_rules(row["ruleset"], row["options"]):
            before = faces.get(rules.called, [0] * len(_FACES))
            faces[rules.called] = [count + row[name] for count, name in zip(before, _FACES, strict=True)]
    return faces


def throws_seen(store: Store, sample: Sample) -> Seen:
    source, values = _source(store, sample)
    row = store.rows(f"SELECT {_totals(_SEEN)} {source}", values)[0]
    sums, tried, survived = ([row[name] for name in names] for names in (_SUMS, _TRIED, _SURVIVED))
    return Seen(row["throws"], row["lost"], row["wiped"], sums, tried, survived)


def _rows(game_id: int, game: AnyGame) -> set[tuple[int, ...]]:
    seen = counting_of(game.rules).seen(game)
    rows = set()
    for seat, throws in fresh_throws(game).items():
        faces, counts = list(chain.from_iterable(throws)), [0] * len(_SEEN)
        if one := seen.get(seat):
            counts = [one.throws, one.lost, one.wiped, *one.sums, *one.tried, *one.survived]
        rows.add((game_id, seat, *map(faces.count, FACES), *counts))
    return rows


def _totals(columns: list[str]) -> str:
    return ", ".join(f"coalesce(sum({name}), 0) AS {name}" for name in columns)


def _source(store: Store, sample: Sample) -> tuple[str, list[object]]:
    keys = sample.game and keys_where(store, lambda rules: rules.called == sample.game)
    tests = {HAS_RULES: keys, "player_id = ?": sample.player_id, "began >= ?": sample.since}
    given = {test: value for test, value in tests.items() if value is not None}
    seats = "" if sample.player_id is None else "JOIN seats USING (game_id, seat)"
    return f"FROM dice {seats} JOIN games ON id = game_id WHERE {' AND '.join(given) or 1}", list(given.values())


def write_summary(store: Store, game_id: int, game: AnyGame) -> None:
    """Stores a game's totals, places, progress and counts of dice. Call it inside a write transaction."""
    state, progress = game.state, game.rules.progress(game.state)
    places, ids = state.places, [player_named(store, name).id for name in state.names]
    seats = [
        (game_id, seat, ids[seat], state.totals[seat], places[seat], seat in state.left, *_feats(game, seat))
        for seat, place in enumerate(places)
    ]
    store.db.execute("DELETE FROM seats WHERE game_id = ?", [game_id])
    store.db.conn.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", seats)
    store.db.execute(
        "UPDATE games SET finished = ?, ended_early = ?, turn = ?, turns = ?, winner_named = ?, scoreless = ?"
        " WHERE id = ?",
        [state.finished, state.ended_early, *progress, bool(state.named_winners), state.scoreless, game_id],
    )
    write_dice(store, game_id, game)


def _feats(game: AnyGame, seat: int) -> tuple[object, ...]:
    """Returns one player's statistics for a game: whether it counts, best turn, turns to win, rows made and bonus."""
    state = game.state
    if not state.finished or state.ended_early or state.scoreless or seat in state.left:
        return False, *Feats()
    if state.totalled:
        return True, *Feats()
    best_turn, won_in, rows_made, bonus = counting_of(game.rules).feats(game, seat)
    return True, best_turn, won_in, _packed(rows_made), bonus


def _packed(bits: int | None) -> int | bytes | None:
    """Returns a bit mask as SQLite can store it: an integer up to 63 bits, and bytes beyond that."""
    return bits.to_bytes(bits.bit_length() // 8 + 1) if bits and bits.bit_length() > 63 else bits
