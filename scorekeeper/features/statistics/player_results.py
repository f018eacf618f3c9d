"""One player's statistics, from the stored summaries. Only finished games count."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.core.registry import GameName
from scorekeeper.family.counting import RecordKind, counting_of
from scorekeeper.features.statistics.comparable import HAS_RIVAL, Variant, had_turn, variants_among
from scorekeeper.features.statistics.records import RECORD_COLUMNS
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.naming import HAS_RULES, keys_of, stored_game
from scorekeeper.store.games.stored import ORDER
from scorekeeper.store.people.players import Player, read_player

_OWN_SEATS = "FROM seats JOIN games ON id = game_id WHERE player_id = ?"


class Tally(NamedTuple):
    played: int = 0
    won: int = 0


class Rival(NamedTuple):
    player: Player
    ahead: int
    """How often the player finished ahead of this rival."""
    level: int
    behind: int


class Best(NamedTuple):
    """A player's best value for one kind of record."""

    value: int
    game_id: int
    """The id of the first game in which the player reached that value."""


@dataclass(frozen=True, slots=True)
class Results:
    """A player's results under one set of rules, leaving out games that they left or that ended early."""

    totals: list[int]
    """The player's total in each game, oldest first."""
    records: Mapping[RecordKind, Best]
    rows_made: Mapping[str, int]
    bonuses: int
    sheets: int
    """How many of the games have a full score sheet recorded, and not only totals."""

    @property
    def average(self) -> float:
        return sum(self.totals) / len(self.totals)


def tallies(store: Store, player_id: int) -> dict[GameName, Tally]:
    """How often the player has played and won each game.

    The app's own come before titled ones, the most played first.
    """
    sql = f"""
        SELECT ruleset, options, count(*) AS played, sum(place = 1 AND {HAS_RIVAL} AND {had_turn(store)}) AS won
        {_OWN_SEATS} AND finished GROUP BY ruleset, options ORDER BY played DESC
    """
    found: dict[GameName, Tally] = {}
    for row in store.rows(sql, [player_id]):
        if game := stored_game(row["ruleset"], row["options"]):
            played, won = found.get(game, Tally())
            found[game] = Tally(played + row["played"], won + row["won"])
    return dict(sorted(found.items(), key=lambda item: (bool(item[0].title), -item[1].played, str(item[0]))))


def contests(store: Store, player_id: int, game: GameName) -> int:
    """How many of the player's games of this kind were won or lost: not played alone, nor ended before a turn."""
    sql = f"SELECT count(*) AS games {_OWN_SEATS} AND finished AND {HAS_RULES} AND {HAS_RIVAL} AND {had_turn(store)}"
    return int(store.rows(sql, [player_id, keys_of(store, game)])[0]["games"])


def variants_played(store: Store, player_id: int, game: GameName) -> list[Variant]:
    """The house rules under which the player has results in this game, the most played first."""
    sql = f"""
        SELECT options, count(*) AS games {_OWN_SEATS} AND counted AND {HAS_RULES}
        GROUP BY 1 ORDER BY max(began) DESC, max(id) DESC
    """
    games = {row["options"]: row["games"] for row in store.rows(sql, [player_id, keys_of(store, game)])}
    variants = variants_among(game.ruleset.name, games)
    return sorted(variants, key=lambda variant: -sum(games[one] for one in variant.stored_as))


def results(store: Store, player_id: int, variant: Variant) -> Results:
    sql = f"""
        SELECT id, {RECORD_COLUMNS}, rows_made, bonus {_OWN_SEATS} AND counted AND {variant.test}
        ORDER BY {ORDER}
    """
    games, rules = store.columns(sql, [player_id, *variant.values]), variant.rules
    counting, records = counting_of(rules), {}
    for kind in counting.records_under(rules):
        column = games[kind.column]
        if values := [value for value in column if value is not None]:
            best = max(values) if kind.sign > 0 else min(values)
            records[kind] = Best(best, games["id"][column.index(best)])
    sheets = [made for made in games["rows_made"] if made is not None]
    made = _rows_made(counting.rows(rules), Counter(sheets)) if sheets else {}
    return Results(games["total"], records, made, sum(filter(None, games["bonus"])), len(sheets))


def rivals(store: Store, player_id: int, game: GameName) -> list[Rival]:
    """The player's record against everyone they have met at this game, the most often met first."""
    sql = f"""
        SELECT * FROM (
            SELECT other.player_id AS id, count(*) AS met,
                sum(own.place < other.place) AS ahead, sum(own.place > other.place) AS behind
            FROM seats own JOIN games ON games.id = own.game_id CROSS JOIN seats other ON other.game_id = games.id
            WHERE own.player_id = ? AND finished AND {HAS_RULES}
                AND other.seat != own.seat AND {had_turn(store)}
            GROUP BY 1
        ) JOIN players USING (id) ORDER BY met DESC, folded
    """
    return [
        Rival(
            read_player(row),
            row["ahead"],
            row["met"] - row["ahead"] - row["behind"],
            row["behind"],
        )
        for row in store.rows(sql, [player_id, keys_of(store, game)])
    ]


def _rows_made(bits: Mapping[str, int], stored: Counter[int | bytes]) -> dict[str, int]:
    sheets = {int.from_bytes(made) if isinstance(made, bytes) else made: count for made, count in stored.items()}
    return {row: sum(count for made, count in sheets.items() if made & bit) for row, bit in bits.items()}
