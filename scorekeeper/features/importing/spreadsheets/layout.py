"""Finding a spreadsheet's row of headings, and telling which `Shape` it has."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise, takewhile, zip_longest

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.importing.game_names import known_game
from scorekeeper.features.importing.reading import Answers, Role, Shape, Use
from scorekeeper.features.importing.spreadsheets.cells import Grid, Row
from scorekeeper.features.importing.spreadsheets.columns import Boxes, numbers_a_game, player_in, role_of, stem
from scorekeeper.features.importing.spreadsheets.dates import is_date
from scorekeeper.features.importing.spreadsheets.derived_columns import worked_out
from scorekeeper.features.importing.spreadsheets.meanings import (
    bare,
    is_blank,
    is_numeric,
    is_struck_out,
    means,
    yes_or_no,
)

_ROWS_SEARCHED = 60
_CELLS_SAMPLED = 200
_FEWEST_BOXES = 3
_SURELY_A_CARD = 6
_ABOUT_THE_GAME = (Role.ID, Role.DATE, Role.GAME, Role.NOTE, Role.FINISHED, Role.WINNER)


@dataclass(frozen=True)
class Layout:
    """A spreadsheet split into headings and body, with its shape.

    A score card is turned, to have a row for each player.
    """

    shape: Shape
    grid: Grid
    head: Row
    above: list[Row]
    body: list[Row]
    given: Mapping[int, Use]
    """The meanings of those columns that the user has specified or the table's shape dictates, by column index."""

    @cached_property
    def samples(self) -> dict[int, list[str]]:
        """The first cells of each column that aren't blank, by column index. Wholly empty columns are missing."""
        samples: dict[int, list[str]] = {index: [] for index, cell in enumerate(self.head.cells) if cell}
        for row in self.body:
            for index, cell in enumerate(row.cells):
                if cell and len(samples.get(index, ())) < _CELLS_SAMPLED and not is_blank(cell):
                    samples.setdefault(index, []).append(cell)
        return dict(sorted(samples.items()))

    def name(self, index: int) -> str:
        """The name by which the user's answers refer to a column: its heading, or its letter if that is empty or
        repeated.
        """
        heading = self.head.at(index)
        return heading if heading and self._headed(heading) == [index] else self._place(index)

    def columns_named(self, name: str) -> list[int]:
        return self._headed(name) or [index for index in self.samples if self._place(index) == name.strip().upper()]

    def answered(self, columns: Mapping[str, Use]) -> "Layout":
        """A copy of this layout in which the meanings that the user chose for columns are added to `given`."""
        said = {index: use for name, use in columns.items() for index in self.columns_named(name)}
        return replace(self, given=said | {index: use for index, use in self.given.items() if index not in said})

    def without_words(self, words: Collection[str], columns: Collection[int]) -> "Layout":
        """This layout, with each of these words replaced by a dash in these columns."""
        folded = set(map(fold, words))

        def struck(row: Row) -> Row:
            cells = ("-" if at in columns and fold(cell) in folded else cell for at, cell in enumerate(row.cells))
            return Row(row.number, list(cells))

        return replace(self, body=list(map(struck, self.body))) if words else self

    def _headed(self, name: str) -> list[int]:
        return self._by_heading.get(fold(name), [])

    @cached_property
    def _by_heading(self) -> dict[str, list[int]]:
        columns: dict[str, list[int]] = {}
        for index, cell in enumerate(self.head.cells):
            columns.setdefault(fold(cell), []).append(index)
        return columns

    def _place(self, index: int) -> str:
        spot = self.grid.spot(self.head, index)
        return str(spot.row) if self.grid.is_turned else spot.letters


