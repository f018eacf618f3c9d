"""Advice in a player's words."""

from math import gcd
from typing import NamedTuple

from scorekeeper.coach.advice import Advice
from scorekeeper.coach.solver import Choice, Measure
from scorekeeper.core.game import AnyGame
from scorekeeper.text.words import Words

THROWS = 6**6
"""Of six dice. The chance of anything in one throw is a whole number of these."""


class Tip(NamedTuple):
    what: str
    """What to do, or why there is no advice."""
    why: str = ""
    move: str | None = None
    """The move whose key is marked. None where there is nothing to choose."""

    @property
    def text(self) -> str:
        return f"{self.what} {self.why}".strip()


def move_words(words: Words, game: AnyGame, move: str) -> str:
    coach = game.rules.family.coach()
    return coach.move_words(words.about(game.rules.name), move) if coach else move


def amount(words: Words, measure: Measure | None, value: float, places: int = 0, signed: bool = False) -> str:
    """A chance as a percentage, or points."""
    figure = round(value * (100 if measure is Measure.WIN else 1), places)
    text = words.digits(f"{abs(figure):.{places}f}").replace(".", words("coach.decimal-point"))
    text = words("coach.percent", figure=text) if measure is Measure.WIN else text
    return words.with_sign(figure < 0, text) if figure < 0 or (signed and figure) else text


def fine_amount(words: Words, measure: Measure | None, value: float, places: int = 0, signed: bool = False) -> str:
    """With up to two places, where fewer would round a small figure to nothing or a chance to certainty."""
    margin = 100 * min(abs(value), 1 - abs(value)) if measure is Measure.WIN else value
    return amount(words, measure, value, next((n for n in range(places, 3) if round(margin, n)), places), signed)


def advice_tip(words: Words, game: AnyGame, advice: Advice, against: str | None = None) -> Tip:
    """The best choice, beside the move `against` or else the next best."""
    if advice.hold_wins:
        return Tip(words("key.hold-and-win"), move="hold")
    best, *others = advice.choices
    equals = advice.ranks()[0]
    if advice.hold_loses:
        others = [choice for choice in others if choice.move != "hold"]
    other = next((choice for choice in others if choice.move == against), others[0] if others else None)
    if other in equals and other and other.move == against:
        best, other = other, best  # nobody is told to change a choice that is as good
    if other is None:
        why = words("coach.sentence", text=_worth(words, advice, best, 0))
    elif other in equals:
        why = words("coach.as-good", move=move_words(words, game, other.move))
    else:
        why = _comparison(words, advice, best, other, move_words(words, game, other.move))
    coach = game.rules.family.coach()
    todo = coach.order_words(words, game, best.move) if coach else best.move
    is_open = len(advice.choices) > 1
    return Tip(
        words("coach.sentence", text=todo), " ".join([why, *remarks(words, advice)]), best.move if is_open else None
    )


def _worth(words: Words, advice: Advice, choice: Choice, places: int) -> str:
    value = fine_amount(words, advice.measure, choice.value, 1 if advice.measure is Measure.TURN else places)
    return words(f"coach.worth-{advice.aim or advice.measure}", value=value)


def _comparison(words: Words, advice: Advice, best: Choice, other: Choice, move: str) -> str:
    measure = advice.measure
    if measure is not Measure.WIN:
        return words("coach.better", value=fine_amount(words, measure, best.value - other.value, 1), move=move)
    # As many places as it takes for the two to look different.
    places = next((n for n in (0, 1) if round(100 * best.value, n) != round(100 * other.value, n)), 2)
    value = fine_amount(words, measure, other.value, places)
    return words("coach.against", worth=_worth(words, advice, best, places), value=value, move=move)


def remarks(words: Words, advice: Advice) -> list[str]:
    if advice.hold_loses:
        return [words("coach.hold-loses")]
    # An aim is named beside its figures, which are exact for it.
    return [] if advice.exact or advice.aim else [words("coach.estimate")]


def chance_words(words: Words, chance: float, as_fraction: bool = False) -> str:
    """The fraction is added only where it is exact, and short enough to read."""
    percentage = fine_amount(words, Measure.WIN, chance)
    ways = round(chance * THROWS)
    if not (as_fraction and 0 < ways < THROWS) or abs(chance * THROWS - ways) > 1e-8:
        return percentage
    common = gcd(ways, THROWS)
    return words("coach.fraction", fraction=words.digits(f"{ways // common}/{THROWS // common}"), chance=percentage)
