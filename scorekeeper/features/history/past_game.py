"""The state of the form for typing in an old game from a paper score card, and its conversion to a game record."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from scorekeeper.core.entries import Winner
from scorekeeper.core.game import AnyGame, Game, Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.results_only import total_entries
from scorekeeper.family.card import BoxRefusal, Card, card_of
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.features.setup.offers import Offer, all_offers, first_offers
from scorekeeper.language.typed_fields import read_past_date, read_points
from scorekeeper.store.database.connection import Store


class Cell(NamedTuple):
    """Identifies one field of the past-game form: a player's total, or their score in one box of the score card."""

    name: str
    box: str | None = None
    """The name of the score card's box, or None for the player's total."""


class FieldRefusal(Refusal):
    """An error in the past-game form, naming the field at fault. `cell` is None if that is the date."""

    def __init__(self, cell: Cell | None, refusal: Refusal) -> None:
        super().__init__(refusal.code, **refusal.facts)
        self.cell = cell


@dataclass(slots=True)
class PastGame:
    """The form for adding a past game, as filled in so far."""

    lineup: Lineup
    """The game, rules and players chosen. They aren't remembered, so adding an old game doesn't affect the next set-up.
    """
    date: str = ""
    typed: dict[Cell, str] = field(default_factory=dict)
    unfolded: bool = False
    winner_only: bool = False
    winners: frozenset[str] = frozenset()
    questioned: frozenset[tuple[str, int]] = frozenset()
    """The impossible totals, as (player, total), that the user has already been warned about."""
    is_saving: bool = False
    """Whether a save is under way. It is kept here, since the screen may be rebuilt before the save ends."""

    @staticmethod
    def blank(store: Store) -> "PastGame":
        """An empty form, set to the game and the players of last time."""
        return PastGame(Lineup.last(store, first_offers(store, all_offers(store))[0]))

    def choose(self, store: Store, offer: Offer) -> None:
        self.lineup = replace(Lineup.last(store, offer), names=self.lineup.names)

    @property
    def is_begun(self) -> bool:
        return any(map(str.strip, self.typed.values())) or bool(self.winners)

    def clear(self) -> None:
        """Empties the form's scores, ready for another game. The kind of game, date and players stay, as they often
        repeat.

        The game, date and players stay, since they are likely to be the same.
        """
        self.typed, self.winners, self.questioned = {}, frozenset(), frozenset()

    @property
    def card(self) -> Card | None:
        rules = self.lineup.rules
        return card_of(rules)

    def worked_out(self, name: str) -> int | None:
        """The player's total, computed from the score card boxes typed so far.

        It is None if the boxes are hidden or empty, or don't yet form a valid score card.
        """
        with suppress(Refusal):
            if (card := self._open_card) and (scores := self._scores(card, name)):
                return int(card.game([name], [scores]).state.totals[0])
        return None

    def differing_total(self, name: str) -> tuple[int, int] | None:
        """The sum of the player's boxes and their typed total, if the two disagree. Otherwise None."""
        with suppress(Refusal):
            boxes, typed = self.worked_out(name), self._points(Cell(name))
            if boxes is not None and typed is not None and boxes != typed:
                return boxes, typed
        return None

    def record(self, day_first: bool | None = None) -> Record:
        """The game that the form describes, without players who have no score.

        Raises a `FieldRefusal` if a field is wrong.
        """
        with _blaming(None):
            date = read_past_date(self.date, day_first=day_first)
        if not self.lineup.names:
            raise Refusal("no-players")
        if self.winner_only:
            return Record(self._from_winners(), date=date)
        totals = {name: total for name in self.lineup.names if (total := self._points(Cell(name))) is not None}
        if (card := self._open_card) and (game := self._from_boxes(card, list(totals))):
            return Record(game, date=date)
        if not totals:
            raise FieldRefusal(Cell(self.lineup.names[0]), Refusal("no-totals"))
        return Record(Game.start(self.lineup.rules, totals).play(*total_entries(list(totals.values()))), date=date)

    def question(self, game: AnyGame) -> tuple[str, int] | None:
        """The next (player, typed total) to warn about because the rules make that total impossible, or None.

        Each is returned only once.
        """
        if not game.state.totalled:
            return None
        for doubt in zip(game.state.names, game.state.shown_totals, strict=False):
            if doubt not in self.questioned and not game.rules.can_total(doubt[1]):
                self.questioned |= {doubt}
                return doubt
        return None

    @property
    def _open_card(self) -> Card | None:
        return self.card if self.unfolded and not self.winner_only else None

    def _from_winners(self) -> AnyGame:
        seats = frozenset(seat for seat, name in enumerate(self.lineup.names) if name in self.winners)
        if not seats:
            raise Refusal("no-winner")
        return Game.start(self.lineup.rules, self.lineup.names).play(Winner(seats))

    def _from_boxes(self, card: Card, with_totals: list[str]) -> AnyGame | None:
        filled = {name: scores for name in self.lineup.names if (scores := self._scores(card, name))}
        if not filled:
            return None
        for name in with_totals:
            if name not in filled:
                raise FieldRefusal(Cell(name), Refusal("boxes-missing", name=name))
        try:
            return card.game(list(filled), list(filled.values()))
        except BoxRefusal as refusal:
            raise FieldRefusal(Cell(list(filled)[refusal.seat], refusal.box), refusal) from None

    def _scores(self, card: Card, name: str) -> dict[str, int]:
        return {box.name: points for box in card.boxes if (points := self._points(Cell(name, box.name))) is not None}

    def _points(self, cell: Cell) -> int | None:
        typed = self.typed.get(cell, "")
        if cell.box and typed.strip() in ("-", "\u2013", "\u2014"):  # a box that was struck out
            return 0
        with _blaming(cell):
            return read_points(typed)


@contextmanager
def _blaming(cell: Cell | None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise FieldRefusal(cell, refusal) from None
