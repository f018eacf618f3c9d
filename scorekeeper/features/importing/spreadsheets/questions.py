"""Finding what a spreadsheet leaves in doubt about its columns, cells and names, and asking the user about it."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from statistics import median_high, median_low

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.features.importing.reading import Answers, CellRefusal, Column, Question, Reading, Role, Shape, Use
from scorekeeper.features.importing.spreadsheets.cells import Row
from scorekeeper.features.importing.spreadsheets.columns import counts_rows, player_in, role_of, stem
from scorekeeper.features.importing.spreadsheets.dates import is_date
from scorekeeper.features.importing.spreadsheets.derived_columns import accumulates, number_in, worked_out
from scorekeeper.features.importing.spreadsheets.layout import has_numbers, unexplained_totals
from scorekeeper.features.importing.spreadsheets.meanings import bare, is_blank, is_numeric, means, words_of, yes_or_no
from scorekeeper.features.importing.spreadsheets.rows import Result, Table

_OUT_OF_SCALE = 10
_FAR_BELOW = 2
_MOST_WORDS = 20
_JOINS_NAMES = re.compile(r"\w ?[&+] ?\w| (?:and|und|y|и|و) ")


def ask_about_columns(table: Table, answers: Answers, reading: Reading) -> None:
    """Adds a question for the user to `reading` if a needed column is missing, or one may have been misidentified."""
    layout, names = table.layout, table.columns(Role.PLAYER)
    if layout.shape is Shape.BY_GAME:
        _ask_about_players(table, answers, reading)
    elif not names:
        _ask(reading, Refusal("no-player-column"), _unplaced(table), Role.PLAYER)
    elif len(names) != len(table.scored) if layout.shape is Shape.PAIRS else not (table.scored or _only_wins(table)):
        _ask(reading, Refusal("no-total-column"), _numeric(table, _unplaced(table)), Role.TOTAL)
    seen = set()
    for column in (column for column in reading.columns if column.use.box):
        if column.use in seen:
            reading.ask(Question.COLUMNS, CellRefusal(column.spot, Refusal("box-twice", word=quoted(column.heading))))
        seen.add(column.use)


def ask_about_cells(table: Table, rows: list[Row], reading: Reading) -> None:
    """Adds a question for the user to `reading` if a row may be more headings, or words stand where scores should."""
    columns, words = table.columns(Role.SCORES, Role.TOTAL), dict[str, str]()
    for row in rows:
        wordy = [index for index in columns if not is_blank(row.at(index)) and not _has_figures(row.at(index))]
        if wordy and _may_be_headings(table, row, wordy):
            if row is not rows[0]:
                raise CellRefusal(table.layout.grid.spot(row), Refusal("second-table"))
            cause = Refusal("two-headings", number=table.layout.head.number)
            reading.ask(Question.SKIP_ROWS, CellRefusal(table.layout.grid.spot(row), cause))
            reading.skippable = [table.layout.head.number, row.number]
            return
        for index in wordy:
            if not words:
                reading.ask(Question.ABSENT, _at(table, row, index, Refusal("not-a-score", text=quoted(row.at(index)))))
                reading.skippable = [] if reading.is_turned else [row.number]
            words.setdefault(fold(row.at(index)), row.at(index))
    reading.unknown_words = list(words.values())[:_MOST_WORDS]


def ask_about_names(table: Table, results: list[Result], answers: Answers, reading: Reading) -> None:
    """Adds a question for the user about the first player's name that seems to be a team, or a word like "Opponent"."""
    layout = table.layout
    answered = {index for name in answers.columns for index in layout.columns_named(name)}
    roles = (Role.LEFT_OUT, Role.SCORES) if layout.shape is Shape.BY_GAME else (Role.PLAYER,)
    for index, name in dict.fromkeys((seat.name_at, seat.name) for result in results for seat in result.seats):
        if index is not None and index not in answered and (code := _why_no_person(name, layout.head.at(index))):
            _ask(reading, _at(table, layout.head, index, Refusal(code, word=quoted(name))), [index], *roles)
            return


