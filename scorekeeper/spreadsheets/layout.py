"""Finding a table's headings, and telling its shape."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile, zip_longest

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.spreadsheets import COLUMNS
from scorekeeper.spreadsheets.columns import Boxes, numbers_a_game, role_of
from scorekeeper.spreadsheets.dates import is_date
from scorekeeper.spreadsheets.grid import Grid, Row
from scorekeeper.spreadsheets.headings import bare
from scorekeeper.spreadsheets.reading import Role, Shape, Use
from scorekeeper.spreadsheets.rules import known_game
from scorekeeper.spreadsheets.values import is_blank, is_numeric, is_struck_out

_ROWS_SEARCHED = 60
_CELLS_SAMPLED = 200
_FEWEST_BOXES = 3
_SURELY_A_CARD = 6
_ABOUT_THE_GAME = (Role.ID, Role.DATE, Role.GAME, Role.NOTE, Role.FINISHED, Role.WINNER)


@dataclass(frozen=True)
class Layout:
    """A card is turned on its side, and is then a table with a row for each player."""

    shape: Shape
    grid: Grid
    head: Row
    above: list[Row]
    body: list[Row]
    given: Mapping[int, Use]
    """The columns whose use follows from the shape."""

    @cached_property
    def samples(self) -> dict[int, list[str]]:
        """The first cells that say something, of each column that has a heading or such a cell."""
        samples: dict[int, list[str]] = {index: [] for index, cell in enumerate(self.head.cells) if cell}
        for row in self.body:
            for index, cell in enumerate(row.cells):
                if cell and len(samples.get(index, ())) < _CELLS_SAMPLED and not is_blank(cell):
                    samples.setdefault(index, []).append(cell)
        return dict(sorted(samples.items()))

    @cached_property
    def is_own(self) -> bool:
        """The app wrote this file."""
        return set(COLUMNS) <= set(map(bare, self.head.cells))


def find_layout(grid: Grid, boxes: Boxes, shape: Shape | None) -> Layout:
    if shape in (None, Shape.CARD) and (card := _card(grid, boxes, is_asked_for=shape is not None)):
        return card
    at = _head_at(grid.rows[:_ROWS_SEARCHED])
    head, below = grid.rows[at], grid.rows[at + 1 :]
    # Tables that were pasted together repeat their headings.
    body = [row for row in below if row.cells != head.cells]
    if body[1:] and _continues(head, body[0], body[1]):
        lower = body.pop(0)
        head = Row(lower.number, [low or top for top, low in zip_longest(head.cells, lower.cells, fillvalue="")])
    if shape in (None, Shape.BY_GAME) and (turned := _game_columns(head, body)):
        return turned
    if shape not in (Shape.BY_GAME, Shape.BY_PLAYER):
        shape = Shape.BY_PLAYER if _names_players(head, body, boxes) else Shape.BY_GAME
    return Layout(shape, grid, head, grid.rows[:at], body, {})


def _head_at(rows: list[Row]) -> int:
    """Of the rows that hold no score, the one that is most like headings. Titles and remarks may stand above it."""

    def likeness(at: int) -> int:
        filled = list(filter(None, rows[at].cells))
        has_scores_below = any(is_numeric(cell) for row in rows[at + 1 : at + 4] for cell in row.cells)
        roles = set(map(role_of, filled)) - {None} if filled[1:] else ()  # a lone "Scores" is a title
        return len(filled) + 2 * len(roles) + 3 * has_scores_below

    def may_head(row: Row) -> bool:
        numbers = [cell for cell in row.cells if is_numeric(cell)]
        return not numbers or numbers == list("123456")  # the upper boxes

    candidates = [at for at, row in enumerate(rows) if may_head(row)]
    if not candidates:
        raise Refusal("no-headings")
    return max(candidates, key=likeness)


def _continues(head: Row, row: Row, next_row: Row) -> bool:
    """Whether this row finishes the headings, as names do below a "Scores" that spans them."""
    if any(is_numeric(cell) or is_date(cell) or is_struck_out(cell) for cell in row.cells):
        return False
    return any(cell and not head.at(at) and is_numeric(next_row.at(at)) for at, cell in enumerate(row.cells))


def _game_columns(head: Row, body: list[Row]) -> Layout | None:
    """Names down the side, below "Game 1, Game 2" or dates, make a row for each game once they are turned."""
    dated = sum(map(is_date, head.cells))
    numbered = sum(numbers_a_game(cell, Role.GAME) for cell in head.cells)
    if max(dated, numbered) < 2 or not body:
        return None
    turned = Grid([head, *body]).turned()
    names, *games = turned.rows
    corner = role_of(names.at(head.number - 1))
    if corner in _ABOUT_THE_GAME or any(map(is_numeric, names.cells)):
        return None
    # One player's card, with labels that the app doesn't know, looks the same. It has a total, or many rows.
    if corner is not Role.PLAYER and (Role.TOTAL in map(role_of, names.cells) or len(body) > _SURELY_A_CARD):
        return None
    return Layout(Shape.BY_GAME, turned, names, [], games, {head.number - 1: Use(Role.DATE if dated > 1 else Role.ID)})


def _names_players(head: Row, body: list[Row], boxes: Boxes) -> bool:
    """Whether the headings are those of a player's name and scores, and not of several players."""
    if boxes.count_among(head.cells) >= _FEWEST_BOXES + 2:  # a few names may look like shortened boxes
        return True
    roles = [role_of(cell) or role_of(cell, shortened=True) for cell in head.cells]
    columns = (index for index, role in enumerate(roles) if role is Role.PLAYER)
    named = [index for index in columns if not any(is_numeric(row.at(index)) for row in body[:1])]
    if not body:
        return Role.PLAYER in roles
    return bool(named) and (Role.TOTAL in roles or any(bare(head.at(index)) != "name" for index in named))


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
    """Of the rows above a card's first score, the last of those with the most names."""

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
    """Other columns can look like a card's labels: the game Yatzy, a player named Ace, the note "Full house!"."""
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
