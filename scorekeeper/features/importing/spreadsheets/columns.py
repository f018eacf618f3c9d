"""Deciding what each column of a spreadsheet holds, by its heading and, if that is not enough, by its cells."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from scorekeeper.core.ruleset import Ruleset
from scorekeeper.family.card import card_of
from scorekeeper.features.importing.reading import Role, Use
from scorekeeper.features.importing.spreadsheets.cells import Row
from scorekeeper.features.importing.spreadsheets.dates import is_date
from scorekeeper.features.importing.spreadsheets.meanings import (
    bare,
    forms,
    is_numeric,
    means,
    mentions,
    shortens,
    spellings_of,
    words_of,
)
from scorekeeper.language.vocabulary import shortened_languages

Samples = Mapping[int, list[str]]
"""The first cells of each column that aren't blank, by column index."""
# Of several columns that could hold the total, the one whose meaning comes first here does.
_TOTALS = ("grand-total", "total", "score")
_ROLES = {
    **dict.fromkeys(_TOTALS, Role.TOTAL),
    **{role.value: role for role in (Role.ID, Role.DATE, Role.GAME, Role.NOTE, Role.PLAYER, Role.PLACE, Role.WINNER)},
    **{role.value: role for role in (Role.ROUND, Role.FINISHED, Role.UNFINISHED)},
    "other": Role.LEFT_OUT,
}
_REPEATABLE = (Role.SCORES, Role.BOX, Role.NOTE, Role.SUBTOTAL, Role.LEFT_OUT)
_NUMBERED = re.compile(r"([^\W\d]*|#)[ #.]*\d+")
_ENDING = re.compile(r"(?<=\D)(?:[ #._]*\d+|[ _][^\W\d])$")
_ROWS_COMPARED = 10
_SURELY_COUNTING = 3
_LEFT_OUT = Use(Role.LEFT_OUT)


class Boxes:
    """The boxes on some games' score cards, looked up by a spreadsheet's headings."""

    def __init__(self, games: Iterable[Ruleset[Any]]) -> None:
        cards = filter(None, (card_of(rules) for rules in dict.fromkeys(games)))
        self.all = {box.name: (card, box) for card in cards for box in card.boxes}
        self._to_shorten = {name: card.spellings(box, shortened_languages()) for name, (card, box) in self.all.items()}
        self._exact: dict[str, list[str]] = {}
        for name, (card, box) in self.all.items():
            for form in set(map(bare, card.spellings(box))):
                self._exact.setdefault(form, []).append(name)

    def exactly(self, heading: str) -> list[str]:
        """The names of the boxes that this heading spells in full. There are several if the card repeats the row."""
        return next((self._exact[form] for form in forms(heading) if form in self._exact), [])

    def named(self, heading: str) -> list[str]:
        if exact := self.exactly(heading):
            return exact
        for form in forms(heading):
            if names := [name for name, spellings in self._to_shorten.items() if shortens(form, spellings)]:
                return names if names in self._exact.values() else []
        return []

    def count_among(self, headings: Sequence[str]) -> int:
        """How many different boxes these headings name. Bare numbers don't count, since they may number games."""
        labels = (one for one in set(headings) if any(map(str.isalpha, one)) and not role_of(one))
        return len({names[0] for names in map(self.named, labels) if names})


def role_of(heading: str, shortened: bool = False) -> Role | None:
    for form in forms(heading):
        roles = {
            role
            for meaning, role in _ROLES.items()
            if (shortens(form, spellings_of(meaning, shortened_languages())) if shortened else means(form, meaning))
        }
        if len(roles) == 1:
            return roles.pop()
    return None


def numbers_a_game(cell: str, *roles: Role) -> bool:
    """Whether the cell is a numbered label, such as "Game 2" or "#2", whose word names one of these column roles."""
    match = _NUMBERED.fullmatch(cell)
    return bool(match and role_of(match[1]) in roles)


def player_in(heading: str) -> str:
    """The player's name in a heading such as "Ines", "Ines score" or "Points: Ines"."""
    words = heading.split()
    if words[1:] and means(words[-1], *_TOTALS):
        return re.sub("['’]s$", "", " ".join(words[:-1]))
    return " ".join(words[1:] if words[1:] and means(words[0], *_TOTALS) else words)