def _why_no_person(name: str, heading: str) -> str | None:
    """The code of the question to ask if the name, or its column's heading, suggests a team or a side."""
    if _JOINS_NAMES.search(name) or any(means(stem(word), "team") for word in words_of(name) + words_of(heading)):
        return "team-or-player"
    return "side-or-player" if means(stem(name), "side") else None


def ask_about_results(table: Table, results: list[Result], reading: Reading) -> None:
    """Adds a question for the user if the table looks like a season's standings, or its totals or places look wrong."""
    total, place, given = table.column(Role.TOTAL), table.column(Role.PLACE), table.layout.given
    if table.layout.shape is Shape.BY_GAME and (row := _standings_row(table, results)):
        raise CellRefusal(table.layout.grid.spot(row), Refusal("standings-row"))
    if table.layout.shape is not Shape.BY_PLAYER:
        return
    if tallies := _standings_columns(table, results):
        _ask(
            reading, _at(table, table.layout.head, tallies[0], Refusal("standings-or-game")), tallies[:1], Role.LEFT_OUT
        )
        return
    if splitting := [index for index in _unplaced(table) if _splits(results, index)]:
        groups = _at(table, table.layout.head, splitting[0], Refusal("splits-games"))
        _ask(reading, groups, splitting, Role.ID, Role.LEFT_OUT)
    if splitting or total is None or table.boxes:
        return
    others = _numeric(table, _unplaced(table))
    if total not in given and _are_no_scores(results, total, others):
        cause = Refusal("which-total", word=quoted(table.layout.head.at(total)))
        _ask(reading, cause, [*others, total], Role.TOTAL)
    elif place is not None and place not in given and _may_be_seats(results, total, place):
        _ask(
            reading, _at(table, table.layout.head, place, Refusal("place-or-seat")), [place], Role.WINNER, Role.LEFT_OUT
        )


def _standings_columns(table: Table, results: list[Result]) -> list[int]:
    """The columns such as "Games" or "Wins" that make the table look like a season's standings.

    There are none if the user has answered for one of them, or if dates or numbers tell several games apart.
    """
    layout = table.layout
    if table.boxes or (
        table.columns(Role.DATE, Role.ID, Role.ROUND) and sum(bool(one.seats[1:]) for one in results) > 1
    ):
        return []
    tallies = [
        index
        for index, cells in layout.samples.items()
        if index not in table.scored and _sums_up_games(layout.head.at(index), cells)
    ]
    return tallies if layout.given.keys().isdisjoint(tallies) else []


def _standings_row(table: Table, results: list[Result]) -> Row | None:
    """The row labelled like "Games" or "Wins" that suggests the table is a season's standings and not games, or None.

    It counts only if another row is labelled like "Points".
    """
    if not any(means(result.rows[0].at(0), "score") for result in results):
        return None
    return next((row for row in table.layout.body if _sums_up_games(row.at(0), map(row.at, table.scored))), None)


def _sums_up_games(label: str, cells: Iterable[str]) -> bool:
    """Whether the label names a count or an average of games, and its cells show that there were several."""
    return means(label, "tally", "summary") and any(is_numeric(one) and number_in(one) not in (0, 1) for one in cells)


def _only_wins(table: Table) -> bool:
    """Whether the table records only who won: each player's row says so, and has no number that could be a score."""
    marks = table.layout.samples[index] if (index := table.column(Role.WINNER)) is not None else []
    is_marked = bool(marks) and all(yes_or_no(cell) is not None for cell in marks)
    return (is_marked or bool(table.columns(Role.PLACE))) and not _numeric(table, _unplaced(table))


def _splits(results: list[Result], index: int) -> bool:
    """Whether the column's values divide most games into groups of several players, as a "Table" column would."""
    games = [Counter(row.at(index) for row in result.rows) for result in results if result.seats[3:]]
    return 2 * sum(len(groups) > 1 and min(groups.values()) > 1 and "" not in groups for groups in games) > len(games)