def find_layout(grid: Grid, boxes: Boxes, answers: Answers) -> Layout:
    shape = answers.shape
    if shape in (None, Shape.CARD) and (card := _card(grid, boxes, is_asked_for=shape is not None)):
        return card.answered(answers.columns)
    at = _head_at(grid.rows[:_ROWS_SEARCHED])
    head, above = grid.rows[at], grid.rows[:at]
    # Tables that were pasted together repeat their headings.
    body = [row for row in grid.rows[at + 1 :] if row.cells != head.cells]
    if above and _spans(above[-1], head):
        cells = zip_longest(above.pop().cells, head.cells, fillvalue="")
        head = Row(head.number, [low or top for top, low in cells])
    if shape in (None, Shape.BY_GAME) and (turned := _game_columns(head, body)):
        return turned.answered(answers.columns)
    layout = Layout(Shape.BY_GAME, grid, head, above, body, {}).answered(answers.columns)
    if shape in (None, Shape.PAIRS) and (pairs := _pairs(layout)):
        return replace(layout, shape=Shape.PAIRS, given={**pairs, **layout.given})
    return replace(layout, shape=shape or (Shape.BY_PLAYER if _names_players(layout, boxes) else Shape.BY_GAME))


def has_numbers(row: Row) -> bool:
    numbers = list(filter(is_numeric, row.cells))
    return bool(numbers) and numbers != list("123456")  # the upper boxes, as headings


def _head_at(rows: list[Row]) -> int:
    """The index of the row of headings above the first results.

    Titles and figures about the file may come before it.
    """
    heads = list(_heads(rows))
    if not heads:
        # No scores at all: an empty table, or one of winners alone.
        heads = [(at, []) for at, row in enumerate(rows) if _has_known_heading(row) and not has_numbers(row)]
    if not heads:
        raise Refusal("no-headings")
    return next((at for at, below in heads if not _is_preamble(rows[at], below)), heads[0][0])


def _heads(rows: list[Row]) -> Iterator[tuple[int, list[Row]]]:
    """Yields (index of the likely heading row, rows) for each block of consecutive rows that contain numbers.

    Of several candidates, the first with the most filled cells is taken, so any other is asked about among the results.
    """
    runs = [list(run) for _, run in groupby(range(len(rows)), key=lambda at: has_numbers(rows[at]))]
    for above, below in pairwise(runs):
        numbers = [index for index, cell in enumerate(rows[below[0]].cells) if is_numeric(cell)]
        fitting = [at for at in above if not has_numbers(rows[at]) and any(map(rows[at].at, numbers))]
        fitting = [at for at in fitting if not _is_dated(rows[at])]
        # The first column may go without a heading, as one that numbers the rows does.
        fitting = [at for at in fitting if all(rows[at].at(index) for index in numbers if index)] or fitting
        if fitting := [at for at in fitting if _has_known_heading(rows[at])] or fitting:
            yield max(fitting, key=lambda at: _filled(rows[at])), [rows[at] for at in below]


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _is_dated(row: Row) -> bool:
    """Whether the row has exactly one date, and so is a game without scores, not headings.

    Several dates may be headings.
    """
    return sum(map(is_date, row.cells)) == 1 and not any(role_of(cell) is Role.PLAYER for cell in row.cells)


def _has_known_heading(row: Row) -> bool:
    """Whether the row has several cells, one of them a heading that the app knows. A lone "Scores" is a title."""
    return _filled(row) > 1 and any(map(role_of, row.cells))


def _is_preamble(head: Row, below: list[Row]) -> bool:
    """Whether the rows under a candidate heading row are summary figures, such as "Year, 2025" or "Wins, 3, 2"."""
    if {Role.PLAYER, Role.TOTAL} <= set(map(role_of, head.cells)):
        return False

    def is_figure(row: Row) -> bool:
        label = next(filter(None, row.cells))
        is_labelled = not is_numeric(label) and not is_date(label)
        return is_labelled and (_filled(row) == 2 or means(label, "summary", "extreme", "total", "other"))

    return bool(below) and all(map(is_figure, below))