def uses_by_game(head: Row, body: list[Row], samples: Samples, given: Mapping[int, Use]) -> dict[int, Use]:
    """What each column holds, by index, in a table with a row for each game and players' names as headings.

    No heading is read as an abbreviation.
    """
    uses = {}
    players = {bare(player_in(heading)) for heading in head.cells}
    for index, cells in samples.items():
        heading = head.at(index)
        role = role_of(heading)
        if role in (Role.PLAYER, Role.TOTAL, Role.PLACE):
            role = Role.LEFT_OUT
        elif role is None and _holds_scores(cells) and _is_name(heading, players):
            role = Role.SCORES
        elif role is Role.WINNER and cells and _mostly(is_numeric, cells):
            role = Role.LEFT_OUT  # "Won by" 28
        uses[index] = Use(_by_content(role, cells))
    scored = [index for index, use in uses.items() if use.role is Role.SCORES]
    for index in scored:
        if _is_worked_out(index, [other for other in scored if other != index], head, body):
            uses[index] = _LEFT_OUT
    named = {index: Use(Role.SCORES) for index, use in given.items() if use.role is Role.PLAYER}
    return _one_of_each(uses, {**given, **named})


def uses_in_pairs(head: Row, samples: Samples, given: Mapping[int, Use]) -> dict[int, Use]:
    """What each column holds, by index, in a table like "Player 1, Score 1, Player 2, Score 2".

    `given` must already include all those columns of names and scores.
    """
    uses = {index: Use(_by_content(role_of(head.at(index)), cells)) for index, cells in samples.items()}
    unpaired = {index: _LEFT_OUT for index, use in uses.items() if use.role in (Role.PLAYER, Role.TOTAL, Role.PLACE)}
    paired = {index: use for index, use in given.items() if use.role in (Role.PLAYER, Role.TOTAL)}
    return _one_of_each(uses | unpaired, given) | paired


def stem(heading: str) -> str:
    """The heading without the number or letter that ends it, as in "Player 2" or "Score B"."""
    return _ENDING.sub("", heading)


def _holds_scores(cells: list[str]) -> bool:
    """Whether a column's cells could be a player's scores. One number is enough, since words may mean "absent"."""
    numbers = list(filter(is_numeric, cells))
    return bool(numbers or not cells) and not (counts_rows(numbers) and len(numbers) > _SURELY_COUNTING)


def _is_worked_out(index: int, others: list[int], head: Row, body: list[Row]) -> bool:
    """Whether a column that seems to be a player's scores is computed from others, like "Ines total" or "Max"."""
    heading = head.at(index)
    rows = list(islice((row for row in body if is_numeric(row.at(index))), _ROWS_COMPARED))
    if (name := player_in(heading)) != heading:
        return any(head.at(other) == name and row.at(other) == row.at(index) for other in others for row in rows[:1])
    if not (means(heading, "extreme") and others[1:] and rows[1:]):
        return False
    return all(any(row.at(other) == row.at(index) for other in others) for row in rows)


def uses_by_player(head: Row, samples: Samples, boxes: Boxes, given: Mapping[int, Use]) -> dict[int, Use]:
    """What each column holds, by index, in a table where each row is one player's result in one game."""
    uses: dict[int, Use] = {}
    guessed: dict[int, Use] = {}
    taken = {use.box for use in given.values()}
    for index, cells in samples.items():
        if index in given:
            continue
        heading = head.at(index)
        is_subtotal = mentions(heading, "subtotal") and not means(heading, "grand-total")
        role = role_of(heading)
        names = boxes.exactly(heading) or ([] if role else boxes.named(heading))
        if names:
            # A box's second column is kept as such, so that it is refused and not overlooked.
            box = next((name for name in names if name not in taken), names[-1])
            taken.add(box)
            uses[index] = Use(Role.BOX, box)
        elif is_subtotal:
            uses[index] = Use(Role.SUBTOTAL)
        elif role:
            uses[index] = Use(_by_content(role, cells))
        else:
            guessed[index] = Use(_by_content(role_of(heading, shortened=True), cells))
    _keep_one_total(head, uses, boxes)
    # A column that numbers the rows gives way to one that numbers the games.
    ids = [index for index, use in uses.items() if use.role is Role.ID]
    if shared := [index for index in ids if len(set(samples[index])) < len(samples[index])]:
        uses |= {index: _LEFT_OUT for index in ids if index != shared[0]}
    return _one_of_each(uses | guessed, given)