def _ask_about_players(table: Table, answers: Answers, reading: Reading) -> None:
    """Opens a question if, in a table whose headings are taken for players' names, some may be something else."""
    layout, unplaced = table.layout, _unplaced(table)
    totals = [] if answers.shape else unexplained_totals(layout)
    if not table.scored and not (totals and set(unplaced) - set(totals)):
        _ask(reading, Refusal("no-score-columns"), _numeric(table, unplaced), Role.SCORES)
    elif totals:
        cause = Refusal("whose-totals", word=quoted(layout.head.at(totals[0])))
        _ask(reading, cause, sorted({*table.scored, *unplaced} - {*totals}), Role.PLAYER)
        reading.proposals += _proposals(reading, totals, Role.LEFT_OUT)
    elif not answers.shape and (names := _other_names(table, answers)):
        reading.ask(Question.SHAPE, Refusal("which-shape", word=quoted(layout.head.at(table.scored[0]))))
        reading.proposals = _proposals(reading, names, Role.PLAYER, Role.LEFT_OUT)
    elif not answers.shape and not table.scored[1:] and (scores := _other_scores(table)):
        cause = Refusal("player-or-not")
        _ask(reading, _at(table, layout.head, scores[0], cause), scores, Role.TOTAL, Role.LEFT_OUT)
    elif doubted := {index: code for index, code in _doubted_players(table).items() if index not in layout.given}:
        first = next(iter(doubted))
        roles = [Role.LEFT_OUT, Role.SCORES] if layout.head.at(first) else [Role.LEFT_OUT]
        _ask(reading, _at(table, layout.head, first, Refusal(doubted[first])), doubted, *roles)


def _doubted_players(table: Table) -> dict[int, str]:
    """The columns that may or may not hold a player's scores, each with the code of the question to ask."""
    head, rows = table.layout.head, table.scored_rows([])
    players = {bare(player_in(head.at(index))) for index in table.scored}
    hidden = [index for index in _numeric(table, _unplaced(table)) if _may_be_a_name(head.at(index), players)]
    derived = worked_out(sorted([*table.scored, *hidden]), rows)
    odd = _unlike_scores(table, [index for index in sorted([*table.scored, *hidden]) if index not in derived], rows)
    # "Hole 1, Hole 2" are no names, though "Player 1, Player 2" are.
    stems = [stem(head.at(index)) for index in table.scored]
    numbered = [
        index
        for index, word in zip(table.scored, stems, strict=True)
        if stems.count(word) > 1 and word not in head.cells and role_of(word) is None and head.at(index)[-1].isdecimal()
    ]
    unsure = [*(index for index in odd if index not in hidden), *numbered]
    unsure += [index for index in hidden if index not in odd and index not in derived]
    doubted = dict.fromkeys(unsure, "player-or-not") | {index: "worked-out" for index in derived if index not in hidden}
    return dict(sorted(doubted.items()))


def _may_be_a_name(heading: str, players: set[str]) -> bool:
    """Whether an ignored column may hold a player's scores: its heading is empty, or partly unknown like "Ann Best"."""
    if not heading or means(heading, "extreme"):
        return True
    words = words_of(heading)
    has_unknown_word = any(role_of(word) is None and not word.isdecimal() for word in words)
    return has_unknown_word and not role_of(heading) and players.isdisjoint(words)


def _other_scores(table: Table) -> list[int]:
    """The columns such as "pts_final" that may hold the real scores, where the only "player" found may be a column of
    ids.
    """
    name = words_of(table.layout.head.at(table.scored[0]))
    headings = {index: words_of(table.layout.head.at(index)) for index in _numeric(table, _unplaced(table))}
    return [at for at, words in headings.items() if Role.TOTAL in map(role_of, words) and set(name).isdisjoint(words)]


def _unlike_scores(table: Table, columns: list[int], rows: list[Row]) -> list[int]:
    """The indexes of the columns that are unlike scores: row numbers, constants, or out of scale with the rest."""
    numbers = {
        index: found
        for index in columns
        if (found := [abs(one) for one in map(number_in, table.layout.samples[index][: len(rows)]) if one is not None])
    }
    if len(numbers) < 2 or (len(numbers) == 2 and not rows[1:]):
        return []
    usual = median_high(map(median_low, numbers.values()))
    lowest, *others = sorted(numbers, key=lambda index: min(numbers[index]))
    is_far_below = others[1:] and numbers[lowest][1:] and max(numbers[lowest]) * _FAR_BELOW < min(numbers[others[0]])
    return [
        index
        for index, found in numbers.items()
        if 0 < max(found) * _OUT_OF_SCALE < usual
        or (index == lowest and is_far_below)
        or min(found) > usual * _OUT_OF_SCALE > 0
        or (found[2:] and index == columns[0] and counts_rows(list(map(str, found))))
        or (found[3:] and found[0] and len(set(found)) == 1)
    ]