def _spans(upper: Row, head: Row) -> bool:
    """Whether the row above the headings is part of them, as "Date, Scores" is above the players' names."""
    fills_a_gap = any(role_of(cell) and not head.at(at) for at, cell in enumerate(upper.cells))
    return fills_a_gap and _filled(upper) > 1 and not has_numbers(upper) and not any(map(is_date, upper.cells))


def _game_columns(head: Row, body: list[Row]) -> Layout | None:
    """The transposed layout of a table with names down the side and a column for each game or date, or else None."""
    dated = sum(map(is_date, head.cells))
    numbered = sum(numbers_a_game(cell, Role.GAME, Role.ROUND) for cell in head.cells)
    if max(dated, numbered) < 2 or not body:
        return None
    turned = Grid([head, *body]).turned()
    names, *games = turned.rows
    corner = role_of(names.at(head.number - 1))
    if corner in (*_ABOUT_THE_GAME, Role.ROUND) or any(map(is_numeric, names.cells)):
        return None
    # One player's card, with labels that the app doesn't know, looks the same. It has a total, or many rows.
    if corner is not Role.PLAYER and (Role.TOTAL in map(role_of, names.cells) or len(body) > _SURELY_A_CARD):
        return None
    has_rounds = any(numbers_a_game(cell, Role.ROUND) for cell in head.cells)
    role = Role.DATE if dated > 1 else Role.ROUND if has_rounds else Role.ID
    return Layout(Shape.BY_GAME, turned, names, [], games, {head.number - 1: Use(role)})


def _pairs(layout: Layout) -> dict[int, Use]:
    """The uses of the columns in a table like "Player 1, Score 1, Player 2, Score 2". Empty for any other table."""
    head, given = layout.head, layout.given
    numeric = {index for index, cells in layout.samples.items() if any(map(is_numeric, cells))}
    # "Home" beside "Home score" holds names, but "Ann" beside "Ann score" may say whether she won.
    seats = {
        head.at(index)
        for index, cells in layout.samples.items()
        if index not in numeric and not any(yes_or_no(cell) is not None or means(cell, "lost") for cell in cells)
    }
    scored = {player_in(head.at(index)) for index in numeric} & seats

    def role(index: int) -> Role | None:
        if index in given:
            return given[index].role
        if player_in(heading := head.at(index)) in scored:
            return Role.TOTAL if index in numeric else Role.PLAYER
        found = role_of(stem(heading))
        return None if found is Role.PLAYER and index in numeric else found

    names, totals = ([at for at in layout.samples if role(at) is kind] for kind in (Role.PLAYER, Role.TOTAL))
    if len(totals) > len(names):  # a plain "Total" beside numbered scores sums them
        totals = [at for at in totals if at in given or role_of(head.at(at)) is None]
    if not names[1:] or len(names) != len(totals):
        return {}
    return dict.fromkeys(names, Use(Role.PLAYER)) | dict.fromkeys(totals, Use(Role.TOTAL))


def _names_players(layout: Layout, boxes: Boxes) -> bool:
    """Whether one column holds the players' names, as in "Player, Score", instead of each player having a column."""
    head, body, given = layout.head, layout.body, layout.given
    if boxes.count_among(head.cells) >= _FEWEST_BOXES + 2:  # a few names may look like shortened boxes
        return True
    said = [use.role for use in given.values()]
    if Role.SCORES in said or said.count(Role.PLAYER) > 1:
        return False
    roles = {index: role_of(cell) or role_of(cell, shortened=True) for index, cell in enumerate(head.cells)}
    roles |= {index: use.role for index, use in given.items()}
    columns = [index for index, role in roles.items() if role is Role.PLAYER]
    if Role.TOTAL in said or not body:
        return Role.TOTAL in said or bool(columns)
    if Role.PLAYER in said:
        cells = layout.samples.get(next(index for index in given if index in columns), [])
        return not any(map(is_numeric, cells)) or bool(unexplained_totals(layout))
    named = [index for index in columns if not is_numeric(body[0].at(index))]
    is_scored = not {Role.TOTAL, Role.PLACE}.isdisjoint(roles.values())
    return bool(named) and (is_scored or any(bare(head.at(index)) != "name" for index in named))


