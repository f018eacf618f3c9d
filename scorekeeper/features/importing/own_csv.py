"""Imports the CSV that the app itself exports, and has helpers for writing its game names and formula-like text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from scorekeeper.core.entries import End, Entries, Leave, Winner
from scorekeeper.core.game import AnyGame, Game, Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import GameName
from scorekeeper.core.results_only import total_entries
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.features.importing.game_names import rules_named, with_lowest_winning
from scorekeeper.features.importing.reading import Answers, LeftOut, OtherWinner, Reading, Spot
from scorekeeper.features.importing.spreadsheets.cells import Grid, Row
from scorekeeper.features.importing.spreadsheets.meanings import whole_number
from scorekeeper.language.typed_dates import read_date
from scorekeeper.notation.headers import checked_id
from scorekeeper.notation.spreadsheets import COLUMNS
from scorekeeper.notation.steps import Steps

_LIKE_A_FORMULA = re.compile(r"'*[-+=@]")


class _Line(NamedTuple):
    """One player's row in the app's CSV: the row's number, and then its cells in the order of `COLUMNS`."""

    number: int
    id: str
    date: str
    game: str
    finished: str
    player: str
    total: str
    place: str

    @classmethod
    def of(cls, row: Row) -> "_Line":
        cells = map(row.at, range(len(COLUMNS)))
        return cls(row.number, *(cell.removeprefix("'") if _LIKE_A_FORMULA.match(cell) else cell for cell in cells))


def formula_safe(value: object) -> object:
    """The value for a cell, with an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{value}" if isinstance(value, str) and _LIKE_A_FORMULA.match(value) else value


def game_cell(game: GameName) -> str:
    """The text for the exported CSV's `game` column: just the game's title if that identifies it, or else its full
    name.
    """
    is_enough = game.title and GameName.of(rules_named([game.title], {})[game.title]) == game
    return game.title if is_enough else str(game)


def reading_own(grid: Grid, answers: Answers, reading: Reading) -> Steps[bool]:
    """Imports the grid's games into `reading` if the grid is the app's own CSV export, and returns whether it was."""
    head, *body = grid.rows
    if tuple(head.cells) != COLUMNS or grid.width > len(COLUMNS):
        return False
    games: dict[tuple[str, ...], list[_Line]] = defaultdict(list)
    unfinished = []
    for line in (_Line.of(row) for row in body if row.cells != head.cells):
        if not (line.id and line.game and line.finished in ("yes", "no")):
            return False
        if line.finished == "yes":
            games[line.id, line.date, line.game].append(line)
        else:
            unfinished.append(LeftOut(Spot(line.number, 0), "unfinished"))
    if len({uid for uid, _, _ in games}) < len(games):
        return False
    records = []
    try:
        rules = _rules(list(games.values()), answers)
        for (uid, date, name), lines in games.items():
            records.append(Record(_placed(rules[name], lines), checked_id(uid), read_date(date) if date else None))
            yield len(records) / len(games)
    except Refusal:
        return False
    reading.records += records
    reading.left_out += unfinished
    for record, lines in zip(records, games.values(), strict=True):
        state = record.game.state
        if not state.scoreless and state.winners != (best := _by_totals(record.game.rules, lines).state.winners):
            written, worked_out = (tuple(state.names[seat] for seat in seats) for seats in (state.winners, best))
            reading.other_winners.append(OtherWinner(Spot(lines[0].number, 0), written, worked_out))
    return True


def _rules(games: list[list[_Line]], answers: Answers) -> dict[str, list[Ruleset[Any]]]:
    """The rulesets that each game name in the CSV may stand for, the likeliest first.

    The file holds no options, but the players' places show whether the highest or lowest total won.
    """
    found = {}
    for name, rules in rules_named(dict.fromkeys(lines[0].game for lines in games), answers.options).items():
        found[name] = ways = [rules]
        if "wins" in rules.options and "wins" not in answers.options:
            ways.append(with_lowest_winning(rules))
            scored = [lines for lines in games if lines[0].game == name and lines[0].total]
            ways.sort(key=lambda way: -sum(_by_totals(way, lines).state.places == _places(lines) for lines in scored))
    return found


def _places(lines: list[_Line]) -> tuple[int, ...]:
    return tuple(whole_number(line.place) for line in lines)


def _by_totals(rules: Ruleset[Any], lines: list[_Line]) -> AnyGame:
    totals = [whole_number(line.total) for line in lines]
    return Game.start(rules, [line.player for line in lines]).play(*total_entries(totals))


def _placed(ways: list[Ruleset[Any]], lines: list[_Line]) -> AnyGame:
    """Rebuilds a game from its CSV rows, so that the players get the totals and finishing places written there.

    It tries each ruleset in `ways`, and has players leave early or declares a winner only if the places require it.
    """
    places = _places(lines)
    winner = Winner(frozenset(seat for seat, place in enumerate(places) if place == 1))
    if not any(line.total for line in lines):
        return Game.start(ways[0], [line.player for line in lines]).play(winner)
    games = [_by_totals(rules, lines) for rules in ways]
    unplayed = Game.start(ways[0], games[0].state.names).play(End())
    if len(winner.seats) == len(lines) > 1 and unplayed.state.totals == games[0].state.totals:
        return unplayed  # nobody has moved from the start, so nobody has won
    for leavers, game, named in product(_leavers(games[0].state.totals, places), games, ([], [winner])):
        entries = *leavers, *named
        if not game.rules.refusal(game.state, *entries) and (placed := game.play(*entries)).state.places == places:
            return placed
    return games[0] if set(games[0].state.winners) == winner.seats else games[0].play(winner)


def _leavers(totals: Sequence[int], places: Sequence[int]) -> Iterator[Entries]:
    """Yields guesses at who left the game early, fewest first: only a leaver can be placed below a worse total.

    Where players go out one by one, those who have nothing left also differ by the order in which they did.
    """
    last_first = [Leave(seat) for seat in sorted(range(len(places)), key=lambda seat: -places[seat])]
    gone_out = [leave for leave in last_first if not totals[leave.seat]]
    for count in range(len(places)):
        yield (*last_first[:count],)
        yield (*gone_out, *last_first[:count])