def _other_names(table: Table, answers: Answers) -> list[int]:
    """The columns of words that may hold the players' names, in a table whose headings were taken for the names."""
    head, samples = table.layout.head, table.layout.samples
    numbering = (samples[index] for index in table.columns(Role.DATE, Role.ID, Role.ROUND))
    if table.scored[1:] and (answers.rows or any(2 * len(set(cells)) > len(cells) for cells in numbering)):
        return []
    return [
        index
        for index in _unplaced(table)
        if role_of(head.at(index)) in (None, Role.PLAYER)
        and not means(head.at(index), "side")
        and (index < table.scored[0] or not table.scored[1:])
        and len({cell for cell in samples[index] if not is_numeric(cell) and not role_of(cell)}) > 1
    ]


def _are_no_scores(results: list[Result], total: int, others: list[int]) -> bool:
    """Whether the column of totals is unlike game scores: equal for all players, fixed for each, or a running sum."""
    games = [{seat.row.at(total) for seat in result.seats} for result in results if result.seats[1:]]
    if games and (others or games[1:]) and all(len(cells) == 1 for cells in games):
        return True
    rows: dict[str, list[Row]] = {}
    for seat in (seat for result in results for seat in result.seats) if others else ():
        rows.setdefault(fold(seat.name), []).append(seat.row)
    seasons = [own for own in rows.values() if own[1:]]

    def adds_up(own: list[Row], other: int) -> bool:
        return accumulates(*([number_in(row.at(index)) for row in own] for index in (total, other)))

    if seasons and all(len({row.at(total) for row in own}) == 1 for own in seasons):
        return True
    return any(adds_up(own, other) for own in seasons for other in others)


def _may_be_seats(results: list[Result], total: int, place: int) -> bool:
    """Whether the "place" column may be seating order, not rank: it runs 1, 2, 3 in each game, whatever the totals."""
    games = [result.seats for result in results if result.seats[1:]]
    if not all(counts_rows([seat.row.at(place) for seat in seats]) for seats in games):
        return False
    totals = [[number_in(seat.row.at(total)) or 0 for seat in seats] for seats in games]
    return not any(all(game[0] == best(game) for game in totals) for best in (max, min))


def _may_be_headings(table: Table, row: Row, wordy: list[int]) -> bool:
    """Whether the row may be a second row of headings: it has no figures, and a known heading or a word over every
    score.
    """
    if table.layout.grid.is_turned or has_numbers(row) or any(map(is_date, row.cells)):
        return False
    is_all_words = len({fold(row.at(index)) for index in wordy}) == len(table.scored) > 1
    return is_all_words or any(role_of(cell) in (Role.DATE, Role.PLAYER) for cell in row.cells)


def _has_figures(cell: str) -> bool:
    return is_numeric(cell) or any(map(str.isdecimal, cell))


def _unplaced(table: Table) -> list[int]:
    """The columns for which the app found no use, and about which the user has said nothing."""
    return [index for index in table.columns(Role.LEFT_OUT) if index not in table.layout.given]


def _numeric(table: Table, columns: list[int]) -> list[int]:
    return [index for index in columns if any(map(is_numeric, table.layout.samples[index]))]


def _at(table: Table, row: Row, index: int, refusal: Refusal) -> CellRefusal:
    return CellRefusal(table.layout.grid.spot(row, index), refusal, quoted(table.layout.head.at(index)))


def _ask(reading: Reading, cause: Refusal, columns: Iterable[int], *roles: Role) -> None:
    reading.ask(Question.COLUMNS, cause)
    reading.proposals = _proposals(reading, columns, *roles)


def _proposals(reading: Reading, columns: Iterable[int], *roles: Role) -> list[Column]:
    by_index = {column.index: column for column in reading.columns}
    return [replace(by_index[index], use=Use(role)) for index in columns for role in roles]
