"""Describes a game's paper score card, and builds a finished game from the scores written in its boxes.

    if card := card_of(rules):
        labels = [card.label(words, box) for box in card.boxes]
        game = card.game(["Ines", "Otto"], [{"ones": 2, ...}, {"ones": 3, ...}])  # or raises a `BoxRefusal`

Without a card, or without its boxes, a result is `Game.start(rules, names).play(*total_entries(totals))`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from scorekeeper.core.family import load
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import AnyRules
from scorekeeper.language.words import Words


@dataclass(frozen=True, slots=True)
class Box:
    """One box of a paper score card, in which a player writes a score."""

    name: str
    """The box's key among a player's scores."""
    column: int = 1
    optional: bool = False
    """Whether the box takes no turn to fill and may stay empty, like the Yahtzee Bonus."""
    signed: bool = False
    """Whether the box's score can be negative."""


class BoxRefusal(Refusal):
    """The error for an impossible score on a paper card, with the index of the player and the name of the box."""

    def __init__(self, seat: int, box: str, refusal: Refusal) -> None:
        super().__init__(refusal.code, **refusal.facts)
        self.seat, self.box = seat, box


class Card(Protocol):
    """A game's paper score card, for copying a finished game from paper or a spreadsheet."""

    boxes: tuple[Box, ...]
    """The boxes to fill in, column by column, each from the top, and the optional ones last.

    Sums and bonuses that are worked out from other boxes are not listed.
    """

    def label(self, words: Words, box: Box) -> str:
        """The box's label, with its column if the card has several."""

    def spellings(self, box: Box, among: Sequence[Words] = ()) -> set[str]:
        """The names by which people call the box, in the languages `among` or else in all.

        Boxes of one row share some.
        """

    def game(self, names: Sequence[str], scores: Sequence[Mapping[str, int]]) -> AnyGame:
        """The finished game, from each seat's scores by box. An empty box counts as 0.

        Raises a `BoxRefusal` for a score that no dice give, with the code `empty-box` if that is an empty box's 0.
        Bad names raise a plain `Refusal`.
        """


def card_of(rules: AnyRules) -> Card | None:
    """The paper card of these rules, or None if a result on paper is only its totals."""
    card: Card | None = load(rules.family.card)(rules) if rules.family.card else None
    return card