def unexplained_totals(layout: Layout) -> list[int]:
    """The columns headed like totals whose numbers can't be derived from the other columns."""
    numeric = [index for index, cells in layout.samples.items() if any(map(is_numeric, cells))]
    roles = {index: role_of(layout.head.at(index)) for index in numeric}
    roles |= {index: layout.given[index].role for index in numeric if index in layout.given}
    totals = [index for index in numeric if roles[index] is Role.TOTAL]
    others = [index for index in numeric if roles[index] in (None, Role.PLAYER, Role.SCORES)]
    return [index for index in totals if index not in worked_out([*others, index], layout.body)]


def _card(grid: Grid, boxes: Boxes, is_asked_for: bool) -> Layout | None:
    rows = grid.rows[:_ROWS_SEARCHED]
    # A margin or a section's name may stand before the labels. Or they stand last, as in right-to-left writing.
    last = grid.width - 1
    counts = {index: boxes.count_among([row.at(index) for row in rows]) for index in (0, 1, 2, last)}
    side = max(counts, key=counts.__getitem__)
    if not is_asked_for and not _holds_labels(rows, side, boxes):
        return None
    beside = slice(0, side) if side == last else slice(side + 1, None)
    names = _names_row(rows, side, beside, boxes)
    kept = [row for row in grid.rows if row.number >= names.number or role_of(row.at(side)) in _ABOUT_THE_GAME]
    turned = Grid(kept).turned()
    head = next((row for row in turned.rows if row.number == side + 1), Row(side + 1, ()))
    numbers = range(1, grid.width + 1)[beside]
    body = [row for row in turned.rows if row.number in numbers]
    return Layout(Shape.CARD, turned, head, [], body, {names.number - 1: Use(Role.PLAYER)})


def _names_row(rows: list[Row], side: int, beside: slice, boxes: Boxes) -> Row:
    """The row of a score card that holds the players' names: of those above the first score, the last with the most
    names.
    """

    def is_unscored(row: Row) -> bool:
        is_labelled = boxes.named(row.at(side)) or role_of(row.at(side)) is Role.TOTAL
        return not (is_labelled and any(is_numeric(cell) or is_struck_out(cell) for cell in row.cells[beside]))

    def name_count(row: Row) -> int:
        cells = (cell for cell in row.cells[beside] if cell and role_of(cell) is not Role.TOTAL)
        return sum(
            not (is_numeric(cell) or is_struck_out(cell) or numbers_a_game(cell, Role.GAME, Role.ID)) for cell in cells
        )

    named = list(filter(name_count, takewhile(is_unscored, rows)))
    named = [row for row in named if role_of(row.at(side)) not in _ABOUT_THE_GAME] or named
    names = max(reversed(named), key=name_count, default=None)
    if names is None:
        raise Refusal("no-card-names")
    return names


def _holds_labels(rows: list[Row], side: int, boxes: Boxes) -> bool:
    """Whether the column at `side` lists a score card's boxes, and not games or names that only look like them."""
    labels = [row.at(side) for row in rows]
    if boxes.count_among(labels) < _FEWEST_BOXES:
        return False
    count = boxes.count_among([label for label in labels if not known_game(label)])
    for row in rows:
        role, roles = role_of(row.at(side)), set(map(role_of, row.cells))
        if role and {Role.PLAYER, Role.TOTAL} <= roles:
            return False
        if count < _SURELY_A_CARD and role in (Role.GAME, Role.NOTE, Role.WINNER) and roles & {Role.DATE, Role.ID}:
            return False
    return count >= _FEWEST_BOXES - 1  # one box has the name of its game
