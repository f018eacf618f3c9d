"""A table's results as games. The rules judge every score."""

import hashlib
import json
import re
from collections import Counter
from datetime import datetime
from typing import Any

from scorekeeper.core.entries import Total
from scorekeeper.core.game import AnyGame, Game, Record
from scorekeeper.core.names import clean_name, fold
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.notation.card import BoxRefusal, Card
from scorekeeper.notation.headers import checked_id
from scorekeeper.spreadsheets.grid import Formula
from scorekeeper.spreadsheets.reading import Difference, LeftOut, OtherWinner, Reading, Role
from scorekeeper.spreadsheets.rows import Result, Seat, Table
from scorekeeper.spreadsheets.rules import with_lowest_winning
from scorekeeper.spreadsheets.values import is_blank, yes_or_no

_UNIQUE_ID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_FIRST = re.compile(r"1(?!\d)")


class Recorder:
    """Adds each result to a reading: as a record, or as left out."""

    def __init__(self, table: Table, reading: Reading) -> None:
        self._table, self._reading = table, reading
        self._cards: dict[Ruleset[Any], Card | None] = {}
        self._alike: Counter[str] = Counter()

    def add(self, result: Result, rules: Ruleset[Any], date: datetime | None) -> None:
        table, names = self._table, self._names(result, rules)
        game = self._from_boxes(result, rules, names) or self._from_totals(result, rules, names)
        if game is None:
            self._reading.left_out += [LeftOut(table.layout.grid.spot(row), "incomplete") for row in result.rows]
            return
        if (winners := self._named_winners(result)) and not set(winners) <= set(game.state.winners):
            # The app's own CSV holds no options, but its places tell which way a score pad counted.
            lowest = Game.start(with_lowest_winning(rules), names).play(*game.entries)
            if table.layout.is_own and lowest.state.winners == winners:
                game = lowest
            else:
                written, best = (tuple(names[seat] for seat in seats) for seats in (winners, game.state.winners))
                self._reading.other_winners.append(OtherWinner(table.layout.grid.spot(result.rows[0]), written, best))
        notes = (table.text(row, index) for row in result.rows for index in table.columns(Role.NOTE))
        note = "\n".join(line for text in dict.fromkeys(notes) for line in text.splitlines())
        self._reading.records.append(Record(game, self._id(result, game, date), date, note))

    def _names(self, result: Result, rules: Ruleset[Any]) -> tuple[str, ...]:
        names: tuple[str, ...] = ()
        for seat in result.seats:
            with self._table.at(seat.row, seat.name_at):
                names = rules.check_names((*names, clean_name(" ".join(seat.name.split()))))
        return names

    def _from_totals(self, result: Result, rules: Ruleset[Any], names: tuple[str, ...]) -> AnyGame | None:
        if any(is_blank(seat.row.at(seat.total_at)) for seat in result.seats):
            return None
        game = Game.start(rules, names)
        for number, seat in enumerate(result.seats):
            with self._table.at(seat.row, seat.total_at):
                game = game.play(Total(number, self._table.number(seat.row, seat.total_at)))
        return game

    def _from_boxes(self, result: Result, rules: Ruleset[Any], names: tuple[str, ...]) -> AnyGame | None:
        """None if a box is unknown: it has no column, or is empty where 0 can't be meant."""
        if (card := self._card(rules)) is None:
            return None
        scores = [self._scores(card, seat) for seat in result.seats]
        if not all(scores):
            return None
        try:
            game = card.game(names, scores)
        except BoxRefusal as refusal:
            if refusal.code == "empty-box":
                return None
            with self._table.at(result.seats[refusal.seat].row, self._table.boxes[refusal.box]):
                raise
        for number, seat in enumerate(result.seats):
            cell = seat.row.at(seat.total_at)
            written = (
                None if isinstance(cell, Formula) or is_blank(cell) else self._table.number(seat.row, seat.total_at)
            )
            if written is not None and written != game.state.totals[number]:
                game = self._with_unlisted_box(card, game, scores, number, written)
            if not is_blank(cell) and written != game.state.totals[number]:
                spot = self._table.layout.grid.spot(seat.row, seat.total_at)
                self._reading.differences.append(Difference(spot, names[number], written, game.state.totals[number]))
        return game

    def _card(self, rules: Ruleset[Any]) -> Card | None:
        """None unless each of its turns has a column."""
        if rules not in self._cards:
            card = rules.family.card(rules) if self._table.boxes else None
            turns = [box.name for box in card.boxes if not box.optional] if card else []
            missing = [name for name in turns if name not in self._table.boxes]
            self._reading.missing_boxes += [name for name in missing if name not in self._reading.missing_boxes]
            self._cards[rules] = None if missing else card
        return self._cards[rules]

    def _scores(self, card: Card, seat: Seat) -> dict[str, int]:
        scores = {}
        for box in card.boxes:
            index = self._table.boxes.get(box.name)
            cell = seat.row.at(index)
            # In a box for extras, a cross is a tick and no zero.
            if not is_blank(cell) or (box.optional and yes_or_no(cell)):
                scores[box.name] = self._table.number(seat.row, index)
        return scores

    def _with_unlisted_box(
        self, card: Card, game: AnyGame, scores: list[dict[str, int]], seat: int, total: int
    ) -> AnyGame:
        """Lets the total stand, if an optional box that has no column can hold the difference."""
        for box in card.boxes:
            if box.name not in self._table.boxes:
                scores[seat][box.name] = total - game.state.totals[seat]
                try:
                    return card.game(game.starters, scores)
                except BoxRefusal:
                    del scores[seat][box.name]
        return game

    def _named_winners(self, result: Result) -> tuple[int, ...]:
        table = self._table
        place, winner = table.column(Role.PLACE), table.column(Role.WINNER)
        named = {fold(row.at(winner)) for row in result.rows}
        is_marked = len(result.rows) > 1  # a row for each player may have a tick instead of a name
        return tuple(
            number
            for number, seat in enumerate(result.seats)
            if _FIRST.match(seat.row.at(place))
            or fold(seat.name) in named
            or (is_marked and yes_or_no(seat.row.at(winner)))
        )

    def _id(self, result: Result, game: AnyGame, date: datetime | None) -> str:
        """The file's own, if no other file could use it too. Otherwise it is made from the result.

        It leaves out all that sorting, renumbering or a new note would change, and the UTC offset.
        """
        row, given = self._table.first(result, Role.ID)
        if given and (self._table.layout.is_own or _UNIQUE_ID.fullmatch(given)):
            with self._table.at(row, self._table.column(Role.ID)):
                return checked_id(given)
        seats = sorted(zip(map(fold, game.state.names), game.state.totals, strict=True))
        moment = date.replace(tzinfo=None).isoformat() if date else None
        content = json.dumps([game.rules.name, fold(game.rules.title), moment, seats])
        self._alike[content] += 1
        return hashlib.sha256(f"{content}{self._alike[content]}".encode()).hexdigest()[:32]