def _keep_one_total(head: Row, uses: dict[int, Use], boxes: Boxes) -> None:
    """Leaves only the final total as `Role.TOTAL` in `uses`, since a score card also has totals of its sections."""
    turns = [index for index, use in uses.items() if use.box and not boxes.all[use.box][1].optional]

    def rank(index: int) -> tuple[list[bool], int]:
        meanings = [any(means(form, meaning) for form in forms(head.at(index))) for meaning in _TOTALS]
        return [meanings[0], True] if turns else meanings, index if turns else -index

    totals = [index for index, use in uses.items() if use.role is Role.TOTAL]
    whole = [index for index in totals if not (turns and turns[0] < index < turns[-1]) or rank(index)[0][0]]
    for index in set(totals) - {max(whole, key=rank, default=None)}:
        uses[index] = Use(Role.SUBTOTAL) if turns else _LEFT_OUT


def _by_content(role: Role | None, cells: list[str]) -> Role:
    if role in (None, Role.ID, Role.GAME) and cells and _mostly(lambda cell: numbers_a_game(cell, Role.ROUND), cells):
        return Role.ROUND
    if role is None and cells and _mostly(lambda cell: numbers_a_game(cell, Role.GAME, Role.ID), cells):
        return Role.ID
    if role is Role.GAME and cells and _mostly(lambda cell: is_numeric(cell) or bool(_NUMBERED.fullmatch(cell)), cells):
        return Role.ID
    if role in (None, Role.GAME, Role.ID, Role.ROUND, Role.LEFT_OUT) and cells and _mostly(is_date, cells):
        return Role.DATE
    if role is Role.DATE and not any(map(_means_a_date, cells)):
        return Role.LEFT_OUT if cells else role  # weekdays, or the days of a holiday
    if role is Role.ROUND and not any(sign.isdecimal() for cell in cells for sign in cell):
        return Role.LEFT_OUT  # whose turn it was, or "Final"
    if role is Role.PLACE and not _mostly(lambda cell: cell[0].isdecimal(), cells):
        return Role.LEFT_OUT  # where it was played
    if role is Role.TOTAL and not any(map(is_numeric, cells)) and cells:
        return Role.LEFT_OUT  # "won" or "lost"
    return role or Role.LEFT_OUT


def _means_a_date(cell: str) -> bool:
    """Whether the cell is meant as a date, even one that will be refused, as "28 Jul" is for lack of a year."""
    return is_date(cell) or sum(map(str.isdecimal, cell)) > 2 or is_date(f"{cell} 2000") or is_date(f"{cell}/2000")


def _one_of_each(uses: Mapping[int, Use], given: Mapping[int, Use]) -> dict[int, Use]:
    """The columns' meanings, with the extra columns ignored where several have a role that only one may have.

    The column that the user chose is kept, or else the first.
    """
    seen, settled = set(), {}
    for index, use in {**given, **{index: use for index, use in uses.items() if index not in given}}.items():
        settled[index] = use if use.role in _REPEATABLE or use.role not in seen else _LEFT_OUT
        seen.add(use.role)
    return dict(sorted(settled.items()))


def _mostly(test: Callable[[str], bool], cells: list[str]) -> bool:
    return 2 * sum(map(test, cells)) >= len(cells)


def _is_name(heading: str, players: set[str]) -> bool:
    """Whether a heading could be a player's name, unlike "Winning score", "Score 2", "Ines − Otto" or a date."""
    words = words_of(player_in(heading))
    if is_date(heading):
        return False
    if not words[1:]:
        return bool(heading) and not (words and (words[0].isdecimal() or role_of(words[0])))
    return not players.issuperset(words) and all(role_of(word) in (None, Role.PLAYER) for word in words)


def counts_rows(cells: list[str]) -> bool:
    """Whether a column's cells are just row numbers: they count up by one, from 0 or 1."""
    return any(cells == [str(number) for number in range(first, first + len(cells))] for first in (0, 1))
