"""Turning a spreadsheet's results into games, by playing their scores through the rules."""

import re
from datetime import datetime
from typing import Any

from scorekeeper.core.entries import End, Points, Total
from scorekeeper.core.game import AnyGame, Game, Record
from scorekeeper.core.names import clean_name, fold
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.core.results_only import total_entries
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.family.card import BoxRefusal, Card, card_of
from scorekeeper.features.importing.reading import Difference, LeftOut, Reading, Role, Rows, Shape
from scorekeeper.features.importing.spreadsheets.cells import Formula
from scorekeeper.features.importing.spreadsheets.meanings import is_blank, is_numeric, means, yes_or_no
from scorekeeper.features.importing.spreadsheets.rounds import figures
from scorekeeper.features.importing.spreadsheets.rows import Result, Seat, Table
from scorekeeper.notation.headers import checked_id

_UNIQUE_ID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_FIRST = re.compile(r"\D?[1۱](?!\d)")
_BETWEEN_NAMES = re.compile(r"[,;&+/،]| (?:and|und|y|и|و) ")


class Recorder:
    """Converts each game's spreadsheet cells to a game record, and adds it to the import or lists it as left out."""

    def __init__(self, table: Table, reading: Reading) -> None:
        self._table, self._reading = table, reading
        self._cards: dict[Ruleset[Any], Card | None] = {}
        self._by_id: dict[str, AnyGame] = {}

    def add(self, result: Result, rules: Ruleset[Any], date: datetime | None) -> None:
        table, names = self._table, self._names(result, rules)
        if result.rounds:
            game: AnyGame | None = self._from_rounds(result, rules, names)
        elif names[1:] and self._has_no_scores(result) and self._named_winners(result):
            game = Game.start(rules, names)  # the reading gives it its winners
        else:
            game = self._from_boxes(result, rules, names) or self._from_totals(result, rules, names)
        if game is None or not (_has_points(game) or self._named_winners(result)):
            why = "incomplete" if game is None else "nobody-won"
            self._reading.left_out += [LeftOut(table.layout.grid.spot(row), why) for row in result.rows]
            return
        notes = (table.text(row, index) for row in result.rows for index in table.columns(Role.NOTE))
        note = "\n".join(line for text in dict.fromkeys(notes) for line in text.splitlines())
        record = Record(game, self._id(result, game), date, note)
        self._reading.add(record, table.layout.grid.spot(result.rows[0]), self._named_winners(result))

    def _names(self, result: Result, rules: Ruleset[Any]) -> tuple[str, ...]:
        names: tuple[str, ...] = ()
        for seat in result.seats:
            with self._table.at(seat.row, seat.name_at):
                names = rules.check_names((*names, clean_name(" ".join(seat.name.split()))))
        return names

    def _has_no_scores(self, result: Result) -> bool:
        return not any(row.at(index) for row in result.rows for index in self._table.scored)

    def _from_rounds(self, result: Result, rules: Ruleset[Any], names: tuple[str, ...]) -> AnyGame:
        """Builds a game from its rows of rounds. A plain points game keeps each round as a turn, and others only the
        totals.

        A score pad keeps each round as a turn, and any other game only the totals.
        """
        table, game, totals = self._table, Game.start(rules, names), [0] * len(names)
        seats = {fold(seat.name): number for number, seat in enumerate(result.seats)}
        last = {fold(seat.name): at for at, part in enumerate(result.rounds) for seat in part.seats}
        for at, part in enumerate(result.rounds):
            written = figures(table, part.seats)
            for name, seat in seats.items():
                # In a player's own column, a gap above later scores is a round without points.
                if name not in written and (at > last[name] or table.layout.shape is not Shape.BY_GAME):
                    continue
                so_far = totals[seat] if self._reading.rows is Rows.RUNNING else 0
                points = written.get(name, so_far) - so_far
                totals[seat] += points
                if rules.needs_title:
                    with table.at(part.rows[0], None):
                        game = game.play(Points(seat, points))
        with table.at(result.rows[-1], None):
            if not rules.needs_title:
                game = game.play(*total_entries(totals))
            elif not game.state.finished:
                game = game.play(End())
        for one in result.sums:
            if (key := fold(one.name)) in seats and (total := table.number(one.row, one.total_at)) != totals[
                seats[key]
            ]:
                spot = table.layout.grid.spot(one.row, one.total_at)
                self._reading.differences.append(Difference(spot, one.name, total, totals[seats[key]]))
        return game

    def _from_totals(self, result: Result, rules: Ruleset[Any], names: tuple[str, ...]) -> AnyGame | None:
        if any(is_blank(seat.row.at(seat.total_at)) for seat in result.seats):
            return None
        game = Game.start(rules, names)
        for number, seat in enumerate(result.seats):
            with self._table.at(seat.row, seat.total_at):
                game = game.play(Total(number, self._table.number(seat.row, seat.total_at)))
        return game

    def _from_boxes(self, result: Result, rules: Ruleset[Any], names: tuple[str, ...]) -> AnyGame | None:
        """Builds a game from its scores in the score card's boxes.

        None if a box has no column, or is empty and can't be 0.
        """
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
        """The score card of these rules, or None if the spreadsheet lacks a column for any of its required boxes."""
        if rules not in self._cards:
            card = card_of(rules) if self._table.boxes else None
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
        """The game with a player's missing points put in an optional box that has no column, so as to reach `total`.

        The game is returned unchanged if no such box can hold the difference.
        """
        for box in card.boxes:
            if box.name not in self._table.boxes:
                scores[seat][box.name] = total - game.state.totals[seat]
                try:
                    return card.game(game.starters, scores)
                except BoxRefusal:
                    del scores[seat][box.name]
        return game

    def _named_winners(self, result: Result) -> set[int]:
        """The seats of the winners that the file ticks, names or places first. Winners of single rounds don't count."""
        table = self._table
        place, winner = table.column(Role.PLACE), table.column(Role.WINNER)
        seats = {fold(seat.name): number for number, seat in enumerate(result.seats)}
        marked = [
            part for part in result.rounds or [result] if any(row.at(place) or row.at(winner) for row in part.rows)
        ]
        winners = set()
        for seat in marked[0].seats if len(marked) == 1 else ():
            cell = seat.row.at(winner)
            is_ticked = (
                table.layout.shape in (Shape.BY_PLAYER, Shape.CARD) and yes_or_no(cell) and fold(cell) not in seats
            )
            if is_ticked or _FIRST.match(seat.row.at(place)):
                winners.add(seats[fold(seat.name)])
            with table.at(seat.row, winner):
                winners |= _seats_named(cell, seats)
        return winners

    def _id(self, result: Result, game: AnyGame) -> str | None:
        """The file's id for the game, or None unless it is a UUID that the file gives to no other game."""
        row, given = self._table.first(result, Role.ID)
        if not _UNIQUE_ID.fullmatch(given) or self._by_id.setdefault(given, game) != game:
            return None
        with self._table.at(row, self._table.column(Role.ID)):
            return checked_id(given)


def _has_points(game: AnyGame) -> bool:
    """Whether anyone scored. A row of zeros is an unused line or a game not played, and no tie."""
    return any(game.state.totals) or any(turn.points for turn in game.state.turns)


def _seats_named(cell: str, seats: dict[str, int]) -> set[int]:
    """The seats of the winners whom the cell names, in full or by a beginning that fits only one player."""
    if (text := fold(cell)) in seats:
        return {seats[text]}
    if is_blank(cell) or is_numeric(cell) or yes_or_no(cell) is not None or means(cell, "tie", "lost"):
        return set()
    named = set()
    for part in filter(None, (part.strip(" .!") for part in _BETWEEN_NAMES.split(text))):
        begun = [seats[part]] if part in seats else [seat for name, seat in seats.items() if name.startswith(part)]
        if len(begun) != 1:
            raise Refusal("winner-not-playing", text=quoted(cell))
        named.update(begun)
    return named
